//! Turning the current shape into triangles. An edge is a ring of them that fades out over one pixel.

use super::mesh::{SOLID, haze_reach};
use super::{Paint, Painter, Tint, bounds, mix};
use macroquad::prelude::*;
use std::f32::consts::PI;

/// A soft edge from the inside out: share of its width, and opacity there.
const SOFT_EDGE: [(f32, f32); 5] = [(0., 1.), (0.2, 0.85), (0.55, 0.33), (0.78, 0.09), (1., 0.)];

/// A paint laid over one shape, in the camera's units.
struct Wash {
    from: Color,
    to: Color,
    slope: Vec2,
    start: f32,
}

impl Wash {
    fn at(&self, point: Vec2) -> Color {
        mix(self.from, self.to, point.dot(self.slope) - self.start)
    }
}

impl Painter {
    #[inline(never)]
    pub fn fill(&mut self, paint: impl Into<Paint>) -> &mut Self {
        self.fill_feathered(paint.into(), &[(-0.5, 1.), (0.5, 0.)], self.pixel)
    }

    /// Fills the shape and fades out over `blur` beyond it. Best on round shapes.
    #[inline(never)]
    pub fn soft(&mut self, blur: f32, paint: impl Into<Paint>) -> &mut Self {
        self.fill_feathered(paint.into(), &SOFT_EDGE, (blur * self.magnification()).max(self.pixel))
    }

    /// Draws along the shape. An open one gets round ends.
    #[inline(never)]
    pub fn stroke(&mut self, width: f32, paint: impl Into<Paint>) -> &mut Self {
        if self.closed { self.stroke_loop(width, paint.into()) } else { self.stroke_open(width, width, paint.into()) }
    }

    /// Draws along the shape with a width that changes from start to end.
    #[inline(never)]
    pub fn taper(&mut self, start: f32, end: f32, paint: impl Into<Paint>) -> &mut Self {
        self.open().stroke_open(start, end, paint.into())
    }

    /// A round haze that fades to nothing at `radius`.
    #[inline(never)]
    pub fn glow(&mut self, x: f32, y: f32, radius: f32, tint: impl Tint) {
        self.haze(x, y, radius, radius, tint.color());
    }

    /// An oval haze: a shadow on the ground, a blush, a pool of light.
    #[inline(never)]
    pub fn haze(&mut self, x: f32, y: f32, radius_x: f32, radius_y: f32, color: Color) {
        const SIDES: usize = 8;
        let reach = haze_reach(color.a * self.opacity) / (PI / SIDES as f32).cos();
        let spoke = |i: usize| Vec2::from_angle(2. * PI * (i as f32 + 0.5) / SIDES as f32) * reach;
        self.outline((0..SIDES).map(|i| vec2(x, y) + spoke(i) * vec2(radius_x, radius_y)));
        if self.trace_visible(0.) {
            for (i, &corner) in self.scratch.path.iter().enumerate() {
                self.scratch.mesh.textured(self.transform.transform_point2(corner), SOLID + spoke(i) / 2., color);
            }
            self.scratch.mesh.fan(SIDES);
            self.scratch.mesh.submit(None, self.opacity);
        }
    }

    /// The blurred shadow of a rectangle.
    #[inline(never)]
    pub fn shadow(&mut self, x: f32, y: f32, w: f32, h: f32, blur: f32, tint: impl Tint) {
        let inset = (blur / 2.).min(w * 0.4).min(h * 0.4);
        self.rrect(x + inset, y + inset, w - 2. * inset, h - 2. * inset, blur / 2.).soft(blur, tint.color());
    }

    /// A texture stretched over a rectangle, under the current transform and opacity.
    pub fn image(&mut self, texture: &Texture2D, area: Rect) {
        self.tinted_image(texture, area, WHITE.with_alpha(self.opacity));
    }

