//! One tick of the rules.

use super::sense::{self, CAT_NOTICES, COIN_NEEDS};
use super::{Event, Outcome, Phase, Play, RING_SECONDS, Ring, SWITCH_SECONDS, TICK, TICKS_PER_SECOND};
use crate::rules::{Pose, Stop};
use macroquad::prelude::vec2;

const RING_DRAIN_SECONDS: f32 = 0.4;
/// How long full light takes to wake a cat, and darkness to settle it again.
const ALARM_SECONDS: f32 = 1.2;
const ALARM_DRAIN_SECONDS: f32 = 3.0;
/// The faintest light that a cat notices alarms it at this share of the full rate.
const FAINT_ALARM: f32 = 0.5;
const STIRS_AT: f32 = 0.5;
/// How long before it strikes lightning is announced.
pub const THUNDER_SECONDS: f32 = 4.0;

impl Play {
    /// Runs the rules for one [`TICK`].
    pub fn tick(&mut self) {
        self.ticks += 1;
        self.age();
        self.move_things();
        if self.phase == Phase::Waiting {
            let time = self.time();
            self.aim = self.room.start + self.room.wander * vec2(libm::sinf(0.7 * time), libm::sinf(1.3 * time));
        }
        self.point();
        if self.phase == Phase::Playing {
            self.run_clock();
            self.alarm_cats();
        }
        self.fill_rings();
        self.update_picture();
    }

    fn age(&mut self) {
        let coins = self.coins.iter_mut().flat_map(|coin| &mut coin.taken);
        let cats = self.cats.iter_mut().flat_map(|cat| &mut cat.woke);
        let switches = self.switches.iter_mut().map(|(switch, _)| &mut switch.tapped);
        coins.chain(cats).chain(switches).chain(&mut self.ended).for_each(|seconds| *seconds += TICK);
    }

    pub(super) fn move_things(&mut self) {
        let (time, room, switches) = (self.time(), &self.room, &self.switches);
        self.stage.arrange(time, |prop| {
            let (switch, from) = switches[prop];
            let to = room.props[prop].stops[switch.stop];
            let left = 1.0 - switch.tapped / SWITCH_SECONDS;
            if left <= 0.0 {
                return to;
            }
            let back = left * left * left;
            let angle = to.pose.angle + (from.angle - to.pose.angle) * back;
            Stop { pose: Pose { position: to.pose.position.lerp(from.position, back), angle }, ..to }
        });
        for (index, coin) in self.coins.iter_mut().enumerate().filter(|(_, coin)| coin.taken.is_none()) {
            coin.position = room.coin_position(index, time);
        }
        for (cat, state) in room.cats.iter().zip(&mut self.cats) {
            state.exposed = !self.stage.is_sheltered(cat);
        }
    }

    fn run_clock(&mut self) {
        let was_night = self.dawn() < 1.0;
        self.ticks_played += 1;
        if was_night && self.dawn() >= 1.0 {
            self.stars.before_dawn = false;
            self.events.push(Event::Dawn);
        }
        let Some(left) = self.ticks_to_strike() else { return };
        if left == THUNDER_SECONDS as u32 * TICKS_PER_SECOND {
            self.events.push(Event::Thunder);
        }
        if left == 0 {
            self.events.push(Event::Lightning);
            self.cats.iter_mut().filter(|cat| cat.exposed).for_each(|cat| cat.alarm = f32::INFINITY);
        }
    }

    fn alarm_cats(&mut self) {
        for (index, (cat, state)) in self.room.cats.iter().zip(&mut self.cats).enumerate() {
            let light = self.stage.light_on_cat(cat, self.flashlight.as_ref());
            let before = state.alarm;
            state.lit = light >= CAT_NOTICES;
            let rate = match state.lit {
                true => (light / COIN_NEEDS).clamp(FAINT_ALARM, 1.0) / ALARM_SECONDS,
                false => -1.0 / ALARM_DRAIN_SECONDS,
            };
            state.alarm = (before + rate * TICK).clamp(0.0, 1.0);
            if before == 0.0 && state.lit {
                self.events.push(Event::CatNoticed { cat: index });
            }
            if before < STIRS_AT && state.alarm >= STIRS_AT {
                self.stars.quiet = false;
                self.events.push(Event::CatStirred { cat: index });
            }
            if state.alarm >= 1.0 {
                (state.woke, self.ended, self.phase) = (Some(0.0), Some(0.0), Phase::Woke);
                self.events.push(Event::CatWoke { cat: index });
            }
        }
    }

    fn fill_rings(&mut self) {
        let playing = self.phase == Phase::Playing;
        for (coin, state) in self.room.coins.iter().zip(&mut self.coins).filter(|(_, state)| state.taken.is_none()) {
            let light = self.stage.light_on(state.position, self.flashlight.as_ref());
            state.light = sense::brightness(light);
            state.ring = match playing {
                true if sense::pleases(coin.kind, light) => Ring::Filling,
                true if state.light >= COIN_NEEDS => Ring::WrongLight,
                _ => Ring::Dark,
            };
        }
        let cat_is_lit = self.cats.iter().any(|cat| cat.lit);
        for index in 0..self.coins.len() {
            let is_dark = |twin: usize| matches!(self.coins[twin].ring, Ring::Dark | Ring::WrongLight);
            let twin_is_dark = self.room.twins_of(index).any(is_dark);
            let coin = &mut self.coins[index];
            match coin.ring {
                _ if coin.taken.is_some() => continue,
                Ring::Filling if twin_is_dark => coin.ring = Ring::TwinIsDark,
                Ring::Filling if cat_is_lit => coin.ring = Ring::CatIsLit,
                _ => {}
            }
            if coin.ring == Ring::Filling && coin.fill == 0.0 {
                self.events.push(Event::RingStarted { coin: index });
            }
            let rate = match coin.ring {
                Ring::Filling => 1.0 / RING_SECONDS,
                Ring::CatIsLit => 0.0,
                _ => -1.0 / RING_DRAIN_SECONDS,
            };
            coin.fill = (coin.fill + rate * TICK).clamp(0.0, 1.0);
            if coin.fill >= 1.0 {
                coin.taken = Some(0.0);
                self.events.push(Event::CoinTaken { coin: index });
            }
        }
        if playing && self.taken() == self.coins.len() {
            (self.stars.finished, self.ended, self.phase) = (true, Some(0.0), Phase::Won);
            self.outcome = Some(Outcome { stars: self.stars, coins: self.coins.len() as u32 });
            self.events.push(Event::Won);
        }
    }
}
