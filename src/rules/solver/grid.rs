//! The places where the solver tries the light, and the instants at which it tries them.

use crate::rules::{Pointer, RING_SECONDS, Room};
use macroquad::prelude::{Vec2, vec2};

/// How far the light may stray from a solution's spot, to any of four sides, and still work.
pub const WOBBLE: f32 = 8.0;
/// How early or late a timed hold may be.
const TIME_WOBBLE: f32 = 0.15;
/// Seconds between instants, in all but the slowest rooms.
const INSTANT: f32 = 0.125;

/// One bit for each instant of a room's period. A still room has one instant.
pub type Instants = u64;

/// Cells one [`WOBBLE`] apart. The sun only moves across, so its grid has one row.
#[derive(Clone, Copy)]
pub struct Grid {
    columns: usize,
    rows: usize,
    pub instants: u32,
    period: f32,
}

impl Grid {
    pub fn of(room: &Room) -> Grid {
        let cells = |length: f32| (length / WOBBLE) as usize;
        Grid {
            columns: cells(room.size.x),
            rows: if room.pointer == Pointer::Sun { 1 } else { cells(room.size.y) },
            instants: if room.has_motion() { ((room.period / INSTANT) as u32).clamp(1, Instants::BITS) } else { 1 },
            period: room.period,
        }
    }

    pub fn len(self) -> usize {
        self.columns * self.rows
    }

    pub fn position(self, cell: usize) -> Vec2 {
        (vec2((cell % self.columns) as f32, (cell / self.columns) as f32) + 0.5) * WOBBLE
    }

    /// Left, right, above and below; `None` is beyond the room.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = Option<usize>> {
        let (column, row) = (cell % self.columns, cell / self.columns);
        let around = [
            (column > 0).then(|| cell - 1),
            (column + 1 < self.columns).then_some(cell + 1),
            (row > 0).then(|| cell - self.columns),
            (row + 1 < self.rows).then_some(cell + self.columns),
        ];
        around.into_iter().take(if self.rows == 1 { 2 } else { 4 })
    }

    /// A fifth of the cells, chosen so that every cell is one of them or beside one. A spot that survives a wobble
    /// therefore cannot hide between them.
    pub fn scouts(self) -> impl Iterator<Item = usize> {
        let is_scout = move |cell: &usize| (cell % self.columns + 2 * (cell / self.columns)).is_multiple_of(5);
        (0..self.len()).filter(move |cell| self.rows == 1 || is_scout(cell))
    }

    pub fn time(self, instant: u32) -> f32 {
        instant as f32 * self.period / self.instants as f32
    }

    pub fn always(self) -> Instants {
        Instants::MAX >> (Instants::BITS - self.instants)
    }

    /// Of the instants at which a spot works, those from which it goes on working for long enough to fill a ring.
    pub fn starts(self, works: Instants) -> Instants {
        if self.instants == 1 {
            return works;
        }
        let next = |set: Instants| set >> 1 | (set & 1) << (self.instants - 1);
        let needed = ((RING_SECONDS + TIME_WOBBLE) / self.time(1)).ceil() as u32;
        (0..needed).fold(works, |starts, _| works & next(starts))
    }

    /// The cell that lies deepest among those that work, with the instants at which it does.
    /// `None` if not one of them survives a wobble.
    pub fn steadiest(self, mut works: Vec<Instants>) -> Option<(usize, Instants)> {
        const DEEP_ENOUGH: usize = 4;
        works.iter_mut().filter(|set| **set != 0).for_each(|set| *set = self.starts(*set));
        let mut cells: Vec<usize> = (0..self.len()).filter(|&cell| works[cell] != 0).collect();
        let mut best = None;
        for _ in 0..DEEP_ENOUGH {
            let shared =
                |cell: usize| self.neighbours(cell).fold(works[cell], |set, n| set & n.map_or(0, |n| works[n]));
            let worn: Vec<Instants> = cells.iter().map(|&cell| shared(cell)).collect();
            cells.iter().zip(worn).for_each(|(&cell, set)| works[cell] = set);
            cells.retain(|&cell| works[cell] != 0);
            let middle = cells.iter().map(|&cell| self.position(cell)).sum::<Vec2>() / cells.len().max(1) as f32;
            let rank = |&cell: &usize| (works[cell].count_ones(), -self.position(cell).distance_squared(middle) as i64);
            best = cells.iter().copied().max_by_key(rank).map(|cell| (cell, works[cell])).or(best);
        }
        best
    }
}
