//! What a character makes of the game: a start at a fine move, and now and then a remark.

use bevy::prelude::*;

use super::counted_numbers;
use crate::game::gameplay::{Aids, Announcement, Coaching, GameEnded, GameRecord, Opponent, Selection, TurnState};
use crate::game::navigation::Navigator;
use crate::game::persistence::Save;
use crate::model::family::{Player, Seat};
use crate::model::strategy::Level;
use crate::model::text::{Phrase, say};

/// With fewer objects or moves than this, finding the only good move is no feat.
const FEAT_OBJECTS: u64 = 5;
const FEAT_CHOICES: usize = 3;

/// A player has tapped the one across the table.
#[derive(Message, Clone, Copy)]
pub struct Poked;

#[derive(Resource, Default)]
pub struct Banter {
    /// It stays until the player does something, so that a slow reader misses nothing.
    pub remark: Option<Phrase>,
    /// At the end of a game it waits for the result, which may have no room for more words.
    pub is_held_back: bool,
    /// The numbers that it has just counted, where the objects are counted.
    count: Option<Phrase>,
    /// Whether it was made in this frame.
    pub(super) is_fresh: bool,
    /// In this sitting.
    said: Vec<(Level, Occasion)>,
    /// Its players, and who won.
    last_game: Option<([Player; 2], Seat)>,
    game: ThisGame,
}

#[derive(Default)]
struct ThisGame {
    had_a_star: bool,
    has_spoken_in_play: bool,
    /// A token, a turning point or a review has shown a move.
    was_advised: bool,
    /// The record's revision.
    startled_at: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Hello,
    /// After a game that this seat won.
    Rematch(Seat),
    OnlyMove,
    Stuck,
    FirstStar,
    WonBy(Seat),
}

impl Occasion {
    fn remark(self) -> Phrase {
        match self {
            Self::Hello => say!("banter-hello"),
            Self::Rematch(Seat::Home) => say!("banter-rematch-after-losing"),
            Self::Rematch(Seat::Guest) => say!("banter-rematch-after-winning"),
            Self::OnlyMove => say!("banter-only-move"),
            Self::Stuck => say!("banter-stuck"),
            Self::FirstStar => say!("banter-first-star"),
            Self::WonBy(Seat::Home) => say!("banter-lost"),
            Self::WonBy(Seat::Guest) => say!("banter-won"),
        }
    }
}

impl Banter {
    /// What is in the speech bubble.
    pub fn shown(&self) -> Option<&Phrase> {
        self.remark.as_ref().or(self.count.as_ref()).filter(|_| !self.is_held_back)
    }

    pub fn is_startled(&self, record: &GameRecord) -> bool {
        self.game.startled_at == Some(record.revision())
    }
}

