//! What the interface shows this frame. It is listed without a window and painted last, so it is never darkened.

use super::theme::{INK, NIGHT, PANEL_BOTTOM, PANEL_TOP, RIM, fade, mix};
use super::{Cut, GAP, Icon, Pen, Plate, TOUCH, TextStyle, Ui, around, font};
use crate::art::{coin, paint::Painter};
use macroquad::prelude::{Rect, Vec2, draw_rectangle, set_camera, vec2};
use std::fmt::{Display, Write};
use std::ops::Range;

/// The distance between lines of a paragraph, in ems.
const LEADING: f32 = 1.3;

pub(super) enum Mark {
    Plate(Plate),
    /// A range of [`Ui::words`].
    Text(Range<usize>, Vec2, TextStyle),
    Icon(Icon, Vec2, TextStyle),
    /// Centre, radius and opacity.
    Coin(Vec2, f32, f32),
    /// Its darkness.
    Veil(f32),
}

impl Ui {
    pub fn plate(&mut self, plate: Plate) {
        self.mark(Mark::Plate(plate.faded(self.opacity)));
    }

    pub fn icon(&mut self, icon: Icon, centre: Vec2, style: TextStyle) {
        self.mark(Mark::Icon(icon, centre, style.faded(self.opacity)));
    }

    /// One line of text. Returns its width. `format_args!` and [`super::Texts::fill`] allocate nothing here.
    pub fn label(&mut self, text: impl Display, at: Vec2, style: TextStyle) -> f32 {
        let words = self.keep(&text);
        self.show(words, at, style)
    }

    /// How wide [`Self::label`] would make `text`.
    pub fn measure(&mut self, text: &dyn Display, style: TextStyle) -> f32 {
        let words = self.keep(text);
        style.width(&self.words[words])
    }

