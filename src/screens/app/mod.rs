//! The loop.

mod autopilot;
mod game;
mod link;
mod notices;
mod overlay;
mod report;
mod shot;

pub use autopilot::Autopilot;
pub use game::Game;
pub use link::run_link;
pub(super) use notices::Notices;
pub use shot::Shot;

use super::Gfx;
use super::context::day_number;
use crate::light::Settings;
use crate::platform::{Pace, Platform, share_seed, today};
use overlay::Overlay;
use std::error::Error;

/// Plays until the window closes.
pub async fn run(mut game: Game) -> Result<(), Box<dyn Error>> {
    let mut platform = Platform::new();
    let mut gfx = Gfx::new()?;
    let mut overlay = Overlay::default();
    loop {
        // Input, then the rules and the interface.
        platform.begin_frame();
        if platform.graphics_lost {
            gfx = Gfx::new()?;
        }
        if platform.input.pressed.is_some() || !platform.input.keys.is_empty() {
            // An installed game stays open past midnight.
            game.cx.surroundings.day = day_number(today());
        }
        game.cx.frame_seconds = platform.frame_seconds;
        game.update(&platform.input, &platform.viewport, platform.dt);

        // What that asks of the outside world.
        let settings = game.cx.settings();
        platform.quality.pin(settings.full_quality);
        platform.speaker.set_muted(settings.muted);
        for &cue in game.cues() {
            platform.speaker.play(cue);
        }
        if let Some(seed) = game.cx.shared.take() {
            share_seed(seed);
        }
        if settings.overlay {
            overlay.update(&mut game.cx.ui, game.cx.texts, &platform);
        }

        // The scene, its light, what glows, and last the interface.
        gfx.lighting.settings = Settings { map_divisor: platform.quality.map_divisor(), ..Settings::default() };
        game.draw(&mut gfx);

        platform.report(|report| game.report(report));
        platform.end_frame(if game.is_still() && !settings.overlay { Pace::Still } else { Pace::Lively }).await;
    }
}