    pub(super) fn tinted_image(&mut self, texture: &Texture2D, area: Rect, color: Color) {
        for uv in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            self.scratch.mesh.textured(self.transform.transform_point2(area.point() + uv * area.size()), uv, color);
        }
        self.scratch.mesh.fan(4);
        self.scratch.mesh.submit(Some(texture), 1.);
    }

    /// Moves the shape into the camera's units, without repeated points. A closed one ends up clockwise.
    pub(super) fn trace(&mut self) {
        let (points, apart) = (&mut self.scratch.points, (self.pixel * 0.05).powi(2));
        points.clear();
        points.extend(self.scratch.path.iter().map(|&point| self.transform.transform_point2(point)));
        points.dedup_by(|a, b| a.distance_squared(*b) < apart);
        if self.closed && points.len() > 2 {
            let first = points[0];
            points.pop_if(|last| last.distance_squared(first) < apart);
            if points.windows(2).map(|edge| (edge[0] - first).perp_dot(edge[1] - first)).sum::<f32>() < 0. {
                points.reverse();
            }
        }
    }

    fn trace_visible(&mut self, margin: f32) -> bool {
        self.trace();
        let Rect { x, y, w, h } = bounds(&self.scratch.points);
        self.scratch.points.len() > 1
            && self.view.overlaps(&Rect::new(x - margin, y - margin, w + 2. * margin, h + 2. * margin))
    }

    /// Finds each point's outward mitre, and says whether the shape is convex.
    fn find_normals(&mut self) -> bool {
        let (points, normals) = (&self.scratch.points, &mut self.scratch.normals);
        let count = points.len();
        let side = |i: usize| -(points[(i + 1) % count] - points[i]).normalize_or_zero().perp();
        let mut before = side(if self.closed { count - 1 } else { 0 });
        let mut convex = true;
        normals.clear();
        for i in 0..count {
            let after = if self.closed || i + 1 < count { side(i) } else { before };
            convex &= before.perp_dot(after) > -1e-3;
            let middle = (before + after) / 2.;
            normals.push(middle / middle.length_squared().max(0.25));
            before = after;
        }
        convex
    }

    fn wash(&self, paint: Paint) -> Wash {
        match paint {
            Paint::Solid(color) | Paint::Radial(_, color, _) => {
                Wash { from: color, to: color, slope: Vec2::ZERO, start: 0. }
            }
            Paint::Linear(from, to, direction) => {
                let along = self.scratch.path.iter().map(|point| point.dot(direction));
                let (low, high) = along.fold((f32::MAX, f32::MIN), |(low, high), t| (low.min(t), high.max(t)));
                let span = (high - low).max(1e-4);
                let slope = self.transform.matrix2.inverse().transpose() * direction / span;
                Wash { from, to, slope, start: self.transform.translation.dot(slope) + low / span }
            }
        }
    }

    /// Copies of the outline, each moved outwards and given an opacity, joined into bands.
    fn rings(&mut self, wash: &Wash, profile: &[(f32, f32)], width: f32) {
        let scratch = &mut self.scratch;
        for (ring, &(offset, alpha)) in profile.iter().enumerate() {
            for (&point, &normal) in scratch.points.iter().zip(&scratch.normals) {
                let color = wash.at(point);
                scratch.mesh.vertex(point + normal * offset * width, color.with_alpha(color.a * alpha));
            }
            if ring > 0 {
                scratch.mesh.band(scratch.points.len());
            }
        }
    }

    /// Copies of the outline, each shrunk towards a centre and given a colour, joined into a disc.
    fn rings_about(&mut self, centre: Vec2, color: Color, rings: impl Iterator<Item = (f32, Color)>) {
        let (mesh, points) = (&mut self.scratch.mesh, &self.scratch.points);
        mesh.vertex(centre, color);
        for (ring, (share, color)) in rings.enumerate() {
            points.iter().for_each(|&point| mesh.vertex(centre.lerp(point, share), color));
            if ring == 0 { mesh.hub(points.len()) } else { mesh.band(points.len()) }
        }
    }

    fn fill_feathered(&mut self, paint: Paint, edge: &[(f32, f32)], width: f32) -> &mut Self {
        let closed = std::mem::replace(&mut self.closed, true);
        if self.trace_visible(width) && self.scratch.points.len() > 2 {
            let convex = self.find_normals();
            self.rings(&self.wash(paint), edge, width);
            let count = self.scratch.points.len();
            if let Paint::Radial(centre, rim, focus) = paint {
                self.scratch.mesh.submit(None, self.opacity);
                for (point, &normal) in self.scratch.points.iter_mut().zip(&self.scratch.normals) {
                    *point += normal * edge[0].0 * width;
                }
                let area = bounds(&self.scratch.path);
                let focus = self.transform.transform_point2(area.point() + focus * area.size());
                self.rings_about(focus, centre, [(0.6, mix(centre, rim, 0.33)), (1., rim)].into_iter());
            } else if convex {
                self.scratch.mesh.fan(count);
            } else {
                self.scratch.mesh.cut_ears(&self.scratch.points);
            }
            self.scratch.mesh.submit(None, self.opacity);
        }
        self.closed = closed;
        self
    }

    /// Half a stroke's width in the camera's units, and its opacity: one thinner than a pixel is drawn fainter.
    fn nib(&self, width: f32) -> (f32, f32) {
        let width = width * self.magnification();
        (width.max(self.pixel) / 2., (width / self.pixel).min(1.))
    }

    fn stroke_loop(&mut self, width: f32, paint: Paint) -> &mut Self {
        let ((half, alpha), feather) = (self.nib(width), self.pixel / 2.);
        if self.trace_visible(half) {
            self.find_normals();
            let profile =
                [(-half - feather, 0.), (feather - half, alpha), (half - feather, alpha), (half + feather, 0.)];
            self.rings(&self.wash(paint), &profile, 1.);
            self.scratch.mesh.submit(None, self.opacity);
        }
        self
    }

    /// Goes round the stroke, down one side and back up the other, and fills it like a ladder.
    fn stroke_open(&mut self, start: f32, end: f32, paint: Paint) -> &mut Self {
        let (widest, alpha) = self.nib(start.max(end));
        if !self.trace_visible(widest) {
            return self;
        }
        self.find_normals();
        let (start, end) = (self.nib(start).0, self.nib(end).0);
        let cap = Self::chords(widest / self.pixel, PI) / 2 * 2;
        let (points, normals) = (&mut self.scratch.points, &mut self.scratch.normals);
        let count = points.len();
        let length: f32 = points.windows(2).map(|edge| edge[0].distance(edge[1])).sum();
        let (halves, mut gone) = (&mut self.scratch.spare, 0.);
        halves.clear();
        for i in 0..count {
            gone += points[i].distance(points[i.saturating_sub(1)]);
            halves.push(normals[i] * (start + (end - start) * gone / length));
        }
        let mut add = |i: usize, turn: Vec2| {
            points.push(points[i] + turn.rotate(halves[i]));
            normals.push(turn.rotate(normals[i]));
        };
        let round = |step: usize| Vec2::from_angle(PI * (step + 1) as f32 / (cap + 1) as f32);
        (cap / 2..cap).for_each(|step| add(0, -round(step)));
        (0..count).for_each(|i| add(i, Vec2::X));
        (0..cap).for_each(|step| add(count - 1, round(step)));
        (0..count).rev().for_each(|i| add(i, -Vec2::X));
        (0..cap / 2).for_each(|step| add(0, -round(step)));
        points.drain(..count);
        normals.drain(..count);
        self.rings(&self.wash(paint), &[(-0.5, alpha), (0.5, 0.)], self.pixel);
        self.scratch.mesh.ladder(self.scratch.points.len());
        self.scratch.mesh.submit(None, self.opacity);
        self
    }
}
