//! The fewest further games that give everyone at a tournament a fair share. Players are numbers here.

use crate::model::sorting::Sort;

use std::cmp::Reverse;

/// With three or four players that is everyone against everyone.
const GAMES_EACH: usize = 3;

type Pair = [usize; 2];

/// `played` has `None` for whoever has left. Nobody meets the same opponent twice, and the best rested pair is first.
pub(super) fn fairest_pairs(players: usize, played: &[[Option<usize>; 2]]) -> Vec<Pair> {
    let games_of = |player| played.iter().enumerate().filter(move |(_, pair)| pair.contains(&Some(player)));
    let games: Vec<usize> = (0..players).map(|player| games_of(player).count()).collect();
    let has_met = |[one, other]: Pair| games_of(one).any(|(_, pair)| pair.contains(&Some(other)));
    let latest_games = |pair: &Pair| {
        let [one, other] = pair.map(|player| games_of(player).next_back().map(|(number, _)| number));
        (one.max(other), one.min(other))
    };
    let mut open: Vec<Pair> = round_robin(players).filter(|&pair| !has_met(pair)).collect();
    open.order_by_key(latest_games);

    // After a change of players, three may come out more even if two of them never meet.
    let goals = [GAMES_EACH, players.saturating_sub(1)].into_iter().take(if players <= GAMES_EACH { 2 } else { 1 });
    let plan = goals.map(|goal| PairingPlan::shortest(&games, &open, goal)).min_by_key(PairingPlan::spread);
    open.retain(|pair| plan.as_ref().is_some_and(|plan| plan.pairs.contains(pair)));
    // A night begins with its players youngest first. The two youngest open it, and the youngest closes it.
    if let Some(opening) = open.iter().position(|&pair| pair == [0, 1] && played.is_empty()) {
        open[..=opening].rotate_right(1);
    }
    if let [one, other] = open[..]
        && one.contains(&0)
        && !other.contains(&0)
    {
        open.reverse();
    }
    open
}

struct PairingPlan {
    pairs: Vec<Pair>,
    /// By player, with those of `pairs`.
    games: Vec<usize>,
    goals: Vec<usize>,
}

impl PairingPlan {
    /// Brings everyone to `goal` games, as far as they have opponents left. Extra games go to those with fewest.
    fn shortest(games: &[usize], open: &[Pair], goal: usize) -> Self {
        let opponents = |player| open.iter().filter(|pair| pair.contains(&player)).count();
        let goals = (0..games.len()).map(|player| goal.min(games[player] + opponents(player))).collect();
        let mut plan = Self { pairs: Vec::new(), games: games.to_vec(), goals };
        let busiest = games.iter().max().map_or(0, |most| most + games.len());
        for length in plan.shortfall().div_ceil(2).. {
            let has_room =
                |most: &usize| games.iter().map(|&has| most.saturating_sub(has)).sum::<usize>() >= 2 * length;
            if (0..=busiest).filter(has_room).any(|most| plan.complete(open, length, most)) {
                break;
            }
        }
        plan
    }

    /// Tries to reach the goals with `length` pairs in all, giving nobody a game beyond their `most`.
    fn complete(&mut self, open: &[Pair], length: usize, most: usize) -> bool {
        let neediest = (0..self.games.len()).min_by_key(|&player| Reverse(self.need(player)));
        let Some(player) = neediest.filter(|&player| self.need(player) > 0) else { return true };
        if self.shortfall() > 2 * (length - self.pairs.len()) || self.goals[player] > most {
            return false;
        }
        let mut rest = open.to_vec();
        while let Some(nth) = rest.iter().position(|pair| pair.contains(&player)) {
            let pair = rest.remove(nth);
            if pair.iter().all(|&one| self.games[one] < most) {
                pair.iter().for_each(|&one| self.games[one] += 1);
                self.pairs.push(pair);
                if self.complete(&rest, length, most) {
                    return true;
                }
                self.pairs.pop();
                pair.iter().for_each(|&one| self.games[one] -= 1);
            }
        }
        false
    }

    fn need(&self, player: usize) -> usize {
        self.goals[player].saturating_sub(self.games[player])
    }

    fn shortfall(&self) -> usize {
        (0..self.games.len()).map(|player| self.need(player)).sum()
    }

    fn spread(&self) -> Option<usize> {
        Some(self.games.iter().max()? - self.games.iter().min()?)
    }
}

/// Every pair once, in rounds in which nobody plays twice (the circle method).
fn round_robin(players: usize) -> impl Iterator<Item = Pair> {
    let circle = players.next_multiple_of(2).saturating_sub(1);
    let round = move |round: usize| {
        let across = (1..=circle / 2).map(move |step| [(round + step) % circle, (round + circle - step) % circle]);
        [[round, circle]].into_iter().chain(across)
    };
    (0..circle).flat_map(round).filter(move |pair| pair[1] < players).map(move |pair| {
        // Mirrored, so that it is the last to join who sits out first.
        let [one, other] = pair.map(|nth| players - 1 - nth);
        [one.min(other), one.max(other)]
    })
}
