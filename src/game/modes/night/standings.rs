//! Between games: who is next, and how everyone stands.

use bevy::prelude::*;

use super::players::PLAYERS;
use super::progress::{carry_on, finish_button};
use super::teams;
use super::wording::{self, face};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Family, Night, Standing};

pub const STANDINGS: Screen = Screen::page("Standings");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(STANDINGS, standings);
}

fn standings(mut ui: Ui, save: Res<Save>) {
    let mut canvas = ui.canvas("standings");
    let family = &save.family;
    let Some(night) = family.night_in_progress() else { return canvas.request(Action::show(Screen::TITLE)) };
    let pair = night.next_pair();
    let standings = night.standings();
    let next = pair.map(|[one, other]| say!("next-pair", one = family.name_of(one), other = family.name_of(other)));
    let go_on = match (night.playable_game(), pair) {
        (Some(_), _) => say!("continue"),
        (None, Some(_)) => say!("play"),
        (None, None) if night.results.is_empty() => say!("done"),
        (None, None) => say!("to-the-podium"),
    };
    let tools = || {
        let tools = [Button::new(say!("join-or-leave"), Action::open(PLAYERS)), finish_button()].map(Button::labelled);
        line(tools).gap(GAP)
    };
    let action = || main_button(Button::new(go_on.clone(), carry_on()).icon(icon::PLAY));
    if night.is_in_teams() {
        canvas.page(say!("game-night"), &|fit| Page {
            body: stack![teams::standings(family, night, fit).grow(1.0), tools().at_most(440.0)].gap(GAP).grow(1.0),
            action: action(),
        });
        return canvas.status(&teams::status(family, night));
    }
    canvas.page(say!("game-night"), &|fit| {
        let card = match pair.zip(next.clone()) {
            Some((pair, words)) => stack![
                row![pair.map(|who| face(family, who, Mood::Happy, fit.pick([70.0, 48.0, 40.0])).grow(1.0))]
                    .up_to(150.0)
                    .at_most(300.0),
                text(words, 22.0).colour(GOLD),
                text(wording::length(night), 16.0).colour(MINT),
            ],
            None => text(say!("night-is-over"), 22.0),
        };
        let card = card.gap(fit.pick([GAP, 2.0, 0.0])).pad(GAP, GAP).on_felt(14.0).grow(1.0);
        let coming = stack![card, tools()].gap(GAP).grow(1.0);
        let lines = standings.iter().map(|standing| standing_line(family, night, standing, fit));
        let list = stack![lines, text(say!("tie-break"), 16.0).colour(MINT)].gap(3.0).at_start().grow(1.0);
        let body = if fit.is_wide {
            row![coming, list.scrolls().grow(1.1)].gap(2.0 * GAP)
        } else {
            stack![coming, list].gap(GAP)
        };
        Page { body: body.grow(1.0), action: action() }
    });
    next.inspect(|words| canvas.status(words));
}

fn standing_line(family: &Family, night: &Night, standing: &Standing, fit: Fit) -> Element {
    let name = family.name_of(standing.who);
    let has_played = standing.wins + standing.losses > 0;
    let place: Phrase = if has_played { standing.place.into() } else { "–".into() };
    let record = if !night.present().contains(&standing.who) {
        say!("record-left", wins = standing.wins)
    } else if !has_played {
        say!("record-unplayed")
    } else {
        say!("record-line", wins = standing.wins, losses = standing.losses)
    };
    row![
        text(place, 18.0).colour(GOLD).least_width(16.0),
        face(family, standing.who, Mood::Calm, fit.pick([46.0, 32.0, 22.0])),
        Element::from(Label::name(name.clone(), 18.0)).left().grow(1.0),
        text(record.clone(), 16.0).colour(MINT),
    ]
    .gap(GAP)
    .pad(GAP, 0.0)
    .on_felt(10.0)
    .captioned(say!("standing", place = standing.place, name = name, record = record))
}
