//! One round in one room, on a fixed tick: commands go in, events come out.

mod outcome;
mod picture;
mod scenery;
pub(super) mod sense;
pub(super) mod stage;
mod state;
mod step;

pub use outcome::{Outcome, Stars};
pub use scenery::ambient;
pub use state::{CatState, CoinState, Command, Event, Phase, Ring, SwitchState};
pub use step::THUNDER_SECONDS;

use super::{Pose, Room, Stop};
use crate::light::{BeamLeg, Light, Scene};
use macroquad::prelude::{Rect, Vec2};
use stage::Stage;
use std::rc::Rc;

pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds in one step of the rules.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// How long a ring takes to fill.
pub const RING_SECONDS: f32 = 0.6;
/// How long a switch takes to reach its next stop.
pub const SWITCH_SECONDS: f32 = 0.3;
/// The most time that one frame may bring, so that a stall never wakes the cat.
const LONGEST_FRAME: f32 = 0.25;
/// How far the pointer may drift from where it tapped a switch and still count as on it.
const HOOD_SLACK: f32 = 24.0;

pub struct Play {
    room: Rc<Room>,
    stage: Stage,
    picture: Scene,
    calm: bool,
    phase: Phase,
    ticks: u32,
    ticks_played: u32,
    /// Time that `advance` was given and has not yet run.
    spare: f32,
    ended: Option<f32>,
    aim: Vec2,
    /// Where the light was held on a switch when it was tapped, since that switch may slide from under it.
    /// The flashlight does not open there onto a cat.
    hooded_at: Option<Vec2>,
    flashlight: Option<Light>,
    /// For every prop, with the pose that it last set off from.
    switches: Vec<(SwitchState, Pose)>,
    coins: Vec<CoinState>,
    cats: Vec<CatState>,
    stars: Stars,
    outcome: Option<Outcome>,
    events: Vec<Event>,
}

impl Play {
    pub fn new(room: impl Into<Rc<Room>>) -> Self {
        Self::on(Stage::new(room.into()))
    }

    pub(super) fn on(stage: Stage) -> Self {
        let room = stage.room.clone();
        let untouched = SwitchState { stop: 0, tapped: f32::INFINITY };
        let mut play = Self {
            picture: stage.scene().clone(),
            stage,
            calm: false,
            phase: Phase::Waiting,
            ticks: 0,
            ticks_played: 0,
            spare: 0.0,
            ended: None,
            aim: room.start,
            hooded_at: None,
            flashlight: None,
            switches: room.props.iter().map(|prop| (untouched, prop.pose())).collect(),
            coins: vec![CoinState::default(); room.coins.len()],
            cats: vec![CatState::default(); room.cats.len()],
            stars: Stars { finished: false, ..Stars::ALL },
            outcome: None,
            events: Vec::with_capacity(16),
            room,
        };
        play.move_things();
        play.point();
        play.update_picture();
        play
    }

    /// Starts the room again, waiting for the first input.
    pub fn retry(&mut self) {
        *self = Self { calm: self.calm, ..Self::on(self.stage.clone()) };
    }

