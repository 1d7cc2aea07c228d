//! Everything that is heard, for both targets. The game sends [`Cue`]s to a [`Conductor`], which plays [`Clip`]s on
//! the platform's [`SoundOutput`].

mod ambience;
mod clip;
mod conductor;
mod cue;
mod instrument;
mod mixer;
mod output;
mod sequencer;
mod songbook;
mod synth;
mod talk;

pub use clip::Clip;
pub use conductor::Conductor;
pub use cue::{Cue, Passage};
pub use instrument::Instrument;
pub use output::{Channel, Sound, SoundOutput};
pub use songbook::{Arrangement, Jingle};
pub use synth::SAMPLE_RATE;
pub use talk::{Exclamation, Talk};
