//! What the game asks of the system's voices. `ui::read_aloud` decides what is said, and `platform` says it.

use bevy::prelude::*;

/// Whether this device can speak the language that is shown.
#[derive(Resource, Default, PartialEq)]
pub struct HasVoice(pub bool);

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
    app.init_resource::<HasVoice>().add_message::<Speech>();
}
