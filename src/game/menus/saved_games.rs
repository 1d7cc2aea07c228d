//! Export, import and erase.

use bevy::prelude::*;

use crate::game::frame::FrameSet;
use crate::game::notice::Notice;
use crate::game::persistence::{FileArrived, FileRequest, Save};
use crate::game::ui::prelude::*;
use crate::model::save::Document;

/// Why the last import was stopped.
#[derive(Resource, Default)]
struct ImportFailure(Option<Phrase>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ImportFailure>()
        .add_screen(Screen::SAVED_GAMES, saved_games)
        .add_systems(OnExit(Screen::SAVED_GAMES), |mut failure: ResMut<ImportFailure>| failure.0 = None)
        .add_systems(Update, receive_file.in_set(FrameSet::Act));
}

fn saved_games(mut ui: Ui, save: Res<Save>, failure: Res<ImportFailure>) {
    let unsaved = || Some(Phrase::Sentences(vec![save.trouble()?, say!("export-advice")]));
    let trouble = failure.0.clone().or_else(unsaved);
    let (words, colour) = trouble.clone().map_or((say!("saved-games-about"), CREAM), |trouble| (trouble, PROBLEM));
    let mut canvas = ui.canvas("saved games");
    canvas.page(say!("saved-games"), &|fit| {
        let export = Button::new(say!("export"), Action::send(FileRequest::Export));
        let erase = Question { text: say!("ask-erase"), yes: say!("yes-erase"), action: Action::new(erase) };
        let mut buttons = vec![
            Button::new(say!("import"), Action::send(FileRequest::Import)),
            Button::new(say!("erase"), erase.ask()),
        ];
        let action = match trouble {
            Some(_) => main_button(export),
            None => {
                buttons.insert(0, export);
                done_button()
            }
        };
        let buttons = buttons.into_iter().map(|button| button.labelled().least_height(fit.pick([56.0, 48.0, 44.0])));
        let buttons = if fit.is_wide { line(buttons).gap(GAP) } else { stack![buttons].gap(2.0 * GAP) };
        let body = stack![text(words.clone(), 19.0).colour(colour).key("about"), buttons];
        Page { body: body.gap(fit.pick([36.0, 16.0, GAP])).at_most(640.0), action }
    });
    trouble.inspect(|trouble| canvas.status(trouble));
}

fn erase(world: &mut World) {
    match world.resource_mut::<Save>().erase() {
        Ok(()) => Action::show(Screen::TITLE).apply(world),
        Err(cause) => world.resource_mut::<Notice>().warn(say!("erase-failed", cause = cause)),
    }
}

fn import(world: &mut World, file: Document) {
    match world.resource_mut::<Save>().import(file) {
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

fn receive_file(mut commands: Commands, mut arrivals: MessageReader<FileArrived>, mut notice: ResMut<Notice>) {
    for FileArrived(file) in arrivals.read() {
        match file.clone() {
            Ok(document) => {
                notice.text = None;
                commands.queue(move |world: &mut World| import_question(document).ask().apply(world));
            }
            Err(cause) => notice.warn(say!("import-refused", cause = cause)),
        }
    }
}

fn import_question(file: Document) -> Question {
    let people = &file.family.people;
    let mut sentences = vec![say!("ask-import", players = people.len(), nights = file.family.nights.len())];
    // A browser puts this mark where a file's bytes were not text.
    if people.iter().any(|person| person.name.as_str().contains(char::REPLACEMENT_CHARACTER)) {
        sentences.push(say!("import-lost-letters"));
    }
    let action = Action::new(move |world| import(world, file.clone()));
    Question { text: Phrase::Sentences(sentences), yes: say!("yes-import"), action }
}
