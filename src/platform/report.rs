//! One line a frame that says what is on screen, for tests that play the real game from outside.

use std::fmt::{Display, Write};

use macroquad::math::{Rect, Vec2};

/// `name=value` pairs, separated by tabs. Positions are in CSS pixels.
#[derive(Debug, Default)]
pub struct Report {
    line: String,
    frame: u64,
}

impl Report {
    pub fn field(&mut self, name: impl Display, value: impl Display) {
        self.write(&name, &value);
    }

    pub fn point(&mut self, name: impl Display, point: Vec2) {
        self.field(name, format_args!("{},{}", point.x, point.y));
    }

    pub fn rect(&mut self, name: impl Display, rect: Rect) {
        self.field(name, format_args!("{},{},{},{}", rect.x, rect.y, rect.w, rect.h));
    }

    fn write(&mut self, name: &dyn Display, value: &dyn Display) {
        write!(self.line, "{name}={value}\t").expect("writing to a string cannot fail");
    }

    pub(super) fn start_frame(&mut self) {
        self.line.clear();
        self.frame += 1;
        self.field("frame", self.frame);
    }

    pub(super) fn line(&self) -> &str {
        self.line.trim_end()
    }
}
