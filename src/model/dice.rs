//! The one source of chance.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Xoshiro, because rand's default generators differ between platforms and releases.
pub fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}
