//! Three pictures: all of us, one to one, or teams. A tap begins the night.

use bevy::prelude::*;

use super::options::{OPTIONS, key};
use super::players::{NightDraft, begin};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Format, NightRules, Player, Seat};
use crate::model::strategy::Level;

pub const FORMATS: Screen = Screen::page("Formats");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(FORMATS, formats);
}

pub fn name(format: Format) -> Phrase {
    say!("format-name", format = format!("{format:?}"))
}

fn formats(mut ui: Ui, save: Res<Save>, draft: Res<NightDraft>) {
    let family = &save.family;
    let night = draft.night(family);
    let people: Vec<Player> = family.youngest_first(night.people_present()).into_iter().map(Player::person).collect();
    let suggested = if people.len() > 2 { Format::AllOfUs } else { Format::OneToOne };
    let mut canvas = ui.canvas("formats");
    canvas.aloud(say!("how-shall-we-play"));
    canvas.page(say!("how-shall-we-play"), &|fit| {
        let card = |format: Format| {
            let about = say!("format-about", format = format!("{format:?}"));
            let action = NightDraft::agree(NightRules { format, ..night.rules.clone() }).then(begin());
            let button = Button::new(name(format), action).key(key("format", &format)).description(about.clone());
            let button = button.enabled(people.len() >= format.fewest_players());
            let words = stack![text(name(format), 24.0), (!fit.is_tight()).then(|| text(about, 16.0))];
            let scene = sides(format, people.clone(), button.enabled, fit);
            let face = if fit.is_wide {
                stack![scene.grow(1.0), words].pad(4.0, 4.0)
            } else {
                row![scene.grow(1.0), words.grow(1.15)]
            };
            if format == suggested { button.tone(Tone::Main).holding(face) } else { button.card(face) }.grow(1.0)
        };
        let cards = Format::ALL.map(card);
        let cards = if fit.is_wide { row![cards].in_one_piece() } else { stack![cards] };
        let options = Button::new(say!("options"), Action::open(OPTIONS)).icon(icon::SETTINGS).tone(Tone::Quiet);
        Page { body: cards.gap(fit.pick([9.0, 6.0, 4.0])).grow(1.0), action: options.labelled() }
    });
}

/// Those who are here, on two sides of a coin.
fn sides(format: Format, people: Vec<Player>, is_possible: bool, fit: Fit) -> Element {
    let half = people.len().div_ceil(2);
    let sides: [Vec<Player>; 2] = match format {
        Format::AllOfUs => [people, vec![Player::Computer(Level::Beginner)]],
        Format::OneToOne => [0, 1].map(|nth| people.iter().skip(nth).take(1).cloned().collect()),
        Format::Teams => [0, 1].map(|nth| people.iter().skip(nth).step_by(2).take(half).cloned().collect()),
    };
    picture(116.0, fit.pick([90.0, 70.0, 56.0]), move |canvas, area| {
        canvas.fade(if is_possible { 1.0 } else { 0.35 });
        let area = area.inflate(-3.0).at_most(240.0, 200.0);
        for (seat, side) in Seat::BOTH.into_iter().zip(area.columns(2, 0.16 * area.width())) {
            let players = &sides[seat.index()];
            let columns = 1 + usize::from(players.len() > 2);
            let lines = players.len().div_ceil(columns).max(1);
            let size = (side.width() / columns as f32).min(side.height() / lines as f32);
            let places = side.at_most(size * columns as f32, size * lines as f32).grid(columns, lines, 0.0);
            players
                .iter()
                .zip(places)
                .for_each(|(player, place)| canvas.avatar(place, player, Mood::Happy, seat_colour(seat)));
        }
        canvas.object(area.at_most(0.15 * area.width(), f32::MAX), default(), 0);
        canvas.fade(1.0);
    })
}
