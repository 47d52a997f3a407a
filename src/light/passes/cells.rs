//! A coarse record of which texels need work. Marks may overlap, and come back as rectangles that do not.

use macroquad::prelude::{Vec2, vec2};

use super::View;
use super::atlas::Lit;
use super::convex::Convex;
use crate::light::world::Bounds;

const SIDE: usize = u32::BITS as usize;
/// Finer cells would save fewer texels than their rectangles cost.
const LEAST_CELL: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct Cells {
    area: Bounds,
    cell: Vec2,
    /// A bit for each cell.
    rows: [u32; SIDE],
}

impl Cells {
    /// Nothing marked, within an `area` of whole texels.
    pub fn over(area: Bounds) -> Self {
        Self { area, cell: (area.size() / (SIDE as f32 * LEAST_CELL)).ceil() * LEAST_CELL, rows: [0; SIDE] }
    }

    pub fn mark(&mut self, texels: Bounds) {
        let texels = texels.intersection(self.area);
        if texels.size().min_element() > 0.0 {
            let first = ((texels.min - self.area.min) / self.cell).as_uvec2();
            let end = ((texels.max - self.area.min) / self.cell).ceil().as_uvec2();
            let bits = ((1u64 << end.x) - (1u64 << first.x)) as u32;
            self.rows[first.y as usize..end.y as usize].iter_mut().for_each(|row| *row |= bits);
        }
    }

    /// Marks all that something within `bounds`, in the world, could shade from a light.
    pub fn mark_shadow(&mut self, bounds: Bounds, lit: &Lit, view: &View, polygon: &mut Convex) {
        let toward = (bounds.min + bounds.max) / 2.0 - lit.source.position;
        let (distance, radius) = (toward.length(), bounds.size().length() / 2.0);
        let sine = (radius + lit.source.bulb.unwrap_or(0.0) + view.texel) / distance;
        if sine >= 0.9 {
            return self.mark(lit.area);
        }
        // Between the two lines that touch the bulb on one side and the circle around the bounds on the other.
        let corner = |along: f32, side: f32| {
            let across = (radius + (along - distance) * sine) / (1.0 - sine * sine).sqrt();
            view.to_map.transform_point2(lit.source.position + (toward / distance).rotate(vec2(along, across * side)))
        };
        let (near, far) = (distance - radius, lit.reach(view).max(distance));
        let wedge = [corner(near, -1.0), corner(far, -1.0), corner(far, 1.0), corner(near, 1.0)];
        let covered = Bounds::of(wedge).intersection(lit.area);
        let mut top = self.area.min.y + ((covered.min.y - self.area.min.y) / self.cell.y).floor() * self.cell.y;
        while top < covered.max.y {
            let row = Bounds { min: vec2(covered.min.x, top), max: vec2(covered.max.x, top + self.cell.y) };
            self.mark(Bounds::of(polygon.set(wedge).within(row).iter().copied()).intersection(row));
            top += self.cell.y;
        }
    }

    /// Rectangles that cover what is marked. When that is most of the area, the area itself is quicker.
    pub fn rects(mut self) -> impl Iterator<Item = Bounds> {
        let marked = self.rows.iter().map(|row| row.count_ones()).sum::<u32>() as f32;
        let all = (self.area.size() / self.cell).ceil();
        if marked > 0.85 * all.x * all.y {
            self.mark(self.area);
        }
        std::iter::from_fn(move || {
            let top = self.rows.iter().position(|&row| row != 0)?;
            let left = self.rows[top].trailing_zeros();
            let width = (self.rows[top] >> left).trailing_ones();
            let bits = (((1u64 << width) - 1) << left) as u32;
            let height = self.rows[top..].iter().take_while(|&&row| row & bits == bits).count();
            self.rows[top..top + height].iter_mut().for_each(|row| *row &= !bits);
            let min = self.area.min + vec2(left as f32, top as f32) * self.cell;
            Some(Bounds { min, max: (min + vec2(width as f32, height as f32) * self.cell).min(self.area.max) })
        })
    }
}
