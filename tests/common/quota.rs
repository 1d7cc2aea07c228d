//! A store with limited room, as a browser has. Both test binaries use it.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use nim_night::driver::{Animal, Document, Family, Level, MemoryStore, NightRules, Phrase, Slot, Store, Who};

/// Clones share their contents and their limit.
#[derive(Clone)]
pub struct Quota {
    slots: MemoryStore,
    limit: Arc<AtomicUsize>,
    traffic: Arc<AtomicUsize>,
}

impl Quota {
    pub fn holding(document: &Document) -> Self {
        let mut slots = MemoryStore::default();
        slots.write(Slot::Save, Some(&document.to_json())).unwrap();
        Self { slots, limit: Arc::new(usize::MAX.into()), traffic: Arc::default() }
    }

    /// Something else takes all the room but `spare` bytes, and then whatever the backup would give up.
    pub fn fill(&self, spare: usize) {
        self.limit.store(self.size_of(&[Slot::Save, Slot::Recent, Slot::BeforeImport]) + spare, Relaxed);
    }

    pub fn free(&self) {
        self.limit.store(usize::MAX, Relaxed);
    }

    /// The bytes read and written since the last call.
    pub fn traffic(&self) -> usize {
        self.traffic.swap(0, Relaxed)
    }

    fn size_of(&self, slots: &[Slot]) -> usize {
        slots.iter().filter_map(|&slot| self.slots.clone().read(slot).unwrap()).map(|bytes| bytes.len()).sum()
    }
}

impl Store for Quota {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, Phrase> {
        self.traffic.fetch_add(self.size_of(&[slot]), Relaxed);
        self.slots.read(slot)
    }

    fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), Phrase> {
        let before = self.size_of(&[slot]);
        let after = bytes.map_or(0, <[u8]>::len);
        let used = self.size_of(&[Slot::Save, Slot::Recent, Slot::Backup, Slot::BeforeImport]);
        if after > before && used - before + after > self.limit.load(Relaxed) {
            return Err(Phrase::message("error-storage-full"));
        }
        self.traffic.fetch_add(after, Relaxed);
        self.slots.write(slot, bytes)
    }
}

/// A night a week for three, from 2017 on.
pub fn with_nights(count: u32) -> Document {
    let animals = [Animal::Fox, Animal::Owl, Animal::Bear];
    let mut family = Family { ages: animals.map(|animal| vec![animal]).into(), ..Family::default() };
    for id in 0..count {
        let date = format!("{}-{:02}-{:02}", 2017 + id / 48, 1 + id / 4 % 12, 1 + id % 4 * 7);
        family.begin_night(id, date, &animals.map(Who::Person), NightRules::default());
        while let Some(mut fixture) = family.next_fixture(&family.nights[id as usize]) {
            fixture.starter = Some(fixture.opening.seat);
            while let Some(step) = Level::Beginner.choose(&fixture.code.0, id.into()) {
                fixture.code.0.play(step).unwrap();
            }
            family.record(id, &fixture);
        }
        family.nights[id as usize].finish();
    }
    let mut document = Document::default();
    document.family = family;
    document
}
