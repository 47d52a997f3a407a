//! One thing in a room: furniture, decor, a lamp or a switch.

use super::Kind;
use super::words::words;
use macroquad::prelude::{Color, Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// Where something is: its centre, and its clockwise turn in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: Vec2,
    pub angle: f32,
}

impl Pose {
    /// Where a point given from the centre lies in the room.
    pub fn place(self, local: Vec2) -> Vec2 {
        self.position + turned(local, self.angle)
    }
}

/// `libm` gives the same bits on every platform, which a shared seed needs.
fn turned(vector: Vec2, angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    vec2(cos, sin).rotate(vector)
}

/// One marked position of a prop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub pose: Pose,
    /// The colour of its lamp or beam here; `None` is off.
    pub shine: Option<Color>,
}

words! {
    /// How a lamp's picture wavers. The rules use its steady strength.
    pub enum Waver {
        Steady = "steady",
        Flicker = "flicker",
        Pulse = "pulse",
    }
}

/// The light that a prop gives: a beam for a projector, a round glow for anything else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// The glow's radius, or the beam's reach.
    pub radius: f32,
    pub strength: f32,
    pub waver: Waver,
    pub shadows: bool,
}

words! {
    pub enum Side {
        Top = "top",
        Bottom = "bottom",
        Left = "left",
        Right = "right",
    }
}

impl Side {
    /// How long this side of a box is.
    pub fn length(self, size: Vec2) -> f32 {
        if matches!(self, Side::Top | Side::Bottom) { size.x } else { size.y }
    }
}

/// An opening in a cabinet's wall, measured from that wall's left or top end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    pub side: Side,
    pub from: f32,
    pub to: f32,
}

/// A movement that repeats once in each of the room's periods.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// This many radians to either side, about the top of the prop's box.
    Swing(f32),
    /// This many radians about its centre.
    Spin(f32),
    /// This far, and back.
    Travel(Vec2),
}

impl Motion {
    /// Where something `height` tall that rests at `rest` is, a share `phase` of the way through the period.
    pub fn pose(self, rest: Pose, height: f32, phase: f32) -> Pose {
        let (sin, cos) = libm::sincosf(phase * TAU);
        match self {
            Motion::Swing(reach) => {
                let arm = vec2(0.0, height / 2.0);
                let angle = rest.angle + reach * sin;
                Pose { position: rest.position - arm + turned(arm, angle), angle }
            }
            Motion::Spin(turn) => Pose { angle: rest.angle + turn * phase, ..rest },
            Motion::Travel(offset) => Pose { position: rest.position + offset * (0.5 - 0.5 * cos), ..rest },
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    pub kind: Kind,
    /// Its box, before it is turned.
    pub size: Vec2,
    /// Mirrored left to right.
    pub flip: bool,
    /// Its main colour, where the room chooses one. A pane's tint.
    pub color: Option<Color>,
    /// The digit on a block.
    pub number: Option<u8>,
    /// Never empty. It starts at the first; with more than one it is a switch, and a tap steps to the next.
    pub stops: Vec<Stop>,
    pub lamp: Option<Lamp>,
    pub motion: Option<Motion>,
    pub gaps: Vec<Gap>,
}

impl Prop {
    /// A plain prop with its centre at `position`.
    pub fn new(kind: Kind, position: Vec2, size: Vec2) -> Self {
        let stops = vec![Stop { pose: Pose { position, angle: 0.0 }, shine: None }];
        Self { kind, size, flip: false, color: None, number: None, stops, lamp: None, motion: None, gaps: Vec::new() }
    }

    /// Where it is when the room opens.
    pub fn pose(&self) -> Pose {
        self.stops[0].pose
    }

    /// Its box when the room opens, before it is turned.
    pub fn rect(&self) -> Rect {
        let corner = self.pose().position - self.size / 2.0;
        Rect::new(corner.x, corner.y, self.size.x, self.size.y)
    }

    pub fn is_switch(&self) -> bool {
        self.stops.len() > 1
    }

    /// Whether it ever changes place or angle. The rest can be drawn once.
    pub fn moves(&self) -> bool {
        self.motion.is_some() || self.stops.iter().any(|stop| stop.pose != self.pose())
    }

    /// Where its light comes from, in units from its centre.
    pub fn bulb(&self) -> Vec2 {
        match self.kind {
            Kind::Pendant => vec2(0.0, self.size.y / 2.0 + 13.0),
            Kind::Projector => vec2(self.size.x / 2.0, 0.0),
            _ => Vec2::ZERO,
        }
    }
}
