//! What a platform must do with sound. It need keep no time of its own, since each sound comes with its delay.

use super::Clip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// With the room's ambience.
    Music,
    Effects,
    Voices,
}

impl Channel {
    pub const ALL: [Self; 3] = [Self::Music, Self::Effects, Self::Voices];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub clip: Clip,
    /// In seconds from now.
    pub delay: f32,
    pub gain: f32,
    /// The factor on its speed, and so on its pitch.
    pub rate: f32,
}

pub trait SoundOutput {
    /// Comes before any other call, and again after each `close`.
    fn open(&mut self);
    /// Ends every sound, and all work.
    fn close(&mut self);
    fn play(&mut self, channel: Channel, sound: Sound);
    /// Glides to a factor on the channel's amplitude.
    fn set_level(&mut self, channel: Channel, level: f32, seconds: f32);
    /// Fades out what the channel has been given so far.
    fn stop(&mut self, channel: Channel, seconds: f32);
}
