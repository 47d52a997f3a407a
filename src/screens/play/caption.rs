//! The words over a room: its name and tip, advice, and the news that a cat woke.

use super::PlayScreen;
use super::layout::Layout;
use crate::rules::Phase;
use crate::screens::{Context, names};
use crate::ui::theme::{GOLD_TOP, INK, ease_out, ease_pop};
use crate::ui::{Button, Icon, TextStyle, Tone, Ui, around, text_width};
use macroquad::prelude::{Rect, vec2};
use std::fmt::Display;

/// A caption that lies over the room leaves once play has begun and there has been this long to read it.
const READING_SECONDS: f32 = 4.0;

impl PlayScreen {
    pub(super) fn caption(&mut self, cx: &mut Context, layout: &Layout) {
        let (texts, tip) = (cx.texts, names::tip(cx.texts, self.place));
        // Notices and mistakes appear in the same place.
        let clear = f32::from(cx.notices.current().is_none() && self.mistake.is_none());
        if let Some(seconds) = self.play.ended().filter(|_| self.play.phase() == Phase::Woke) {
            cx.ui.opacity = clear * ease_out(seconds / 0.25);
            heading(&mut cx.ui, layout.caption, texts.get("ui.play.woke"), tip);
            cx.ui.opacity = ease_out(seconds / 0.25);
            let grown = if cx.reduced_motion() { 1.0 } else { 0.8 + 0.2 * ease_pop(seconds / 0.35) };
            let button = Button::new(texts.get("ui.play.retry")).icon(Icon::Retry).tone(Tone::Go);
            if cx.ui.button("retry", around(layout.again, vec2(200.0, 56.0) * grown), button) {
                self.retry();
            }
        } else {
            let (advice, advising) = self.coach.advice().map_or(("", 0.0), |(key, shown)| (texts.get(key), shown));
            let staying = match (layout.crowded, self.retried) {
                (false, _) => 1.0,
                (true, false) => 1.0 - ease_out(self.play.elapsed().min(self.play.time() - READING_SECONDS) / 0.8),
                (true, true) => 0.0,
            };
            cx.ui.opacity = clear * staying * (1.0 - advising);
            heading(&mut cx.ui, layout.caption, names::Title(texts, self.place, self.play.room()), tip);
            cx.ui.opacity = clear * advising;
            let place = if layout.crowded { Rect { h: 44.0, ..layout.caption } } else { layout.caption };
            cx.ui.bubble(advice, place, 0.5, TextStyle::new(17.0).color(GOLD_TOP));
        }
        cx.ui.opacity = 1.0;
    }
}

/// A gold title that sits on a pill with a line or two in it.
fn heading(ui: &mut Ui, rect: Rect, title: impl Display, tip: &str) {
    if !tip.is_empty() {
        let size = if text_width(tip, 16.0) > rect.w - 32.0 { 14.5 } else { 16.0 };
        ui.bubble(tip, Rect { y: rect.y + 29.0, ..rect }, 0.0, TextStyle::new(size));
    }
    ui.label(title, vec2(rect.center().x, rect.y + 17.0), TextStyle::gold(31.0).outline(3.4, INK).fit(rect.w));
}
