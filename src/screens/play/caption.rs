//! The words over a room: its name and tip, advice, and the news that a cat woke.

use super::PlayScreen;
use super::layout::Layout;
use crate::rules::Phase;
use crate::screens::{Context, names};
use crate::ui::theme::{GOLD_TOP, INK, NIGHT, ease_out, ease_pop, fade};
use crate::ui::{Button, Cut, Icon, Plate, TextStyle, Tone, Ui, around, text_width};
use macroquad::prelude::{Rect, vec2};
use std::fmt::Display;

/// A caption that lies over the room leaves after this much play.
const CAPTION_SECONDS: f32 = 3.5;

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
                (true, false) => 1.0 - ease_out((self.play.elapsed() - CAPTION_SECONDS) / 0.5),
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

/// A title with a line or two under it, on a shade that quiets the picture behind.
fn heading(ui: &mut Ui, mut rect: Rect, title: impl Display, tip: &str) {
    let size = if text_width(tip, 17.0) > rect.w { 15.0 } else { 17.0 };
    let height = Ui::paragraph_height(tip, size, rect.w);
    let shade = vec2(text_width(tip, size).clamp(140.0, rect.w.max(140.0)) + 30.0, 50.0 + height);
    let middle = vec2(rect.center().x, rect.y + 20.0 + height / 2.0);
    ui.plate(Plate::new(around(middle, shade), 40.0, fade(NIGHT, 0.55)).blur(50.0));
    ui.label(title, rect.cut_top(34.0).center(), TextStyle::gold(30.0).fit(rect.w));
    ui.paragraph(tip, Rect { y: rect.y - 2.0, h: height, ..rect }, TextStyle::new(size).outline(1.8, INK));
}
