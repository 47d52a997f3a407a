//! What casts the shadows: toys to drag, and strokes drawn by hand. All are sprites, so all go through the field.

use crate::art::paint::{Painter, ease};
use crate::art::props::Item;
use crate::light::{Occluder, Shape, Sprite};
use crate::rules::{Kind, Prop, Theme};
use crate::screens::lab::easel::Easel;
use macroquad::prelude::*;

/// Each with its place across the picture.
const TOYS: [(Kind, [f32; 2]); 7] = [
    (Kind::Teddy, [-0.42, -0.36]),
    (Kind::Fence, [0.04, -0.56]),
    (Kind::Globe, [0.48, -0.26]),
    (Kind::Ball, [0.52, 0.34]),
    (Kind::Train, [0.06, 0.56]),
    (Kind::Plant, [-0.4, 0.4]),
    (Kind::Jar, [-0.68, 0.02]),
];
const DAB: f32 = 12.0;
/// Past this many, the oldest dab is rubbed out.
const MOST_DABS: usize = 600;

struct Toy {
    prop: Prop,
    sprite: Sprite,
    place: Vec2,
}

pub struct Toys {
    toys: Vec<Toy>,
    /// The toy in the hand, and where it is from the pointer.
    dragged: Option<(usize, Vec2)>,
    dabs: Vec<Vec2>,
    dabs_made: usize,
    pen: Option<Vec2>,
    disc: Sprite,
}

impl Toys {
    pub fn new() -> Self {
        let toy = |(kind, place): (Kind, [f32; 2])| {
            let prop = Prop::new(kind, Vec2::ZERO, kind.usual_size());
            Toy { sprite: prop.silhouette(1.0).expect("it is a solid"), prop, place: place.into() }
        };
        let disc = Sprite::from_fn(16, 16, |at| WHITE.with_alpha(ease(0.53, 0.45, at.distance(vec2(0.5, 0.5)))));
        Self { toys: TOYS.map(toy).into(), dragged: None, dabs: Vec::new(), dabs_made: 0, pen: None, disc }
    }

    pub fn is_dragging(&self) -> bool {
        self.dragged.is_some()
    }

    pub fn drag(&mut self, easel: &Easel, held: Option<Vec2>, is_pressed: bool) {
        let Some(hand) = held else { return self.dragged = None };
        if is_pressed {
            let grips = self.toys.iter().map(|toy| (easel.at(toy.place.x, toy.place.y) - hand, toy.prop.size));
            let mut within = grips.enumerate().filter(|(_, (grip, size))| grip.abs().cmplt(*size / 2.0 + 10.0).all());
            self.dragged = within.next_back().map(|(index, (grip, _))| (index, grip));
        }
        if let Some((index, grip)) = self.dragged {
            self.toys[index].place = ((hand + grip) / easel.world.size() * 2.0).clamp(Vec2::NEG_ONE, Vec2::ONE);
        }
    }

    pub fn draw_along(&mut self, held: Option<Vec2>) {
        let Some(hand) = held else { return self.pen = None };
        while self.pen.is_none_or(|pen| pen.distance(hand) >= DAB / 3.0) {
            let dab = self.pen.map_or(hand, |pen| pen + (hand - pen).normalize() * DAB / 3.0);
            // In place, so that the other dabs keep their places in the scene and stay cached.
            match self.dabs.get_mut(self.dabs_made % MOST_DABS) {
                Some(oldest) => *oldest = dab,
                None => self.dabs.push(dab),
            }
            (self.pen, self.dabs_made) = (Some(dab), self.dabs_made + 1);
        }
    }

    pub fn list(&self, easel: &Easel, occluders: &mut Vec<Occluder>) {
        let occluder =
            |sprite: &Sprite, size, position| Occluder::new(Shape::Sprite { sprite: sprite.clone(), size }, position);
        occluders.clear();
        occluders.extend(self.toys.iter().enumerate().map(|(index, toy)| Occluder {
            moving: self.dragged.is_some_and(|(dragged, _)| dragged == index),
            ..occluder(&toy.sprite, toy.prop.size, easel.at(toy.place.x, toy.place.y))
        }));
        occluders.extend(self.dabs.iter().map(|&dab| occluder(&self.disc, Vec2::splat(DAB), dab)));
    }

    pub fn draw(&self, p: &mut Painter, easel: &Easel) {
        for dab in &self.dabs {
            p.circle(dab.x, dab.y, DAB / 2.0).fill(0xff8fb0);
        }
        for toy in &self.toys {
            let centre = easel.at(toy.place.x, toy.place.y);
            p.at(centre.x, centre.y, |p| Item::at_rest(&toy.prop, Theme::Playroom).draw(p));
        }
    }
}
