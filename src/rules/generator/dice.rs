//! Random choices that are the same on every platform.

use std::ops::Range;

/// It never draws a `usize`, whose width differs between the desktop and the web.
pub struct Dice(fastrand::Rng);

impl Dice {
    /// Each pair of numbers gives a stream of its own.
    pub fn new(seed: u64, stream: u64) -> Dice {
        let first = |seed: u64| fastrand::Rng::with_seed(seed).u64(..);
        Dice(fastrand::Rng::with_seed(first(first(seed) ^ stream)))
    }

    /// A whole number of units.
    pub fn between(&mut self, range: Range<i32>) -> f32 {
        self.0.i32(range) as f32
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.0.u32(..count) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.index(last + 1));
        }
    }

    fn index(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }
}