    /// Takes effect at once, so that the light never lags the pointer. A command that makes no sense is ignored.
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Aim(aim) if aim.is_finite() => {
                self.aim = aim.clamp(Vec2::ZERO, self.room.size);
                self.hooded_at = self.hooded_at.filter(|tapped| tapped.distance(self.aim) < HOOD_SLACK);
            }
            Command::Tap(prop) if self.ended.is_none() && self.room.switches().any(|switch| switch == prop) => {
                if self.phase == Phase::Waiting {
                    self.aim = self.room.start;
                }
                self.hooded_at = self.stage.switch_at(self.aim).map(|_| self.aim).or(self.hooded_at);
                let stop = (self.switch(prop).stop + 1) % self.room.props[prop].stops.len();
                self.switches[prop] = (SwitchState { stop, tapped: 0.0 }, self.stage.stop(prop).pose);
                self.events.push(Event::Switched { prop });
            }
            Command::Aim(_) | Command::Tap(_) => return,
        }
        if self.phase == Phase::Waiting {
            self.phase = Phase::Playing;
            self.events.insert(0, Event::Started);
        }
        self.point();
        self.update_picture();
    }

    /// Runs as many ticks as have fallen due, so that play is the same at any frame rate.
    pub fn advance(&mut self, seconds: f32) {
        self.spare += if seconds > 0.0 { seconds.min(LONGEST_FRAME) } else { 0.0 };
        // The slack keeps a 60 Hz screen from alternating between no tick and two.
        while self.spare >= TICK * 0.9 {
            self.spare -= TICK;
            self.tick();
        }
    }

    /// What has happened since this was last called.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    /// The win, once and only once.
    pub fn take_outcome(&mut self) -> Option<Outcome> {
        self.outcome.take()
    }

    /// Calms flicker and lightning in [`Play::scene`]. No rule changes.
    pub fn set_reduced_motion(&mut self, calm: bool) {
        self.calm = calm;
    }

    pub fn room(&self) -> &Rc<Room> {
        &self.room
    }

    /// Every light and occluder as it is now, to be drawn. The flashlight is the last light.
    pub fn scene(&self) -> &Scene {
        &self.picture
    }

    pub fn beam_legs(&self) -> &[BeamLeg] {
        self.stage.probe().beam_legs()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Seconds since the room opened: the clock of everything that moves by itself.
    pub fn time(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    /// Seconds of play, from the first input to the end.
    pub fn elapsed(&self) -> f32 {
        self.ticks_played as f32 * TICK
    }

    /// Seconds since the round was won or a cat woke.
    pub fn ended(&self) -> Option<f32> {
        self.ended
    }

    /// How much of the night has gone, from 0 to 1.
    pub fn dawn(&self) -> f32 {
        (self.elapsed() / self.room.dawn).min(1.0)
    }

    /// How far the door has opened, from 0 to 1.
    pub fn door(&self) -> f32 {
        self.ended.filter(|_| self.phase == Phase::Won).map_or(0.0, |seconds| (seconds / 0.7).min(1.0))
    }

    /// Seconds until lightning strikes. It is announced for the last [`THUNDER_SECONDS`].
    pub fn lightning_in(&self) -> Option<f32> {
        self.ticks_to_strike().filter(|_| self.phase == Phase::Playing).map(|ticks| ticks as f32 * TICK)
    }

    /// The stars that are not yet lost, and `finished` once won.
    pub fn stars(&self) -> Stars {
        self.stars
    }

    /// Where the player points, which may be inside a solid.
    pub fn aim(&self) -> Vec2 {
        self.aim
    }

    /// Where the flashlight or the sun is.
    pub fn light(&self) -> Vec2 {
        self.flashlight.as_ref().map_or_else(|| self.room.sun_position(self.aim.x), |light| light.position)
    }

    pub fn coins(&self) -> &[CoinState] {
        &self.coins
    }

    /// How many coins have been taken.
    pub fn taken(&self) -> usize {
        self.coins.iter().filter(|coin| coin.taken.is_some()).count()
    }

    pub fn cats(&self) -> &[CatState] {
        &self.cats
    }

    /// A prop's pose, and its lamp's colour, as they are now.
    pub fn prop(&self, prop: usize) -> Stop {
        self.stage.stop(prop)
    }

    pub fn switch(&self, prop: usize) -> SwitchState {
        self.switches[prop].0
    }

    /// Where a tap works this switch.
    pub fn switch_area(&self, prop: usize) -> Rect {
        self.stage.switch_area(prop)
    }

    /// The switch that a tap here works.
    pub fn switch_at(&self, point: Vec2) -> Option<usize> {
        self.stage.switch_at(point)
    }

    /// The switch that Enter works.
    pub fn nearest_switch(&self) -> Option<usize> {
        self.stage.nearest(self.room.switches(), self.aim)
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    fn ticks_to_strike(&self) -> Option<u32> {
        let every = (self.room.storm?.every / TICK).round() as u32;
        Some(every - 1 - (self.ticks_played + every - 1) % every)
    }

    fn point(&mut self) {
        self.flashlight = self.stage.point(self.aim, false);
        let is_settled = self.switches.iter().all(|(switch, _)| switch.tapped >= SWITCH_SECONDS);
        if self.hooded_at.is_some() && (!is_settled || self.stage.lights_a_cat(self.flashlight.as_ref())) {
            self.flashlight = self.stage.point(self.aim, true);
        }
    }

    fn update_picture(&mut self) {
        let elapsed = self.elapsed() + self.ended.unwrap_or(0.0);
        let moment = picture::Moment { time: self.time(), elapsed, dawn: self.dawn(), calm: self.calm };
        picture::update(&mut self.picture, &self.stage, self.flashlight.as_ref(), moment);
    }
}
