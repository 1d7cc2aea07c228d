//! What a page's address asks for.

use crate::game::navigation::Launch;
use crate::model::options::Options;
use crate::model::post::problem_with_link;
use crate::model::text::{Locale, Phrase, say};

/// With a bad value in it, the game opens at its title and names the first one.
pub fn launch(parameters: &[(String, String)]) -> Launch {
    let mut options = Options::default();
    let mut problems: Vec<Phrase> =
        parameters.iter().filter_map(|(name, value)| Some(options.set(name, value).err()?.into())).collect();
    let language =
        options.get("lang").and_then(|tag| Locale::asked_for(tag).map_err(|bad| problems.push(bad.into())).ok());
    problems.extend(problem_with_link(&options));
    if !problems.is_empty() {
        options.game = None;
        options.others.clear();
    }
    let problem = problems.into_iter().next().map(|cause| say!("bad-link", cause = cause));
    Launch { options, problem, language, ..Launch::default() }
}
