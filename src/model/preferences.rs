//! The settings that a player has chosen. They are stored as they stand (`docs/saves.md`).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::bindings::{Bindings, KeyName, PadButton};
use super::decor::Decor;
use super::family::{Animal, Seat};
use super::objects::Objects;
use super::options::AnimationSpeed;
use super::section::{all_differ, merge_value, unless};
use super::sound::Channel;
use crate::rules::{Position, Rule, Variant};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Of the effects.
    pub volume: u32,
    pub music_volume: u32,
    pub voices_volume: u32,
    pub muted: bool,
    pub speed: AnimationSpeed,
    /// `None` follows the browser.
    pub reduced_motion: Option<bool>,
    /// Whose Journey, days and lessons are shown, and who plays the computer.
    pub player: Animal,
    /// For a game between two people at this device.
    pub animals: [Animal; 2],
    /// Once true, the ghost hand stays away.
    pub has_moved: bool,
    pub large_text: bool,
    pub high_contrast: bool,
    /// A flick then only picks objects up.
    pub stops_flicks: bool,
    pub keys: Bindings<KeyName>,
    pub pad_buttons: Bindings<PadButton>,
    /// Hides hints and the X-ray, for a classroom.
    pub hides_hints: bool,
    pub stops_vibration: bool,
    /// The characters make no remarks.
    pub quiet_opponents: bool,
    pub decor: Decor,
    /// A present that the Journey is played with, in place of each room's own objects.
    pub plaything: Option<Objects>,
    /// For two people, with the device lying flat between them.
    pub face_to_face: bool,
    /// A language's tag. `None` follows the system.
    pub language: Option<String>,
    /// Without a press on the speaker button.
    pub reads_aloud: bool,
    /// Once true, nobody is told again that this browser may forget the save.
    pub knows_storage_risk: bool,
    pub offers_made: BTreeSet<Offer>,
    /// Those of the table at which each last moved.
    pub last_rules: BTreeMap<Animal, TableRules>,
}

/// All that a player must know of a table, besides its rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableRules {
    pub game: Variant,
    pub misere: bool,
    pub limit: Option<u32>,
}

impl TableRules {
    pub fn of(start: &Position) -> Self {
        Self { game: start.variant(), misere: start.rule() == Rule::Misere, limit: start.take_limit() }
    }
}

/// An offer to take the save somewhere safer. Each is made once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    MoveForStorage,
    MoveForName,
    MoveForMessage,
    HomeScreen,
    /// On the home screen, to paste what was copied in the browser.
    Paste,
}

impl Preferences {
    pub const LOUDEST: u32 = 10;

    /// By channel.
    pub fn volumes(&self) -> [u32; 3] {
        [self.music_volume, self.volume, self.voices_volume]
    }

    pub fn set_volume(&mut self, channel: Channel, volume: u32) {
        *[&mut self.music_volume, &mut self.volume, &mut self.voices_volume][channel as usize] = volume;
    }

    /// They also take the first seat of a game for two.
    pub fn choose_player(&mut self, animal: Animal) {
        self.player = animal;
        self.animals = Seat::Home.with_animal(self.animals, animal);
    }

    pub(super) fn merge(&mut self, base: &Self, theirs: Self) {
        let Self {
            volume,
            music_volume,
            voices_volume,
            muted,
            speed,
            reduced_motion,
            player,
            animals,
            has_moved,
            large_text,
            high_contrast,
            stops_flicks,
            keys,
            pad_buttons,
            hides_hints,
            stops_vibration,
            quiet_opponents,
            decor: Decor { cloth, dish, coin },
            plaything,
            face_to_face,
            language,
            reads_aloud,
            knows_storage_risk,
            offers_made,
            last_rules,
        } = theirs;
        merge_value(&mut self.volume, &base.volume, volume);
        merge_value(&mut self.music_volume, &base.music_volume, music_volume);
        merge_value(&mut self.voices_volume, &base.voices_volume, voices_volume);
        merge_value(&mut self.muted, &base.muted, muted);
        merge_value(&mut self.speed, &base.speed, speed);
        merge_value(&mut self.reduced_motion, &base.reduced_motion, reduced_motion);
        merge_value(&mut self.player, &base.player, player);
        merge_value(&mut self.animals, &base.animals, animals);
        merge_value(&mut self.has_moved, &base.has_moved, has_moved);
        merge_value(&mut self.large_text, &base.large_text, large_text);
        merge_value(&mut self.high_contrast, &base.high_contrast, high_contrast);
        merge_value(&mut self.stops_flicks, &base.stops_flicks, stops_flicks);
        merge_value(&mut self.keys, &base.keys, keys);
        merge_value(&mut self.pad_buttons, &base.pad_buttons, pad_buttons);
        merge_value(&mut self.hides_hints, &base.hides_hints, hides_hints);
        merge_value(&mut self.stops_vibration, &base.stops_vibration, stops_vibration);
        merge_value(&mut self.quiet_opponents, &base.quiet_opponents, quiet_opponents);
        merge_value(&mut self.decor.cloth, &base.decor.cloth, cloth);
        merge_value(&mut self.decor.dish, &base.decor.dish, dish);
        merge_value(&mut self.decor.coin, &base.decor.coin, coin);
        merge_value(&mut self.plaything, &base.plaything, plaything);
        merge_value(&mut self.face_to_face, &base.face_to_face, face_to_face);
        merge_value(&mut self.language, &base.language, language);
        merge_value(&mut self.reads_aloud, &base.reads_aloud, reads_aloud);
        merge_value(&mut self.knows_storage_risk, &base.knows_storage_risk, knows_storage_risk);
        self.offers_made.extend(offers_made);
        for (animal, rules) in last_rules {
            if self.last_rules.get(&animal) == base.last_rules.get(&animal) {
                self.last_rules.insert(animal, rules);
            }
        }
    }

    pub(super) fn unsound_value(&self) -> Option<String> {
        let volumes =
            [(self.volume, "/volume"), (self.music_volume, "/music_volume"), (self.voices_volume, "/voices_volume")];
        (volumes.into_iter().find_map(|(volume, field)| unless(volume <= Self::LOUDEST, field)))
            .or_else(|| unless(all_differ(self.animals), "/animals"))
            .or_else(|| unless(self.keys.are_sound(), "/keys"))
            .or_else(|| unless(self.pad_buttons.are_sound(), "/pad_buttons"))
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            volume: 8,
            music_volume: 8,
            voices_volume: 8,
            muted: false,
            speed: AnimationSpeed::Normal,
            reduced_motion: None,
            player: Animal::Fox,
            animals: [Animal::Fox, Animal::Owl],
            has_moved: false,
            large_text: false,
            high_contrast: false,
            stops_flicks: false,
            keys: Bindings::default(),
            pad_buttons: Bindings::default(),
            hides_hints: false,
            stops_vibration: false,
            quiet_opponents: false,
            decor: Decor::default(),
            plaything: None,
            face_to_face: false,
            language: None,
            reads_aloud: false,
            knows_storage_risk: false,
            offers_made: BTreeSet::new(),
            last_rules: BTreeMap::new(),
        }
    }
}
