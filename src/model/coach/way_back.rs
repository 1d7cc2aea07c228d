//! Where a lesson, a puzzle or an exhibit was opened. It travels in the link, so that a reload keeps it.

use crate::model::options::{LinkParameters, Options};
use crate::model::text::{Phrase, say};

/// Each names a screen to go back to. `back` holds a whole link.
const PARAMETERS: [&str; 3] = ["journey", "book", "back"];

/// The default is Learn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WayBack(Option<(&'static str, String)>);

impl WayBack {
    pub fn linked(options: &Options) -> Self {
        Self(PARAMETERS.into_iter().find_map(|name| Some((name, options.get(name)?.to_owned()))))
    }

    /// Adds to `options` that they lead back to `link`.
    pub fn lead_to(link: &LinkParameters, options: Options) -> Options {
        options.and("back", form_urlencoded::Serializer::new(String::new()).extend_pairs(link).finish())
    }

    pub fn parameter(&self) -> Option<(&'static str, String)> {
        self.0.clone()
    }

    /// Its button's name and its link, unless it is Learn.
    pub fn exit(&self) -> Option<(Phrase, Options)> {
        let (name, value) = self.0.as_ref()?;
        if *name != "back" {
            return Some((say!("back-to-journey"), Options::with(name, value)));
        }
        let mut options = Options::default();
        form_urlencoded::parse(value.as_bytes()).try_for_each(|(name, value)| options.set(&name, &value)).ok()?;
        options.game.is_some().then(|| (say!("back-to-result"), options))
    }
}
