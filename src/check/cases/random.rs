//! Seeded choices.

use oorandom::Rand32;

pub struct Random(Rand32);

impl Random {
    /// Each `stream` of a seed is a sequence of its own.
    pub fn new(seed: u32, stream: u64) -> Self {
        Self(Rand32::new_inc(seed.into(), stream))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.rand_range(0..limit as u32) as usize
    }

    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    /// From 0 to `most`, which may be past 32 bits.
    pub fn up_to(&mut self, most: i64) -> i64 {
        let bits = u64::from(self.0.rand_u32()) << 32 | u64::from(self.0.rand_u32());
        (bits % (most as u64 + 1)) as i64
    }

    /// Takes one item out, in no time however many there are.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
        items
    }
}
