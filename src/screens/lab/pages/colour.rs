//! Coloured lights, thin walls, tinted panes, and a beam that meets a mirror and a prism.

use super::scenery::{bulb, idle_time, tiled_floor};
use crate::art::paint::{Painter, lighter, mix, rgb, rgba, vertical};
use crate::light::{Beam, Light, Occluder, Polygon, Scene, Shape, Surface};
use crate::screens::lab::controls::Control;
use crate::screens::lab::easel::Easel;
use crate::screens::lab::page::{Page, frame};
use crate::screens::{Context, Gfx};
use macroquad::prelude::*;

/// Each is a place across the picture, and a turn.
const WALLS: [[f32; 3]; 4] = [[-0.44, -0.68, 0.8], [-0.74, -0.18, -0.8], [0.48, -0.7, -0.8], [0.8, -0.26, 0.8]];
const PANES: [(f32, f32, u32); 3] = [(-0.2, 0.35, 0xff3048), (0.0, 0.0, 0x3a78ff), (0.2, -0.35, 0xff50e8)];
const PRISM: [Vec2; 3] = [vec2(0.0, -52.0), vec2(45.0, 26.0), vec2(-45.0, 26.0)];

pub struct Colour {
    controls: [Control; 5],
    easel: Easel,
    pointer: Option<Vec2>,
    prism: Polygon,
    scene: Scene,
}

impl Default for Colour {
    fn default() -> Self {
        let controls = [
            Control::slider("scale", [1.0, 5.0, 1.0], 2.0),
            Control::slider("interval", [1.0, 30.0, 1.0], 1.0),
            Control::slider("opacity", [0.0, 1.0, 0.05], 0.5),
            Control::slider("index", [1.0, 2.5, 0.05], 1.5),
            Control::toggle("shadows"),
        ];
        let scene = Scene { ambient: rgb(0x15162e), ..Scene::default() };
        Self { controls, easel: Easel::default(), pointer: None, prism: Polygon::new(&PRISM), scene }
    }
}

impl Page for Colour {
    fn controls(&mut self) -> &mut [Control] {
        &mut self.controls
    }

    fn update(&mut self, cx: &mut Context, picture: Rect) {
        let [_, _, opacity, index, shadows] = self.controls;
        let (easel, time) = (Easel::new(picture), idle_time(cx));
        (self.easel, self.pointer) = (easel, easel.pointer(cx).or(self.pointer));
        frame(cx, picture);

        let wandering = easel.at(0.16 * (0.6 * time).sin(), -0.64 + 0.1 * (0.9 * time).cos());
        let lights = [
            (easel.at(-0.7, -0.55), 0x38ff6a),
            (easel.at(0.72, -0.6), 0x28d8ff),
            (self.pointer.unwrap_or(wandering), 0xffe266),
        ];
        self.scene.lights.clear();
        self.scene.lights.extend(lights.map(|(position, color)| Light {
            color: rgb(color),
            strength: 0.8,
            source_radius: 5.0,
            shadows: shadows.is_on(),
            ..Light::new(position, 400.0)
        }));

        let bar = |length, thickness, position, rotation, surface| Occluder {
            rotation,
            surface,
            ..Occluder::new(Shape::Rect { size: vec2(length, thickness) }, position)
        };
        // Clear at 0, fully coloured at a half, and black at 1.
        let tint =
            |color| mix(mix(WHITE, color, (2.0 * opacity.value).min(1.0)), BLACK, (2.0 * opacity.value - 1.0).max(0.0));
        let spread = easel.world.w.clamp(560.0, 720.0) / 2.0;
        let (prism, rising) = (easel.at(0.0, 0.42) - vec2(20.0, 0.0), Vec2::from_angle(-0.33));
        let mirror = prism + vec2(-22.0, -12.0) - rising * 130.0;
        let origin = mirror + vec2(-18.0, -105.0);
        let facing = (origin - mirror).normalize() + rising;
        let glass = Surface::Glass { tint: WHITE, index: index.value, dispersion: 0.2 };
        let occluders = &mut self.scene.occluders;
        occluders.clear();
        occluders.extend(WALLS.map(|[x, y, turn]| bar(76.0, 4.0, easel.at(x, y), turn, Surface::Opaque)));
        occluders.extend(PANES.map(|(x, turn, color)| {
            bar(
                54.0,
                7.0,
                easel.at(0.0, -0.36) + vec2(x * spread, -turn.abs() * 30.0),
                turn,
                Surface::pane(tint(color)),
            )
        }));
        occluders.push(bar(70.0, 6.0, mirror - facing.normalize() * 3.0, facing.perp().to_angle(), Surface::Mirror));
        occluders.push(Occluder { surface: glass, ..Occluder::new(Shape::Polygon(self.prism.clone()), prism) });
        self.scene.beams.clear();
        self.scene.beams.push(Beam {
            origin,
            direction: (mirror - origin).to_angle(),
            width: 17.0,
            strength: 2.0,
            ..Beam::default()
        });
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let ([scale, interval, ..], easel) = (self.controls, self.easel);
        let floor = easel.backdrop(cx, gfx, "colour", |p| tiled_floor(p, easel.world));
        easel.light(cx, gfx, &self.scene, |settings| {
            (settings.map_divisor, settings.refresh_interval) =
                (scale.value.round() as u32, interval.value.round() as u32);
        });
        easel.lit_backdrop(cx, gfx, &floor);
        easel.unlit(cx, |p| {
            self.scene.occluders.iter().for_each(|occluder| draw_piece(p, occluder));
            self.scene.lights.iter().for_each(|light| bulb(p, light, 5.0));
            let Beam { origin, direction, .. } = self.scene.beams[0];
            p.placed(origin.x, origin.y, 1.0, direction, |p| {
                p.glow(4.0, 0.0, 34.0, rgba(WHITE, 0.5));
                p.rrect(-34.0, -9.0, 30.0, 18.0, 5.0).solid(0x7672e0);
                p.rrect(-9.0, -14.0, 11.0, 28.0, 4.0).solid(0xffcb52);
            });
        });
    }
}

fn draw_piece(p: &mut Painter, occluder: &Occluder) {
    p.placed(occluder.position.x, occluder.position.y, 1.0, occluder.rotation, |p| {
        let Shape::Rect { size } = occluder.shape else {
            p.outline(PRISM).fill(vertical(rgba(0xdff2ff, 0.34), rgba(0x9db8ff, 0.14))).stroke(1.6, rgba(WHITE, 0.85));
            return;
        };
        p.rrect(-size.x / 2.0, -size.y / 2.0, size.x, size.y, 2.0);
        match occluder.surface {
            Surface::Opaque => p.solid(0x8a7fb8),
            Surface::Mirror => p.solid(0xdcecff),
            Surface::Glass { tint, .. } => p.fill(rgba(tint, 0.75)).stroke(1.2, lighter(tint, 0.6)),
        };
    });
}