pub(super) fn react(
    mut banter: ResMut<Banter>,
    mut announcements: MessageReader<Announcement>,
    mut endings: MessageReader<GameEnded>,
    mut pokes: MessageReader<Poked>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    selection: Res<Selection>,
    opponent: Res<Opponent>,
    aids: Res<Aids>,
    coaching: Res<Coaching>,
    save: Res<Save>,
    navigator: Res<Navigator>,
) {
    let news: Vec<&Announcement> = announcements.read().collect();
    let winner = endings.read().last().map(|ending| ending.winner);
    let is_dealt = news.contains(&&Announcement::Dealt);
    let is_computers_doing = |news: &&Announcement| match news {
        Announcement::PickedUp => matches!(*turn, TurnState::Computer(_)),
        // A team hears its greeting once it has chosen.
        Announcement::Chose | Announcement::Advised(_) if record.game().moves().is_empty() => {
            record.terms().lineup.is_some()
        }
        other => **other == Announcement::Moved && winner.is_none(),
    };
    let is_poked = pokes.read().count() > 0 && *turn != TurnState::NoGame && navigator.shows_table();
    banter.is_fresh = false;
    banter.is_held_back = (banter.is_held_back || winner.is_some()) && record.winner().is_some();
    if !news.iter().all(is_computers_doing) || save.settings.quiet_opponents {
        banter.remark = None;
        banter.count = None;
    }
    let Some(level) = record.player(Seat::Guest).character().filter(|_| record.deals() > 0) else { return };
    if is_dealt {
        banter.game = ThisGame { had_a_star: has_a_star(&save, level), ..default() };
    }
    banter.game.was_advised |= record.is_replay() || news.iter().any(|news| matches!(news, Announcement::Advised(_)));
    // In a lesson or a review the coach does the talking.
    if coaching.prompt.is_some() || record.is_replay() {
        return;
    }
    let is_counting = matches!(*turn, TurnState::Computer(_)) && !save.settings.quiet_opponents;
    if let Some(spot) = selection.newest().filter(|_| is_counting) {
        banter.count = counted_numbers(&record, record.taken_from(spot.row), selection.count());
    }
    // That a move was the only good one is a hint like any other.
    let is_allowed = aids.offered || record.terms().farewells.is_some() && record.terms().lineup.is_some();
    let may_start =
        banter.game.startled_at.is_none() && is_allowed && !aids.have_helped(&record) && !banter.game.was_advised;
    if may_start && news.contains(&&Announcement::Moved) && record.person_has_just_moved() && was_the_only_move(&record)
    {
        banter.game.startled_at = Some(record.revision());
    }

    let in_play = match () {
        () if banter.game.has_spoken_in_play => None,
        () if banter.is_startled(&record) && !news.is_empty() => Some(Occasion::OnlyMove),
        () => opponent.is_stuck().then_some(Occasion::Stuck),
    };
    let occasion = match (winner, &banter.last_game) {
        (Some(Seat::Home), _) if !banter.game.had_a_star && has_a_star(&save, level) => Some(Occasion::FirstStar),
        (Some(winner), _) => Some(Occasion::WonBy(winner)),
        _ if !is_dealt => in_play,
        _ if !record.game().moves().is_empty() => None,
        (_, Some((players, winner))) if *players == record.players() => Some(Occasion::Rematch(*winner)),
        _ => Some(Occasion::Hello),
    };
    if let Some(winner) = winner {
        banter.last_game = Some((record.players(), winner));
    }
    let may_greet = !save.settings.quiet_opponents;
    let may_speak = may_greet && !aids.needs_panel;
    let is_meeting = matches!(occasion, Some(Occasion::Hello | Occasion::Rematch(_)));
    let greeting = record.terms().greeting.clone().filter(|_| is_meeting);
    let farewell = record.terms().farewells.as_ref().zip(winner).map(|(words, winner)| words[winner.index()].clone());
    let is_idle = banter.remark.is_none() && record.winner().is_none();
    let giggle = (is_poked && is_idle).then(|| say!("banter-poked", level = level.key()));
    if let Some(words) = greeting.or(farewell).or(giggle).filter(|_| may_greet) {
        banter.remark = Some(words);
        banter.is_fresh = true;
    } else if let Some(occasion) = occasion.filter(|&occasion| may_speak && !banter.said.contains(&(level, occasion))) {
        banter.said.push((level, occasion));
        banter.game.has_spoken_in_play |= Some(occasion) == in_play;
        banter.remark = Some(occasion.remark().with("level", level.key()));
        banter.is_fresh = true;
    }
}

fn has_a_star(save: &Save, level: Level) -> bool {
    save.family.stars.iter().any(|star| star.level == level && star.by == save.settings.player)
}

fn was_the_only_move(record: &GameRecord) -> bool {
    let positions = record.game().positions();
    let [.., before, after] = &positions[..] else { return false };
    let is_a_feat = before.total() >= FEAT_OBJECTS && before.moves().len() >= FEAT_CHOICES;
    is_a_feat && after.is_lost() && !after.is_over() && before.winning_moves().len() == 1
}
