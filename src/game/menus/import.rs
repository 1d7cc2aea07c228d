//! What becomes of an imported file. It is added to what is here, unless the player asks to replace that.

use bevy::prelude::*;

use super::saved_games::ImportFailure;
use crate::game::frame::FrameSet;
use crate::game::navigation::Navigator;
use crate::game::notice::Notice;
use crate::game::persistence::{FileArrived, Save};
use crate::game::ui::prelude::*;
use crate::model::save::{Document, Tally};

const IMPORT: Screen = Screen::page("Import");

/// The file that is being asked about.
#[derive(Resource)]
struct Offered {
    file: Document,
    words: Phrase,
    may_replace: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(IMPORT, offer).add_systems(Update, receive_file.in_set(FrameSet::Act));
}

fn receive_file(
    mut commands: Commands,
    mut arrivals: MessageReader<FileArrived>,
    mut notice: ResMut<Notice>,
    mut navigator: ResMut<Navigator>,
    save: Res<Save>,
) {
    for FileArrived(file) in arrivals.read() {
        match file.clone() {
            Ok(file) => {
                let news = Tally::only_in(&file.document, &save).words();
                let news = news.map_or(say!("import-adds-nothing"), |tally| say!("import-adds", tally = tally));
                let words = Phrase::Sentences([news].into_iter().chain(file.losses()).collect());
                commands.insert_resource(Offered { file: file.document, words, may_replace: save.is_worth_keeping() });
                notice.text = None;
                navigator.open(IMPORT);
            }
            Err(cause) => notice.warn(say!("import-refused", cause = cause)),
        }
    }
}

fn offer(mut ui: Ui, offered: Res<Offered>) {
    let file = |world: &World| world.resource::<Offered>().file.clone();
    let add = Action::back().then(Action::new(move |world| {
        let file = file(world);
        import(world, |here| here.plus(file));
    }));
    let replace = Action::back().then(Action::new(move |world| ask_to_replace(world, file(world))));
    let mut canvas = ui.canvas("import");
    canvas.page(say!("import"), &|fit| {
        let replace = offered.may_replace.then(|| Button::new(say!("import-replace"), replace.clone()));
        let body = stack![
            text(offered.words.clone(), 20.0).key("question"),
            replace.map(|button| button.labelled().at_most(320.0)),
        ];
        let add = Button::new(say!("yes-import"), add.clone()).icon(icon::PLUS);
        Page { body: body.gap(fit.pick([28.0, 14.0, GAP])).at_most(560.0), action: main_button(add) }
    });
    canvas.status(&offered.words);
}

/// Brings back what the last import found here. That can be undone in its turn.
pub(super) fn undo(world: &mut World) {
    if let Some(before) = world.resource_mut::<Save>().before_import() {
        ask_to_replace(world, before);
    }
}

fn ask_to_replace(world: &mut World, file: Document) {
    let lost = Tally::only_in(world.resource::<Save>(), &file).words();
    let text = lost.map_or(say!("ask-replace-settings"), |tally| say!("ask-replace", tally = tally));
    let action = Action::new(move |world| import(world, |_| file.clone()));
    Question { text, yes: say!("yes-replace"), action }.ask().apply(world);
}

fn import(world: &mut World, import: impl FnOnce(&Document) -> Document) {
    match world.resource_mut::<Save>().import(import) {
        Ok(()) => {
            world.resource_mut::<Notice>().tell(say!("imported"));
            Action::show(Screen::TITLE).apply(world);
        }
        Err(cause) => {
            world.resource_mut::<ImportFailure>().0 = Some(say!("import-failed", cause = cause));
            Action::open(Screen::SAVED_GAMES).apply(world);
        }
    }
}
