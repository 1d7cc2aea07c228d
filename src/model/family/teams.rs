//! A night in teams: who is on which, whose turn comes next, and the climb against the computer.

use serde::{Deserialize, Serialize};

use super::{Animal, Code, Family, Fixture, HelpingHand, Night, Opening, Seat, StartRule, Who};
use crate::model::sorting::Sort;
use crate::model::strategy::Level;
use crate::model::text::{Phrase, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    OneToOne,
    Teams,
    /// One team, against each character in turn.
    AllOfUs,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::AllOfUs, Self::OneToOne, Self::Teams];

    /// To begin with. A night goes on with fewer.
    pub fn fewest_players(self) -> usize {
        if self == Self::Teams { 3 } else { 2 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Team {
    #[serde(rename = "team-sun")]
    Sun,
    #[serde(rename = "team-moon")]
    Moon,
    #[serde(rename = "all-of-us")]
    AllOfUs,
}

impl Team {
    /// By seat.
    pub const RIVALS: [Self; 2] = [Self::Sun, Self::Moon];

    pub fn key(self) -> &'static str {
        match self {
            Self::Sun => "sun",
            Self::Moon => "moon",
            Self::AllOfUs => "all",
        }
    }

    pub fn name(self) -> Phrase {
        say!("team-name", team = self.key())
    }
}

/// The members of [`Team::RIVALS`].
pub type Teams = [Vec<Animal>; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Climb {
    /// How many characters have been beaten, from the first up.
    pub beaten: usize,
    pub lives: usize,
}

impl Climb {
    pub const LIVES: usize = 3;

    pub fn highest(self) -> Option<Level> {
        Level::ALL[..self.beaten].last().copied()
    }

    pub fn next(self) -> Option<Level> {
        Level::ALL.get(self.beaten).copied().filter(|_| self.lives > 0)
    }

    /// At most.
    pub(super) fn games_left(self) -> usize {
        self.next().map_or(0, |_| Level::ALL.len() - self.beaten + self.lives - 1)
    }
}

impl Night {
    pub fn is_in_teams(&self) -> bool {
        self.rules.format != Format::OneToOne
    }

    pub fn people_present(&self) -> Vec<Animal> {
        self.present().into_iter().filter_map(Who::animal).collect()
    }

    pub fn climb(&self) -> Climb {
        let us = Who::Team(Team::AllOfUs);
        let games = self.games_of(Who::Team(Team::AllOfUs)).count();
        let wins = self.wins_of(us);
        Climb { beaten: wins.min(Level::ALL.len()), lives: Climb::LIVES.saturating_sub(games - wins) }
    }

    /// Whether a whole team has stepped out in the middle of a game. Nobody changes sides to finish it.
    fn waits_for_a_team(&self) -> bool {
        let here = self.people_present();
        let are_all_on = |team: &Vec<Animal>| here.iter().all(|one| team.contains(one));
        self.game_has_moves() && self.teams.iter().any(are_all_on)
    }

    /// Whoever can sit at the table now: people and the computer, or teams.
    pub(super) fn contenders(&self) -> Vec<Who> {
        match (self.rules.format, self.people_present().len(), self.climb().next()) {
            (Format::OneToOne, ..) => self.present(),
            (Format::Teams, 2.., _) if !self.waits_for_a_team() => Team::RIVALS.map(Who::Team).into(),
            (Format::AllOfUs, 1.., Some(level)) => vec![Who::Team(Team::AllOfUs), Who::Computer(level)],
            _ => Vec::new(),
        }
    }

    /// Those whose latest game tonight was for this side.
    pub fn played_for(&self, side: Who) -> Vec<Who> {
        let line_ups = self.results.iter().rev().flat_map(|result| result.players.into_iter().zip(&result.line_ups));
        let mut seen = Vec::new();
        let mut found = Vec::new();
        for (team, &who) in line_ups.flat_map(|(team, members)| members.iter().map(move |who| (team, who))) {
            found.extend(Some(who).filter(|who| team == side && !seen.contains(who)));
            seen.push(who);
        }
        found
    }

    /// Every move that a team made tonight, and whether it left the other side lost.
    pub(super) fn turns(&self) -> impl Iterator<Item = (Who, bool)> {
        self.results.iter().flat_map(|result| result.turns.iter().copied())
    }
}

impl Family {
    /// The teams as chosen, with a place for each newcomer and someone here on each. Until then, a suggestion.
    pub fn teams_of(&self, night: &Night) -> Teams {
        let here = self.youngest_first(night.people_present());
        let mut teams = match &night.teams {
            [sun, moon] if sun.is_empty() && moon.is_empty() => self.last_teams_of(&here).unwrap_or(mixed(&here)),
            chosen => chosen.clone(),
        };
        teams.iter_mut().for_each(|team| team.retain(|&animal| night.players.contains(&Who::Person(animal))));
        let sizes = |teams: &Teams| teams.each_ref().map(|team| team.iter().filter(|one| here.contains(one)).count());
        let smaller = |teams: &Teams| usize::from(sizes(teams)[1] < sizes(teams)[0]);
        for &animal in &here {
            if !teams.concat().contains(&animal) {
                teams[smaller(&teams)].push(animal);
            }
        }
        if sizes(&teams).contains(&0) && !night.waits_for_a_team() {
            let empty = smaller(&teams);
            for &animal in here.iter().skip(1).step_by(2) {
                teams[1 - empty].retain(|&other| other != animal);
                teams[empty].push(animal);
            }
        }
        teams
    }

    /// The teams with `animal` on the other one, unless nobody would be left on its own.
    pub fn teams_after_moving(&self, night: &Night, animal: Animal) -> Option<Teams> {
        let mut teams = self.teams_of(night);
        let from = teams.iter().position(|team| team.contains(&animal))?;
        teams[from].retain(|&other| other != animal);
        teams[1 - from].push(animal);
        night.people_present().iter().any(|other| teams[from].contains(other)).then_some(teams)
    }

    /// Youngest first, with any who have left. Only a team has members.
    pub fn members(&self, night: &Night, side: Who) -> Vec<Animal> {
        let [sun, moon] = self.teams_of(night);
        self.youngest_first(match side {
            Who::Team(Team::Sun) => sun,
            Who::Team(Team::Moon) => moon,
            Who::Team(Team::AllOfUs) => night.players.iter().filter_map(|who| who.animal()).collect(),
            _ => Vec::new(),
        })
    }

    /// Those of a side who have not left.
    pub fn members_present(&self, night: &Night, side: Who) -> Vec<Animal> {
        let here = night.people_present();
        self.members(night, side).into_iter().filter(|one| here.contains(one)).collect()
    }

    /// Who makes this seat's next moves: whoever has waited longest first. That stays fair as people come and go.
    pub fn rotation(&self, night: &Night, fixture: &Fixture, seat: Seat) -> Vec<Animal> {
        let taken: Vec<Who> = night.turns().map(|(who, _)| who).chain(fixture.turns.iter().copied()).collect();
        let mut members = self.members_present(night, fixture.players[seat.index()]);
        members.order_by_key(|&animal| taken.iter().rposition(|&who| who == Who::Person(animal)));
        members
    }

    /// Notes whose turn each new move was, and forgets those taken back.
    pub fn note_turns(&self, night: &Night, fixture: &mut Fixture) {
        let moves = if fixture.is_in_teams() { fixture.code.0.moves().len() } else { 0 };
        fixture.turns.truncate(moves);
        for number in fixture.turns.len()..moves {
            let seat = fixture.starter.unwrap_or(Seat::Home).after_moves(number);
            let member = self.rotation(night, fixture, seat).first().copied();
            fixture.turns.push(member.map_or(fixture.players[seat.index()], Who::Person));
        }
    }

    /// Who chooses between first and second: each side's youngest in turn, beginning with the youngest of all.
    pub fn team_chooser(&self, night: &Night) -> Option<Animal> {
        let sides = self.sides(night);
        let games = night.results.len();
        let youngest = self.youngest_of(sides.get(games.checked_rem(sides.len())?)?.clone());
        youngest.get((games / sides.len()).checked_rem(youngest.len())?).copied()
    }

    /// The people here, side by side, with the youngest's side first.
    fn sides(&self, night: &Night) -> Vec<Vec<Animal>> {
        let teams: &[Team] = if night.rules.format == Format::Teams { &Team::RIVALS } else { &[Team::AllOfUs] };
        let mut sides: Vec<Vec<Animal>> =
            teams.iter().map(|&team| self.members_present(night, Who::Team(team))).collect();
        sides.order_by_key(|side| side.first().map(|&one| self.age_of(Who::Person(one))));
        sides
    }

    /// A side's youngest, if they would have one alone: against the computer, or as the younger of two. Being
    /// younger than one other grown-up does not make a child, so at least half of those here must be older.
    fn is_due_a_hand_in_a_team(&self, night: &Night, animal: Animal) -> bool {
        let here = night.people_present();
        let age = |one: Animal| self.age_of(Who::Person(one));
        let older = here.iter().filter(|&&other| age(other) > age(animal)).count();
        let is_a_child = 2 * older >= here.len() || older > 0 && self.youngest_of(here.clone()).contains(&animal);
        let leads_a_side = self.sides(night).into_iter().any(|side| self.youngest_of(side).contains(&animal));
        leads_a_side && (is_a_child || night.rules.format == Format::AllOfUs)
    }

    pub(super) fn team_fixture(&self, night: &Night, players: [Who; 2]) -> Fixture {
        let (game, objects) = night.next_table();
        let is_on_the_right =
            self.team_chooser(night).is_some_and(|one| self.members(night, players[1]).contains(&one));
        let seat = if is_on_the_right { Seat::Guest } else { Seat::Home };
        let own_hands = (night.people_present().into_iter().map(|animal| self.person_or_new(animal)))
            .filter(|person| person.helping_hand.unwrap_or_else(|| self.is_due_a_hand_in_a_team(night, person.animal)))
            .map(|person| (person.animal, HelpingHand::new(person.tokens)))
            .collect();
        Fixture {
            players,
            code: Code(game),
            objects,
            opening: Opening { seat, by: StartRule::YoungerChooses },
            starter: None,
            hands: [None, None],
            may_undo: false,
            turns: Vec::new(),
            own_hands,
        }
    }

    /// The highest character that all of us have beaten.
    pub fn best_climb(&self) -> Option<Climb> {
        let climbs = self.nights.iter().filter(|night| night.games_of(Who::Team(Team::AllOfUs)).next().is_some());
        climbs.map(Night::climb).max_by_key(|climb| climb.beaten)
    }

    /// Each two line-ups that have met, with each one's wins, the latest first.
    pub fn team_scores(&self) -> Vec<([Vec<Who>; 2], [usize; 2])> {
        let mut scores: Vec<([Vec<Who>; 2], [usize; 2])> = Vec::new();
        let order = |who: &Who| (who.is_gone(), who.animal());
        for result in self.results().rev() {
            let [one, other] = &result.line_ups[..] else { continue };
            let mut sides = [(one.clone(), result.players[0]), (other.clone(), result.players[1])];
            sides.iter_mut().for_each(|(members, _)| members.order_by_key(order));
            sides.order_by_key(|(members, _)| members.first().map(order));
            let winner = usize::from(sides[1].1 == result.winner);
            let teams = sides.map(|(members, _)| members);
            match scores.iter().position(|(known, _)| *known == teams) {
                _ if teams.iter().any(Vec::is_empty) => {}
                Some(known) => scores[known].1[winner] += 1,
                None => scores.push_mut((teams, [0, 0])).1[winner] += 1,
            }
        }
        scores
    }

    /// Those of a side who are here at the end of a game, or took a turn in it before they left.
    pub(super) fn line_up(&self, night: &Night, fixture: &Fixture, side: Who) -> Vec<Who> {
        let members = self.members(night, side).into_iter().map(Who::Person);
        members.filter(|who| night.present().contains(who) || fixture.turns.contains(who)).collect()
    }

    /// Teams that had to make up for someone's leaving are not offered again.
    pub fn last_teams_of(&self, people: &[Animal]) -> Option<Teams> {
        let is_the_same = |teams: &&Teams| {
            !people.is_empty() && self.youngest_first(teams.concat()) == self.youngest_first(people.to_vec())
        };
        self.nights
            .iter()
            .rev()
            .filter(|night| night.away.is_empty())
            .map(|night| &night.teams)
            .find(is_the_same)
            .cloned()
    }
}

/// The youngest goes with the oldest, the next two make the other team, and so on inwards.
fn mixed(youngest_first: &[Animal]) -> Teams {
    let mut teams = Teams::default();
    let mut rest = youngest_first;
    while let [youngest, second, middle @ .., second_oldest, oldest] = rest {
        teams[0].extend([youngest, oldest]);
        teams[1].extend([second, second_oldest]);
        rest = middle;
    }
    let sides: &[usize] = if rest.len() == 3 { &[0, 1, 0] } else { &[1, 0] };
    sides.iter().zip(rest).for_each(|(&side, &animal)| teams[side].push(animal));
    teams
}
