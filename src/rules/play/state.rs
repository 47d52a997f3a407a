//! The commands that go into a round, the events that come out, and what a view reads between.

use macroquad::prelude::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Hold the light here, or as near as it can go. It stays until the next aim.
    Aim(Vec2),
    /// Step the switch with this index among the room's props.
    Tap(usize),
}

/// Indices are into the room's coins, cats and props.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The first input came, and the clock runs.
    Started,
    /// A ring began to fill from nothing.
    RingStarted {
        coin: usize,
    },
    CoinTaken {
        coin: usize,
    },
    Switched {
        prop: usize,
    },
    /// Light fell on a cat that was deep asleep.
    CatNoticed {
        cat: usize,
    },
    /// A cat's alarm rose past half, which costs a star.
    CatStirred {
        cat: usize,
    },
    CatWoke {
        cat: usize,
    },
    /// Lightning is coming.
    Thunder,
    Lightning,
    Dawn,
    /// The last coin was taken, and the door opens.
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No input yet: the light wanders and nothing counts.
    Waiting,
    Playing,
    Woke,
    Won,
}

/// Why a ring is or is not filling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ring {
    #[default]
    Dark,
    Filling,
    /// It has its light, but so has a cat: the ring trembles and waits.
    CatIsLit,
    /// It has its light, but its twin has not.
    TwinIsDark,
    /// It is bright with the wrong colour, or it is a moon coin in the light.
    WrongLight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CoinState {
    pub position: Vec2,
    pub ring: Ring,
    /// From 0 to 1.
    pub fill: f32,
    /// The direct light on it.
    pub light: f32,
    /// Seconds since it was taken.
    pub taken: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CatState {
    /// From 0 to 1: it stirs at a half and wakes at 1.
    pub alarm: f32,
    /// Whether it feels light now.
    pub lit: bool,
    /// Whether lightning would reach it now.
    pub exposed: bool,
    /// Seconds since it woke.
    pub woke: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SwitchState {
    /// Which of the prop's stops it is at, or on its way to.
    pub stop: usize,
    /// Seconds since it was tapped; infinite if it never was.
    pub tapped: f32,
}
