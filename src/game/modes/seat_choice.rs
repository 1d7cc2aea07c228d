//! "First or second?" at the table, and what is shown when the answer lost the game.

use bevy::prelude::*;

use crate::game::gameplay::{GameIntent, GameRecord};
use crate::game::narration::Commentary;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{Inset, answers, messages};
use crate::model::coach::Review;
use crate::rules::Position;

/// Neither may look like the right one.
pub fn seat_buttons() -> [Button; 2] {
    [(say!("go-first"), icon::FIRST, true), (say!("go-second"), icon::SECOND, false)]
        .map(|(name, icon, first)| Button::new(name, Action::intend(GameIntent::Choose { first })).icon(icon))
}

/// `whose` says who chooses, where that could be either.
pub fn ask(ui: &mut Ui, layout: &Layout, commentary: &Commentary, whose: Option<Phrase>, prompt: Phrase) {
    let mut canvas = ui.canvas("first or second");
    canvas.aloud(prompt.clone());
    messages(&mut canvas, layout.table.messages, whose, Some(commentary.notice.clone().unwrap_or(prompt)));
    answers(&mut canvas, &layout.table, &seat_buttons());
}

pub fn right_seat(start: &Position) -> Phrase {
    say!("wrong-seat", seat = if start.is_lost() { "second" } else { "first" })
}

/// Where a person lost and never had a winning move: the opening table, and their face on the seat that wins it.
pub fn lost_by_the_seat(record: &GameRecord) -> Option<Inset> {
    let loser = record.winner()?.other();
    let never_had_a_chance = Review::new(record.game(), record.starter(), record.players()).key_move().is_none();
    let player = Some(record.player(loser).clone()).filter(|player| player.is_here() && never_had_a_chance)?;
    let start = record.game().start().clone();
    let objects = record.objects();
    let idea = record.terms().sketch.map(|(idea, _)| idea);
    let words = right_seat(&start);
    let picture = move |fit: Fit| {
        let (table, player) = (start.clone(), player.clone());
        let good_seat = usize::from(start.is_lost());
        let height = fit.pick([64.0, 52.0, 44.0]);
        let table = picture(70.0, height, move |canvas, area| match idea {
            Some(idea) => canvas.replay(area, &table, table.advised_win(), idea, objects, canvas.moments.result_shown),
            None => _ = canvas.position_picture(area, &table, objects),
        });
        let seats = picture(height, height, move |canvas, area| {
            let lines = area.at_most(90.0, 90.0).square().rows(2, 2.0);
            for (seat, (mut line, numeral)) in lines.into_iter().zip([icon::FIRST, icon::SECOND]).enumerate() {
                let is_good = seat == good_seat;
                canvas.tinted(line.cut_left(line.height(), 2.0), numeral, if is_good { GOLD } else { DISABLED_TEXT });
                if is_good {
                    canvas.avatar(line, &player, Mood::Happy, GOLD);
                } else {
                    canvas.tinted(line.inflate(-0.15 * line.height()), icon::CROSS, PROBLEM);
                }
            }
        });
        let words = text(right_seat(&start), 16.0).unspoken();
        let card = if fit.is_wide || idea.is_some() && !fit.is_tight() {
            stack![row![table.grow(1.0), seats.grow(0.6)].grow(1.0), words]
        } else {
            row![table.grow(0.7), seats, words.grow(1.0)]
        };
        card.gap(4.0).pad(GAP, 3.0).on_felt(13.0).captioned(right_seat(&start)).key("wrong-seat")
    };
    Some(Inset { picture: Box::new(picture), words: Some(words) })
}
