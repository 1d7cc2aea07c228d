//! The screens for learning the secret.

mod history;
mod hub;
mod learner;
mod lessons;
mod sheets;

pub use history::history;
pub use hub::hub;
pub use learner::learner;
pub use lessons::lessons;
pub use sheets::sheets;

use crate::coach::{Run, Study};
use crate::family::Who;
use crate::play::{GameIntent, Household, Intents};
use crate::text::say;

pub fn learner_name(household: &Household) -> String {
    household.learning.learner.map_or_else(|| say!("guest"), |animal| household.family.name_of(Who::Person(animal)))
}

fn begin(study: Study, intents: &mut Intents) {
    intents.push(GameIntent::Study(Box::new(study), None));
}

fn begin_lesson(number: u32, intents: &mut Intents) {
    if let Some(run) = Run::lesson(number, 1) {
        begin(Study::Run(run), intents);
    }
}
