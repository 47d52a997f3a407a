//! One shape's triangles, on their way to macroquad.

use earcut::Earcut;
use macroquad::prelude::*;

/// macroquad cuts a longer mesh short.
const MAX_INDICES: usize = 4800;
/// macroquad keeps a large buffer for good for each draw call that waits, so a big picture is sent in parts.
const MAX_WAITING: usize = 60_000;

/// Where the brush is opaque.
pub(super) const SOLID: Vec2 = Vec2::splat(0.5);

thread_local! {
    // Leaked, because a texture cannot be dropped once the window has closed.
    static BRUSH: &'static Texture2D = Box::leak(Box::new(brush()));
}

/// The square of the share of the brush's radius at which its haze ends.
const HAZE_END: f32 = 0.85;

/// The share of the brush's radius past which a haze of this opacity is too faint to change a pixel.
pub(super) fn haze_reach(opacity: f32) -> f32 {
    // Near its rim, the bell is about a quarter of its first factor.
    (HAZE_END * (1. - (4. * 0.5 / 255. / opacity).sqrt())).max(0.).sqrt()
}

/// A white haze. Plain shapes use only its middle, so they and hazes share a draw call.
fn brush() -> Texture2D {
    const SIDE: u16 = 128;
    let texel = |i: u16| {
        let away =
            (vec2((i % SIDE).into(), (i / SIDE).into()) + 0.5).distance(SOLID * SIDE as f32) / (SIDE as f32 / 2.);
        let bell = (1. - away * away / HAZE_END).max(0.).powi(2) / (1. + 4. * away * away);
        [255, 255, 255, (bell * 256.) as u8]
    };
    Texture2D::from_rgba8(SIDE, SIDE, &(0..SIDE * SIDE).flat_map(texel).collect::<Vec<_>>())
}

#[derive(Default)]
pub(super) struct Batch {
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    waiting: usize,
    earcut: Earcut<f32>,
    ears: Vec<u16>,
    /// A point on each clipping edge, and its inward normal.
    clip: Vec<(Vec2, Vec2)>,
    piece: Vec<Vertex>,
    next_piece: Vec<Vertex>,
}

impl Batch {
    pub fn vertex(&mut self, position: Vec2, color: Color) {
        self.textured(position, SOLID, color);
    }

    pub fn textured(&mut self, position: Vec2, uv: Vec2, color: Color) {
        let color = color.to_vec().to_array().map(|channel| (channel * 255. + 0.5) as u8);
        self.vertices.push(Vertex { position: position.extend(0.), uv, color, normal: Vec4::ZERO });
    }

    fn triangle(&mut self, corners: [usize; 3]) {
        self.indices.extend(corners.map(|corner| corner as u16));
    }

    /// Fills the first `count` vertices, which are convex.
    pub fn fan(&mut self, count: usize) {
        // Halving leaves a few large triangles where a true fan leaves many slivers, which shade slowly.
        let mut step = 1;
        while step * 2 < count {
            for i in (0..count - step).step_by(step * 2) {
                self.triangle([i, i + step, if i + step * 2 < count { i + step * 2 } else { 0 }]);
            }
            step *= 2;
        }
    }

    /// Fills the first vertices, which follow `outline`.
    pub fn cut_ears(&mut self, outline: &[Vec2]) {
        self.earcut.earcut(outline.iter().map(Vec2::to_array), &[], &mut self.ears);
        self.indices.extend(&self.ears);
    }

    /// Fills the first `count` vertices, whose second half runs back along the first.
    pub fn ladder(&mut self, count: usize) {
        for i in 0..count / 2 - 1 {
            self.triangle([i, i + 1, count - 1 - i]);
            self.triangle([i + 1, count - 2 - i, count - 1 - i]);
        }
    }

    /// Joins the first vertex to the ring of `count` after it.
    pub fn hub(&mut self, count: usize) {
        (0..count).for_each(|i| self.triangle([0, 1 + i, 1 + (i + 1) % count]));
    }

    /// Joins the last two rings of `count` vertices.
    pub fn band(&mut self, count: usize) {
        let outer = self.vertices.len() - count;
        let inner = outer - count;
        for i in 0..count {
            let next = if i + 1 < count { i + 1 } else { 0 };
            self.triangle([inner + i, outer + i, outer + next]);
            self.triangle([inner + i, outer + next, inner + next]);
        }
    }

    /// Adds a clockwise convex outline to the clip, and returns what `pop_clip` needs to take it off.
    pub fn push_clip(&mut self, outline: &[Vec2]) -> usize {
        let outer = self.clip.len();
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        self.clip.extend(edges.map(|(&from, &to)| (from, (to - from).perp())));
        outer
    }

    pub fn pop_clip(&mut self, outer: usize) {
        self.clip.truncate(outer);
    }

