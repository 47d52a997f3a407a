//! How things move: the clock of a ceremony, a card's place in space, and the spring that it tilts on.

use crate::screens::Context;
use crate::ui::theme::ease_pop;
use macroquad::prelude::*;

/// 14 degrees.
pub const MOST_TILT: f32 = 0.244;
/// How far the eye is from a card, in card heights.
const EYE_DISTANCE: f32 = 2.6;

/// Seconds into a ceremony.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    pub now: f32,
    before: f32,
}

impl Clock {
    pub fn advance(&mut self, dt: f32) {
        (self.before, self.now) = (self.now, self.now + dt);
    }

    /// Jumps forward, and reaches nothing on the way.
    pub fn skip_to(&mut self, moment: f32) {
        self.now = self.now.max(moment);
        self.before = self.now;
    }

    /// True on one frame only.
    pub fn reaches(&self, moment: f32) -> bool {
        self.before <= moment && moment < self.now
    }

    /// From 0 at `start` to 1 after `length`.
    pub fn progress(&self, start: f32, length: f32) -> f32 {
        ((self.now - start) / length).clamp(0.0, 1.0)
    }

    /// The size of something that pops in at `moment`.
    pub fn entrance(&self, cx: &Context, moment: f32) -> f32 {
        if cx.reduced_motion() { f32::from(self.now >= moment) } else { ease_pop(self.progress(moment, 0.35)) }
    }
}

/// The clock of idle motion, which stands still if the player wants less of it.
pub fn idle_time(cx: &Context) -> f32 {
    if cx.reduced_motion() { 0.0 } else { cx.time }
}

/// How far a shiny thing floats from its place.
pub fn bob(time: f32, phase: f32) -> Vec2 {
    vec2(0.0, 2.0 * (2.0 * time + 6.0 * phase).sin())
}

/// Where a flat thing is, and how it is turned.
#[derive(Clone, Copy)]
pub struct Pose {
    /// Its place at rest, which also decides how finely it is baked.
    pub rect: Rect,
    pub zoom: f32,
    /// Radians by which its right edge, and its bottom edge, turn away from the eye.
    pub turn: Vec2,
    /// Radians clockwise.
    pub roll: f32,
}

impl Pose {
    pub fn new(rect: Rect) -> Self {
        Self { rect, zoom: 1.0, turn: Vec2::ZERO, roll: 0.0 }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { rect: self.rect.offset(by), ..self }
    }

    pub fn zoomed(self, by: f32) -> Self {
        Self { zoom: self.zoom * by, ..self }
    }

    /// In perspective, clockwise from the top left.
    pub fn corners(&self) -> [Vec2; 4] {
        let rotation = Mat3::from_rotation_y(-self.turn.x) * Mat3::from_rotation_x(self.turn.y);
        let eye = EYE_DISTANCE * self.rect.size().max_element().max(1.0);
        [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)].map(|corner| {
            let point = rotation * (corner * self.rect.size()).extend(0.0);
            let seen = point.truncate() * self.zoom * eye / (eye + point.z);
            self.rect.center() + Vec2::from_angle(self.roll).rotate(seen)
        })
    }
}

/// A card's lean, up to about 1 each way, which chases the pointer and overshoots a little.
#[derive(Clone, Copy, Default)]
pub struct Tilt {
    pub lean: Vec2,
    velocity: Vec2,
}

impl Tilt {
    /// Leans under the pointer while that is near `card`, and otherwise sways enough to show its foil.
    pub fn follow(&mut self, cx: &Context, card: Rect) {
        let pointer = cx.ui.pointer;
        let touching = pointer.position.filter(|_| pointer.down || !pointer.is_finger);
        let offset = touching.map(|position| (position - card.center()) / (card.size() / 2.0).max(Vec2::ONE));
        let time = idle_time(cx);
        let sway = vec2(0.45 * (0.9 * time).sin(), 0.25 * (1.3 * time).sin());
        let goal = offset.filter(|offset| offset.abs().max_element() < 1.3).unwrap_or(sway);
        let goal = goal.clamp(Vec2::NEG_ONE, Vec2::ONE);
        // A pointer placed for a still picture takes no time to arrive.
        if pointer.moved && cx.dt == 0.0 {
            self.lean = goal;
        }
        self.spring(goal, if cx.reduced_motion() { 26.0 } else { 11.0 }, cx.dt);
    }

    /// Short steps keep the spring the same at any frame rate.
    fn spring(&mut self, goal: Vec2, damping: f32, dt: f32) {
        const STIFFNESS: f32 = 170.0;
        let steps = (dt * 480.0).ceil().min(480.0);
        for _ in 0..steps as u32 {
            self.velocity += ((goal - self.lean) * STIFFNESS - self.velocity * damping) * dt / steps;
            self.lean += self.velocity * dt / steps;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lean_after(seconds: f32, rate: f32, damping: f32) -> f32 {
        let mut tilt = Tilt::default();
        (0..(seconds * rate).round() as u32).for_each(|_| tilt.spring(Vec2::X, damping, 1.0 / rate));
        tilt.lean.x
    }

    #[test]
    fn the_spring_overshoots_then_settles_alike_at_any_frame_rate() {
        assert!(lean_after(0.27, 60.0, 11.0) > 1.1);
        assert!((lean_after(2.0, 60.0, 11.0) - 1.0).abs() < 0.001);
        assert!((lean_after(1.0 / 6.0, 30.0, 11.0) - lean_after(1.0 / 6.0, 144.0, 11.0)).abs() < 0.01);
    }

    #[test]
    fn the_edge_under_the_pointer_moves_away() {
        let flat = Pose::new(Rect::new(0.0, 0.0, 100.0, 140.0));
        assert!(flat.corners()[2].abs_diff_eq(vec2(100.0, 140.0), 1e-3));
        let [a, b, c, d] = Pose { turn: vec2(MOST_TILT, 0.0), ..flat }.corners();
        assert!(b.distance(c) < a.distance(d));
        let [a, b, c, d] = Pose { turn: vec2(0.0, MOST_TILT), ..flat }.corners();
        assert!(c.distance(d) < a.distance(b));
    }

    #[test]
    fn a_moment_is_reached_once_and_never_by_skipping() {
        let mut clock = Clock::default();
        let mut reached = |dt| {
            clock.advance(dt);
            clock.reaches(0.5)
        };
        assert_eq!([0.25, 0.25, 0.0, 0.25, 0.25].map(&mut reached), [false, false, false, true, false]);
        clock.skip_to(3.0);
        assert!(!clock.reaches(2.0));
    }
}
