//! The settings that a player has chosen. They are stored as they stand (`docs/saves.md`).

use serde::{Deserialize, Serialize};

use super::decor::Decor;
use super::family::{Animal, Seat};
use super::options::AnimationSpeed;
use super::section::{all_differ, first_unsound, merge_value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub volume: u32,
    pub muted: bool,
    pub speed: AnimationSpeed,
    /// `None` follows the browser.
    pub reduced_motion: Option<bool>,
    /// For games outside a night.
    pub animals: [Animal; 2],
    /// Once true, the ghost hand stays away.
    pub has_moved: bool,
    #[serde(default)]
    pub large_text: bool,
    /// Hides hints and the X-ray, for a classroom.
    #[serde(default)]
    pub hides_hints: bool,
    #[serde(default)]
    pub stops_vibration: bool,
    /// The characters make no remarks.
    #[serde(default)]
    pub quiet_opponents: bool,
    #[serde(default)]
    pub decor: Decor,
    /// For two people, with the device lying flat between them.
    #[serde(default)]
    pub face_to_face: bool,
    /// A language's tag. `None` follows the system.
    #[serde(default)]
    pub language: Option<String>,
    /// Without a press on the speaker button.
    #[serde(default)]
    pub reads_aloud: bool,
    /// Once true, nobody is told again that this browser may forget the save.
    #[serde(default)]
    pub knows_storage_risk: bool,
}

impl Preferences {
    pub const LOUDEST: u32 = 10;

    /// Choosing the other player's animal swaps the two, so that their names always differ.
    pub fn choose_animal(&mut self, seat: Seat, animal: Animal) {
        if self.animals[seat.other().index()] == animal {
            self.animals.reverse();
        }
        self.animals[seat.index()] = animal;
    }

    pub(super) fn merge(&mut self, base: &Self, theirs: Self) {
        let Self {
            volume,
            muted,
            speed,
            reduced_motion,
            animals,
            has_moved,
            large_text,
            hides_hints,
            stops_vibration,
            quiet_opponents,
            decor: Decor { cloth, dish, coin },
            face_to_face,
            language,
            reads_aloud,
            knows_storage_risk,
        } = theirs;
        merge_value(&mut self.volume, &base.volume, volume);
        merge_value(&mut self.muted, &base.muted, muted);
        merge_value(&mut self.speed, &base.speed, speed);
        merge_value(&mut self.reduced_motion, &base.reduced_motion, reduced_motion);
        merge_value(&mut self.animals, &base.animals, animals);
        merge_value(&mut self.has_moved, &base.has_moved, has_moved);
        merge_value(&mut self.large_text, &base.large_text, large_text);
        merge_value(&mut self.hides_hints, &base.hides_hints, hides_hints);
        merge_value(&mut self.stops_vibration, &base.stops_vibration, stops_vibration);
        merge_value(&mut self.quiet_opponents, &base.quiet_opponents, quiet_opponents);
        merge_value(&mut self.decor.cloth, &base.decor.cloth, cloth);
        merge_value(&mut self.decor.dish, &base.decor.dish, dish);
        merge_value(&mut self.decor.coin, &base.decor.coin, coin);
        merge_value(&mut self.face_to_face, &base.face_to_face, face_to_face);
        merge_value(&mut self.language, &base.language, language);
        merge_value(&mut self.reads_aloud, &base.reads_aloud, reads_aloud);
        merge_value(&mut self.knows_storage_risk, &base.knows_storage_risk, knows_storage_risk);
    }

    pub(super) fn unsound_field(&self) -> Option<&'static str> {
        first_unsound(&[("volume", self.volume <= Self::LOUDEST), ("animals", all_differ(self.animals))])
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            volume: 8,
            muted: false,
            speed: AnimationSpeed::Normal,
            reduced_motion: None,
            animals: [Animal::Fox, Animal::Owl],
            has_moved: false,
            large_text: false,
            hides_hints: false,
            stops_vibration: false,
            quiet_opponents: false,
            decor: Decor::default(),
            face_to_face: false,
            language: None,
            reads_aloud: false,
            knows_storage_risk: false,
        }
    }
}
