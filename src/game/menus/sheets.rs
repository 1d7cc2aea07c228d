//! Choosing a sheet to print.

use bevy::prelude::*;

use crate::game::persistence::{FileRequest, Save};
use crate::game::ui::prelude::*;
use crate::model::coach::{Sheet, SheetKind};
use crate::model::options::Choice;
use crate::rules::Variant;

pub const SHEETS: Screen = Screen::page("Sheets");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SHEETS, sheets);
}

fn choose(sheet: Sheet) -> Action {
    Action::save(move |save| save.sheet = sheet)
}

fn sheets(mut ui: Ui, save: Res<Save>) {
    let sheet = save.sheet;
    ui.canvas("sheets").page(say!("sheets"), &|fit| {
        let kinds = SheetKind::all().into_iter();
        let kinds = kinds.map(|kind| (format!("sheet-{}", kind.key()), say!("sheet-name", sheet = kind.key()), kind));
        let kinds = word_choices(kinds, &sheet.kind, |kind| choose(Sheet { kind, ..sheet }));
        let levels = [("easy".to_owned(), say!("easy"), false), ("hard".to_owned(), say!("hard"), true)];
        let levels = word_choices(levels, &sheet.hard, |hard| choose(Sheet { hard, ..sheet }));
        let games =
            Variant::ALL.map(|game| (format!("game-{}", game.key()), say!("variant-short", game = game.key()), game));
        let games = word_choices(games, &sheet.game, |game| choose(Sheet { game, ..sheet }));
        let number = stepper("sheet-number", say!("sheet-number"), sheet.seed.into(), &|step| {
            let seed = sheet.seed.checked_add_signed(step.into()).filter(|&seed| seed > 0)?;
            Some(choose(Sheet { seed, ..sheet }))
        });

        let height = fit.pick([60.0, 50.0, 44.0]);
        let gap = fit.pick([12.0, 8.0, 4.0]);
        let details = [line(levels), number].map(|control| control.least_height(height).grow(1.0));
        let details = if fit.is_wide { row![details] } else { stack![details] };
        let details = stack![grid(if fit.is_wide { 5 } else { 3 }, 3.0, games), details.gap(gap)];
        let secret = Button::new(say!("with-the-secret"), choose(Sheet { hides_secret: !sheet.hides_secret, ..sheet }));
        let details = match sheet.kind {
            SheetKind::Rules => stack![secret.switch(!sheet.hides_secret).at_most(320.0)],
            SheetKind::Plan => stack![],
            SheetKind::Worksheet | SheetKind::Answers => details.gap(gap),
        };
        let save = Button::new(say!("save-as-file"), Action::send(FileRequest::SaveSheet(sheet)));
        let body = stack![
            grid(if fit.is_wide { 4 } else { 2 }, 3.0, kinds).least_height(height),
            text(say!("sheet-description", sheet = sheet.kind.key()), 18.0).colour(MINT).least_height(height + 8.0),
            details.grow(1.0),
            save.labelled().least_height(50.0).at_most(260.0),
        ];
        let print = Button::new(say!("print"), Action::send(FileRequest::Print(sheet))).icon(icon::PAGE);
        Page { body: body.gap(gap).up_to(520.0).at_most(620.0), action: main_button(print) }
    });
}