    pub fn submit(&mut self, texture: Option<&Texture2D>, opacity: f32) {
        if opacity < 1. {
            self.vertices.iter_mut().for_each(|vertex| vertex.color[3] = (vertex.color[3] as f32 * opacity) as u8);
        }
        let texture = texture.unwrap_or_else(|| BRUSH.with(|brush| *brush));
        // SAFETY: nothing else touches macroquad until the borrow ends.
        let mut gl = unsafe { get_internal_gl() };
        gl.quad_gl.texture(Some(texture));
        gl.quad_gl.draw_mode(DrawMode::Triangles);
        let inside = |vertex: &Vertex| self.clip.iter().all(|&edge| depth(vertex, edge) >= 0.);
        if self.indices.len() <= MAX_INDICES && self.vertices.iter().all(inside) {
            gl.quad_gl.geometry(&self.vertices, &self.indices);
        } else {
            for first in (0..self.indices.len()).step_by(3) {
                self.cut_triangle(first);
                for i in 2..self.piece.len() {
                    gl.quad_gl.geometry(&[self.piece[0], self.piece[i - 1], self.piece[i]], &[0, 1, 2]);
                }
            }
        }
        self.waiting += self.indices.len();
        if self.waiting > MAX_WAITING {
            self.waiting = 0;
            gl.flush();
        }
        self.vertices.clear();
        self.indices.clear();
    }

    /// Leaves in `piece` the part of one triangle that is inside the clip.
    fn cut_triangle(&mut self, first: usize) {
        self.piece.clear();
        self.piece.extend(self.indices[first..first + 3].iter().map(|&i| self.vertices[i as usize]));
        for &edge in &self.clip {
            if self.piece.iter().all(|vertex| depth(vertex, edge) >= 0.) {
                continue;
            }
            self.next_piece.clear();
            for (from, to) in self.piece.iter().zip(self.piece.iter().cycle().skip(1)) {
                let (a, b) = (depth(from, edge), depth(to, edge));
                if a >= 0. {
                    self.next_piece.push(*from);
                }
                if (a >= 0.) != (b >= 0.) {
                    self.next_piece.push(between(from, to, a / (a - b)));
                }
            }
            std::mem::swap(&mut self.piece, &mut self.next_piece);
        }
    }
}

fn depth(vertex: &Vertex, (point, normal): (Vec2, Vec2)) -> f32 {
    (vertex.position.truncate() - point).dot(normal)
}

fn between(from: &Vertex, to: &Vertex, share: f32) -> Vertex {
    let channel = |i: usize| (from.color[i] as f32 * (1. - share) + to.color[i] as f32 * share + 0.5) as u8;
    Vertex {
        position: from.position.lerp(to.position, share),
        uv: from.uv.lerp(to.uv, share),
        color: std::array::from_fn(channel),
        ..*from
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::TAU;

    fn area(outline: &[Vec2]) -> f32 {
        outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum::<f32>().abs() / 2.
    }

    /// The area that `fill` covers after clipping, counting overlaps twice.
    fn covered(outline: &[Vec2], fill: impl FnOnce(&mut Batch)) -> f32 {
        let mut batch = Batch::default();
        outline.iter().for_each(|&point| batch.vertex(point, WHITE));
        fill(&mut batch);
        let triangles = (0..batch.indices.len()).step_by(3);
        triangles
            .map(|first| {
                batch.cut_triangle(first);
                area(&batch.piece.iter().map(|vertex| vertex.position.truncate()).collect::<Vec<_>>())
            })
            .sum()
    }

    fn ring(count: usize, radius: impl Fn(usize) -> f32) -> Vec<Vec2> {
        (0..count).map(|i| Vec2::from_angle(TAU * i as f32 / count as f32) * radius(i)).collect()
    }

    #[test]
    fn each_way_of_filling_covers_a_shape_exactly_once() {
        for count in 3..70 {
            let (round, even) = (ring(count, |_| 10.), ring(count * 2, |_| 10.));
            let star = ring(count * 2, |i| [10., 3.][i % 2]);
            assert!((covered(&round, |batch| batch.fan(count)) - area(&round)).abs() < 0.01, "fan of {count}");
            assert!((covered(&even, |batch| batch.ladder(count * 2)) - area(&even)).abs() < 0.01, "ladder of {count}");
            assert!((covered(&star, |batch| batch.cut_ears(&star)) - area(&star)).abs() < 0.01, "star of {count}");
        }
    }

    #[test]
    fn nested_clips_leave_only_what_is_inside_both() {
        let square = |x: f32, y: f32| [vec2(x, y), vec2(x + 10., y), vec2(x + 10., y + 10.), vec2(x, y + 10.)];
        let left = covered(&square(0., 0.), |batch| {
            batch.fan(4);
            batch.push_clip(&square(4., 0.));
            batch.push_clip(&square(0., 7.));
        });
        assert!((left - 6. * 3.).abs() < 0.01, "{left}");
    }
}