    /// Text wrapped to the width of `rect` and centred on its height. Lines that do not fit are left off.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: TextStyle) {
        let step = style.size * LEADING;
        let count = font::wrap(text, style.size, rect.w).take((rect.h / step).round().max(1.0) as usize).count();
        let first = vec2(rect.x + rect.w * style.align, rect.center().y - (count as f32 - 1.0) * step / 2.0);
        for (index, line) in font::wrap(text, style.size, rect.w).take(count).enumerate() {
            self.label(line, first + vec2(0.0, index as f32 * step), style);
        }
    }

    /// The height that [`Self::paragraph`] needs for all of `text`.
    pub fn paragraph_height(text: &str, size: f32, width: f32) -> f32 {
        font::wrap(text, size, width).count() as f32 * size * LEADING
    }

    /// A raised sheet for controls to sit on.
    pub fn panel(&mut self, rect: Rect) {
        const RADIUS: f32 = 22.0;
        self.plate(Plate::new(rect.offset(vec2(0.0, 5.0)), RADIUS, fade(NIGHT, 0.7)).stroke(26.0).blur(14.0));
        self.plate(Plate::new(rect, RADIUS, PANEL_TOP).gradient(PANEL_TOP, PANEL_BOTTOM));
        self.plate(Plate::new(rect, RADIUS, RIM).gradient(RIM, fade(RIM, 0.3)).stroke(1.5));
    }

    /// A dark lozenge that keeps text readable over a picture.
    pub fn pill(&mut self, rect: Rect) {
        let radius = (rect.h / 2.0).min(20.0);
        self.plate(Plate::new(rect, radius, INK));
        self.plate(Plate::new(rect, radius, mix(INK, RIM, 0.55)).stroke(1.2));
    }

    /// A few lines on a pill, between the top corners' controls or under them.
    pub fn banner(&mut self, text: &str, style: TextStyle) {
        let mut area = self.view.safe.inset(GAP);
        if area.w > 640.0 {
            area = area.at_most(vec2(area.w - 220.0, area.h));
        } else {
            area.cut_top(TOUCH);
        }
        self.bubble(text, Rect { h: area.h * 0.6, ..area }, 0.0, style);
    }

    /// A few lines on a pill that fits them: at the top of `area` if `level` is 0, at its bottom if 1.
    pub fn bubble(&mut self, text: &str, area: Rect, level: f32, style: TextStyle) {
        const PADDING: Vec2 = vec2(32.0, 20.0);
        let width = (font::text_width(text, style.size) + 1.0).min(area.w.min(520.0) - PADDING.x);
        let height = Self::paragraph_height(text, style.size, width).min(area.h.max(64.0) - PADDING.y);
        let size = vec2(width, height) + PADDING;
        let centre = vec2(area.center().x, area.y + size.y / 2.0 + (area.h - size.y).max(0.0) * level);
        self.pill(around(centre, size));
        self.paragraph(text, around(centre, size - PADDING), style);
    }

    /// Dims all that is under the interface, and all of it so far.
    pub fn veil(&mut self, darkness: f32) {
        self.mark(Mark::Veil(darkness * self.opacity));
    }

    /// The coin that stands beside prices and counts.
    pub fn coin(&mut self, centre: Vec2, radius: f32) {
        self.mark(Mark::Coin(centre, radius, self.opacity));
    }

    /// A count of coins on a pill that fills `rect`.
    pub fn purse(&mut self, rect: Rect, coins: impl Display) {
        self.pill(rect);
        self.coin(rect.point() + rect.h / 2.0, rect.h * 0.36);
        let room = rect.w - rect.h * 1.25;
        let at = vec2(rect.x + rect.h * 0.95 + room / 2.0, rect.center().y);
        self.label(coins, at, TextStyle::new(rect.h * 0.54).fit(room));
    }

    /// Every line of text shown this frame.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.marks.iter().filter_map(|mark| match mark {
            Mark::Text(words, ..) => Some(&self.words[words.clone()]),
            _ => None,
        })
    }

    /// Paints this frame's marks on the screen.
    pub fn paint(&self, pen: &mut Pen) {
        set_camera(&self.view.camera());
        // Coins come from the painter, so that a PNG replaces them here too, and a veil is too large for the
        // pen's shader. All between them is one draw call.
        for run in self.marks.split_inclusive(|mark| matches!(mark, Mark::Coin(..) | Mark::Veil(_))) {
            pen.with(self.view.pixels_per_point, |pen| {
                for mark in run {
                    match mark {
                        Mark::Plate(plate) => pen.plate(*plate),
                        Mark::Text(words, at, style) => pen.text(&self.words[words.clone()], *at, style),
                        Mark::Icon(icon, centre, style) => pen.icon(*icon, *centre, style),
                        Mark::Coin(..) | Mark::Veil(_) => {}
                    }
                }
            });
            match run.last() {
                Some(&Mark::Coin(centre, radius, opacity)) => {
                    Painter::new().faded(opacity, |p| coin::draw(p, centre.x, centre.y, radius));
                }
                Some(&Mark::Veil(darkness)) => {
                    draw_rectangle(0.0, 0.0, self.view.size.x, self.view.size.y, fade(NIGHT, darkness))
                }
                _ => {}
            }
        }
    }

    fn mark(&mut self, mark: Mark) {
        if self.opacity > 0.0 {
            self.marks.push(mark);
        }
    }

    /// Writes `text` into this frame's words, to be measured and shown.
    pub(super) fn keep(&mut self, text: &dyn Display) -> Range<usize> {
        let start = self.words.len();
        write!(self.words, "{text}").expect("writing to a string cannot fail");
        start..self.words.len()
    }

    pub(super) fn show(&mut self, words: Range<usize>, at: Vec2, style: TextStyle) -> f32 {
        let width = style.width(&self.words[words.clone()]);
        self.mark(Mark::Text(words, at, style.faded(self.opacity)));
        width
    }
}
