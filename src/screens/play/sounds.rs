//! What a round sounds like.

use super::hud::LANDS;
use crate::rules::{Event, Kind, Play, Ring};
use crate::screens::Context;
use crate::sound::Cue;

/// The little that has to be remembered to hear a change.
#[derive(Default)]
pub struct Sounds {
    ring_step: u8,
    ring_waits: bool,
    cat_stirred: bool,
    landed: usize,
}

impl Sounds {
    pub fn update(&mut self, play: &mut Play, cx: &mut Context) {
        let (room, taken) = (play.room().clone(), play.taken());
        for event in play.events() {
            cx.cue(match event {
                Event::Started | Event::RingStarted { .. } | Event::CatNoticed { .. } => continue,
                Event::CoinTaken { .. } => Cue::CoinPop(taken.saturating_sub(1).min(u8::MAX.into()) as u8),
                Event::Switched { prop } => match room.props[prop].kind {
                    Kind::Mirror | Kind::Prism => Cue::Turn,
                    _ if room.props[prop].lamp.is_some() => Cue::Switch,
                    _ => Cue::Slide,
                },
                Event::CatStirred { .. } => {
                    self.cat_stirred = true;
                    Cue::Stir
                }
                Event::CatWoke { .. } => Cue::Meow,
                Event::Thunder => Cue::ThunderWarning,
                Event::Lightning => Cue::Thunder,
                Event::Dawn => Cue::Dawn,
                Event::Won => Cue::Door,
            });
        }

        let waiting = || play.coins().iter().filter(|coin| coin.taken.is_none());
        let filling = waiting().filter(|coin| coin.ring == Ring::Filling);
        let ring_step = filling.map(|coin| (coin.fill * f32::from(Cue::RING_STEPS)).ceil() as u8).max().unwrap_or(0);
        if ring_step > std::mem::replace(&mut self.ring_step, ring_step) {
            cx.cue(Cue::Ring(ring_step - 1));
        }
        let ring_waits = waiting().any(|coin| coin.ring == Ring::CatIsLit);
        if !std::mem::replace(&mut self.ring_waits, ring_waits) && ring_waits {
            cx.cue(Cue::RingWaits);
        }
        if self.cat_stirred && play.cats().iter().all(|cat| cat.alarm == 0.0) {
            self.cat_stirred = false;
            cx.cue(Cue::Purr);
        }
        let landed = play.coins().iter().filter(|coin| coin.taken >= Some(LANDS)).count();
        if landed > std::mem::replace(&mut self.landed, landed) {
            cx.cue(Cue::CoinLand);
        }
    }
}
