//! What the game asks of the system's voices. `ui::read_aloud` decides what is said, and `platform` says it.

use bevy::prelude::*;

/// The device's voice for the language that is shown.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct SystemVoice {
    pub search: VoiceSearch,
    /// Whether what it is given is sure to stay on the device.
    pub is_private: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum VoiceSearch {
    /// On Linux, looking starts the speech service, so it waits until a player wants to be read to.
    #[default]
    Unasked,
    Wanted,
    Found,
    Failed,
}

impl VoiceSearch {
    pub fn ended(has_voice: bool) -> Self {
        if has_voice { Self::Found } else { Self::Failed }
    }
}

impl SystemVoice {
    pub fn may_speak(self) -> bool {
        self.search != VoiceSearch::Failed
    }
}

/// Either one cuts off what is being said.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Speech {
    /// One line of plain text, at a volume from 0 to 1.
    Say {
        text: String,
        volume: f32,
    },
    Hush,
}

impl Speech {
    pub fn say(words: &str, volume: f32) -> Self {
        let letters: Vec<char> = words.chars().collect();
        let is_digit = |index: Option<usize>| index.and_then(|it| letters.get(it)).is_some_and(char::is_ascii_digit);
        let spoken = |(index, &letter): (usize, &char)| match letter {
            // A voice would take the rows 3-4-5 for a date or a sum.
            '-' if is_digit(index.checked_sub(1)) && is_digit(Some(index + 1)) => ", ".to_owned(),
            // Some voices obey what stands in brackets, and a name must stay a name.
            '<' | '>' | '[' | ']' => " ".to_owned(),
            _ if letter.is_control() => " ".to_owned(),
            _ => letter.to_string(),
        };
        Self::Say { text: letters.iter().enumerate().map(spoken).collect(), volume }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemVoice>().add_message::<Speech>();
}
