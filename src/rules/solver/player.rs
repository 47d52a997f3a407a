//! Plays what the surveys found through the real rules, at a person's pace, and writes down what it does.

use super::board::{Board, Setting};
use super::survey::{Group, Spot, Survey};
use super::{Recording, Step};
use crate::rules::job::pause;
use crate::rules::{Command, Phase, Play, Pointer, RING_SECONDS, SWITCH_SECONDS, TICK};
use macroquad::prelude::Vec2;

/// Seconds from one tap to the next.
const TAP_SECONDS: f32 = SWITCH_SECONDS + 0.05;
/// The longest that the light is held for one coin.
const HOLD_SECONDS: f32 = RING_SECONDS + 0.4;
const TICKS_IN_A_SLICE: u32 = 30;

pub struct Player<'a> {
    pub play: Play,
    pub steps: Vec<Step>,
    pub recording: Recording,
    board: &'a Board,
    surveys: &'a [Survey],
}

impl<'a> Player<'a> {
    pub fn new(play: Play, board: &'a Board, surveys: &'a [Survey]) -> Self {
        Self { play, steps: Vec::new(), recording: Recording::default(), board, surveys }
    }

    /// Takes every group, nearest setting first. The error is the coin at which it came to grief.
    pub async fn win(&mut self, groups: &[Group]) -> Result<(), usize> {
        let spots = |(setting, survey): (Setting, &'a Survey)| {
            survey.spots.iter().zip(groups).filter_map(move |(spot, group)| Some((group[0], setting, (*spot)?)))
        };
        let mut ways: Vec<(usize, Setting, Spot)> = self.surveys.iter().enumerate().flat_map(spots).collect();
        loop {
            let now = self.board.setting_of(&self.play);
            let Some(&(coin, setting, spot)) = ways.iter().min_by_key(|way| self.board.distance(now, way.1)) else {
                return Ok(());
            };
            ways.retain(|way| way.0 != coin);
            if self.play.coins()[coin].taken.is_none() {
                self.take(coin, setting, spot).await;
            } else if setting == now && spot.from.is_none() {
                // It came along with another coin, but a shakier hand may not be so lucky.
                self.steps.push(Step::Hold { at: spot.aim, coin, from: None });
            }
            if self.play.coins()[coin].taken.is_none() {
                return Err(coin);
            }
        }
    }

    async fn take(&mut self, coin: usize, setting: Setting, spot: Spot) {
        self.sit_out_lightning(setting, spot).await;
        self.set_switches(setting).await;
        let mut from = None;
        if let Some(start) = spot.from {
            let delay = (start - self.play.time()).rem_euclid(self.play.room().period);
            self.rest(spot.aim, delay).await;
            from = Some(start);
        }
        if self.play.coins()[coin].taken.is_none() {
            self.steps.push(Step::Hold { at: spot.aim, coin, from });
            self.send(Command::Aim(spot.aim));
            self.wait(HOLD_SECONDS, |play| play.coins()[coin].taken.is_some()).await;
        }
    }

    /// Takes cover first, unless there is time to take the coin and get back under cover before the strike.
    async fn sit_out_lightning(&mut self, goal: Setting, spot: Spot) {
        let Some(storm) = self.play.room().storm else { return };
        let (board, now) = (self.board, self.board.setting_of(&self.play));
        let shelter_near = |setting: Setting| {
            let shelters = (0..board.count()).filter(|&shelter| board.shelters[shelter]);
            shelters.min_by_key(|&shelter| board.distance(setting, shelter)).unwrap_or(setting)
        };
        let taps = board.distance(now, goal) + board.distance(goal, shelter_near(goal));
        let needed =
            taps as f32 * TAP_SECONDS + 2.0 * HOLD_SECONDS + spot.from.map_or(0.0, |_| self.play.room().period);
        if self.play.lightning_in().unwrap_or(storm.every) < needed {
            self.set_switches(shelter_near(now)).await;
            self.rest(spot.aim, self.play.lightning_in().unwrap_or(0.0) + TAP_SECONDS).await;
        }
    }

    async fn set_switches(&mut self, goal: Setting) {
        let route = self.board.route_to(goal);
        while let Some(prop) = route.taps[self.board.setting_of(&self.play)].filter(|_| self.play.ended().is_none()) {
            let at = self.play.switch_area(prop).center();
            self.steps.push(Step::Tap { at, prop });
            if self.play.room().pointer != Pointer::Sun {
                self.send(Command::Aim(at));
            }
            self.send(Command::Tap(prop));
            self.wait(TAP_SECONDS, |_| false).await;
        }
    }

    async fn rest(&mut self, near: Vec2, seconds: f32) {
        let at = self.surveys[self.board.setting_of(&self.play)].haven_near(near).unwrap_or(self.play.aim());
        self.steps.push(Step::Rest { at, seconds });
        self.send(Command::Aim(at));
        self.wait(seconds, |_| false).await;
    }

    fn send(&mut self, command: Command) {
        self.recording.commands.push((self.recording.ticks, command));
        self.play.apply(command);
    }

    async fn wait(&mut self, seconds: f32, is_done: impl Fn(&Play) -> bool) {
        for _ in 0..(seconds / TICK).round() as u32 {
            if matches!(self.play.phase(), Phase::Woke | Phase::Won) || is_done(&self.play) {
                return;
            }
            self.play.tick();
            self.recording.ticks += 1;
            if self.recording.ticks.is_multiple_of(TICKS_IN_A_SLICE) {
                pause().await;
            }
        }
    }
}
