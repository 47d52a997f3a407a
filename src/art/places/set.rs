//! What a place is painted with: the room's measurements, and a note of everything that shines.

use crate::art::paint::{Painter, rgb, rgba};
use crate::art::props::Item;
use crate::art::style::{INK, on_string, string};
use crate::light::Light;
use crate::rules::{Kind, Prop, Room};
use macroquad::prelude::*;

/// Patterns stop this far from the play area, so that a sliver of a window cannot ask for millions of dots.
const REACH: f32 = 1200.;
/// The share of a scenery light's radius that must lie outside the play area. The rest is too faint to see.
const KEPT_OUT: f32 = 0.9;
/// Scenery is lit less brightly than play, so that the eye stays on the play area.
const STRENGTH: f32 = 0.7;
pub const WARM: u32 = 0xffb45c;

/// A small thing that twinkles in the dark.
#[derive(Clone, Copy)]
pub struct Spark {
    pub position: Vec2,
    pub radius: f32,
    pub color: Color,
    pub star: bool,
}

/// The scenery that shines. None of it lights the play area, so the rules need not know of it.
#[derive(Default)]
pub struct Dressing {
    pub lights: Vec<Light>,
    pub sparks: Vec<Spark>,
    /// Lamps and windows.
    pub props: Vec<Prop>,
}

pub struct Set<'a> {
    pub room: &'a Room,
    pub view: Rect,
    pub floor: f32,
    pub dressing: Dressing,
}

impl<'a> Set<'a> {
    pub fn new(room: &'a Room, view: Rect) -> Self {
        let limit = Rect::new(-REACH, -REACH, room.size.x + 2. * REACH, room.size.y + 2. * REACH);
        Self { room, view: view.intersect(limit).unwrap_or_default(), floor: room.floor, dressing: Dressing::default() }
    }

    fn sees(&self, point: Vec2, margin: f32) -> bool {
        distance(self.view, point) < margin
    }

    /// Whether a picture could hang here without getting in the way.
    pub fn is_bare(&self, area: Rect) -> bool {
        self.room.props.iter().all(|prop| !prop.rect().overlaps(&area))
            && self.room.coins.iter().all(|coin| distance(area, coin.position) > 26.)
    }

    #[inline(never)]
    pub fn light(&mut self, p: &Painter, x: f32, y: f32, radius: f32, color: u32) {
        self.add_light(p.locate(x, y), radius, color);
    }

    fn add_light(&mut self, position: Vec2, radius: f32, color: u32) {
        let clear = distance(Rect::new(0., 0., self.room.size.x, self.room.size.y), position);
        let radius = radius.min(clear / KEPT_OUT);
        if radius > 20. && self.sees(position, radius * 0.7) {
            self.dressing.lights.push(Light {
                color: rgb(color),
                strength: STRENGTH,
                shadows: false,
                ..Light::new(position, radius)
            });
        }
    }

    #[inline(never)]
    pub fn spark(&mut self, p: &Painter, x: f32, y: f32, radius: f32, color: u32) {
        self.twinkle(Spark { position: p.locate(x, y), radius, color: rgb(color), star: false });
    }

    #[inline(never)]
    pub fn star(&mut self, p: &Painter, x: f32, y: f32, radius: f32, color: u32) {
        self.twinkle(Spark { position: p.locate(x, y), radius, color: rgb(color), star: true });
    }

    fn twinkle(&mut self, spark: Spark) {
        if self.sees(spark.position, spark.radius * 3.) {
            self.dressing.sparks.push(spark);
        }
    }

    /// A prop as scenery, standing on the middle of `area`'s bottom edge.
    fn stand(&self, p: &mut Painter, prop: &Prop, scale: f32) {
        let (item, foot) = (Item::at_rest(prop, self.room.theme), prop.pose().position + vec2(0., prop.size.y / 2.));
        let floor = self.floor - p.locate(0., 0.).y;
        p.placed(foot.x, foot.y, scale, 0., |p| {
            p.at(-foot.x, -foot.y, |p| {
                item.draw_shade(p, floor);
                item.draw(p);
            });
        });
    }

