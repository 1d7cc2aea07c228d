//! Export, import and erase.

use bevy::prelude::*;

use super::home_screen::{HOME_SCREEN, paste_button};
use crate::game::modes::moving::move_button;
use crate::game::navigation::{Container, Launch};
use crate::game::notice::Notice;
use crate::game::persistence::{FileRequest, Save};
use crate::game::ui::prelude::*;

/// Why the last import was stopped.
#[derive(Resource, Default)]
pub(super) struct ImportFailure(pub Option<Phrase>);

#[derive(Resource, Default)]
struct CanUndoImport(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ImportFailure>()
        .add_screen(Screen::SAVED_GAMES, saved_games)
        .add_systems(OnExit(Screen::SAVED_GAMES), |mut failure: ResMut<ImportFailure>| failure.0 = None)
        .init_resource::<CanUndoImport>()
        .add_systems(OnEnter(Screen::SAVED_GAMES), |mut can_undo: ResMut<CanUndoImport>, mut save: ResMut<Save>| {
            can_undo.0 = save.before_import().is_some();
        });
}

fn saved_games(
    mut ui: Ui,
    save: Res<Save>,
    failure: Res<ImportFailure>,
    can_undo: Res<CanUndoImport>,
    launch: Res<Launch>,
) {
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
        if can_undo.0 {
            buttons.insert(1, Button::new(say!("undo-import"), Action::new(super::import::undo)));
        }
        let action = match trouble {
            Some(_) => main_button(export),
            None => {
                buttons.insert(0, export);
                done_button()
            }
        };
        let gap = fit.pick([2.0 * GAP, GAP, GAP]);
        let sized = |button: Button| button.labelled().least_height(fit.pick([56.0, 48.0, 44.0]));
        let buttons = buttons.into_iter().map(sized);
        let buttons = if fit.is_wide { line(buttons).gap(GAP) } else { stack![buttons].gap(gap) };
        let buttons = stack![safer_place(&launch).map(sized), buttons].gap(gap);
        let body = stack![text(words.clone(), 19.0).colour(colour).key("about"), buttons];
        Page { body: body.gap(fit.pick([36.0, 16.0, GAP])).at_most(640.0), action }
    });
    trouble.inspect(|trouble| canvas.status(trouble));
}

/// The offers that are made only once can be taken up here later.
fn safer_place(launch: &Launch) -> Option<Button> {
    match launch.container()? {
        Container::SafariTab => Some(Button::new(say!("home-screen"), Action::open(HOME_SCREEN))),
        Container::SafariHomeScreen => Some(paste_button()),
        _ => launch.address_to_move_to().map(|_| move_button()),
    }
}

fn erase(world: &mut World) {
    match world.resource_mut::<Save>().erase() {
        Ok(()) => Action::show(Screen::TITLE).apply(world),
        Err(cause) => world.resource_mut::<Notice>().warn(say!("erase-failed", cause = cause)),
    }
}
