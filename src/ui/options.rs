//! Controls that hold a value. Each returns whether it changed, and fits a row [`super::TOUCH`] high.

use super::theme::{CREAM, GOLD, GOLD_BOTTOM, GOLD_TOP, INK, MIST, NIGHT, RIM, Tone, fade, mix};
use super::{Cut, Id, Plate, Response, TOUCH, TextStyle, Ui, around, text_width};
use macroquad::prelude::{Rect, Vec2, WHITE, vec2};
use std::ops::RangeInclusive;

const LABEL: f32 = 16.0;
const PADDING: f32 = 12.0;

impl Ui {
    pub fn toggle(&mut self, id: impl Into<Id>, rect: Rect, label: &str, on: &mut bool) -> bool {
        let response = self.hotspot(id.into(), rect);
        *on ^= response.clicked;
        let knob = self.glide(f32::from(*on));
        self.row(rect, response);

        let track = around(vec2(rect.right() - 33.0, rect.center().y), vec2(46.0, 26.0));
        let go = Tone::Go.swatch();
        self.plate(Plate::new(track, 13.0, NIGHT).gradient(mix(NIGHT, go.bottom, knob), mix(NIGHT, go.top, knob)));
        self.plate(Plate::new(track, 13.0, fade(RIM, 0.7 * (1.0 - knob))).stroke(1.2));
        self.knob(vec2(track.x + 13.0 + 20.0 * knob, track.center().y), 10.0);
        let style = TextStyle::new(LABEL).left().fit(track.x - rect.x - PADDING - 6.0);
        self.label(label, vec2(rect.x + PADDING, rect.center().y), style);
        response.clicked
    }

    /// Shows its value with as many decimals as `step` needs.
    pub fn slider(
        &mut self,
        id: impl Into<Id>,
        rect: Rect,
        label: &str,
        value: &mut f32,
        range: RangeInclusive<f32>,
        step: f32,
    ) -> bool {
        let response = self.interact(id.into(), rect, true);
        let (low, high, before) = (*range.start(), *range.end(), *value);
        let track = Rect::new(rect.x + PADDING + 4.0, rect.center().y + 7.0, rect.w - 2.0 * PADDING - 8.0, 6.0);
        let snap = |value: f32| (low + ((value - low) / step).round() * step).clamp(low, high);
        if let Some(position) = self.pointer.position.filter(|_| response.held) {
            *value = snap(low + (high - low) * (position.x - track.x) / track.w);
        } else if response.focused && self.keys.step.x != 0 {
            *value = snap(*value + self.keys.step.x as f32 * step.max((high - low) / 50.0));
        }

        self.row(rect, response);
        let filled = track.w * ((*value - low) / (high - low)).clamp(0.0, 1.0);
        self.plate(Plate::new(track, 3.0, NIGHT));
        self.plate(Plate::new(Rect { w: filled, ..track }, 3.0, GOLD).gradient(GOLD_TOP, GOLD_BOTTOM));
        self.knob(vec2(track.x + filled, track.center().y), 8.5 + 2.0 * response.press);
        let decimals = (-step.log10() - 0.01).ceil().max(0.0) as usize;
        let (line, style) = (rect.center().y - 9.0, TextStyle::new(LABEL - 1.5));
        let at = vec2(rect.right() - PADDING, line);
        let shown = self.label(format_args!("{value:.decimals$}"), at, style.color(GOLD).right());
        self.label(label, vec2(rect.x + PADDING, line), style.left().fit(rect.w - 2.0 * PADDING - shown - 6.0));
        self.ticked |= *value != before;
        *value != before
    }

    /// One of a few options side by side. The label takes what room they leave, and may be empty.
    pub fn choice(&mut self, id: impl Into<Id>, rect: Rect, label: &str, options: &[&str], chosen: &mut usize) -> bool {
        let response = self.interact(id.into(), rect, true);
        let (count, before) = (options.len(), *chosen);
        let wanted = text_width(label, LABEL) + 2.0 * PADDING;
        let label_width = wanted.min(rect.w * 0.4).min(rect.w - count as f32 * TOUCH);
        let label_width = if label.is_empty() || label_width < TOUCH { 0.0 } else { label_width };
        let width = ((rect.w - label_width) / count as f32).min(if label_width > 0.0 { 96.0 } else { rect.w });
        let strip = Rect { x: rect.right() - width * count as f32, w: width * count as f32, ..rect };
        match self.pointer.position.filter(|_| response.held) {
            Some(position) if position.x >= strip.x => {
                *chosen = (((position.x - strip.x) / width) as usize).min(count - 1)
            }
            None if response.clicked => *chosen = (*chosen + 1) % count,
            None if response.focused => {
                *chosen = chosen.saturating_add_signed(self.keys.step.x as isize).min(count - 1)
            }
            _ => {}
        }
        self.worked |= *chosen != before;

        let knob = self.glide(*chosen as f32);
        self.row(rect, response);
        self.plate(Plate::new(strip.inset(3.0), 11.0, fade(NIGHT, 0.8)));
        let segment = |index: f32| Rect { x: strip.x + index * width, w: width, ..strip }.inset(4.5);
        let gold = Tone::Gold.swatch();
        self.plate(Plate::new(segment(knob), 10.0, GOLD).gradient(gold.top, gold.bottom));
        for (index, option) in options.iter().enumerate() {
            let (place, color) = (segment(index as f32), mix(gold.ink, MIST, (knob - index as f32).abs()));
            self.label(option, place.center(), TextStyle::new(LABEL - 1.0).color(color).fit(place.w - 4.0));
        }
        if label_width > 0.0 {
            let style = TextStyle::new(LABEL).left().fit(strip.x - rect.x - PADDING - 4.0);
            self.label(label, vec2(rect.x + PADDING, rect.center().y), style);
        }
        *chosen != before
    }

    fn row(&mut self, rect: Rect, response: Response) {
        self.plate(Plate::new(rect, 14.0, mix(INK, RIM, 0.1 + 0.16 * response.hover)));
    }

    fn knob(&mut self, centre: Vec2, radius: f32) {
        self.plate(Plate::disc(centre + vec2(0.0, 1.5), radius, fade(NIGHT, 0.6)).blur(3.0));
        self.plate(Plate::disc(centre, radius, WHITE).gradient(WHITE, mix(CREAM, MIST, 0.4)));
    }
}
