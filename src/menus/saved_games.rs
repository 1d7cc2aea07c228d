//! Export, import and erase.

use bevy::prelude::*;

use crate::frame::FrameSet;
use crate::notice::Notice;
use crate::persistence::{FileArrived, FileRequest, Save};
use crate::save::Document;
use crate::ui::prelude::*;

pub const SAVED_GAMES: Screen = Screen::page("SavedGames");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SAVED_GAMES, saved_games).add_systems(Update, receive_file.in_set(FrameSet::Act));
}

fn saved_games(mut ui: Ui, save: Res<Save>) {
    let (words, colour) = save.trouble().map_or((say!("saved-games-about"), CREAM), |trouble| (trouble, PROBLEM));
    ui.canvas("saved games").page(say!("saved-games"), &|fit| {
        let action = Action::new(erase).then(Action::show(Screen::TITLE));
        let buttons = [
            Button::new(say!("export"), Action::send(FileRequest::Export)),
            Button::new(say!("import"), Action::send(FileRequest::Import)),
            Button::new(say!("erase"), Question { text: say!("ask-erase"), yes: say!("yes-erase"), action }.ask()),
        ]
        .map(|button| button.labelled().least_height(fit.pick([56.0, 48.0, 44.0])));
        let buttons = if fit.is_wide { line(buttons).gap(GAP) } else { stack![buttons].gap(2.0 * GAP) };
        let body = stack![text(words.clone(), 19.0).colour(colour).key("about"), buttons];
        Page { body: body.gap(fit.pick([36.0, 16.0, GAP])).at_most(640.0), action: done_button() }
    });
}

fn erase(world: &mut World) {
    if let Err(cause) = world.resource_mut::<Save>().erase() {
        world.resource_mut::<Notice>().post(say!("erase-failed", cause = cause));
    }
}

fn receive_file(mut commands: Commands, mut arrivals: MessageReader<FileArrived>, mut notice: ResMut<Notice>) {
    for FileArrived(file) in arrivals.read() {
        match file.clone() {
            Ok(document) => {
                notice.text = None;
                commands.queue(move |world: &mut World| import_question(document).ask().apply(world));
            }
            Err(cause) => notice.post(say!("import-refused", cause = cause)),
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
    let import = Action::new(move |world| {
        world.resource_mut::<Save>().import(file.clone());
        world.resource_mut::<Notice>().post(say!("imported"));
    });
    Question {
        text: Phrase::Sentences(sentences),
        yes: say!("yes-import"),
        action: import.then(Action::show(Screen::TITLE)),
    }
}
