//! Between games: who is next, and how everyone stands.

use bevy::prelude::*;

use super::players::PLAYERS;
use super::progress::{carry_on, finish_button};
use super::wording::{self, face};
use super::{backing, race, teams};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Family, Night, Standing};

pub const STANDINGS: Screen = Screen::page("Standings");

/// In place of the race.
#[derive(Resource, Default)]
struct ShowsFigures(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowsFigures>().add_screen(STANDINGS, standings);
}

fn standings(mut ui: Ui, save: Res<Save>, shows_figures: Res<ShowsFigures>) {
    let mut canvas = ui.canvas("standings");
    let family = &save.family;
    let Some(night) = family.night_in_progress() else { return canvas.request(Action::show(Screen::TITLE)) };
    let pair = night.next_pair();
    let standings = night.standings();
    let next = pair.map(|[one, other]| say!("next-pair", one = family.name_of(one), other = family.name_of(other)));
    let go_on = match (night.playable_game(), pair) {
        (Some(_), _) => say!("continue"),
        (None, Some(_)) => say!("play"),
        (None, None) if night.game_has_moves() => say!("continue"),
        (None, None) if night.results.is_empty() => say!("done"),
        (None, None) => say!("to-the-podium"),
    };
    let tools = || {
        let figures = Button::new(say!("figures"), Action::edit(|shows: &mut ShowsFigures| shows.0 ^= true));
        let figures = (!night.is_in_teams()).then(|| figures.choice(shows_figures.0, glyph(icon::PAGE, 24.0)));
        let tools = [Button::new(say!("join-or-leave"), Action::open(PLAYERS)), finish_button()];
        row![line(tools.map(|button| button.tone(Tone::Quiet).labelled_at(17.0))).gap(GAP).grow(1.0), figures].gap(GAP)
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
            Some((pair, words)) if fit.is_wide && fit.is_tight() => {
                let [one, other] = pair.map(|who| face(family, who, Mood::Happy, 32.0));
                let words = stack![text(words, 17.0).colour(GOLD), text(wording::length(night), 16.0).colour(MINT)];
                row![one, words.grow(1.0), other].gap(3.0)
            }
            Some((pair, words)) => stack![
                row![pair.map(|who| face(family, who, Mood::Happy, fit.pick([64.0, 44.0, 36.0])).grow(1.0))]
                    .up_to(120.0)
                    .at_most(300.0),
                text(words, 22.0).colour(GOLD),
                text(wording::length(night), 16.0).colour(MINT),
            ],
            None => text(say!("night-is-over"), 22.0),
        };
        let card = card.gap(fit.pick([GAP, 2.0, 0.0])).pad(GAP, fit.pick([GAP, GAP, 2.0])).on_felt(14.0).grow(1.0);
        let backers = backing::some_backers(night, if fit.is_tight() { 2 } else { 4 }).filter(|_| night.takes_bets());
        let bets = backers.map(|backers| {
            stack![text(say!("who-will-win"), 16.0).colour(MINT), backing::choices(family, night, &backers, 2)]
        });
        let coming = stack![card, bets, tools()].gap(fit.pick([GAP, 4.0, 2.0])).grow(1.0);
        let list = if shows_figures.0 {
            let lines = standings.iter().map(|standing| standing_line(family, night, standing, fit));
            stack![lines, text(say!("tie-break"), 16.0).colour(MINT)].gap(3.0).at_start()
        } else {
            race::lanes(family, night, |standing| in_words(family, night, standing), fit).grow(1.0)
        };
        let guessers = night
            .best_guessers()
            .map(|(best, count)| say!("best-guessers", names = wording::names(family, &best), count = count));
        let list = stack![list, guessers.map(|words| text(words, 16.0).colour(MINT))].gap(2.0).grow(1.0);
        let body = if fit.is_wide {
            row![coming, list.scrolls().grow(1.1)].gap(2.0 * GAP)
        } else {
            stack![list, coming].gap(GAP)
        };
        Page { body: body.grow(1.0), action: action() }
    });
    next.inspect(|words| canvas.status(words));
}

fn record_of(night: &Night, standing: &Standing) -> Phrase {
    match () {
        () if !night.present().contains(&standing.who) => say!("record-left", wins = standing.wins),
        () if standing.wins + standing.losses == 0 => say!("record-unplayed"),
        () => say!("record-line", wins = standing.wins, losses = standing.losses),
    }
}

fn in_words(family: &Family, night: &Night, standing: &Standing) -> Phrase {
    say!("standing", place = standing.place, name = family.name_of(standing.who), record = record_of(night, standing))
}

fn standing_line(family: &Family, night: &Night, standing: &Standing, fit: Fit) -> Element {
    let place: Phrase = if standing.wins + standing.losses > 0 { standing.place.into() } else { "–".into() };
    row![
        text(place, 18.0).colour(GOLD).least_width(16.0),
        face(family, standing.who, Mood::Calm, fit.pick([46.0, 32.0, 22.0])),
        Element::from(Label::name(family.name_of(standing.who), 18.0)).left().grow(1.0),
        text(record_of(night, standing), 16.0).colour(MINT),
    ]
    .gap(GAP)
    .pad(GAP, 0.0)
    .on_felt(10.0)
    .captioned(in_words(family, night, standing))
}
