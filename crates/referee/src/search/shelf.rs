//! The searches that later cases may use again, by their key.

use std::any::Any;
use std::collections::HashMap;

use super::metered::MOST_BYTES;

pub type Shelved = Box<dyn Any + Send>;

#[derive(Default)]
pub struct Shelf {
    searches: HashMap<u64, (Shelved, usize)>,
    bytes: usize,
}

impl Shelf {
    pub fn take(&mut self, key: u64) -> Option<Shelved> {
        let (search, bytes) = self.searches.remove(&key)?;
        self.bytes -= bytes;
        Some(search)
    }

    /// When the shelf is full, all that is on it goes.
    pub fn put(&mut self, key: u64, search: Shelved, bytes: usize) {
        // Tests share a problem among threads, so the key may be back already.
        self.take(key);
        self.searches.insert(key, (search, bytes));
        self.bytes += bytes;
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
    }
}
