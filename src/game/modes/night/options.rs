//! How the night is played: who starts, for how long, on which tables and under which rule.

use bevy::prelude::*;
use serde::Serialize;

use super::players::NightDraft;
use crate::game::modes::seating;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Code, Format, Length, NightRules, NightTables, StartRule, WinRule};
use crate::rules::NamedTable;

pub const OPTIONS: Screen = Screen::page("NightOptions");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(OPTIONS, options);
}

fn options(mut ui: Ui, save: Res<Save>, draft: Res<NightDraft>) {
    let rules = &draft.night(&save.family).rules;
    let agree = NightDraft::agree;
    ui.canvas("night options").page(say!("options"), &|fit| {
        let starts =
            StartRule::ALL.map(|rule| (key("start", &rule), say!("start-rule", rule = format!("{rule:?}")), rule));
        let starts = word_choices(starts, &rules.start, |start| agree(NightRules { start, ..rules.clone() }));
        let lengths = Length::ALL
            .map(|length| (key("length", &length), say!("length-name", games = length.games().unwrap_or(0)), length));
        let lengths = word_choices(lengths, &rules.length, |length| agree(NightRules { length, ..rules.clone() }));
        let always = NamedTable::NIM.iter().map(|table| {
            (format!("table-{}", table.key()), table.rows_text().into(), NightTables::Always(Code(table.game())))
        });
        let tables = [("table-mixed".to_owned(), say!("tables-mixed"), NightTables::Mixed)].into_iter().chain(always);
        let tables = tables.chain([("table-cousins".to_owned(), say!("cousins"), NightTables::Cousins)]);
        let tables = word_choices(tables, &rules.tables, |tables| agree(NightRules { tables, ..rules.clone() }));
        let wins = WinRule::ALL.map(|rule| (key("rule", &rule), say!("win-rule", rule = format!("{rule:?}")), rule));
        let wins = word_choices(wins, &rules.win, |win| agree(NightRules { win, ..rules.clone() }));

        let is_cramped = fit.is_tight() && !fit.is_wide;
        let starting = match rules.format {
            Format::OneToOne => {
                section(say!("who-starts"), grid(2 + usize::from(is_cramped), CARD_GAP, starts)).grow(2.5)
            }
            _ => section(say!("who-starts"), text(say!("youngest-chooses"), 17.0).colour(MINT)).grow(0.4),
        };
        let has_two_sides = rules.format != Format::AllOfUs;
        let heading = say!("length-heading", teams = rules.format == Format::Teams);
        let lengths = has_two_sides.then(|| section(heading, line(lengths)).grow(1.0));
        let rest = [
            section(say!("tables-heading"), grid(3, CARD_GAP, tables)).grow(1.8),
            // In the cousins the last one always wins.
            section(say!("win-rule-heading"), line(wins)).grow(1.0).hidden(rules.tables == NightTables::Cousins),
        ];
        let hints = Button::new(say!("hints-and-x-ray"), agree(NightRules { hints: !rules.hints, ..rules.clone() }));
        let seating = has_two_sides.then(|| (seating::toggle(&save), save.settings.face_to_face));
        let look = if fit.is_tight() { Button::word_choice } else { Button::switch };
        let switches = [(hints, rules.hints)].into_iter().chain(seating).map(|(button, is_on)| look(button, is_on));
        let hints = line(switches);
        let gap = fit.pick([8.0, 4.0, 3.0]);
        let body = if fit.is_wide {
            row![stack![starting, hints].gap(8.0).grow(0.42), stack![lengths, rest].gap(gap).grow(0.58)].gap(2.0 * GAP)
        } else {
            stack![starting, lengths, rest, stack![hints].pad_unevenly(0.0, 4.0, 0.0)].gap(gap)
        };
        Page { body: body.grow(1.0), action: done_button() }
    });
}

/// An option's key ends in the word that the save uses for it.
pub(super) fn key(group: &str, option: &impl Serialize) -> String {
    format!("{group}-{}", serde_json::to_string(option).expect("a word serialises").trim_matches('"'))
}
