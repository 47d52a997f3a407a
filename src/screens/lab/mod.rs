//! The lab: a page for each technique.

use super::{Context, Gfx, Screen};
use crate::ui::theme::NIGHT;

/// What [`target`] accepts, for error messages.
pub const TARGETS: &[&str] = &["lab"];

/// The screen for `lab` or `lab/PAGE`.
pub fn target(name: &str) -> Option<Box<dyn Screen>> {
    (name == "lab").then(|| Box::new(Index::default()) as _)
}

/// The list of pages.
#[derive(Default)]
pub struct Index {}

impl Screen for Index {
    fn name(&self) -> &'static str {
        "lab"
    }

    fn update(&mut self, cx: &mut Context) {
        cx.header(cx.texts.get("ui.menu.lab"), 0.0);
    }

    fn draw(&mut self, _: &Context, _: &mut Gfx) {
        macroquad::window::clear_background(NIGHT);
    }
}
