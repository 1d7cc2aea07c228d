//! What a page's address asks for.

use crate::coach::Study;
use crate::family::{Family, Seat};
use crate::options::{First, Options};
use crate::text::say;

pub struct Link {
    pub options: Options,
    /// The first bad value. With one, the game opens at its title.
    pub problem: Option<String>,
    pub resumes_night: bool,
}

impl Link {
    pub fn follow(parameters: &[(String, String)], family: &mut Family) -> Self {
        let mut options = Options::default();
        let mut problems: Vec<String> =
            parameters.iter().filter_map(|(name, value)| Some(options.set(name, value).err()?.to_string())).collect();
        problems.extend(Study::from_options(&options).err());
        if !problems.is_empty() {
            (options.game, options.study) = Default::default();
        }

        // A reload during a game night returns to the night. Without its save, the link still has the move.
        let starter = if options.first == Some(First::Opponent) { Seat::Guest } else { Seat::Home };
        let resumes_night = family.night_in_progress_mut().zip(options.game.as_ref()).is_some_and(|(night, live)| {
            parameters.contains(&("night".to_owned(), night.id.to_string())) && night.catch_up(live, starter)
        });
        options.game.take_if(|_| resumes_night);
        Self { options, problem: problems.first().map(|cause| say!("bad-link", cause = cause.as_str())), resumes_night }
    }
}
