//! Buttons.

use super::theme::{MIST, Tone, fade, mix};
use super::{Cut, Icon, Id, Plate, Response, TextStyle, Ui};
use macroquad::prelude::{Rect, WHITE, vec2};
use std::fmt::Display;
use std::ops::Range;

/// How far a button stands out, and so how far it sinks when pressed.
const LIP: f32 = 4.0;

/// What a button shows.
#[derive(Clone, Copy)]
pub struct Button<Label> {
    label: Label,
    look: Look,
}

#[derive(Clone, Copy, Default)]
struct Look {
    icon: Option<Icon>,
    tone: Tone,
    price: Option<u32>,
    dimmed: bool,
}

impl Button<&'static str> {
    /// A button with only an icon, for the edge of a picture.
    pub fn glyph(icon: Icon) -> Self {
        Self::new("").icon(icon).tone(Tone::Glass)
    }
}

impl<Label: Display> Button<Label> {
    pub fn new(label: Label) -> Self {
        Self { label, look: Look::default() }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { look: Look { icon: Some(icon), ..self.look }, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { look: Look { tone, ..self.look }, ..self }
    }

    /// Shows a price in coins after the label.
    pub fn price(self, coins: u32) -> Self {
        Self { look: Look { price: Some(coins), ..self.look }, ..self }
    }

    /// Looks unavailable. It still reports taps, so that the screen can say why.
    pub fn dimmed(self, dimmed: bool) -> Self {
        Self { look: Look { dimmed, ..self.look }, ..self }
    }
}

impl Ui {
    /// Returns whether it was tapped, clicked, or chosen with Enter.
    pub fn button(&mut self, id: impl Into<Id>, rect: Rect, button: Button<impl Display>) -> bool {
        let response = self.hotspot(id.into(), rect);
        let label = self.keep(&button.label);
        self.show_button(rect, label, button.look, response);
        response.clicked
    }

    /// A button with its icon above a small label.
    pub fn tile(&mut self, id: impl Into<Id>, rect: Rect, icon: Icon, label: impl Display, tone: Tone) -> bool {
        let response = self.hotspot(id.into(), rect);
        let face = self.raised(rect, tone, response);
        let (icon_size, size) = ((face.h * 0.42).min(30.0), (face.h * 0.27).clamp(13.0, 16.0));
        self.icon(icon, face.center() - vec2(0.0, size * 0.6), tone.lettering(icon_size));
        self.label(label, face.center() + vec2(0.0, icon_size * 0.6), tone.lettering(size).fit(face.w - 10.0));
        response.clicked
    }

    /// The body of a button. Returns its face, for whatever goes on it.
    pub fn raised(&mut self, rect: Rect, tone: Tone, response: Response) -> Rect {
        let swatch = tone.swatch();
        let radius = (rect.size().min_element() * 0.36).min(17.0);
        let face = Rect { y: rect.y + response.press * (LIP - 1.0), h: rect.h - LIP, ..rect };
        let lit = |color| mix(color, WHITE, 0.14 * response.hover);
        self.plate(Plate::new(face.offset(vec2(0.0, rect.bottom() - face.bottom())), radius, swatch.lip));
        self.plate(Plate::new(face, radius, WHITE).gradient(lit(swatch.top), lit(swatch.bottom)));
        let gleam = if tone == Tone::Glass { 0.2 } else { 0.45 };
        self.plate(Plate::new(face, radius, WHITE).gradient(fade(WHITE, gleam), fade(WHITE, 0.0)).stroke(1.5));
        face
    }

    fn show_button(&mut self, rect: Rect, label: Range<usize>, look: Look, response: Response) {
        let tone = if look.dimmed { Tone::Glass } else { look.tone };
        let face = self.raised(rect, tone, response).inset(6.0);
        let swatch = tone.swatch();
        let ink = if look.dimmed { mix(MIST, swatch.bottom, 0.25) } else { swatch.ink };
        let size = (rect.h * 0.42).clamp(17.0, 26.0);
        let style = tone.lettering(size).color(ink).left();

        let space = if label.is_empty() { 0.0 } else { size * 0.4 };
        let icon_size = if label.is_empty() { size * 1.2 } else { size * 1.05 };
        let icon_width = look.icon.map_or(0.0, |_| icon_size + space);
        let price = look.price.map(|coins| self.keep(&coins));
        let price_width = price.clone().map_or(0.0, |price| size * 1.6 + style.width(&self.words[price]));
        let fitted = style.fit(face.w - icon_width - price_width - space);
        let width = icon_width + fitted.width(&self.words[label.clone()]) + price_width;

        let mut at = face.center() - vec2(width / 2.0, 0.0);
        if let Some(icon) = look.icon {
            self.icon(icon, at + vec2(icon_size / 2.0, 0.0), TextStyle { size: icon_size, ..style });
        }
        at.x += icon_width;
        at.x += self.show(label, at, fitted);
        if let Some(price) = price {
            self.plate(Plate::disc(at + vec2(size * 0.9, 0.5), size * 0.6, swatch.lip));
            self.coin(at + vec2(size * 0.9, 0.0), size * 0.5);
            self.show(price, at + vec2(size * 1.6, 0.0), style);
        }
    }
}
