//! The record of the game on the table. Entities, physics and the turn all follow it.

use bevy::prelude::*;
use rand::Rng;

use super::{Deal, History, Lineup, ModeId, Starter, Terms};
use crate::game::navigation::Launch;
use crate::model::dice::dice;
use crate::model::family::{Player, Seat};
use crate::model::objects::Objects;
use crate::model::options::{Choice, LinkParameters, Rival, shared_code};
use crate::model::strategy::Level;
use crate::rules::{Game, Move, MoveError, NamedTable, Position, Spot};

/// Where one object is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    InRow,
    /// `order` counts all the objects taken before this one.
    Taken {
        by: Seat,
        order: usize,
    },
}

/// Only the [`Referee`](super::Referee) changes it.
#[derive(Resource, Clone, Debug)]
pub struct GameRecord {
    /// Kept up to date: its `game` has every move made.
    deal: Deal,
    /// For each move, which objects it took. Only the look of the table depends on it.
    picks: Vec<Vec<Spot>>,
    undone: Vec<(Move, Vec<Spot>)>,
    revision: u64,
    /// The revision that the latest new move led to.
    moved_at: Option<u64>,
    deals: u64,
}

/// Until the first deal it holds a stand-in, which nobody sees.
pub(super) fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let deal = Deal {
        game: NamedTable::NIM[0].game(),
        objects: Objects::Coins,
        players: Seat::BOTH.map(|_| Player::Computer(Level::Beginner)),
        starter: Starter::Is(Seat::Home),
        toss: None,
        seed: launch.options.seed.unwrap_or(launch.fresh_seed),
        terms: Terms::free(ModeId("nobody")),
    };
    app.insert_resource(GameRecord {
        deal,
        picks: Vec::new(),
        undone: Vec::new(),
        revision: 0,
        moved_at: None,
        deals: 0,
    });
}

