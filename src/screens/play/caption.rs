//! The words over a room: its name and tip, advice, and the news that a cat woke.

use super::PlayScreen;
use super::layout::Layout;
use crate::rules::{Coin, Phase, Room};
use crate::screens::{Context, names};
use crate::ui::theme::{CREAM, GOLD_BOTTOM, GOLD_TOP, INK, ease_out, ease_pop};
use crate::ui::{Button, Cut, Icon, TextStyle, Tone, Ui, around, text_width};
use macroquad::prelude::{Color, vec2};
use std::fmt::Display;

/// A caption that lies over the room leaves once play has begun and there has been this long to read it.
const READING_SECONDS: f32 = 4.0;
const FOOTER_HEIGHT: f32 = 36.0;

impl PlayScreen {
    pub(super) fn caption(&mut self, cx: &mut Context, layout: &Layout) {
        let (texts, tip) = (cx.texts, names::tip(cx.texts, self.place));
        // Notices and mistakes appear in the same place.
        let clear = f32::from(cx.notices.current().is_none() && self.mistake.is_none());
        if let Some(seconds) = self.play.ended().filter(|_| self.play.phase() == Phase::Woke) {
            cx.ui.opacity = clear * ease_out(seconds / 0.25);
            heading(&mut cx.ui, layout, &texts.get("ui.play.woke"), tip);
            cx.ui.opacity = ease_out(seconds / 0.25);
            let grown = if cx.reduced_motion() { 1.0 } else { 0.8 + 0.2 * ease_pop(seconds / 0.35) };
            let button = Button::new(texts.get("ui.play.retry")).icon(Icon::Retry).tone(Tone::Go);
            if cx.ui.button("retry", around(layout.again, vec2(200.0, 56.0) * grown), button) {
                self.retry();
            }
        } else {
            let (advice, advising) = self.coach.advice().map_or(("", 0.0), |(key, shown)| (texts.get(key), shown));
            let since_read = self.play.time() - READING_SECONDS;
            let staying = match (layout.crowded, self.retried) {
                (false, _) => 1.0,
                // A player who studies the room before starting has to see all of it.
                (true, false) if hides_a_coin(layout, self.play.room()) => 1.0 - ease_out(since_read / 0.8),
                (true, false) => 1.0 - ease_out(self.play.elapsed().min(since_read) / 0.8),
                (true, true) => 0.0,
            };
            cx.ui.opacity = clear * staying * (1.0 - advising);
            let show = if layout.crowded { footer } else { heading };
            show(&mut cx.ui, layout, &names::Title(texts, self.place, self.play.room()), tip);
            cx.ui.opacity = clear * advising;
            line(&mut cx.ui, layout, advice, GOLD_TOP);
        }
        cx.ui.opacity = 1.0;
    }
}

/// A moth counts at the lowest of its flight, or the caption would blink as it came and went.
fn hides_a_coin(layout: &Layout, room: &Room) -> bool {
    let lowest = |coin: &Coin| coin.position.max(coin.position + coin.moth.unwrap_or_default());
    room.coins.iter().any(|coin| layout.to_screen(lowest(coin)).y > layout.tip.bottom() - FOOTER_HEIGHT)
}

fn heading(ui: &mut Ui, layout: &Layout, title: &dyn Display, tip: &str) {
    line(ui, layout, tip, CREAM);
    let rect = layout.title;
    ui.label(title, vec2(rect.center().x, rect.y + 17.0), TextStyle::gold(31.0).outline(3.4, INK).fit(rect.w));
}

/// The title and the tip on one low pill, which covers only floor. The tip comes first if both do not fit.
fn footer(ui: &mut Ui, layout: &Layout, title: &dyn Display, tip: &str) {
    const MARGIN: f32 = 16.0;
    let (mut area, plain) = (layout.tip, TextStyle::new(15.5).left());
    let gold = TextStyle::new(19.0).gradient(GOLD_TOP, GOLD_BOTTOM).left().fit(area.w - 2.0 * MARGIN);
    let title_width = ui.measure(title, gold) + if tip.is_empty() { 0.0 } else { 12.0 };
    let width = title_width + plain.width(tip) + 2.0 * MARGIN;
    if width > area.w && !tip.is_empty() {
        return line(ui, layout, tip, CREAM);
    }
    let rect = area.cut_bottom(FOOTER_HEIGHT).at_most(vec2(width, FOOTER_HEIGHT));
    ui.pill(rect);
    ui.label(title, vec2(rect.x + MARGIN, rect.center().y), gold);
    ui.label(tip, vec2(rect.x + MARGIN + title_width, rect.center().y), plain);
}

fn line(ui: &mut Ui, layout: &Layout, text: &str, color: Color) {
    if !text.is_empty() {
        let size = if text_width(text, 16.0) > layout.tip.w - 32.0 { 14.5 } else { 16.0 };
        ui.bubble(text, layout.tip, f32::from(layout.crowded), TextStyle::new(size).color(color));
    }
}
