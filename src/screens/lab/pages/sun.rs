//! A lawn through day, night and weather, with silhouettes that have holes in them.

use super::scenery::idle_time;
use crate::art::cat::{self, Cat};
use crate::art::paint::{Painter, ease, mix, rgb, rgba, scatter, vertical};
use crate::art::props::Item;
use crate::light::{Caster, Light, Lightning, Scene, Sky, Sprite, Weather, flicker};
use crate::rules::{Kind, Prop, Theme};
use crate::screens::lab::controls::Control;
use crate::screens::lab::easel::Easel;
use crate::screens::lab::page::{Page, frame};
use crate::screens::{Context, Gfx};
use macroquad::prelude::*;

const DEGREES_A_SECOND: f32 = 30.0;
const HORIZON: f32 = -0.52;
/// From back to front: each one's foot across the picture, and its size.
const PROPS: [(Kind, [f32; 2], [f32; 2]); 5] = [
    (Kind::Tree, [-0.6, -0.06], [104.0, 142.0]),
    (Kind::Fence, [0.42, -0.34], [160.0, 60.0]),
    (Kind::Block, [-0.66, 0.56], [50.0, 50.0]),
    (Kind::Block, [-0.3, 0.68], [42.0, 42.0]),
    (Kind::Block, [0.66, 0.6], [56.0, 56.0]),
];
const RING: ([f32; 2], f32) = ([0.5, 0.16], 84.0);
const CAT: [f32; 2] = [0.08, 0.46];
const LANTERN: [f32; 2] = [-0.02, 0.02];

pub struct Sun {
    controls: [Control; 4],
    /// The angle as this page last left it. Any other value was chosen by the visitor.
    turned_to: f32,
    easel: Easel,
    props: Vec<Prop>,
    /// One for each prop, then the ring's and the cat's.
    casters: Vec<Caster>,
    scene: Scene,
}

impl Default for Sun {
    fn default() -> Self {
        // Not a value that anyone would type, so that setting any angle stops the sun there.
        let start = 5.001;
        let controls = [
            Control::choice("weather", &["clear", "cloud", "overcast", "rain", "lightning"], 0),
            Control::slider("angle", [0.0, 360.0, 1.0], start),
            Control::toggle("play"),
            Control::toggle("shadows"),
        ];
        let mut props: Vec<_> = PROPS.iter().map(|&(kind, _, size)| Prop::new(kind, Vec2::ZERO, size.into())).collect();
        for (block, (number, color)) in props[2..].iter_mut().zip([(7, 0xff5d73), (3, 0x6dbbff), (4, 0xffb030)]) {
            (block.number, block.color) = (Some(number), Some(rgb(color)));
        }
        let ring = Sprite::from_fn(96, 96, |at| {
            WHITE.with_alpha(ease(0.115, 0.095, (at.distance(vec2(0.5, 0.5)) - 0.39).abs()))
        });
        let outlines = props.iter().map(|prop| (prop.silhouette(1.0).expect("it is a solid"), prop.size));
        let casters = (outlines.chain([(ring, Vec2::splat(RING.1)), (cat::silhouette(1.0), cat::AREA.size())]))
            .map(|(sprite, size)| Caster { sprite, size, foot: Vec2::ZERO })
            .collect();
        Self {
            controls,
            turned_to: start,
            easel: Easel::default(),
            props,
            casters,
            scene: Scene { ambient: WHITE, ..Scene::default() },
        }
    }
}

impl Page for Sun {
    fn controls(&mut self) -> &mut [Control] {
        &mut self.controls
    }

    fn update(&mut self, cx: &mut Context, picture: Rect) {
        let easel = Easel::new(picture);
        frame(cx, picture);
        let [weather, angle, play, shadows] = &mut self.controls;
        if let Some(pointer) = easel.pointer(cx).filter(|_| cx.ui.pointer.down) {
            angle.value = (pointer.x / easel.world.w + 0.5) * 180.0;
        }
        if angle.value != self.turned_to {
            play.value = 0.0;
        }
        angle.value = (angle.value + play.value * DEGREES_A_SECOND * cx.dt) % 360.0;
        (self.turned_to, self.easel) = (angle.value, easel);

        let feet = PROPS.iter().map(|prop| prop.1).chain([RING.0, CAT]).map(|[x, y]| easel.at(x, y));
        self.casters.iter_mut().zip(feet).for_each(|(caster, foot)| caster.foot = foot);
        for (prop, caster) in self.props.iter_mut().zip(&self.casters) {
            prop.stops[0].pose.position = caster.foot - vec2(0.0, prop.size.y / 2.0);
        }
        self.scene.casters.clear();
        self.scene.casters.extend(self.casters.iter().filter(|_| shadows.is_on()).cloned());

        let (time, clear) = (idle_time(cx), Weather::default());
        let strength = if cx.reduced_motion() { 0.15 } else { 0.7 };
        let bolt = Lightning { position: easel.at(1.4, -3.0), period: 2.45, strength, ..Lightning::default() };
        let rain = Weather { overcast: 1.0, rain: 0.9, cloud: 0.6, ..clear };
        let weather = match weather.chosen() {
            "cloud" => Weather { cloud: 0.9, ..clear },
            "overcast" => Weather { overcast: 0.85, ..clear },
            "rain" => rain,
            "lightning" => Weather { lightning: Some(bolt), ..rain },
            _ => clear,
        };
        self.scene.ambient = mix(WHITE, 0x7880a8, weather.rain * if weather.lightning.is_some() { 1.0 } else { 0.5 });
        self.scene.sky = Some(Sky { sun_angle: angle.value.to_radians(), time, weather });
        // Dark all day, so that a shadow by day is the sun's alone.
        let strength = ease(0.0, -0.25, angle.value.to_radians().sin()) * (1.1 + 0.08 * flicker(time));
        self.scene.lights.clear();
        self.scene.lights.push(Light { color: rgb(0xffb060), strength, ..Light::new(self.lantern(), 270.0) });
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let (easel, sky) = (self.easel, self.scene.sky.unwrap_or_default());
        let lawn = easel.backdrop(cx, gfx, "sun", |p| paint_lawn(p, &easel));
        easel.light(cx, gfx, &self.scene, |_| ());
        easel.lit_backdrop(cx, gfx, &lawn);
        easel.unlit(cx, |p| draw_sky(p, &easel, &sky));
        easel.lit(cx, gfx, |p| {
            draw_hedge(p, &easel);
            self.props.iter().for_each(|prop| Item::at_rest(prop, Theme::Garden).draw(p));
            let ([ring, cat], lantern) = ([RING.0, CAT].map(|[x, y]| easel.at(x, y)), self.lantern());
            p.at(ring.x, ring.y - RING.1 / 2.0, |p| {
                p.circle(0.0, 0.0, RING.1 * 0.39).rod(RING.1 * 0.19, 0xfffaf0);
                p.around(4, |p| {
                    p.arc(0.0, 0.0, RING.1 * 0.39, 0.6, 0.97).stroke(RING.1 * 0.19, 0xff5d73);
                });
            });
            p.at(cat.x, cat.y, |p| Cat { time: sky.time, calm: cx.reduced_motion(), ..Cat::default() }.draw(p));
            p.at(lantern.x, lantern.y, |p| {
                p.rrect(-3.0, 8.0, 6.0, 10.0, 2.0).solid(0x5d5878);
                p.circle(0.0, 0.0, 11.0).plump(0xfff0c8);
            });
        });
        let Light { position, strength, .. } = self.scene.lights[0];
        easel.unlit(cx, |p| p.glow(position.x, position.y, 46.0, rgba(0xffe0a0, (strength * 0.7).min(1.0))));
    }
}

