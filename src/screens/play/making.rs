//! The wait for a generated room, which is made a little each frame.

use super::PlayScreen;
use crate::rules::{Generated, Job, Place};
use crate::screens::{Context, Gfx, Screen, night};
use crate::ui::theme::{GOLD, MIST, ease_out};
use crate::ui::{Icon, Plate, TextStyle};
use macroquad::prelude::vec2;

/// Each step takes under a millisecond.
const STEPS_A_FRAME: usize = 14;

pub struct MakingScreen {
    pub place: Place,
    pub job: Job<Generated>,
}

impl Screen for MakingScreen {
    fn name(&self) -> &'static str {
        "making"
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(Generated { room, .. }) = (0..STEPS_A_FRAME).find_map(|_| self.job.step()) {
            cx.replace(PlayScreen::new(self.place, room));
        }
        cx.header("", 0.0);
        let (centre, ui) = (cx.ui.view.safe.center(), &mut cx.ui);
        ui.opacity = ease_out(cx.time / 0.4);
        ui.icon(Icon::Cat, centre - vec2(0.0, 44.0), TextStyle::new(72.0));
        ui.label(cx.texts.get("ui.play.making"), centre + vec2(0.0, 20.0), TextStyle::new(20.0).color(MIST).fit(290.0));
        for dot in [-1.0, 0.0, 1.0] {
            ui.plate(
                Plate::disc(centre + vec2(dot * 18.0, 54.0), 4.0, GOLD).faded(0.6 + 0.4 * (cx.time * 6.0 - dot).sin()),
            );
        }
    }

    fn draw(&mut self, cx: &Context, _: &mut Gfx) {
        night::sky(cx);
    }
}
