//! The reward, the album and its packs.

use super::{Context, Gfx, Screen};
use crate::rules::Reward;
use crate::ui::theme::NIGHT;
use crate::ui::{Button, Cut, Tone};
use macroquad::prelude::{clear_background, vec2};

/// What [`target`] accepts, for error messages.
pub const TARGETS: &[&str] = &["album"];

/// The screen that a target names. The context's store is in memory, and may be filled for the picture.
pub fn target(name: &str, _: &mut Context) -> Option<Box<dyn Screen>> {
    (name == "album").then(|| Box::new(AlbumScreen::default()) as _)
}

/// Shows a reward that is already saved. Going back leads on to the next room.
pub struct RewardScreen {
    reward: Reward,
}

impl RewardScreen {
    pub fn new(reward: Reward) -> Self {
        Self { reward }
    }
}

impl Screen for RewardScreen {
    fn name(&self) -> &'static str {
        "reward"
    }

    fn update(&mut self, cx: &mut Context) {
        let rect = cx.ui.view.safe.at_most(vec2(200.0, 56.0));
        if cx.ui.button("claim", rect, Button::new("+").price(self.reward.coins).tone(Tone::Go)) {
            cx.back();
        }
    }

    fn draw(&mut self, _: &Context, _: &mut Gfx) {
        clear_background(NIGHT);
    }
}

#[derive(Default)]
pub struct AlbumScreen {}

impl Screen for AlbumScreen {
    fn name(&self) -> &'static str {
        "album"
    }

    fn update(&mut self, cx: &mut Context) {
        cx.header(cx.texts.get("ui.menu.album"), 0.0);
    }

    fn draw(&mut self, _: &Context, _: &mut Gfx) {
        clear_background(NIGHT);
    }
}
