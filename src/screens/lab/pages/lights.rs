//! A garden wall at night: cones, a light with a texture, normal maps, and things that glow.

use super::scenery::{bulb, each_cell, idle_time};
use crate::art::cat::Cat;
use crate::art::paint::{Painter, ease, mix, rgb, rgba, scatter, vertical};
use crate::light::{Cone, Decal, Light, Scene, Sprite, pulse};
use crate::screens::lab::controls::Control;
use crate::screens::lab::easel::Easel;
use crate::screens::lab::page::{Page, frame};
use crate::screens::{Context, Gfx};
use macroquad::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

const BRICK: Vec2 = vec2(68.0, 34.0);
const FLOOR: f32 = 0.66;
const SPOTS: [(f32, u32); 2] = [(-0.8, 0xff7ab8), (0.8, 0x58d8ff)];
/// Each one's place along the floor, width and colour.
const MUSHROOMS: [(f32, f32, u32); 5] = [
    (-0.78, 50.0, 0x7dffd0),
    (-0.6, 30.0, 0x9de8ff),
    (0.52, 28.0, 0xffd07a),
    (0.7, 46.0, 0xff9ad8),
    (0.86, 26.0, 0xc8a0ff),
];

pub struct Lights {
    controls: [Control; 4],
    easel: Easel,
    pointer: Option<Vec2>,
    /// A brick's normal map, a rose window, and a mushroom's cap.
    sprites: [Sprite; 3],
    scene: Scene,
}

impl Default for Lights {
    fn default() -> Self {
        let cap = Sprite::from_fn(64, 32, |at| {
            WHITE.with_alpha(ease(1.0, 0.94, ((at - vec2(0.5, 1.0)) * vec2(2.0, 1.0)).length()))
        });
        Self {
            controls: ["cones", "textures", "normals", "glow"].map(Control::toggle),
            easel: Easel::default(),
            pointer: None,
            sprites: [Sprite::from_fn(68, 34, brick_normal), Sprite::from_fn(160, 160, rose_window), cap],
            scene: Scene { ambient: rgb(0x242650), ..Scene::default() },
        }
    }
}

impl Page for Lights {
    fn controls(&mut self) -> &mut [Control] {
        &mut self.controls
    }

    fn update(&mut self, cx: &mut Context, picture: Rect) {
        let [cones, textures, normals, glow] = self.controls.map(|control| control.is_on());
        let (easel, time) = (Easel::new(picture), idle_time(cx));
        (self.easel, self.pointer) = (easel, easel.pointer(cx).or(self.pointer));
        frame(cx, picture);
        let (Scene { lights, reliefs, glows, .. }, [brick, window, cap]) = (&mut self.scene, &self.sprites);

        lights.clear();
        let wandering = easel.at(0.4 * (0.6 * time).sin(), 0.52 + 0.08 * (1.1 * time).sin());
        lights.push(Light {
            color: rgb(0xffd9a0),
            height: 45.0,
            ..Light::new(self.pointer.unwrap_or(wandering), 210.0)
        });
        lights.extend(SPOTS.map(|(x, color)| Light {
            color: rgb(color),
            strength: if cones { 1.0 } else { 0.6 },
            falloff: 1.1,
            height: 170.0,
            rotation: FRAC_PI_2 + x * (0.16 + 0.16 * (0.7 * time + x).sin()) * easel.world.w / easel.world.h,
            cone: cones.then_some(Cone { angle: 0.5, softness: 0.45 }),
            ..Light::new(easel.at(x, -0.92), easel.world.h * 1.1)
        }));
        lights.push(Light {
            strength: if textures { 0.95 } else { 0.5 },
            falloff: if textures { 0.12 } else { 1.6 },
            height: 200.0,
            rotation: time * 0.06,
            texture: textures.then(|| window.clone()),
            ..Light::new(easel.at(0.0, -0.3), 135.0)
        });

        glows.clear();
        for (index, (x, width, color)) in MUSHROOMS.into_iter().enumerate().filter(|_| glow) {
            let position = cap_centre(&easel, x, width);
            glows.push(Decal { size: vec2(width, width / 2.0), ..Decal::new(cap, position) });
            let strength = 0.6 + 0.15 * pulse(time + index as f32);
            lights.push(Light { color: rgb(color), strength, height: 30.0, ..Light::new(position, width * 2.4) });
        }
        reliefs.clear();
        each_brick(&easel, |corner, _| reliefs.extend(normals.then(|| Decal::new(brick, corner + BRICK / 2.0))));
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let easel = self.easel;
        let wall = easel.backdrop(cx, gfx, "lights", |p| paint_wall(p, &easel));
        easel.light(cx, gfx, &self.scene, |_| ());
        easel.lit_backdrop(cx, gfx, &wall);
        easel.lit(cx, gfx, |p| {
            let cat = easel.at(0.0, FLOOR + 0.27);
            p.at(cat.x, cat.y, |p| Cat { time: cx.time, calm: cx.reduced_motion(), ..Cat::default() }.draw(p));
        });
        easel.unlit(cx, |p| {
            bulb(p, &self.scene.lights[0], 4.5);
            for spot in &self.scene.lights[1..=SPOTS.len()] {
                p.placed(spot.position.x, spot.position.y, 1.0, spot.rotation, |p| {
                    p.glow(20.0, 0.0, 36.0, rgba(spot.color, 0.6));
                    p.poly(&[-10.0, -7.0, 20.0, -12.0, 20.0, 12.0, -10.0, 7.0]).rounded(3.0).solid(0x4a4690);
                    p.ellipse(20.0, 0.0, 3.5, 11.0).fill(mix(spot.color, WHITE, 0.75));
                });
            }
        });
    }
}

