//! The Journey, the endless run and each day's table: how they are dealt, and what each animal has done.

mod attempt;
mod chapters;
mod daily;
mod day;
mod house;
mod place;
mod present;
mod recipe;
mod riddle;
mod story;
mod tool;
mod traveller;

pub use attempt::{Attempt, MOST_STARS};
pub use chapters::{Chapter, Stage};
pub use daily::{Mark, Marks, table_of};
pub use day::{DateError, Day};
pub use house::{Room, Sight};
pub use place::{Place, problem_with_place};
pub use present::Present;
pub use recipe::{Recipe, Start};
pub use riddle::riddle_of;
pub use story::Episode;
pub use tool::Tool;
pub use traveller::{Traveller, Travels};
