//! Naming a shape. Each of these replaces or extends the current one, and draws nothing.

use super::Painter;
use macroquad::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// How far a chord may stray from its curve, in pixels.
const TOLERANCE: f32 = 0.28;

fn pairs(xy: &[f32]) -> impl Iterator<Item = Vec2> {
    xy.chunks_exact(2).map(Vec2::from_slice)
}

impl Painter {
    /// A closed shape with straight sides.
    pub fn outline(&mut self, points: impl IntoIterator<Item = Vec2>) -> &mut Self {
        self.begin(true).scratch.path.extend(points);
        self
    }

    /// A closed shape with straight sides, from `x, y, x, y, ...`. It may be concave.
    #[inline(never)]
    pub fn poly(&mut self, xy: &[f32]) -> &mut Self {
        self.outline(pairs(xy))
    }

    /// An open run of straight lines through `x, y, x, y, ...`.
    #[inline(never)]
    pub fn line(&mut self, xy: &[f32]) -> &mut Self {
        self.poly(xy).open()
    }

    /// A smooth closed shape through `x, y, x, y, ...`.
    #[inline(never)]
    pub fn blob(&mut self, xy: &[f32]) -> &mut Self {
        self.spline(xy, true)
    }

    /// A smooth open line through `x, y, x, y, ...`.
    #[inline(never)]
    pub fn curve(&mut self, xy: &[f32]) -> &mut Self {
        self.spline(xy, false)
    }

    #[inline(never)]
    pub fn rect(&mut self, x: f32, y: f32, w: f32, h: f32) -> &mut Self {
        self.poly(&[x, y, x + w, y, x + w, y + h, x, y + h])
    }

    /// A rectangle with round corners.
    #[inline(never)]
    pub fn rrect(&mut self, x: f32, y: f32, w: f32, h: f32, radius: f32) -> &mut Self {
        let r = radius.min(w / 2.).min(h / 2.).max(0.);
        let centres = [(x + w - r, y + h - r), (x + r, y + h - r), (x + r, y + r), (x + w - r, y + r)];
        self.begin(true);
        for (quarter, (x, y)) in centres.into_iter().enumerate() {
            self.sweep(vec2(x, y), Vec2::splat(r), quarter as f32 * FRAC_PI_2, FRAC_PI_2);
        }
        self
    }

    #[inline(never)]
    pub fn circle(&mut self, x: f32, y: f32, radius: f32) -> &mut Self {
        self.ellipse(x, y, radius, radius)
    }

    #[inline(never)]
    pub fn ellipse(&mut self, x: f32, y: f32, radius_x: f32, radius_y: f32) -> &mut Self {
        self.begin(true).sweep(vec2(x, y), vec2(radius_x, radius_y), 0., TAU)
    }

    /// An open arc between two angles, clockwise from the right. Filled, it is closed by its chord.
    #[inline(never)]
    pub fn arc(&mut self, x: f32, y: f32, radius: f32, from: f32, to: f32) -> &mut Self {
        self.begin(false).sweep(vec2(x, y), Vec2::splat(radius), from, to - from)
    }

    /// A doorway: a rectangle whose top is half a circle.
    #[inline(never)]
    pub fn arch(&mut self, x: f32, y: f32, w: f32, h: f32) -> &mut Self {
        let radii = vec2(w / 2., (w / 2.).min(h));
        self.begin(true).sweep(vec2(x, y) + radii, radii, PI, PI).to(x + w, y + h).to(x, y + h)
    }

    /// A star with a tip straight up.
    #[inline(never)]
    pub fn star(&mut self, x: f32, y: f32, outer: f32, inner: f32, tips: usize) -> &mut Self {
        let corner = |i| Vec2::from_angle(PI * i as f32 / tips as f32 - FRAC_PI_2) * [outer, inner][i % 2];
        self.outline((0..tips * 2).map(|i| vec2(x, y) + corner(i)))
    }

    /// A four-pointed star with hollow sides.
    #[inline(never)]
    pub fn sparkle(&mut self, x: f32, y: f32, radius: f32) -> &mut Self {
        self.pen(x, y - radius);
        for (dx, dy, side) in
            [(1., 0., vec2(1., -1.)), (0., 1., Vec2::ONE), (-1., 0., vec2(-1., 1.)), (0., -1., -Vec2::ONE)]
        {
            let waist = vec2(x, y) + side * radius * 0.1;
            self.quad(waist.x, waist.y, x + dx * radius, y + dy * radius);
        }
        self.close()
    }

    #[inline(never)]
    pub fn heart(&mut self, x: f32, y: f32, radius: f32) -> &mut Self {
        let r = radius;
        self.pen(x, y + r * 0.9).cubic(x - r * 1.7, y - r * 0.2, x - r * 0.6, y - r * 1.3, x, y - r * 0.45);
        self.cubic(x + r * 0.6, y - r * 1.3, x + r * 1.7, y - r * 0.2, x, y + r * 0.9).close()
    }

