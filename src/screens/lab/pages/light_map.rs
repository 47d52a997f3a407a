//! Scene times light map is the result, side by side, in the bedroom without its shadows.

use crate::art::paint::{Painter, rgb};
use crate::art::room::paint_still;
use crate::light::{Light, Scene, flicker, pulse};
use crate::rules::{Room, ambient};
use crate::screens::lab::controls::Control;
use crate::screens::lab::easel::Easel;
use crate::screens::lab::page::{Page, caption, frame};
use crate::screens::{Context, Gfx};
use crate::ui::theme::{GOLD, NIGHT};
use crate::ui::{Cut, GAP, Icon, Plate, TextStyle};
use macroquad::prelude::*;

pub struct LightMap {
    controls: [Control; 2],
    room: Room,
    easel: Easel,
    /// The scene and the light map, unless the result is shown alone.
    factors: Option<[Rect; 2]>,
    pointer: Option<Vec2>,
    scene: Scene,
}

impl Default for LightMap {
    fn default() -> Self {
        Self {
            controls: [Control::toggle("multiply"), Control::slider("ambient", [0.0, 0.8, 0.02], 0.18)],
            room: Room::house(0).expect("the house has a first room"),
            easel: Easel::default(),
            factors: None,
            pointer: None,
            scene: Scene::default(),
        }
    }
}

impl Page for LightMap {
    fn controls(&mut self) -> &mut [Control] {
        &mut self.controls
    }

    fn update(&mut self, cx: &mut Context, mut picture: Rect) {
        self.factors = cx.bare.is_none().then(|| {
            let (strip, columns) = match cx.ui.view.is_wide() {
                true => (picture.cut_left((picture.w - GAP) / 3.0), 1),
                false => (picture.cut_top((picture.h - GAP) / 3.0), 2),
            };
            [0, 1].map(|index| strip.cell(columns, 2 / columns, index))
        });
        self.easel = Easel::holding(picture, Rect::new(0.0, 0.0, self.room.size.x, self.room.size.y));
        self.pointer = self.easel.pointer(cx).or(self.pointer);
        if let Some([scene, light]) = self.factors {
            for (panel, name) in [(scene, "lab.panel.scene"), (light, "lab.panel.light"), (picture, "lab.panel.result")]
            {
                frame(cx, panel);
                caption(cx, panel, cx.texts.get(name));
            }
            let times = (scene.center() + light.center()) / 2.0;
            let equals = if cx.ui.view.is_wide() {
                vec2(picture.x - GAP / 2.0, times.y)
            } else {
                vec2(times.x, picture.y - GAP / 2.0)
            };
            for sign in [times, equals] {
                cx.ui.plate(Plate::disc(sign, 14.0, NIGHT));
            }
            cx.ui.icon(Icon::Times, times, TextStyle::new(17.0).color(GOLD));
            for bar in [-3.5, 3.5] {
                cx.ui.plate(Plate::line(equals + vec2(-5.5, bar), equals + vec2(5.5, bar), 2.6, GOLD));
            }
        }

        let (time, level) = (cx.time, self.controls[1].value);
        let waver = if cx.reduced_motion() { 0.15 } else { 1.0 };
        let wandering = vec2(280.0 + 200.0 * (0.7 * time).sin(), 250.0 + 80.0 * (1.3 * time).sin());
        let light =
            |position, radius, color, strength| Light { color: rgb(color), strength, ..Light::new(position, radius) };
        self.scene.ambient = ambient(level);
        self.scene.lights.clear();
        self.scene.lights.extend([
            light(vec2(380.0, 95.0), 170.0, 0xffd278, 0.85 + 0.15 * waver * flicker(time)),
            light(vec2(103.0, 283.0), 70.0, 0xff7896, 0.55 + 0.25 * waver * pulse(time)),
            light(self.pointer.unwrap_or(wandering), 125.0, 0xfffae6, 1.1),
        ]);
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let easel = self.easel;
        let room = easel.backdrop(cx, gfx, "light-map", |p| paint_still(p, &self.room));
        easel.light(cx, gfx, &self.scene, |_| ());
        match self.controls[0].is_on() {
            true => easel.lit_backdrop(cx, gfx, &room),
            false => easel.unlit(cx, |p| p.image(&room, easel.world)),
        }
        for (panel, texture) in self.factors.into_iter().flatten().zip([room, gfx.lighting.light_map()]) {
            Painter::new().image(&texture, panel);
        }
    }
}
