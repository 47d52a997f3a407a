//! Says why a ring is not filling, once the player has been held up by it for a moment.

use crate::rules::{CoinKind, Phase, Play, Ring};

const PATIENCE_SECONDS: f32 = 0.45;
const SHOWN_SECONDS: f32 = 3.5;

#[derive(Default)]
pub struct Coach {
    held_up_for: f32,
    /// The text's key, and the seconds that it has left.
    advice: Option<(&'static str, f32)>,
    /// Each piece of advice is given once in a room.
    given: Vec<&'static str>,
}

impl Coach {
    pub fn update(&mut self, play: &Play, dt: f32) {
        self.advice = self.advice.map(|(key, left)| (key, left - dt)).filter(|advice| advice.1 > 0.0);
        let obstacle = obstacle(play).filter(|key| !self.given.contains(key));
        self.held_up_for = obstacle.map_or(0.0, |_| self.held_up_for + dt);
        if let Some(key) = obstacle.filter(|_| self.held_up_for > PATIENCE_SECONDS && self.advice.is_none()) {
            self.advice = Some((key, SHOWN_SECONDS));
            self.given.push(key);
        }
    }

    /// The key of the text to show, and how clearly, from 0 to 1.
    pub fn advice(&self) -> Option<(&'static str, f32)> {
        self.advice.map(|(key, left)| (key, (left.min(SHOWN_SECONDS - left) / 0.2).min(1.0)))
    }
}

fn obstacle(play: &Play) -> Option<&'static str> {
    const NEAR: f32 = 90.0;
    let waiting = || play.room().coins.iter().zip(play.coins()).filter(|(_, state)| state.taken.is_none());
    if play.phase() != Phase::Playing || waiting().any(|(_, state)| state.ring == Ring::Filling) {
        return None;
    }
    waiting().find_map(|(coin, state)| match state.ring {
        Ring::CatIsLit => Some("ui.advice.cat"),
        // The room's own lamps light coins too, and those are not what the player is trying.
        _ if state.position.distance(play.light()) > NEAR => None,
        Ring::TwinIsDark => Some("ui.advice.twin"),
        Ring::WrongLight if coin.kind == CoinKind::Moon => Some("ui.advice.moon"),
        Ring::WrongLight => Some("ui.advice.colour"),
        Ring::Dark | Ring::Filling => None,
    })
}