    /// A crescent moon, open to the upper right.
    #[inline(never)]
    pub fn crescent(&mut self, x: f32, y: f32, radius: f32) -> &mut Self {
        let on_rim = |angle: f32, share: f32| vec2(x, y) + Vec2::from_angle(angle) * radius * share;
        let (a, b, end) = (on_rim(2.95, 0.75), on_rim(1.75, 0.75), on_rim(0.3, 1.));
        self.arc(x, y, radius, 0.3, 4.4).cubic(a.x, a.y, b.x, b.y, end.x, end.y).close()
    }

    /// Starts an open path, to go on with `to`, `quad` and `cubic`.
    #[inline(never)]
    pub fn pen(&mut self, x: f32, y: f32) -> &mut Self {
        self.begin(false).to(x, y)
    }

    #[inline(never)]
    pub fn to(&mut self, x: f32, y: f32) -> &mut Self {
        self.scratch.path.push(vec2(x, y));
        self
    }

    /// Bends towards `(cx, cy)` on the way to `(x, y)`.
    #[inline(never)]
    pub fn quad(&mut self, cx: f32, cy: f32, x: f32, y: f32) -> &mut Self {
        let (control, end) = (vec2(cx, cy), vec2(x, y));
        self.bezier(self.last().lerp(control, 2. / 3.), end.lerp(control, 2. / 3.), end)
    }

    #[inline(never)]
    pub fn cubic(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) -> &mut Self {
        self.bezier(vec2(ax, ay), vec2(bx, by), vec2(x, y))
    }

    /// Makes a stroke return to its start. A fill always does.
    pub fn close(&mut self) -> &mut Self {
        self.closed = true;
        self
    }

    /// Makes a stroke stop at the last point.
    pub fn open(&mut self) -> &mut Self {
        self.closed = false;
        self
    }

    /// Rounds the current shape's corners, starting `reach` before each.
    #[inline(never)]
    pub fn rounded(&mut self, reach: f32) -> &mut Self {
        let corners = std::mem::replace(&mut self.scratch.path, std::mem::take(&mut self.scratch.spare));
        self.scratch.path.clear();
        let count = corners.len();
        for (i, &corner) in corners.iter().enumerate() {
            if !self.closed && (i == 0 || i == count - 1) {
                self.to(corner.x, corner.y);
                continue;
            }
            let towards = |other: Vec2| corner + ((other - corner) / 2.).clamp_length_max(reach);
            let (from, to) = (towards(corners[(i + count - 1) % count]), towards(corners[(i + 1) % count]));
            self.to(from.x, from.y).quad(corner.x, corner.y, to.x, to.y);
        }
        self.scratch.spare = corners;
        self
    }

    fn begin(&mut self, closed: bool) -> &mut Self {
        self.scratch.path.clear();
        self.closed = closed;
        self
    }

    fn last(&self) -> Vec2 {
        self.scratch.path.last().copied().unwrap_or_default()
    }

    /// How many chords follow an arc closely enough.
    pub(super) fn chords(radius_in_pixels: f32, angle: f32) -> usize {
        let step = (8. * TOLERANCE / radius_in_pixels.abs()).sqrt().min(1.1);
        ((angle.abs() / step).ceil() as usize).clamp(1, 128)
    }

    fn sweep(&mut self, centre: Vec2, radii: Vec2, from: f32, angle: f32) -> &mut Self {
        let chords = Self::chords(radii.abs().max_element() / self.pixel(), angle);
        let (mut spoke, turn) = (Vec2::from_angle(from), Vec2::from_angle(angle / chords as f32));
        for _ in 0..=chords {
            self.scratch.path.push(centre + spoke * radii);
            spoke = turn.rotate(spoke);
        }
        self
    }

    fn bezier(&mut self, b: Vec2, c: Vec2, d: Vec2) -> &mut Self {
        let a = self.last();
        let bend = (a - 2. * b + c).length().max((b - 2. * c + d).length()) / self.pixel();
        let chords = ((0.75 * bend / TOLERANCE).sqrt().ceil() as usize).clamp(1, 48);
        self.scratch.path.extend((1..=chords).map(|i| {
            let t = i as f32 / chords as f32;
            let u = 1. - t;
            a * (u * u * u) + b * (3. * u * u * t) + c * (3. * u * t * t) + d * (t * t * t)
        }));
        self
    }

    fn spline(&mut self, xy: &[f32], closed: bool) -> &mut Self {
        let count = xy.len() as isize / 2;
        if count < 3 {
            return self.line(xy);
        }
        let knot = |i: isize| {
            let i = if closed { i.rem_euclid(count) } else { i.clamp(0, count - 1) };
            Vec2::from_slice(&xy[i as usize * 2..])
        };
        self.begin(closed).to(xy[0], xy[1]);
        for i in 0..count - isize::from(!closed) {
            let (from, to) = (knot(i), knot(i + 1));
            // Handles in proportion to the span, so that uneven knots make no loops.
            let handle = |along: Vec2| along.normalize_or_zero() * from.distance(to) * 0.37;
            self.bezier(from + handle(to - knot(i - 1)), to - handle(knot(i + 2) - from), to);
        }
        self
    }
}