impl Sun {
    fn lantern(&self) -> Vec2 {
        self.easel.at(LANTERN[0], LANTERN[1])
    }
}

fn paint_lawn(p: &mut Painter, easel: &Easel) {
    let Rect { x, y, w, h } = easel.world;
    p.rect(x, y, w, h).fill(vertical(0xd6f59c, 0x8fdc78));
    for index in 0..150 {
        let at = easel.at(scatter(index, 1) * 2.0 - 1.0, HORIZON + scatter(index, 2) * (1.0 - HORIZON));
        match index % 6 {
            0 => p.flower(at.x, at.y, 4.5, [0xffffff, 0xffd0e0, 0xfff0a0][index as usize / 6 % 3]),
            _ => p.at(at.x, at.y, |p| {
                p.line(&[-3.0, -5.0, 0.0, 0.0, 3.0, -6.0]).stroke(1.2, rgba(0x4fa850, 0.45));
            }),
        }
    }
}

fn draw_hedge(p: &mut Painter, easel: &Easel) {
    let left = easel.at(-1.0, HORIZON);
    for index in 0..=(easel.world.w / 34.0) as i32 + 1 {
        let radius = 15.0 + 11.0 * scatter(index, 5);
        p.ellipse(left.x + index as f32 * 34.0, left.y + 6.0 - radius * 0.6, 26.0, radius * 0.7)
            .fill(vertical(0x7fd68a, 0x4aa878));
    }
}

fn draw_sky(p: &mut Painter, easel: &Easel, sky: &Sky) {
    let (Rect { x, y, w, .. }, sun) = (easel.world, Vec2::from_angle(sky.sun_angle));
    let (height, grey) = (easel.at(0.0, HORIZON).y - y, sky.weather.overcast * 0.75);
    let flash = sky.weather.lightning.map_or(0.0, |bolt| bolt.flash(sky.time) * bolt.strength);
    let (twilight, day) = (ease(-0.4, 0.0, sun.y), ease(0.05, 0.6, sun.y));
    let hour = |night: u32, dusk: u32, noon: u32| {
        mix(mix(mix(mix(night, dusk, twilight), noon, day), mix(0x1c2038, 0x98a2b8, twilight), grey), WHITE, flash)
    };
    p.rect(x, y, w, height).fill(vertical(hour(0x10164a, 0x6a5cb4, 0x5aa8f5), hour(0x2c3c8e, 0xffb080, 0xcdeeff)));
    p.clip(|p| {
        for star in 0..40 {
            p.sparkle(x + scatter(star, 1) * w, y + scatter(star, 2) * height, 1.5 + 2.0 * scatter(star, 3));
            p.fill(rgba(0xfff6d8, (1.0 - twilight) * (1.0 - grey)));
        }
        for (side, color) in [(1.0, mix(0xffb060, 0xfff6c0, day)), (-1.0, rgb(0xeef2ff))] {
            let at = vec2(0.0, y + height) - sun * side * vec2(w * 0.42, height * 0.74);
            p.glow(at.x, at.y, 70.0, rgba(color, 0.6 * (1.0 - grey)));
            p.circle(at.x, at.y, 17.0).fill(rgba(color, 1.0 - grey));
        }
        let (cover, color) = (sky.weather.cloud.max(sky.weather.overcast), hour(0x3a4690, 0xffd0c0, 0xffffff));
        for cloud in 0..2 + (cover * 6.0) as i32 {
            let along = (cloud as f32 * 0.382 * (w + 160.0) + sky.time * sky.weather.wind.x).rem_euclid(w + 160.0);
            p.cloud(
                x - 80.0 + along,
                y + height * (0.25 + 0.4 * scatter(cloud, 7)),
                0.9,
                rgba(color, 0.95),
                rgba(color, 0.5),
            );
        }
    });
}
