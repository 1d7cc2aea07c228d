//! What becomes of an imported file, or of a save that was carried here. It is added to what is here, unless the player asks to replace that.

use bevy::prelude::*;

use super::saved_games::ImportFailure;
use crate::game::frame::FrameSet;
use crate::game::navigation::Navigator;
use crate::game::notice::Notice;
use crate::game::persistence::{CarryRequest, FileArrived, Save, SaveCarried};
use crate::game::ui::prelude::*;
use crate::model::options::Options;
use crate::model::save::{Document, Tally};

const IMPORT: Screen = Screen::page("Import");

/// The file that is being asked about.
#[derive(Resource)]
struct Offered {
    file: Document,
    words: Phrase,
    source: Source,
}

#[derive(Clone)]
enum Source {
    File,
    /// The same player comes from another window, perhaps with a link to the game that they were in.
    Carried(Option<Box<Options>>),
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(IMPORT, offer).add_systems(Update, receive.in_set(FrameSet::Act)).add_systems(
        OnExit(IMPORT),
        |mut requests: MessageWriter<CarryRequest>| {
            requests.write(CarryRequest::Answered);
        },
    );
}

fn receive(
    mut commands: Commands,
    mut files: MessageReader<FileArrived>,
    mut carried: MessageReader<SaveCarried>,
    mut notice: ResMut<Notice>,
    mut navigator: ResMut<Navigator>,
    save: Res<Save>,
) {
    let files = files.read().map(|FileArrived(file)| (file, Source::File));
    let carried = carried.read().map(|SaveCarried { file, link }| (file, Source::Carried(link.clone().map(Box::new))));
    for (file, source) in files.chain(carried) {
        match file.clone() {
            Ok(file) => {
                let news = match (&source, Tally::only_in(&file.document, &save).words()) {
                    (Source::File, Some(tally)) => say!("import-adds", tally = tally),
                    (Source::File, None) => say!("import-adds-nothing"),
                    (Source::Carried(_), Some(tally)) => say!("carried-adds", tally = tally),
                    (Source::Carried(_), None) => say!("carried-settings"),
                };
                let words = Phrase::Sentences([news].into_iter().chain(file.losses()).collect());
                commands.insert_resource(Offered { file: file.document, words, source });
                notice.text = None;
                navigator.open(IMPORT);
            }
            Err(cause) => notice.warn(say!("import-refused", cause = cause)),
        }
    }
}

fn offer(mut ui: Ui, offered: Res<Offered>, save: Res<Save>) {
    let is_file = matches!(offered.source, Source::File);
    let replace = Action::back().then(Action::new(|world| {
        ask_to_replace(world, world.resource::<Offered>().file.clone());
    }));
    let mut canvas = ui.canvas("import");
    canvas.aloud(offered.words.clone());
    canvas.page(if is_file { say!("import") } else { say!("saved-games") }, &|fit| {
        let replace =
            (is_file && save.is_worth_keeping()).then(|| Button::new(say!("import-replace"), replace.clone()));
        let body = stack![
            text(offered.words.clone(), 20.0).key("question"),
            replace.map(|button| button.labelled().at_most(320.0)),
        ];
        let add = Button::new(say!("yes-import"), Action::back().then(Action::new(add))).icon(icon::PLUS);
        Page { body: body.gap(fit.pick([28.0, 14.0, GAP])).at_most(560.0), action: main_button(add) }
    });
    canvas.status(&offered.words);
}

fn add(world: &mut World) {
    let Offered { file, source, .. } = world.resource::<Offered>();
    let file = file.clone();
    let Source::Carried(link) = source.clone() else {
        import(world, say!("imported"), |here| here.plus(file));
        return;
    };
    let with_player = |here: &Document| {
        let (player, last_played) = (file.settings.player, file.last_played);
        let mut both = here.plus(file);
        both.settings.player = player;
        both.last_played = last_played;
        both
    };
    let is_added = import(world, say!("carried"), with_player);
    if let Some(link) = link.filter(|_| is_added) {
        Action::follow_link(*link).apply(world);
    }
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
    let action = Action::new(move |world| _ = import(world, say!("imported"), |_| file.clone()));
    Question { text, yes: say!("yes-replace"), action }.ask().apply(world);
}

/// Says whether it could be stored.
fn import(world: &mut World, done: Phrase, import: impl FnOnce(&Document) -> Document) -> bool {
    let outcome = world.resource_mut::<Save>().import(import);
    match &outcome {
        Ok(()) => {
            world.resource_mut::<Notice>().tell(done);
            Action::show(Screen::TITLE).apply(world);
        }
        Err(cause) => {
            world.resource_mut::<ImportFailure>().0 = Some(say!("import-failed", cause = cause.clone()));
            Action::open(Screen::SAVED_GAMES).apply(world);
        }
    }
    outcome.is_ok()
}
