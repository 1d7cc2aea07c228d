//! Keeps textures within a budget, by dropping those that have gone unused the longest.

use std::collections::HashMap;
use std::hash::Hash;

/// What a texture costs besides its pixels, in bytes. It keeps tiny ones from piling up.
const OVERHEAD: usize = 32 << 10;

pub struct TextureCache<K, T> {
    textures: HashMap<K, Cached<T>>,
    frame: u64,
    bytes: usize,
    budget: usize,
}

struct Cached<T> {
    texture: T,
    bytes: usize,
    last_used: u64,
}

impl<K: Clone + Eq + Hash, T> TextureCache<K, T> {
    /// `budget` is in bytes.
    pub fn new(budget: usize) -> Self {
        Self { textures: HashMap::new(), frame: 0, bytes: 0, budget }
    }

    /// `make` gives the texture, and how many pixels it has.
    pub fn get_or_make(&mut self, key: K, make: impl FnOnce(&K) -> (T, usize)) -> &mut T {
        let cached = self.textures.entry(key).or_insert_with_key(|key| {
            let (texture, pixels) = make(key);
            let bytes = 4 * pixels + OVERHEAD;
            self.bytes += bytes;
            Cached { texture, bytes, last_used: 0 }
        });
        cached.last_used = self.frame;
        &mut cached.texture
    }

    /// Returns what it has dropped. Those of this frame stay, whatever they cost.
    pub fn end_frame(&mut self) -> Vec<T> {
        let mut dropped = Vec::new();
        while self.bytes > self.budget
            && let Some((key, oldest)) = self.textures.iter().min_by_key(|(_, cached)| cached.last_used)
            && oldest.last_used < self.frame
            && let Some(oldest) = self.textures.remove(&key.clone())
        {
            self.bytes -= oldest.bytes;
            dropped.push(oldest.texture);
        }
        self.frame += 1;
        dropped
    }
}
