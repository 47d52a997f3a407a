//! The sheen on four rewards.

use crate::screens::lab::controls::Control;
use crate::screens::lab::page::Page;
use crate::screens::{Context, Gfx, rewards};
use crate::sheen::Band;
use macroquad::prelude::Rect;

pub struct Sheen {
    controls: [Control; 3],
    picture: Rect,
}

impl Default for Sheen {
    fn default() -> Self {
        let Band { width, speed, .. } = Band::default();
        let width = Control::slider("width", [0.05, 0.4, 0.01], width);
        let speed = Control::slider("speed", [0.3, 3.0, 0.1], speed);
        Self { controls: [width, speed, Control::toggle("sheen")], picture: Rect::default() }
    }
}

impl Page for Sheen {
    const HAS_LIGHT_MAP: bool = false;

    fn controls(&mut self) -> &mut [Control] {
        &mut self.controls
    }

    fn update(&mut self, _: &mut Context, picture: Rect) {
        self.picture = picture;
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let [width, speed, sheen] = self.controls;
        rewards::draw_showcase(cx, gfx, self.picture, cx.time, sheen.is_on().then_some((width.value, speed.value)));
    }
}
