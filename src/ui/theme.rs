//! The interface's colours and easing.

use super::TextStyle;
use macroquad::prelude::Color;

pub const NIGHT: Color = Color::from_hex(0x0e1030);
pub const INK: Color = Color::from_hex(0x191540);
pub const PANEL_TOP: Color = Color::from_hex(0x37347c);
pub const PANEL_BOTTOM: Color = Color::from_hex(0x242258);
pub const RIM: Color = Color::from_hex(0x6c68c4);
pub const CREAM: Color = Color::from_hex(0xfff6e3);
pub const MIST: Color = Color::from_hex(0xb9b8ec);
pub const GOLD_TOP: Color = Color::from_hex(0xfff0a0);
pub const GOLD: Color = Color::from_hex(0xffcd45);
pub const GOLD_BOTTOM: Color = Color::from_hex(0xffa826);
pub const GOLD_EDGE: Color = Color::from_hex(0x7a3f0c);
pub const ROSE: Color = Color::from_hex(0xff7f9c);

/// What a button is for, told by its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    /// The way on: green.
    Go,
    /// Spends coins, or is chosen.
    Gold,
    /// Floats over a picture without hiding it.
    Glass,
}

/// The colours of a raised control.
pub(super) struct Swatch {
    pub top: Color,
    pub bottom: Color,
    pub lip: Color,
    pub ink: Color,
}

impl Tone {
    /// The look of what is written on it.
    pub fn lettering(self, size: f32) -> TextStyle {
        let swatch = self.swatch();
        let style = TextStyle::new(size).color(swatch.ink);
        if self == Self::Gold { style } else { style.outline(0.0, swatch.lip).drop(1.5) }
    }

    pub(super) fn swatch(self) -> Swatch {
        let hex = Color::from_hex;
        match self {
            Self::Plain => Swatch { top: hex(0x7672e0), bottom: hex(0x5650bd), lip: hex(0x332e85), ink: CREAM },
            Self::Go => Swatch { top: hex(0x6fdc7c), bottom: hex(0x2fae5b), lip: hex(0x1a7040), ink: CREAM },
            Self::Gold => Swatch { top: hex(0xffe27a), bottom: hex(0xffb230), lip: hex(0xb86a14), ink: hex(0x5e2f08) },
            Self::Glass => Swatch { top: hex(0x3c3985), bottom: hex(0x2b2868), lip: hex(0x15133c), ink: CREAM },
        }
    }
}

pub fn fade(color: Color, opacity: f32) -> Color {
    Color { a: color.a * opacity.clamp(0.0, 1.0), ..color }
}

pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), amount.clamp(0.0, 1.0)))
}

/// Runs from 0 to 1, fast at first.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Runs from 0 to 1 and overshoots a little on the way.
pub fn ease_pop(progress: f32) -> f32 {
    let left = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}
