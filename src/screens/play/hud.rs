//! What is shown around the room during play.

use super::layout::Layout;
use crate::rules::{COIN_RADIUS, Play};
use crate::ui::theme::{CREAM, GOLD, GOLD_BOTTOM, GOLD_TOP, INK, MIST, NIGHT, ROSE, ease_out, fade, mix};
use crate::ui::{Icon, Plate, TextStyle, Ui, around};
use macroquad::prelude::{Rect, Vec2, vec2};
use std::f32::consts::PI;

/// Seconds after a coin is taken at which it leaves for the counter, and arrives.
const LEAVES: f32 = crate::art::room::POP_SECONDS;
pub const LANDS: f32 = 0.85;
const COUNTER_COIN: f32 = 15.0;

/// The coins taken so far, and those on their way.
pub fn counter(ui: &mut Ui, play: &Play, layout: &Layout, calm: bool) {
    let since_landing =
        || play.coins().iter().filter_map(|coin| Some(coin.taken? - LANDS)).filter(|since| *since >= 0.0);
    let glow = 1.0 - ease_out(since_landing().fold(1.0, f32::min) / 0.45);
    let swell = if calm { 1.0 } else { 1.0 + 0.3 * glow };
    let (rect, home) = (layout.counter, layout.counter.point() + layout.counter.h / 2.0);
    ui.pill(rect);
    ui.plate(Plate::new(rect, 20.0, fade(GOLD, glow)).stroke(2.5));
    let style = TextStyle::new(22.0 * swell).color(mix(CREAM, GOLD, glow)).fit(rect.w - rect.h - 4.0);
    let count = format_args!("{}/{}", since_landing().count(), play.coins().len());
    ui.label(count, rect.center() + vec2(rect.h * 0.36, 0.0), style);
    ui.coin(home, COUNTER_COIN * swell);

    for coin in play.coins() {
        let Some(seconds) = coin.taken.filter(|seconds| (LEAVES..LANDS).contains(seconds)) else { continue };
        let progress = (seconds - LEAVES) / (LANDS - LEAVES);
        let at = |progress: f32| flight(layout.to_screen(coin.position), home, progress.max(0.0));
        for spark in 1..if calm { 0 } else { 6 } {
            let behind = spark as f32;
            let style = TextStyle::new(20.0 - 2.5 * behind).color(GOLD_TOP).faded(1.0 - 0.15 * behind);
            ui.icon(Icon::Sparkle, at(progress - 0.045 * behind) + Vec2::from_angle(2.4 * behind) * 6.0, style);
        }
        let radius = COIN_RADIUS * layout.scale();
        ui.coin(at(progress), (radius + (COUNTER_COIN - radius) * progress) * (1.0 + 0.25 * (progress * PI).sin()));
    }
}

/// A curve that swings out before it speeds home.
fn flight(from: Vec2, to: Vec2, progress: f32) -> Vec2 {
    let (along, bend) = (progress * progress, vec2(from.x - (to.x - from.x) * 0.15, from.y + (to.y - from.y) * 0.75));
    from.lerp(bend, along).lerp(bend.lerp(to, along), along)
}

/// The two stars that can be lost: a cat over its calm, and a clock over what is left of the night.
pub fn goals(ui: &mut Ui, play: &Play, rect: Rect) {
    let (alarm, stars) = (super::alarm(play), play.stars());

    let gauges = [
        (Icon::Cat, stars.quiet, 1.0 - alarm, alarm * 2.0),
        (Icon::Clock, stars.before_dawn, 1.0 - play.dawn(), play.dawn() * 5.0 - 4.0),
    ];
    ui.pill(rect);
    for (index, (icon, kept, left, worry)) in gauges.into_iter().enumerate() {
        let centre = rect.center() + vec2(index as f32 * 40.0 - 20.0, 0.0);
        let lost = mix(MIST, INK, 0.55);
        ui.icon(icon, centre - vec2(3.0, 4.0), TextStyle::new(18.0).color(if kept { CREAM } else { lost }));
        let star = TextStyle::new(12.0).outline(1.6, INK);
        ui.icon(
            Icon::Star,
            centre + vec2(9.0, -1.0),
            if kept { star.gradient(GOLD_TOP, GOLD_BOTTOM) } else { star.color(lost) },
        );
        let track = around(centre + vec2(0.0, 11.0), vec2(26.0, 4.0));
        ui.plate(Plate::new(track, 2.0, mix(NIGHT, MIST, 0.2)));
        ui.plate(Plate::new(Rect { w: track.w * left, ..track }, 2.0, mix(GOLD, ROSE, worry)).faded(left * 20.0));
    }
}
