//! Frame time, draw calls and quality, for reporting figures from a real device.

use crate::platform::Platform;
use crate::ui::theme::GOLD;
use crate::ui::{Cut, GAP, TextStyle, Texts, Ui};
use macroquad::prelude::vec2;

/// Figures hold still this long, so that they can be read.
const SPELL_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Default)]
struct Spell {
    seconds: f32,
    frames: f32,
    worst: f32,
}

#[derive(Default)]
pub struct Overlay {
    running: Spell,
    shown: Spell,
}

impl Overlay {
    pub fn update(&mut self, ui: &mut Ui, texts: Texts, platform: &Platform) {
        let Spell { seconds, frames, worst } = self.running;
        let frame = platform.frame_seconds;
        self.running = Spell { seconds: seconds + frame, frames: frames + 1.0, worst: worst.max(frame) };
        if self.running.seconds >= SPELL_SECONDS {
            self.shown = std::mem::take(&mut self.running);
        }

        ui.opacity = 1.0;
        let mut area = ui.view.safe.inset(GAP);
        // Clear of the bottom row of buttons.
        area.cut_bottom(48.0);
        let rect = area.cut_bottom(68.0).cut_left(240.0);
        ui.pill(rect);
        let style = TextStyle::new(14.0).left().fit(rect.w - 28.0);
        let line = |index: f32| rect.point() + vec2(14.0, 16.0 + 18.0 * index);
        let mean = self.shown.seconds / self.shown.frames.max(1.0);
        let (fps, mean, worst) = (1.0 / mean.max(0.001), mean * 1000.0, self.shown.worst * 1000.0);
        let (fps, mean, worst) = (format_args!("{fps:.0}"), format_args!("{mean:.1}"), format_args!("{worst:.0}"));
        let times = [("fps", &fps as _), ("mean", &mean as _), ("worst", &worst as _)];
        ui.label(texts.fill("ui.overlay.time", &times), line(0.0), style.color(GOLD));

        let (draws, pixels, ratio) = (platform.draw_calls(), ui.view.pixels, platform.viewport.pixel_ratio);
        let size = format_args!("{}x{} ({ratio:.2}x)", pixels.x, pixels.y);
        let counts = [("draws", draws.as_ref().map_or(&"?" as _, |draws| draws as _)), ("size", &size as _)];
        ui.label(texts.fill("ui.overlay.draws", &counts), line(1.0), style);

        let key = if platform.quality.is_pinned() { "ui.overlay.pinned" } else { "ui.overlay.adapting" };
        ui.label(texts.fill(key, &[("divisor", &platform.quality.map_divisor())]), line(2.0), style);
    }
}