/// Whole rows of bricks, standing on the floor.
fn each_brick(easel: &Easel, mut each: impl FnMut(Vec2, i32)) {
    let floor = easel.at(0.0, FLOOR);
    let wall = Rect::new(easel.world.x, easel.world.y - floor.y, easel.world.w, floor.y - easel.world.y - BRICK.y);
    each_cell(wall, BRICK, 0.5, |corner, number| {
        each(corner + floor - vec2(0.0, if corner.y >= 0.0 { BRICK.y } else { 0.0 }), number)
    });
}

fn cap_centre(easel: &Easel, x: f32, width: f32) -> Vec2 {
    easel.at(x, FLOOR + 0.1 + width / 400.0) - vec2(0.0, width * 0.75)
}

fn paint_wall(p: &mut Painter, easel: &Easel) {
    let (Rect { x, y, w, h }, floor) = (easel.world, easel.at(0.0, FLOOR).y);
    p.rect(x, y, w, h).fill(0x9a90a8);
    each_brick(easel, |Vec2 { x, y }, brick| {
        p.rrect(x + 1.0, y + 1.0, BRICK.x - 2.0, BRICK.y - 2.0, 6.0).fill(mix(0xf4ece8, 0xd8ccd8, scatter(brick, 1)));
    });
    p.rect(x, floor, w, y + h - floor).fill(vertical(0x8fd0a0, 0x4f9880));
    for blade in 0..(w / 5.0) as i32 {
        let root = x + blade as f32 * 5.0;
        p.line(&[root, floor + 3.0, root + 8.0 * scatter(blade, 2) - 4.0, floor - 4.0 - 9.0 * scatter(blade, 3)])
            .taper(4.0, 0.6, 0x8fd0a0);
    }
    for (x, width, color) in MUSHROOMS {
        let centre = cap_centre(easel, x, width);
        p.placed(centre.x, centre.y + width / 4.0, width / 40.0, 0.0, |p| {
            p.rrect(-5.0, -4.0, 10.0, 24.0, 4.5).solid(0xfff3dc);
            p.arc(0.0, 0.0, 20.0, TAU / 2.0, TAU).fill(vertical(mix(color, WHITE, 0.45), color));
            for [x, y, radius] in [[-10.0, -7.0, 2.6], [0.0, -13.0, 3.2], [10.0, -6.0, 2.2]] {
                p.circle(x, y, radius).fill(rgba(WHITE, 0.85));
            }
        });
    }
}

/// A brick with worn, round edges.
fn brick_normal(place: Vec2) -> Color {
    let from_middle = (place - 0.5) * BRICK;
    let bevel = ((from_middle.abs() - (BRICK / 2.0 - 8.0)) / 8.0).max(Vec2::ZERO).powf(1.5) * from_middle.signum();
    let wear = vec2((place.x * 19.0 + place.y * 5.0).sin(), (place.y * 11.0 - place.x * 8.0).sin()) * 0.035;
    let normal = ((bevel + wear) * vec2(1.0, -1.0)).extend(0.9).normalize();
    Color::from_vec((normal * 0.5 + 0.5).extend(1.0))
}

/// Three rings of stained glass between bars of lead.
fn rose_window(place: Vec2) -> Color {
    const RINGS: [(f32, f32, f32, [u32; 2]); 3] = [
        (0.0, 0.22, 0.0, [0xffe070, 0xffe070]),
        (0.22, 0.62, 8.0, [0xff6088, 0xffa050]),
        (0.62, 0.94, 16.0, [0x58a8ff, 0x80f0b0]),
    ];
    let (offset, away) = (place * 2.0 - 1.0, (place * 2.0 - 1.0).length());
    let Some(&(inner, outer, panes, colors)) = RINGS.iter().find(|ring| away < ring.1) else { return BLANK };
    let around = (offset.to_angle() / TAU + 1.0) * panes;
    let from_ring = (outer - away).min(if panes > 0.0 { away - inner } else { 1.0 });
    let from_spoke = if panes > 0.0 { (0.5 - (around.fract() - 0.5).abs()) * TAU / panes * away } else { 1.0 };
    let corner = (0.11 - vec2(from_ring, from_spoke)).max(Vec2::ZERO).length();
    rgba(colors[around as usize % 2], ease(0.1, 0.07, corner))
}
