//! Teaching the secret. Every claim made here about who wins comes from the solver in `rules`.

mod charting;
mod class;
mod exhibit;
mod hint;
mod lesson;
mod pattern;
mod progress;
mod puzzles;
mod review;
mod sheets;
mod sketch;
mod study;
mod value_strip;
mod walkthrough;
mod way_back;
mod x_ray;

pub use class::ClassLessons;
pub use exhibit::{Machine, Visit};
pub use hint::Hint;
pub use lesson::{Exercise, Lesson, Task};
pub use pattern::about_pattern;
pub use progress::{Learning, Progress};
pub use puzzles::puzzle;
pub use review::{FIRST_OR_SECOND_LESSON, Review};
pub use sheets::{Sheet, SheetKind};
pub use sketch::{Aid, Bunch, Sketch};
pub use study::{Effect, Prompt, Reply, Study, problem_with_study};
pub use value_strip::ValueStrip;
pub use walkthrough::Walkthrough;
pub use way_back::WayBack;
pub use x_ray::XRay;
