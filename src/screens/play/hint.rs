//! Buying a hint. Coins are spent only once the solver has found one.

use super::layout::Layout;
use crate::rules::{HINT_PRICE, Hint, Job, Place, Play};
use crate::screens::Context;
use crate::sound::Cue;
use crate::ui::{TextStyle, Ui};
use macroquad::prelude::Vec2;

/// Each step of the search takes under a millisecond.
const STEPS_A_FRAME: usize = 8;

/// `None` where hints are free: the first room, before there is anything to pay with, and files, which pay nothing.
pub fn price(place: Place) -> Option<u32> {
    (!matches!(place, Place::House(0) | Place::File)).then_some(HINT_PRICE)
}

pub struct Hinting {
    price: Option<u32>,
    search: Option<Job<Option<Hint>>>,
    shown: Option<Hint>,
}

impl Hinting {
    pub fn new(place: Place) -> Self {
        Self { price: price(place), search: None, shown: None }
    }

    pub fn ask(&mut self, play: &Play, cx: &mut Context) {
        if self.search.is_some() || self.marker(play).is_some() {
            cx.cue(Cue::Hint);
        } else if Some(cx.progress().coins()) < self.price {
            refuse(cx);
        } else {
            self.search = Some(play.hint());
        }
    }

    pub fn update(&mut self, play: &Play, cx: &mut Context) {
        self.shown.take_if(|hint| hint.marker(play).is_none());
        let Some(found) = self.search.as_mut().and_then(|search| (0..STEPS_A_FRAME).find_map(|_| search.step())) else {
            return;
        };
        self.search = None;
        match found {
            None => cx.notify(cx.texts.get("ui.notice.no-hint")),
            // The player got there first.
            Some(hint) if hint.marker(play).is_none() => {}
            Some(_) if self.price.is_some() && cx.store.update(|progress| progress.buy_hint()).is_err() => refuse(cx),
            Some(hint) => {
                self.shown = Some(hint);
                cx.cue(Cue::Hint);
            }
        }
    }

    /// Where a spot is safe only now and then, shows the seconds until it is.
    pub fn count_down(&self, play: &Play, ui: &mut Ui, layout: &Layout) {
        let wait = self.shown.as_ref().and_then(|hint| hint.due_in(play)).filter(|&wait| wait > 0.0);
        if let Some((wait, marker)) = wait.zip(self.marker(play)) {
            ui.label(wait.ceil() as u32, layout.to_screen(marker), TextStyle::gold(22.0));
        }
    }

    pub fn marker(&self, play: &Play) -> Option<Vec2> {
        self.shown.as_ref()?.marker(play)
    }
}

fn refuse(cx: &mut Context) {
    cx.cue(Cue::Denied);
    cx.notify(cx.texts.fill("ui.notice.hint-price", &[("price", &HINT_PRICE)]));
}
