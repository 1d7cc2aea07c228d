//! Enters each result in its rivalry, and shows two friends their running score.

use bevy::prelude::*;

use super::MODE;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{GameEnded, GameRecord, in_mode};
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, Inset, TableLayer};
use crate::model::family::{Animal, Code, Seat, Who};
use crate::model::rivalry::LatestGame;
use crate::model::save::LastPlayed;
use crate::rules::Game;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, enter_result.in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Badges, badges.run_if(in_mode(MODE)));
}

fn rivals(record: &GameRecord) -> Option<(Animal, Who)> {
    let guest = record.player(Seat::Guest);
    Some((record.player(Seat::Home).animal()?, guest.animal().map(Who::Person).or(guest.level().map(Who::Computer))?))
}

/// By seat.
pub fn wins(record: &GameRecord, save: &Save) -> [u32; 2] {
    rivals(record).map(|(player, rival)| save.rivalries.wins(player, rival)).unwrap_or_default()
}

fn enter_result(
    mut endings: MessageReader<GameEnded>,
    record: Res<GameRecord>,
    mut save: ResMut<Save>,
    mut entered: Local<Option<(u64, Seat)>>,
) {
    let has_ended = endings.read().any(|ending| ending.mode == MODE);
    let (Some(winner), Some((player, rival))) = (record.winner(), rivals(&record)) else { return };
    // Also a game that was dealt finished, as after a reload: finishing it again after an undo is no new game.
    let before = entered.replace((record.deals(), winner));
    if has_ended {
        let withdrawn = before.filter(|&(deal, _)| deal == record.deals()).map(|(_, seat)| seat);
        let table = Code(Game::new(record.game().start().clone()));
        let latest = LatestGame { table, objects: record.objects(), winner, date: (save.today)() };
        save.refresh();
        save.play(LastPlayed::Single, |save| save.rivalries.enter(player, rival, latest, withdrawn));
    }
}

fn in_words(record: &GameRecord, [home, guest]: [u32; 2]) -> Phrase {
    let [one, other] = record.players().map(|player| player.name());
    say!("running-score", one = one, wins = home, other = other, others = guest)
}

fn badges(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, save: Res<Save>) {
    let wins = wins(&record, &save);
    if !record.is_between_people_here() || wins == [0, 0] {
        return;
    }
    let mut canvas = ui.canvas("badges");
    for seat in Seat::BOTH {
        let dish = layout.table.seats[seat.index()].dish;
        canvas.is_upside_down = layout.table.is_across(seat);
        canvas.facing(dish, &mut |canvas| {
            let figures = Label::new(wins[seat.index()], 16.0);
            let width = 26.0 + canvas.width_of(&figures.words, 16.0);
            let mut badge = Rect::from_corners(dish.min, dish.min + Vec2::new(width, 22.0)).moved(Vec2::splat(-4.0));
            canvas.plate(badge, 11.0, SHADE);
            canvas.star(badge.cut_left(22.0, 0.0).inflate(-2.0), true);
            canvas.write(badge.moved(Vec2::NEG_X * 2.0), &figures);
        });
    }
    canvas.caption(layout.table.seats[0].dish, "running-score", &in_words(&record, wins));
}

/// For the result of a game between two friends.
pub fn inset(record: &GameRecord, save: &Save) -> Inset {
    let wins = wins(record, save);
    let players = record.players();
    let words = in_words(record, wins);
    let score = move |fit: Fit| {
        let [home, guest] = Seat::BOTH.map(|seat| {
            avatar(Some(players[seat.index()].clone()), Mood::Calm, seat_colour(seat), fit.pick([48.0, 40.0, 32.0]))
        });
        let figures = text(format!("{}–{}", wins[0], wins[1]), 32.0);
        row![home, figures, guest].gap(GAP).captioned(words.clone()).key("score")
    };
    Inset { picture: Box::new(score), words: None }
}