impl GameRecord {
    pub fn game(&self) -> &Game {
        &self.deal.game
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn objects(&self) -> Objects {
        self.deal.objects
    }

    /// Those of one row or, with none, of the whole table.
    pub fn objects_in(&self, row: impl Into<Option<usize>>) -> Objects {
        row.into().map_or(self.objects(), |row| self.objects().in_row(self.position(), row))
    }

    /// See [`Objects::are_counted_on`].
    pub fn is_counted(&self) -> bool {
        self.objects().are_counted_on(self.game().start())
    }

    /// For a team, the member whose turn comes next, until the game is over.
    pub fn player(&self, seat: Seat) -> &Player {
        let lineup = self.terms().lineup.as_ref().filter(|_| !self.position().is_over());
        lineup.and_then(|lineup| lineup.queues[seat.index()].first()).unwrap_or(&self.deal.players[seat.index()])
    }

    pub fn last_mover(&self) -> &Player {
        let member = self.terms().lineup.as_ref().and_then(|lineup| lineup.last_mover.as_ref());
        member.unwrap_or(&self.deal.players[self.seat_to_move().other().index()])
    }

    /// Whether this seat is played by hand on this device. In practice, a distant player's is too.
    pub fn is_here(&self, seat: Seat) -> bool {
        let player = self.player(seat);
        player.is_here() || matches!(player, Player::Distant(_)) && !self.has_final_moves()
    }

    /// Whether both seats are played by hand on this device.
    pub fn is_between_people_here(&self) -> bool {
        self.deal.players.iter().all(Player::is_here) && !self.is_replay()
    }

    pub fn players(&self) -> [Player; 2] {
        self.deal.players.clone()
    }

    /// Who sits in the second seat, as flags and links name them.
    pub fn rival(&self) -> Rival {
        self.player(Seat::Guest).level().map_or(Rival::Human, Rival::Computer)
    }

    pub fn terms(&self) -> &Terms {
        &self.deal.terms
    }

    pub fn toss(&self) -> Option<Seat> {
        self.deal.toss
    }

    pub fn seed(&self) -> u64 {
        self.deal.seed
    }

    /// The seed that the game was started with, and after that one derived from the game before.
    pub fn next_seed(&self) -> u64 {
        if self.deals == 0 { self.seed() } else { u64::from(dice(self.seed()).next_u32()) }
    }

    /// Rises with every change, so that a request made for an older table can be told apart.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// How many games have been set out.
    pub fn deals(&self) -> u64 {
        self.deals
    }

    /// `Home` until it has been chosen.
    pub fn starter(&self) -> Seat {
        if let Starter::Is(seat) = self.deal.starter { seat } else { Seat::Home }
    }

    pub fn chosen_starter(&self) -> Option<Seat> {
        self.chooser().is_none().then(|| self.starter())
    }

    /// Who has yet to choose between first and second.
    pub fn chooser(&self) -> Option<Seat> {
        if let Starter::ChosenBy(seat) = self.deal.starter { Some(seat) } else { None }
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat_of_move(self.picks.len())
    }

    /// Who is to choose a seat or, after that, to move.
    pub fn seat_to_act(&self) -> Seat {
        self.chooser().unwrap_or(self.seat_to_move())
    }

    pub fn winner(&self) -> Option<Seat> {
        self.starter().winner_of(self.game())
    }

    pub fn taken_from(&self, row: usize) -> u32 {
        self.game().start().rows()[row] - self.position().rows()[row]
    }

    pub fn taken_by(&self, seat: Seat) -> usize {
        self.picks
            .iter()
            .enumerate()
            .filter(|&(number, _)| self.seat_of_move(number) == seat)
            .map(|(_, picks)| picks.len())
            .sum()
    }

    pub fn is_replay(&self) -> bool {
        self.terms().history == History::Replay
    }

    /// Whether moves become final, so that neither redo nor anything else brings one back.
    pub fn has_final_moves(&self) -> bool {
        matches!(self.terms().history, History::LastMove { .. })
    }

    /// The moves up to and including the last that a person made.
    pub fn moves_until_last_person(&self) -> &[Move] {
        &self.game().moves()[..self.last_move_by_a_person().map_or(0, |number| number + 1)]
    }

    /// Whether the latest change is a person's new move, and not a deal, an undo or a redo.
    pub fn person_has_just_moved(&self) -> bool {
        self.moved_at == Some(self.revision) && self.last_mover().is_here()
    }

    /// The move that redo would bring back first.
    pub(super) fn next_undone(&self) -> Option<Move> {
        self.undone.last().map(|&(step, _)| step)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.choice_to_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.has_final_moves() && !self.undone.is_empty()
    }

    pub fn can_restart(&self) -> bool {
        self.terms().may_restart && !(self.picks.is_empty() || self.has_final_moves() && self.position().is_over())
    }

    /// Its code, with who started.
    pub fn shared_code(&self) -> String {
        shared_code(self.game(), self.starter().as_first())
    }

    /// The same table and players from the start, with the other one starting.
    pub fn with_seats_swapped(&self, terms: Terms) -> Deal {
        let game = Game::new(self.game().start().clone());
        let starter = Starter::Is(self.starter().other());
        Deal { game, starter, toss: None, seed: self.next_seed(), terms, ..self.deal.clone() }
    }

    /// The parameters that open this game again, at this move and with the same computer moves to come.
    pub fn link(&self) -> LinkParameters {
        let objects = Some(self.objects()).filter(|objects| Objects::all().contains(objects)).unwrap_or(Objects::Coins);
        let mut link = vec![
            ("game", self.game().to_string()),
            ("opponent", self.rival().key().to_owned()),
            ("first", self.starter().as_first().key().to_owned()),
            ("objects", objects.key().to_owned()),
            ("seed", self.seed().to_string()),
        ];
        link.retain(|(name, _)| self.terms().link.iter().all(|(other, _)| other != name));
        link.extend(self.terms().link.clone());
        link
    }

    /// Where each object is, by its row and its place in that row at the deal.
    pub fn whereabouts(&self) -> Vec<Vec<Whereabouts>> {
        let mut rows: Vec<Vec<usize>> = self.game().start().rows().iter().map(|&n| (0..n as usize).collect()).collect();
        let mut places: Vec<Vec<Whereabouts>> = rows.iter().map(|row| vec![Whereabouts::InRow; row.len()]).collect();
        let mut order = 0;
        for (number, picks) in self.picks.iter().enumerate() {
            let taken: Vec<(usize, usize)> = picks.iter().map(|spot| (spot.row, rows[spot.row][spot.index])).collect();
            for (row, object) in taken {
                rows[row].retain(|&other| other != object);
                places[row][object] = Whereabouts::Taken { by: self.seat_of_move(number), order };
                order += 1;
            }
        }
        places
    }

    pub(super) fn set_out(&mut self, mut deal: Deal) {
        deal.objects = deal.objects.suited_to(deal.game.start());
        let moves = deal.game.moves().iter().zip(deal.game.positions());
        let picks = moves.map(|(&step, before)| before.spots_of(step)).collect();
        let revision = self.revision + 1;
        let deals = self.deals + 1;
        *self = Self { deal, picks, undone: Vec::new(), revision, moved_at: None, deals };
    }

    pub(super) fn restore(&mut self, earlier: Self) {
        *self = Self { revision: self.revision + 1, deals: self.deals, ..earlier };
    }

    pub(super) fn set_terms(&mut self, terms: Terms) {
        self.deal.terms = terms;
        self.revision += 1;
    }

    pub(super) fn line_up(&mut self, lineup: Lineup) {
        self.deal.terms.lineup = Some(lineup);
    }

    pub(super) fn set_link(&mut self, link: LinkParameters) {
        self.deal.terms.link = link;
    }

    pub(super) fn choose_starter(&mut self, starter: Seat) {
        self.deal.starter = Starter::Is(starter);
        self.revision += 1;
    }

    pub(super) fn take(&mut self, step: Move, picks: Vec<Spot>) -> Result<(), MoveError> {
        // The computer's opening after a restart must not cost the moves that redo can bring back.
        let is_replayed = self.player(self.seat_to_move()).level().is_some() && self.next_undone() == Some(step);
        self.play(step, picks)?;
        self.undone.truncate(if is_replayed { self.undone.len() - 1 } else { 0 });
        self.moved_at = Some(self.revision);
        self.deal.terms.arriving = None;
        self.allow_undo(true);
        Ok(())
    }

    /// Goes back, or forward through undone moves, to where `played` moves had been made.
    pub(super) fn go_to(&mut self, played: usize) {
        for picks in self.picks.drain(played.min(self.picks.len())..).rev() {
            self.undone.extend(self.deal.game.undo().map(|step| (step, picks)));
        }
        while let Some((step, picks)) = self.undone.pop_if(|_| self.picks.len() < played) {
            self.play(step, picks).expect("an undone move is still legal");
        }
        self.allow_undo(false);
        self.revision += 1;
    }

    /// Goes back to just before the last move that a person made or, with none, to the choice of seat.
    pub(super) fn undo(&mut self) -> bool {
        if let Some(chooser) = self.choice_to_undo() {
            self.go_to(0);
            self.undone.clear();
            self.deal.starter = Starter::ChosenBy(chooser);
            return true;
        }
        self.undo_target().inspect(|&number| self.go_to(number)).is_some()
    }

    /// Replays one move, and the computer's answer if it had given one.
    pub(super) fn redo(&mut self) -> bool {
        let could = self.can_redo();
        while let Some((step, picks)) = self.undone.pop_if(|_| could) {
            self.play(step, picks).expect("an undone move is still legal");
            if self.player(self.seat_to_move()).level().is_none() {
                break;
            }
        }
        could
    }

    fn play(&mut self, step: Move, picks: Vec<Spot>) -> Result<(), MoveError> {
        self.deal.game.play(step)?;
        self.picks.push(picks);
        self.revision += 1;
        Ok(())
    }

    fn allow_undo(&mut self, allowed: bool) {
        if let History::LastMove { may_undo } = &mut self.deal.terms.history {
            *may_undo = allowed;
        }
    }

    fn seat_of_move(&self, number: usize) -> Seat {
        self.starter().after_moves(number)
    }

    fn last_move_by_a_person(&self) -> Option<usize> {
        (0..self.picks.len()).rfind(|&number| self.is_here(self.seat_of_move(number)))
    }

    fn choice_to_undo(&self) -> Option<Seat> {
        let moves = if self.has_final_moves() { self.game().moves() } else { self.moves_until_last_person() };
        self.terms().chooser.filter(|_| self.chooser().is_none() && moves.is_empty())
    }

    /// The last move by a person, unless it is final.
    fn undo_target(&self) -> Option<usize> {
        let number = self.last_move_by_a_person()?;
        let is_final = match self.terms().history {
            History::LastMove { may_undo } => !may_undo || number + 1 < self.picks.len() || self.position().is_over(),
            History::Free | History::Replay => false,
        };
        (!is_final).then_some(number)
    }
}
