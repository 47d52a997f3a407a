//! Icons, each a signed distance over the square from -1 to 1, y down.

use macroquad::prelude::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Icon {
    Back,
    Next,
    Play,
    Pause,
    Retry,
    House,
    Gear,
    Sound,
    Muted,
    Bulb,
    Star,
    Sparkle,
    Lock,
    Cards,
    Flask,
    Moon,
    Sun,
    Clock,
    Endless,
    Share,
    Check,
    Times,
    Cat,
}

/// Half the width of an icon's lines.
const PEN: f32 = 0.14;

impl Icon {
    /// The distance from `p` to the icon's edge, negative inside.
    pub(super) fn distance(self, p: Vec2) -> f32 {
        let mirrored = vec2(p.x.abs(), p.y);
        let disc = |x, y, radius: f32| p.distance(vec2(x, y)) - radius;
        let speaker = || polygon(p, &[(-0.8, -0.2), (-0.5, -0.2), (-0.1, -0.6), (-0.1, 0.6), (-0.5, 0.2), (-0.8, 0.2)]);
        match self {
            Self::Back => path(p, &[(0.25, -0.62), (-0.37, 0.0), (0.25, 0.62)]) - 0.19,
            Self::Next => Self::Back.distance(-p),
            Self::Play => polygon(p, &[(-0.42, -0.6), (0.62, 0.0), (-0.42, 0.6)]) - 0.18,
            Self::Pause => slab(mirrored - vec2(0.38, 0.0), 0.08, 0.56) - 0.16,
            Self::Retry => {
                let head = polygon(p, &[(0.76, -0.72), (0.76, -0.2), (0.24, -0.2)]) - 0.09;
                head.min(arc(p - vec2(0.0, 0.04), 0.66, 0.88 * TAU / 2.0 + 0.25, 2.5) - 0.16)
            }
            Self::House => {
                let roof = polygon(p, &[(0.0, -0.76), (0.82, -0.02), (-0.82, -0.02)]);
                let door = slab(p - vec2(0.0, 0.75), 0.02, 0.35) - 0.17;
                (roof.min(slab(p - vec2(0.0, 0.3), 0.52, 0.42)) - 0.11).max(-door)
            }
            Self::Gear => (disc(0.0, 0.0, 0.66).min(slab(folded(p, 7.0), 0.82, 0.08) - 0.1)).max(-disc(0.0, 0.0, 0.28)),
            Self::Sound => (speaker() - 0.11).min(arc(p, 0.42, 0.0, 0.7).min(arc(p, 0.82, 0.0, 0.8)) - 0.11),
            Self::Muted => (speaker() - 0.11).min(cross(p - vec2(0.56, 0.0), 0.26) - 0.11),
            Self::Bulb => {
                let glass = disc(0.0, -0.32, 0.62)
                    .min(polygon(p, &[(-0.4, 0.0), (0.4, 0.0), (0.2, 0.38), (-0.2, 0.38)]) - 0.08);
                let gleam = arc(p - vec2(0.0, -0.32), 0.36, -2.3, 0.5) - 0.07;
                glass.max(-gleam).min(slab(p - vec2(0.0, 0.76), 0.12, 0.02) - PEN)
            }
            Self::Star => star(p - vec2(0.0, 0.07), 5.0, 0.85, 0.42) - 0.14,
            Self::Sparkle => star(p, 4.0, 0.95, 0.24) - 0.04,
            Self::Lock => {
                let shackle = (slab(p - vec2(0.0, -0.1), 0.0, 0.3) - 0.38).abs() - 0.12;
                let keyhole = path(p, &[(0.0, 0.24), (0.0, 0.46)]) - 0.12;
                (slab(p - vec2(0.0, 0.35), 0.5, 0.32) - 0.2).min(shackle).max(-keyhole)
            }
            Self::Cards => {
                let place = |x, angle| Vec2::from_angle(angle).rotate(p - vec2(x, 0.0));
                let front = slab(place(0.26, -0.2), 0.38, 0.6) - 0.17;
                let back = slab(place(-0.3, 0.25), 0.34, 0.54) - 0.17;
                front.max(0.03 - star(place(0.26, -0.2), 4.0, 0.4, 0.13)).min(back.max(0.12 - front))
            }
            Self::Flask => {
                let body =
                    polygon(p, &[(-0.12, -0.7), (0.12, -0.7), (0.12, -0.2), (0.62, 0.7), (-0.62, 0.7), (-0.12, -0.2)]);
                let bubbles = disc(-0.16, 0.46, 0.15).min(disc(0.14, 0.16, 0.1));
                (body - 0.16).min(slab(p - vec2(0.0, -0.78), 0.34, 0.0) - 0.12).max(-bubbles)
            }
            Self::Moon => disc(0.0, 0.0, 0.82).max(-disc(0.44, -0.34, 0.68)) - 0.03,
            Self::Sun => disc(0.0, 0.0, 0.45).min(path(folded(p, 8.0), &[(0.72, 0.0), (0.87, 0.0)]) - 0.11),
            Self::Clock => disc(0.0, 0.0, 0.9).max(0.13 - path(p, &[(0.0, -0.5), (0.0, 0.04), (0.38, 0.26)])),
            Self::Endless => {
                let quarter = p.abs();
                arc(quarter - vec2(0.5, 0.0), 0.36, 0.0, 2.35).min(path(quarter, &[(0.0, 0.0), (0.25, 0.26)])) - 0.13
            }
            Self::Share => {
                let upper = vec2(p.x, -p.y.abs());
                let ends = upper.distance(vec2(0.48, -0.56)).min(upper.distance(vec2(-0.54, 0.0))) - 0.31;
                ends.min(path(upper, &[(-0.54, 0.0), (0.48, -0.56)]) - 0.1)
            }
            Self::Check => path(p, &[(-0.64, 0.05), (-0.2, 0.5), (0.66, -0.48)]) - 0.19,
            Self::Times => cross(p, 0.55) - 0.19,
            Self::Cat => {
                let head = slab(p - vec2(0.0, 0.18), 0.26, 0.02) - 0.64;
                let ear = polygon(mirrored, &[(0.7, -0.76), (0.76, -0.05), (0.2, -0.36)]) - 0.1;
                let eye = arc(mirrored - vec2(0.4, 0.1), 0.19, PI / 2.0, 1.1) - 0.07;
                head.min(ear).max(-eye).max(-disc(0.0, 0.46, 0.08))
            }
        }
    }
}

