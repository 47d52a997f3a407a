//! Sprites casting through the distance field, stage by stage. Visitors drag them, draw more, and add lights.

mod stages;
mod toys;

use super::scenery::{bulb, idle_time, tiled_floor};
use crate::art::paint::{rgb, scatter};
use crate::light::{FieldStage, Light, Probe, Scene};
use crate::screens::lab::controls::Control;
use crate::screens::lab::easel::Easel;
use crate::screens::lab::page::{Page, frame};
use crate::screens::{Context, Gfx};
use crate::ui::{TextStyle, around};
use macroquad::color::hsl_to_rgb;
use macroquad::prelude::*;
use toys::Toys;

const MOST_LIGHTS: f32 = 256.0;
const SECONDS_A_JUMP: f32 = 0.8;

pub struct Shadows {
    controls: [Control; 6],
    easel: Easel,
    pointer: Option<Vec2>,
    toys: Toys,
    /// Lights that the visitor has put down.
    placed: Vec<Vec2>,
    frame_seconds: f32,
    scene: Scene,
    probe: Probe,
}

impl Default for Shadows {
    fn default() -> Self {
        let controls = [
            Control::choice("stage", &["mask", "flood", "field", "light", "result"], 4),
            Control::choice("tool", &["move", "draw", "add"], 0),
            Control::toggle("shadows"),
            Control::choice("field", &["1", "2", "4"], 1),
            Control::slider("source", [0.0, 24.0, 1.0], 8.0),
            Control::slider("lights", [1.0, MOST_LIGHTS, 1.0], 3.0),
        ];
        let scene = Scene { ambient: rgb(0x1c1d42), ..Scene::default() };
        Self {
            controls,
            easel: Easel::default(),
            pointer: None,
            toys: Toys::new(),
            placed: Vec::new(),
            frame_seconds: 0.0,
            scene,
            probe: Probe::default(),
        }
    }
}

impl Page for Shadows {
    fn controls(&mut self) -> &mut [Control] {
        &mut self.controls
    }

    fn update(&mut self, cx: &mut Context, picture: Rect) {
        let [_, tool, shadows, _, source, count] = &mut self.controls;
        let (easel, time) = (Easel::new(picture), idle_time(cx));
        let (pointer, is_pressed) = (easel.pointer(cx), cx.ui.pointer.pressed.is_some());
        let held = pointer.filter(|_| cx.ui.pointer.down || is_pressed);
        self.easel = easel;
        self.toys.drag(&easel, held.filter(|_| tool.chosen() == "move"), is_pressed);
        self.toys.draw_along(held.filter(|_| tool.chosen() == "draw"));
        if let Some(at) = pointer.filter(|_| is_pressed && tool.chosen() == "add" && count.value < MOST_LIGHTS) {
            self.placed.push(at);
            count.value += 1.0;
        }
        if tool.chosen() == "move" && !self.toys.is_dragging() {
            self.pointer = pointer.or(self.pointer);
        }
        self.toys.list(&easel, &mut self.scene.occluders);

        // More lights are each smaller and fainter, so that the picture stays as bright.
        let count = count.value as usize;
        let radius = (700.0 / (count as f32).powf(0.42)).min(560.0);
        self.placed.truncate(count - 1);
        let led = self.pointer.unwrap_or(easel.at(0.14 * (0.5 * time).cos(), 0.12 * (0.8 * time).sin()));
        // A toy that has just been put down lies under the pointer, and a light inside it would show nothing.
        let updated = self.probe.update(&self.scene);
        debug_assert_eq!(updated, Ok(()));
        let led = self.probe.nearest_free(led, source.value + 4.0);
        let circling = (1..).map(|n: i32| {
            let home = easel.at(
                ((n as f32 * 0.754_877_7 + 0.14).fract() - 0.5) * 1.9,
                ((n as f32 * 0.569_840_3 + 0.56).fract() - 0.5) * 1.9,
            );
            home + Vec2::from_angle(time * (0.3 + scatter(n, 1) * 0.5) + n as f32) * 20.0
        });
        let places = [led].into_iter().chain(self.placed.iter().copied()).chain(circling).take(count);
        self.scene.lights.clear();
        self.scene.lights.extend(places.enumerate().map(|(n, position)| Light {
            color: if n == 0 { rgb(0xffe2ac) } else { hsl_to_rgb((0.18 + n as f32 * 0.382).fract(), 1.0, 0.62) },
            strength: if n == 0 { 0.8 } else { 0.62 / (count as f32).powf(0.16) },
            source_radius: source.value,
            shadows: shadows.is_on(),
            ..Light::new(position, radius)
        }));

        frame(cx, picture);
        self.frame_seconds += (cx.frame_seconds - self.frame_seconds) * 0.08;
        if self.frame_seconds > 0.0 {
            let centre = vec2(picture.right() - 44.0, picture.y + 20.0);
            cx.ui.pill(around(centre, vec2(72.0, 26.0)));
            cx.ui.label(format_args!("{:.1} ms", self.frame_seconds * 1000.0), centre, TextStyle::new(15.0));
        }
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let ([stage, _, _, field, ..], easel) = (self.controls, self.easel);
        let floor = easel.backdrop(cx, gfx, "shadows", |p| tiled_floor(p, easel.world));
        easel.light(cx, gfx, &self.scene, |settings| settings.field_divisor = 1 << field.value as u32);
        let jumps = (cx.time / SECONDS_A_JUMP) as usize % (FieldStage::JUMPS + 1);
        match stage.chosen() {
            "mask" => stages::draw(cx, gfx, &easel, FieldStage::Mask),
            "flood" => stages::draw(cx, gfx, &easel, FieldStage::Flood(jumps)),
            "field" => stages::draw(cx, gfx, &easel, FieldStage::Distance),
            "light" => easel
                .lit(cx, gfx, |_| draw_rectangle(easel.world.x, easel.world.y, easel.world.w, easel.world.h, WHITE)),
            _ => {
                easel.lit_backdrop(cx, gfx, &floor);
                easel.lit(cx, gfx, |p| {
                    self.toys.draw(p, &easel);
                });
                let radius = if self.scene.lights.len() > 32 { 2.0 } else { 4.5 };
                easel.unlit(cx, |p| self.scene.lights.iter().for_each(|light| bulb(p, light, radius)));
            }
        }
    }
}