    /// A prop as scenery, standing on `(x, y)`.
    #[inline(never)]
    pub fn put(&self, p: &mut Painter, kind: Kind, x: f32, y: f32, scale: f32) {
        self.stand(p, &standing(kind, vec2(x, y), kind.usual_size()), scale);
    }

    #[inline(never)]
    pub fn put_colored(&self, p: &mut Painter, kind: Kind, x: f32, y: f32, scale: f32, color: u32) {
        self.stand(p, &Prop { color: Some(rgb(color)), ..standing(kind, vec2(x, y), kind.usual_size()) }, scale);
    }

    /// A shelf whose top is at `y`.
    #[inline(never)]
    pub fn shelf(&self, p: &mut Painter, x: f32, y: f32, width: f32) {
        self.stand(p, &standing(Kind::Shelf, vec2(x, y + 11.), vec2(width, 11.)), 1.);
    }

    /// A lantern or a pendant that is on, or a window with its view.
    #[inline(never)]
    pub fn shining(&mut self, p: &mut Painter, kind: Kind, x: f32, y: f32, scale: f32) {
        let size = kind.usual_size() * scale;
        if kind != Kind::Window {
            p.glow(x, y - size.y / 3., 110., rgba(WARM, 0.4));
        }
        self.stand(p, &standing(kind, vec2(x, y), size), 1.);
        let mut prop = standing(kind, p.locate(x, y), size);
        if kind == Kind::Window {
            self.light(p, x, y - size.y / 2., size.x * 1.5, 0x5a6aa8);
        } else {
            prop.stops[0].shine = Some(rgb(WARM));
            self.light(p, x, y - size.y / 2. + prop.bulb().y, 210., WARM);
        }
        if self.sees(prop.pose().position, size.max_element()) {
            self.dressing.props.push(prop);
        }
    }

    /// A string of small bulbs.
    #[inline(never)]
    pub fn fairy_lights(&mut self, p: &mut Painter, from: Vec2, to: Vec2, sag: f32) {
        string(p, from, to, sag, INK);
        let count = (from.distance(to) / 34.).max(2.) as usize;
        for i in 0..count {
            let Vec2 { x, y } = on_string(from, to, sag, (i as f32 + 0.5) / count as f32);
            let color = [0xffd98a, 0xff9db4, 0xffd98a, 0x9df0d8][i % 4];
            p.glow(x, y + 8., 34., rgba(color, 0.6));
            p.rect(x - 1.6, y, 3.2, 4.).fill(INK).circle(x, y + 6.5, 3.2).fill(color);
            self.spark(p, x, y + 6.5, 3.2, color);
        }
    }
}

fn standing(kind: Kind, foot: Vec2, size: Vec2) -> Prop {
    Prop::new(kind, foot - vec2(0., size.y / 2.), size)
}

fn distance(area: Rect, point: Vec2) -> f32 {
    point.clamp(area.point(), area.point() + area.size()).distance(point)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::light::{Probe, Scene};

    #[test]
    fn scenery_lights_fade_out_before_the_play_area() {
        let room = Room::house(0).unwrap();
        let mut set = Set::new(&room, Rect::new(-400., -400., 1400., 1300.));
        for position in [vec2(-40., 200.), vec2(280., -150.), vec2(700., 500.), vec2(280., 200.)] {
            set.add_light(position, 300., 0xffffff);
        }
        assert_eq!(set.dressing.lights.len(), 3, "the one inside the play area is left out");
        let probe = Probe::new(&Scene { lights: set.dressing.lights, ..Scene::default() }).unwrap();
        for edge in [vec2(0., 200.), vec2(280., 0.), room.size] {
            assert!(probe.at(edge).direct.max_element() < 0.03, "at {edge}");
        }
    }
}