fn segment(p: Vec2, from: Vec2, to: Vec2) -> f32 {
    super::pen::segment_distance_squared(p, from, to).sqrt()
}

fn path(p: Vec2, points: &[(f32, f32)]) -> f32 {
    points.windows(2).map(|pair| segment(p, pair[0].into(), pair[1].into())).fold(f32::MAX, f32::min)
}

fn polygon(p: Vec2, points: &[(f32, f32)]) -> f32 {
    let (mut nearest, mut sign) = (f32::MAX, 1.0);
    for (index, &point) in points.iter().enumerate() {
        let (from, to) = (Vec2::from(point), Vec2::from(points[(index + 1) % points.len()]));
        nearest = nearest.min(segment(p, from, to));
        if (from.y > p.y) != (to.y > p.y) && ((to - from).perp_dot(p - from) > 0.0) == (to.y > from.y) {
            sign = -sign;
        }
    }
    nearest * sign
}

fn slab(p: Vec2, half_width: f32, half_height: f32) -> f32 {
    let past = p.abs() - vec2(half_width, half_height);
    past.max(Vec2::ZERO).length() + past.max_element().min(0.0)
}

fn cross(p: Vec2, reach: f32) -> f32 {
    segment(p.abs(), Vec2::ZERO, Vec2::splat(reach))
}

/// The part of a circle within `spread` radians of the direction `middle`.
fn arc(p: Vec2, radius: f32, middle: f32, spread: f32) -> f32 {
    let p = Vec2::from_angle(-middle).rotate(p);
    p.distance(Vec2::from_angle(p.to_angle().clamp(-spread, spread)) * radius)
}

/// Maps each of `count` spokes, the first pointing up, onto the positive x axis.
fn folded(p: Vec2, count: f32) -> Vec2 {
    let sector = TAU / count;
    let angle = (p.to_angle() + PI / 2.0 + sector / 2.0).rem_euclid(sector) - sector / 2.0;
    Vec2::from_angle(angle.abs()) * p.length()
}

fn star(p: Vec2, points: f32, outer: f32, inner: f32) -> f32 {
    let (p, tip, notch) = (folded(p, points), vec2(outer, 0.0), Vec2::from_angle(PI / points) * inner);
    segment(p, tip, notch).copysign((p - tip).perp_dot(notch - tip))
}
