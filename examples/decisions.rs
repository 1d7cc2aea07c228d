//! The computer's hardest decisions as a WebAssembly module, for `scripts/benchmark` to time in the browser.

use nim_night::driver::{Amounts, Game, Level, Limits, Position, RowRule, Rule, Variant, dice};
use rand::RngExt;

/// Has `perfect` choose a move on a seeded table that is lost, since only then does it search.
#[allow(unsafe_code, reason = "the benchmark finds it by name")]
#[unsafe(no_mangle)]
pub extern "C" fn decide(seed: u32) -> u32 {
    let mut dice = dice(seed.into());
    let (count, longest) = (dice.random_range(2..=8), dice.random_range(2..=40));
    let limit = dice.random_bool(0.3).then(|| dice.random_range(1..=longest));
    let rule = if dice.random() { Rule::Misere } else { Rule::Normal };
    let mut rows: Vec<u32> = (0..count).map(|_| dice.random_range(0..=longest.min(200 / count))).collect();
    let table = match Variant::ALL[seed as usize % Variant::ALL.len()] {
        Variant::Nim => Position::new(rows, limit, rule, Limits::TABLE),
        Variant::Mixed => {
            let mut rule = || match Amounts::from_digits([0, 0, 12, 14, 134, 1256][dice.random_range(0..6)]) {
                Some(amounts) => RowRule::Only(amounts),
                None if dice.random() => RowRule::Kayles,
                None => RowRule::Any,
            };
            Position::mixed(&rows.into_iter().map(|size| (size, rule())).collect::<Vec<_>>(), Limits::TABLE)
        }
        cousin => {
            rows.truncate(cousin.traits().rows.unwrap_or(rows.len()));
            Position::of(cousin, rows, None, Rule::Normal, Limits::TABLE)
        }
    };
    let Ok(table) = table else { return 0 };
    let lost = table.winning_moves().first().and_then(|&step| table.after(step).ok()).unwrap_or(table);
    Level::Perfect.choose(&Game::new(lost), 0).map_or(0, |step| step.count)
}
