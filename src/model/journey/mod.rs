//! The Journey, the endless run and each day's table: how they are dealt, and what each animal has done.

mod attempt;
mod chapters;
mod daily;
mod day;
mod place;
mod recipe;
mod tool;
mod traveller;

pub use attempt::{Attempt, MOST_STARS};
pub use chapters::{Chapter, Stage};
pub use daily::{Mark, Marks, table_of};
pub use day::{DateError, Day};
pub use place::{Place, problem_with_place};
pub use recipe::{Recipe, Start};
pub use tool::Tool;
pub use traveller::{Traveller, Travels};
