//! Finds the boxes near a place. It is rebuilt whenever one moves, so it is flat and reuses its memory.

use macroquad::prelude::{UVec2, Vec2};

use super::Bounds;

/// A box over more cells than this is listed once, apart, so that memory stays in step with the number of boxes.
const MOST_CELLS: u32 = 16;

#[derive(Clone, Default)]
pub struct Grid {
    boxes: Vec<Bounds>,
    origin: Vec2,
    cells_per_unit: Vec2,
    side: u32,
    /// Cell `n` holds `entries[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    entries: Vec<u32>,
    large: Vec<u32>,
}

impl Grid {
    pub fn rebuild(&mut self, boxes: impl Iterator<Item = Bounds>) {
        self.boxes.clear();
        self.boxes.extend(boxes);
        let all = self.boxes.iter().fold(Bounds::EMPTY, |all, &bounds| all.union(bounds));
        self.side = (self.boxes.len() as u32 / 4).isqrt().max(1);
        self.origin = all.min;
        self.cells_per_unit = self.side as f32 / all.size();

        self.large.clear();
        self.starts.clear();
        self.starts.resize((self.side * self.side) as usize + 1, 0);
        for (index, &bounds) in self.boxes.iter().enumerate() {
            match self.listed_cells(bounds) {
                Some(cells) => cells.for_each(|cell| self.starts[cell] += 1),
                None => self.large.push(index as u32),
            }
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(total as usize, 0);
        for (index, &bounds) in self.boxes.iter().enumerate().rev() {
            for cell in self.listed_cells(bounds).into_iter().flatten() {
                self.starts[cell] -= 1;
                self.entries[self.starts[cell] as usize] = index as u32;
            }
        }
    }

    /// Calls `visit` once with the index of each box that overlaps `area`.
    pub fn each_in(&self, area: Bounds, mut visit: impl FnMut(usize)) {
        if self.boxes.is_empty() {
            return;
        }
        let (first, last) = (self.cell(area.min), self.cell(area.max));
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let cell = (y * self.side + x) as usize;
                for &index in &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize] {
                    let bounds = self.boxes[index as usize];
                    // Of the cells that list it, only the first one inside the area reports it.
                    if bounds.overlaps(area) && self.cell(bounds.min).max(first) == UVec2::new(x, y) {
                        visit(index as usize);
                    }
                }
            }
        }
        self.large
            .iter()
            .map(|&index| index as usize)
            .filter(|&index| self.boxes[index].overlaps(area))
            .for_each(visit);
    }

    fn cell(&self, point: Vec2) -> UVec2 {
        ((point - self.origin) * self.cells_per_unit).as_uvec2().min(UVec2::splat(self.side - 1))
    }

    fn listed_cells(&self, bounds: Bounds) -> Option<impl Iterator<Item = usize> + use<>> {
        let (first, end, side) = (self.cell(bounds.min), self.cell(bounds.max) + 1, self.side);
        let span = end.saturating_sub(first);
        (span.x * span.y <= MOST_CELLS)
            .then(|| (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| (y * side + x) as usize)))
    }
}
