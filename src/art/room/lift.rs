//! A little extra light on cats, openings and whatever casts a shadow, so that they stand out in the dark.
//! Like the ambient, it counts for nothing in the rules.

use super::facing;
use crate::art::cat;
use crate::art::paint::ease;
use crate::light::{Decal, Sprite};
use crate::rules::{Kind, Play, Pointer, Prop, Room};
use macroquad::prelude::*;

const CAT: f32 = 0.42;
const SOLID: f32 = 0.25;
const DOOR: f32 = 0.13;
/// Enough to cancel one: it lies on the ground, and must not climb what stands there.
const SUN_SHADOW: f32 = 0.5;

pub struct Lift {
    props: Vec<Option<Sprite>>,
    cat: Sprite,
}

impl Lift {
    pub fn new(room: &Room) -> Self {
        let sunny = room.pointer == Pointer::Sun;
        let patch = |prop: &Prop| match prop.kind {
            Kind::FishTank => Some(Sprite::from_fn(1, 1, |_| WHITE.with_alpha(CAT))),
            Kind::Door => Some(Sprite::from_fn(1, 1, |_| WHITE.with_alpha(DOOR))),
            Kind::Window => Some(Sprite::from_fn(24, 24, |place| {
                WHITE.with_alpha(SOLID * ease(0.5, 0.1, place.distance(Vec2::splat(0.5))))
            })),
            _ => prop.silhouette(if sunny { SUN_SHADOW } else { SOLID }),
        };
        Self { props: room.props.iter().map(patch).collect(), cat: cat::silhouette(if sunny { 0. } else { CAT }) }
    }

    pub fn lay(&self, play: &Play, glows: &mut Vec<Decal>) {
        glows.clear();
        for (index, (prop, sprite)) in play.room().props.iter().zip(&self.props).enumerate() {
            let pose = play.prop(index).pose;
            // Moonlight reaches past a window, to its curtains.
            let size = prop.size * if prop.kind == Kind::Window { 2.2 } else { 1. };
            let decal = |sprite| Decal { size, rotation: pose.angle, ..Decal::new(sprite, pose.position) };
            glows.extend(sprite.as_ref().map(decal));
        }
        for (spot, _) in play.room().cats.iter().zip(play.cats()).filter(|(_, state)| state.woke.is_none()) {
            let position = spot.foot + cat::AREA.center() * facing(spot);
            glows.push(Decal { size: cat::AREA.size() * facing(spot), ..Decal::new(&self.cat, position) });
        }
    }
}
