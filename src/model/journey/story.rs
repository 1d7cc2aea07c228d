//! The scenes of the house's story, and when each is due.

use super::{Place, Room, Stage, Traveller};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Episode {
    /// The lights go out.
    Opening,
    RoomLit(&'static Room),
    /// The house is alight, and everyone comes to the table.
    Finale,
}

impl Episode {
    /// Its name in the save.
    pub fn key(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::RoomLit(room) => &room.key,
            Self::Finale => "ending",
        }
    }
}

impl Traveller {
    /// Of the rooms, only the one that they last played in, so that an old save does not bring scene after scene.
    pub fn episode_due(&self) -> Option<Episode> {
        let room = self.at.and_then(Place::stage).map(Room::of).filter(|room| self.light_in(room) == 1.0);
        let reached = [
            (self.stars.is_empty() && self.at.is_none()).then_some(Episode::Opening),
            room.map(Episode::RoomLit),
            self.has_won(Stage::summit()).then_some(Episode::Finale),
        ];
        reached.into_iter().flatten().find(|episode| !self.seen.contains(episode.key()))
    }

    /// The share of its lamps that are lit.
    pub fn light_in(&self, room: &Room) -> f32 {
        let stages = room.stages();
        stages.iter().filter(|&&stage| self.has_won(stage)).count() as f32 / stages.len().max(1) as f32
    }
}
