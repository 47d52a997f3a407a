//! Finds values that the lighting cannot use.

use macroquad::prelude::{Color, Vec2};

use super::{Beam, Caster, Decal, Light, Occluder, Scene, Shape, Sky, Sprite, Surface};
use crate::light::Error;

/// Squares of squares of lengths must still fit an `f32`.
const LARGEST: f32 = 1e9;

pub trait Check {
    /// The first field that holds a bad value.
    fn fault(&self) -> Option<&'static str>;
}

/// Keeps the first fault of an update, while the rest of the scene goes on.
#[derive(Default)]
pub struct Faults(pub Option<Error>);

impl Faults {
    pub fn passes(&mut self, list: &'static str, index: usize, item: &impl Check) -> bool {
        let fault = item.fault().map(|field| Error::BadItem { list, index, field });
        let passes = fault.is_none();
        self.0 = self.0.take().or(fault);
        passes
    }

    pub fn accepts(&mut self, value: &impl Check) -> bool {
        let fault = value.fault().map(Error::BadValue);
        let passes = fault.is_none();
        self.0 = self.0.take().or(fault);
        passes
    }

    pub fn good<'a, T: Check>(&mut self, list: &'static str, items: &'a [T]) -> impl Iterator<Item = &'a T> {
        items.iter().enumerate().filter_map(move |(index, item)| self.passes(list, index, item).then_some(item))
    }
}

pub fn limits(scene: &Scene) -> Result<(), Error> {
    let lists = [
        ("lights", scene.lights.len(), Scene::MAX_LIGHTS),
        ("beams", scene.beams.len(), Scene::MAX_LIGHTS),
        ("occluders", scene.occluders.len(), Scene::MAX_ITEMS),
        ("casters", scene.casters.len(), Scene::MAX_ITEMS),
        ("reliefs", scene.reliefs.len(), Scene::MAX_ITEMS),
        ("glows", scene.glows.len(), Scene::MAX_ITEMS),
    ];
    match lists.into_iter().find(|(_, count, limit)| count > limit) {
        Some((list, count, limit)) => Err(Error::TooMany { list, count, limit }),
        None => Ok(()),
    }
}

fn first<const N: usize>(fields: [(&'static str, bool); N]) -> Option<&'static str> {
    fields.into_iter().find(|(_, good)| !good).map(|(field, _)| field)
}

fn number(value: f32) -> bool {
    value.abs() <= LARGEST
}

fn amount(value: f32) -> bool {
    (0.0..=LARGEST).contains(&value)
}

fn share(value: f32) -> bool {
    (0.0..=1.0).contains(&value)
}

fn point(value: Vec2) -> bool {
    number(value.x) && number(value.y)
}

fn extent(value: Vec2) -> bool {
    amount(value.x) && amount(value.y)
}

fn color(value: Color) -> bool {
    [value.r, value.g, value.b].into_iter().all(amount)
}

fn picture(sprite: &Sprite) -> bool {
    let image = sprite.image();
    [image.width, image.height].iter().all(|side| (1..=Sprite::MAX_SIZE).contains(side))
        && image.bytes.len() == image.width() * image.height() * 4
}

impl Check for Color {
    fn fault(&self) -> Option<&'static str> {
        first([("ambient", color(*self))])
    }
}

impl Check for Light {
    fn fault(&self) -> Option<&'static str> {
        first([
            ("position", point(self.position)),
            ("radius", amount(self.radius)),
            ("color", color(self.color)),
            ("strength", amount(self.strength)),
            ("falloff", amount(self.falloff)),
            ("source_radius", amount(self.source_radius)),
            ("rotation", number(self.rotation)),
            ("cone", self.cone.is_none_or(|cone| amount(cone.angle) && share(cone.softness))),
            ("texture", self.texture.as_ref().is_none_or(picture)),
            ("height", amount(self.height)),
        ])
    }
}

impl Check for Occluder {
    fn fault(&self) -> Option<&'static str> {
        let shape = match &self.shape {
            Shape::Rect { size } => extent(*size),
            Shape::RoundedRect { size, radius } => extent(*size) && amount(*radius),
            Shape::Circle { radius } => amount(*radius),
            Shape::Segment { from, to, thickness } => point(*from) && point(*to) && amount(*thickness),
            Shape::Polygon(polygon) => polygon.loops.iter().flatten().all(|&corner| point(corner)),
            Shape::Sprite { sprite, size } => picture(sprite) && extent(*size),
        };
        let surface = match self.surface {
            Surface::Glass { tint, index, dispersion } => {
                [tint.r, tint.g, tint.b, dispersion].into_iter().all(share) && amount(index - 1.0)
            }
            Surface::Opaque | Surface::Mirror => true,
        };
        first([
            ("shape", shape),
            ("position", point(self.position)),
            ("rotation", number(self.rotation)),
            ("scale", point(self.scale)),
            ("surface", surface),
        ])
    }
}

impl Check for Beam {
    fn fault(&self) -> Option<&'static str> {
        first([
            ("origin", point(self.origin)),
            ("direction", number(self.direction)),
            ("reach", amount(self.reach)),
            ("width", amount(self.width)),
            ("color", color(self.color)),
            ("strength", amount(self.strength)),
        ])
    }
}

impl Check for Caster {
    fn fault(&self) -> Option<&'static str> {
        first([
            ("sprite", picture(&self.sprite)),
            ("foot", point(self.foot)),
            ("size", number(self.size.x) && amount(self.size.y)),
        ])
    }
}

impl Check for Decal {
    fn fault(&self) -> Option<&'static str> {
        first([
            ("sprite", picture(&self.sprite)),
            ("position", point(self.position)),
            ("size", point(self.size)),
            ("rotation", number(self.rotation)),
        ])
    }
}

impl Check for Sky {
    fn fault(&self) -> Option<&'static str> {
        let weather = &self.weather;
        let lightning = weather.lightning.is_none_or(|bolt| {
            point(bolt.position) && [bolt.reach, bolt.period, bolt.strength].into_iter().all(amount)
        });
        first([
            ("sky.sun_angle", number(self.sun_angle)),
            ("sky.time", number(self.time)),
            ("sky.weather.cloud", share(weather.cloud)),
            ("sky.weather.overcast", share(weather.overcast)),
            ("sky.weather.rain", share(weather.rain)),
            ("sky.weather.lightning", lightning),
            ("sky.weather.wind", point(weather.wind)),
            ("sky.weather.cloud_size", amount(weather.cloud_size)),
        ])
    }
}
