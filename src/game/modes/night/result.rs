//! What is shown and offered after one of the night's games.

use bevy::prelude::*;

use super::progress::{carry_on, finish_button};
use super::standings::STANDINGS;
use super::{MODE, Tonight, climb, podium, wording};
use crate::game::gameplay::{Aids, GameRecord, in_mode};
use crate::game::modes::review_request::{review_button, turning_point};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, Inset, ResultCard, ResultOffers, TableLayer};
use crate::model::coach::Review;
use crate::model::family::{Family, Fixture, Format, Night, Player, Seat, Who};
use crate::model::text::about_move;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)));
}

fn result(mut card: ResultCard, tonight: Res<Tonight>, save: Res<Save>, aids: Res<Aids>) {
    card.show(&|record| {
        let family = &save.family;
        let (Some(night), Some(fixture), Some(winner)) = (family.night(tonight.id), &tonight.fixture, record.winner())
        else {
            return default();
        };
        let is_warm_up = tonight.number == 0;
        let mut buttons = if is_warm_up && !night.finished {
            vec![Button::new(say!("now-for-real"), carry_on())]
        } else {
            ways_on(family, night)
        };
        let way_back = Some(say!("back-to-the-night"));
        buttons.push(review_button(way_back.clone()));
        let score = night.series_score().filter(|_| night.rules.format != Format::AllOfUs);
        let standing = match score {
            _ if is_warm_up => say!("warm-up-over"),
            Some((pair, wins)) => wording::score(family, pair, wins),
            None => wording::length(night),
        };
        let members = family.members_present(night, fixture.players[winner.index()]);
        let climb = (night.rules.format == Format::AllOfUs && !is_warm_up).then(|| night.climb());
        let winning_move = winning_move(family, record, fixture).filter(|_| !members.is_empty());
        let scene = move |fit: Fit| {
            let step = climb.map(|climb| match winner {
                Seat::Home => climb::ladder(climb, true, fit.pick([60.0, 46.0, 36.0])),
                Seat::Guest => climb::lives(climb, true, fit.pick([48.0, 40.0, 32.0])),
            });
            let parts = step.into_iter().chain(winning_move.as_ref().map(|draw| draw(fit))).map(|part| part.grow(1.0));
            if fit.is_wide { stack![parts] } else { row![parts] }.gap(GAP)
        };
        ResultOffers {
            buttons,
            footnote: Some(credits(family, night, &tonight).unwrap_or(standing)),
            // The heart that was lost comes first, and the review has the rest.
            turning_point: turning_point(record, &aids, way_back).filter(|_| climb.is_none()),
            inset: (!members.is_empty() || climb.is_some()).then(|| Inset { picture: Box::new(scene), words: None }),
            team: members.into_iter().filter_map(|one| Player::of(Who::Person(one), family)).collect(),
            ..default()
        }
    });
}

fn ways_on(family: &Family, night: &Night) -> Vec<Button> {
    let standings = |name| Button::new(name, Action::show(STANDINGS)).icon(icon::FRIENDS);
    let finish = finish_button().icon(icon::FLAG);
    match night.next_pair() {
        _ if night.finished => vec![Button::new(say!("to-the-podium"), podium::show(night.id))],
        None => vec![Button::new(say!("to-the-podium"), carry_on()), standings(say!("standings"))],
        Some([_, rival]) if night.rules.format == Format::AllOfUs => {
            let name = say!("next-opponent", name = family.name_of(rival));
            vec![Button::new(name, carry_on()).key("next-game"), standings(say!("standings"))]
        }
        Some(_) if night.is_series() => vec![Button::new(say!("next-game"), carry_on()), finish],
        Some(_) => vec![standings(say!("who-is-next")), finish],
    }
}

/// For those whose bet or tip was right.
fn credits(family: &Family, night: &Night, tonight: &Tonight) -> Option<Phrase> {
    let result = night.results.get(tonight.number.checked_sub(1)?)?;
    let is_right = |&who: &Who| result.bets.contains(&(who, true)) || result.tips.contains(&(who, true));
    let right: Vec<Who> = night.players.iter().copied().filter(is_right).collect();
    (!right.is_empty()).then(|| say!("were-right", names = wording::names(family, &right), count = right.len()))
}

/// The winners' move after which they never let go, and who made it.
fn winning_move(family: &Family, record: &GameRecord, fixture: &Fixture) -> Option<impl Fn(Fit) -> Element + use<>> {
    let review = Review::new(record.game(), record.starter(), record.players());
    let winner = record.winner()?;
    let theirs = || (0..review.length()).filter(|&played| record.starter().after_moves(played) == winner);
    let played = theirs().find(|&played| Some(played) > review.key_move()).or(theirs().next_back())?;
    let mover = Player::of(*fixture.turns.get(played)?, family)?;
    let (table, step, objects) = (review.position(played).clone(), record.game().moves()[played], record.objects());
    let words = mover.named_in(about_move(say!("the-winning-move"), step, &table));
    Some(move |fit: Fit| {
        let table = table.clone();
        let miniature = picture(70.0, fit.pick([56.0, 46.0, 36.0]), move |canvas, area| {
            canvas.move_picture(area, &table, step, objects)
        });
        let face = avatar(Some(mover.clone()), Mood::Happy, seat_colour(winner), 36.0);
        row![face, miniature.grow(1.0)]
            .gap(3.0)
            .pad(3.0, 0.0)
            .on_felt(12.0)
            .captioned(words.clone())
            .key("winning-move")
    })
}
