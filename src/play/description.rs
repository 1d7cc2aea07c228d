//! The session in words, and as a link.

use super::Session;
use crate::coach::Study;
use crate::objects::Objects;
use crate::options::Choice;
use crate::text::{letter, say};

impl Session {
    /// The options that open this game again, at this move and with the same computer moves to come.
    pub fn link(&self) -> Vec<(&'static str, String)> {
        if let Some(reviewed) = self.reviewed() {
            return reviewed.link();
        }
        let objects =
            Some(self.setup().objects).filter(|objects| Objects::all().contains(objects)).unwrap_or(Objects::Coins);
        let mut link = vec![
            ("game", self.game().to_string()),
            ("opponent", self.setup().rival.key().to_owned()),
            ("first", self.starter().as_first().key().to_owned()),
            ("objects", objects.key().to_owned()),
            ("seed", self.seed().to_string()),
        ];
        link.extend(self.night().map(|night| ("night", night.id.to_string())));
        for (name, value) in self.study().map(Study::link).unwrap_or_default() {
            link.retain(|(other, _)| *other != name);
            link.push((name, value));
        }
        link
    }

    pub fn last_move_text(&self) -> Option<String> {
        let step = self.game().moves().last()?;
        let taker = self.player(self.seat_to_move().other());
        let counted = self.numbers_text(self.taken_from(step.row) - step.count, step.count);
        Some(match counted.filter(|_| self.position().rows().len() == 1) {
            Some(numbers) => say!("last-count", name = taker.short_name(), numbers = numbers),
            None => say!("last-move", name = taker.short_name(), count = step.count, row = letter(step.row)),
        })
    }

    /// Who won, and why.
    pub fn result_text(&self) -> Option<(String, String)> {
        let winner = self.player(self.winner()?);
        let taker = self.player(self.seat_to_move().other());
        let (rule, objects) = (self.position().rule().to_string(), self.setup().objects.key());
        Some((
            say!("result-winner", who = winner.grammar(), name = winner.short_name()),
            say!("result-reason", name = taker.short_name(), rule = rule, objects = objects),
        ))
    }

    /// When counting up: the `count` numbers that follow the first `after`.
    pub fn numbers_text(&self, after: u32, count: u32) -> Option<String> {
        let numbers = || (after + 1..=after + count).map(|number| number.to_string()).collect::<Vec<_>>().join(", ");
        (self.setup().objects == Objects::Numbers)
            .then(|| if count <= 3 { numbers() } else { say!("number-range", first = after + 1, last = after + count) })
    }

    pub fn taken_from(&self, row: usize) -> u32 {
        self.game().start().rows()[row] - self.position().rows()[row]
    }
}
