//! The standings as a race of faces: each win is one step towards the flag.

use bevy::prelude::*;

use crate::game::ui::prelude::*;
use crate::model::family::{Family, Night, Player, Standing};
use crate::model::sorting::Sort;

/// In the order in which they joined, so that nobody is ever at the bottom.
pub fn lanes(family: &Family, night: &Night, words: impl Fn(&Standing) -> Phrase, fit: Fit) -> Element {
    let mut standings = night.standings();
    standings.order_by_key(|standing| night.players.iter().position(|&who| who == standing.who));
    let length = standings.iter().map(|standing| standing.wins).max().unwrap_or(0).max(2) + 1;
    let latest_winner = night.results.last().filter(|result| !result.is_play_off).map(|result| result.winner);
    let height = fit.pick([46.0, 34.0, 24.0]);
    let lane = |standing: &Standing| {
        let &Standing { who, wins, .. } = standing;
        let player = Player::of(who, family);
        let is_here = night.present().contains(&who);
        let lane = picture(0.0, height, move |canvas, mut area| {
            let size = area.height();
            canvas.plate(area.at_most(f32::MAX, 0.8 * size), size, canvas.deep_felt());
            canvas.tinted(area.cut_right(size, 0.0).inflate(-0.22 * size), icon::FLAG, CREAM);
            let place = |wins: f32| {
                let x = area.min.x + size / 2.0 + (area.width() - size / 2.0) * wins / length as f32;
                Rect::from_center_size(area.center().with_x(x), Vec2::splat(size))
            };
            let run =
                if latest_winner == Some(who) { canvas.progress(canvas.moments.screen_opened - 0.3, 0.7) } else { 1.0 };
            let at = wins as f32 - 1.0 + EaseFunction::BackOut.sample_clamped(run);
            (0..length.min(12)).for_each(|step| canvas.star(place(step as f32).inflate(-0.28 * size), step < wins));
            if let Some(player) = &player {
                canvas.avatar(
                    place(at),
                    player,
                    if wins > 0 { Mood::Happy } else { Mood::Calm },
                    if is_here { CREAM } else { DISABLED_TEXT },
                );
            }
        });
        lane.captioned(words(standing)).up_to(60.0)
    };
    stack![standings.iter().map(lane)].gap(2.0)
}
