//! How the night is played: on which tables, who starts and for how long, and the rest.

use bevy::prelude::*;
use serde::Serialize;

use super::players::{NightDraft, seat};
use crate::game::modes::seating;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Code, Length, Night, NightRules, NightTables, StartRule, Who, WinRule};
use crate::model::objects::Objects;
use crate::model::strategy::Level;
use crate::rules::{NamedTable, Rule};

pub const OPTIONS: Screen = Screen::page("NightOptions");

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum OptionsTab {
    #[default]
    Tables,
    Turns,
    Extras,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OptionsTab>()
        .add_systems(OnEnter(OPTIONS), |mut tab: ResMut<OptionsTab>| *tab = default())
        .add_screen(OPTIONS, options);
}

fn options(mut ui: Ui, save: Res<Save>, draft: Res<NightDraft>, tab: Res<OptionsTab>) {
    let night = draft.night(&save.family);
    ui.canvas("night options").page(say!("options"), &|fit| {
        let names = [
            (say!("tab-tables"), OptionsTab::Tables),
            (say!("tab-turns"), OptionsTab::Turns),
            (say!("tab-extras"), OptionsTab::Extras),
        ];
        let choices = match *tab {
            OptionsTab::Tables => tables(&night.rules, fit),
            OptionsTab::Turns => turns(&night.rules, fit),
            OptionsTab::Extras => extras(&save, night, fit),
        };
        let tabs = tabs(names, &tab, |tab| Action::edit(move |shown: &mut OptionsTab| *shown = tab));
        Page {
            body: stack![tabs, choices.gap(fit.pick([10.0, 4.0, 2.0])).grow(1.0)].gap(GAP).grow(1.0),
            action: done_button(),
        }
    });
}

fn choice(key: String, name: Phrase, picture: Element, rules: &NightRules, chosen: NightRules, fit: Fit) -> Element {
    let caption = Label::new(name.clone(), CAPTION);
    let face = if fit.is_wide && fit.is_tight() {
        row![picture, Element::from(caption)].gap(3.0)
    } else {
        with_caption(picture, Some(caption))
    };
    Button::new(name, NightDraft::agree(chosen.clone())).key(key).choice(chosen == *rules, face)
}

fn tables(rules: &NightRules, fit: Fit) -> Element {
    let side = fit.pick([48.0, 36.0, 28.0]);
    let table = |key: &str, name, picture, tables| {
        choice(format!("table-{key}"), name, picture, rules, NightRules { tables, ..rules.clone() }, fit)
    };
    let variety = picture(side, side, |canvas, area| {
        for (place, &objects) in area.at_most(120.0, 60.0).columns(3, 0.0).into_iter().zip(Objects::MATERIALS) {
            canvas.object(place, objects, 0);
        }
    });
    let always = NamedTable::NIM.iter().map(|named| {
        let rows = picture(side, side, |canvas, area| {
            canvas.table_picture(area.inflate(-2.0), named.rows, Objects::usual_for(named.game().start()))
        });
        table(&named.key(), named.rows_text().into(), rows, NightTables::Always(Code(named.game())))
    });
    let varied = table("mixed", say!("tables-varied"), variety, NightTables::Varied);
    let cousins = table("cousins", say!("cousins"), glyph(icon::QUEEN, side), NightTables::Cousins);
    let tables = [varied].into_iter().chain(always).chain([cousins]).collect();
    let wins = WinRule::ALL.map(|win| {
        let marks: &[Rule] = match win {
            WinRule::Misere => &[Rule::Misere],
            WinRule::Normal => &[Rule::Normal],
            WinRule::Mixed => &[Rule::Misere, Rule::Normal],
        };
        let last_one = picture(side * marks.len() as f32, side, move |canvas, area| {
            for (place, &rule) in
                area.at_most(60.0 * marks.len() as f32, 60.0).columns(marks.len(), 0.0).into_iter().zip(marks)
            {
                canvas.last_object(place, Objects::Coins, rule);
            }
        });
        choice(
            key("rule", &win),
            say!("win-rule", rule = format!("{win:?}")),
            last_one,
            rules,
            NightRules { win, ..rules.clone() },
            fit,
        )
    });
    stack![
        grid(if fit.is_wide && !fit.is_tight() { 6 } else { 3 }, CARD_GAP, tables).grow(1.5),
        // In the cousins the last one always wins.
        section(say!("win-rule-heading"), line(wins)).grow(1.0).hidden(rules.tables == NightTables::Cousins),
    ]
}

fn turns(rules: &NightRules, fit: Fit) -> Element {
    let starts = StartRule::ALL.map(|rule| (key("start", &rule), say!("start-rule", rule = format!("{rule:?}")), rule));
    let starts = word_choices(starts, &rules.start, |start| NightDraft::agree(NightRules { start, ..rules.clone() }));
    let lengths = Length::ALL.map(|length| {
        let games = length.games().unwrap_or(0);
        let pips = if games == 0 {
            glyph(icon::RESTART, 18.0)
        } else {
            stars(games.div_ceil(2) as u8, games as u8, if games > 3 { 12.0 } else { 16.0 })
        };
        choice(
            key("length", &length),
            say!("length-name", games = games),
            pips.least_height(18.0),
            rules,
            NightRules { length, ..rules.clone() },
            fit,
        )
    });
    stack![
        section(say!("who-starts-one-to-one"), grid(if fit.is_wide { 3 } else { 2 }, CARD_GAP, starts)).grow(1.5),
        section(say!("length-heading"), grid(if fit.is_wide { 4 } else { 2 }, CARD_GAP, lengths.into())).grow(1.0),
    ]
}

fn extras(save: &Save, night: &Night, fit: Fit) -> Element {
    let rules = &night.rules;
    let hints =
        Button::new(say!("hints-and-x-ray"), NightDraft::agree(NightRules { hints: !rules.hints, ..rules.clone() }));
    let switches = [
        hints.icon(icon::BULB).switch(rules.hints),
        seating::toggle(save).icon(icon::FACE_TO_FACE).switch(save.settings.face_to_face),
    ];
    let computers = Level::ALL.map(|level| seat(&save.family, &night.present(), Who::Computer(level), true));
    let computers = section(say!("computer-seat"), grid(if fit.is_wide { 5 } else { 3 }, CARD_GAP, computers.into()));
    let has_a_seat = night.is_unplayed() || !night.is_in_teams();
    stack![
        grid(1 + usize::from(fit.is_wide), GAP, switches.into()).up_to(120.0),
        has_a_seat.then(|| computers.grow(1.0))
    ]
}

/// An option's key ends in the word that the save uses for it.
pub(super) fn key(group: &str, option: &impl Serialize) -> String {
    format!("{group}-{}", serde_json::to_string(option).expect("a word serialises").trim_matches('"'))
}
