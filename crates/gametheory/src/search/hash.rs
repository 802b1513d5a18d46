//! A hash for positions. The standard one resists attack, and would take most of a search's time.

use std::hash::Hasher;

/// 2^64 divided by the golden ratio, made odd.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Default)]
pub struct CheapHasher(u64);

impl Hasher for CheapHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        // A product carries bits only upward, so the shifts bring them down again.
        let mixed = (self.0 ^ word ^ (word >> 32)).wrapping_mul(MULTIPLIER);
        self.0 = mixed ^ (mixed >> 32);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
