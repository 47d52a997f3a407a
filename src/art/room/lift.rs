//! A little extra light on cats, openings and whatever casts a shadow, so that they stand out in the dark.
//! Like the ambient, it counts for nothing in the rules.

use super::facing;
use crate::art::cat;
use crate::art::paint::ease;
use crate::light::{Decal, Sprite};
use crate::rules::{Kind, Play, Pointer, Prop, Room, Theme};
use macroquad::prelude::*;

const CAT: f32 = 0.2;
const SOLID: f32 = 0.21;
const TOWN: f32 = 0.2;
const FAINT: f32 = 0.13;
/// Enough to cancel one: it lies on the ground, and must not climb what stands there.
const SUN_SHADOW: f32 = 0.5;

pub struct Lift {
    props: Vec<Option<Sprite>>,
    cat: Sprite,
    /// The glow of the town, seen from the roof.
    town: Option<Decal>,
}

impl Lift {
    pub fn new(room: &Room, view: Rect) -> Self {
        let sunny = room.pointer == Pointer::Sun;
        let patch = |prop: &Prop| match prop.kind {
            Kind::FishTank => Some(Sprite::from_fn(1, 1, |_| WHITE.with_alpha(CAT))),
            Kind::Door => Some(Sprite::from_fn(1, 1, |_| WHITE.with_alpha(FAINT))),
            Kind::Window => Some(Sprite::from_fn(24, 24, |place| {
                WHITE.with_alpha(SOLID * ease(0.5, 0.1, place.distance(Vec2::splat(0.5))))
            })),
            _ => prop.silhouette(if sunny { SUN_SHADOW } else { SOLID }),
        };
        let town = (room.theme == Theme::Rooftop).then(|| {
            let sprite = Sprite::from_fn(1, 32, |place| {
                WHITE.with_alpha(TOWN * ease(0., 0.55, place.y) * ease(1., 0.6, place.y))
            });
            Decal { size: vec2(view.w + 2., 520.), ..Decal::new(&sprite, vec2(view.center().x, room.floor - 60.)) }
        });
        Self {
            props: room.props.iter().map(patch).collect(),
            cat: cat::silhouette(if sunny { FAINT } else { CAT }),
            town,
        }
    }

    pub fn lay(&self, play: &Play, glows: &mut Vec<Decal>) {
        glows.clear();
        glows.extend(self.town.clone());
        for (index, (prop, sprite)) in play.room().props.iter().zip(&self.props).enumerate() {
            let pose = play.prop(index).pose;
            // Moonlight reaches past a window, to its curtains.
            let size = prop.size * if prop.kind == Kind::Window { 2.2 } else { 1. };
            let decal = |sprite| Decal { size, rotation: pose.angle, ..Decal::new(sprite, pose.position) };
            glows.extend(sprite.as_ref().map(decal));
        }
        for (spot, state) in play.room().cats.iter().zip(play.cats()).filter(|(_, state)| state.woke.is_none()) {
            let position = spot.foot + cat::AREA.center() * facing(spot);
            let patch = Decal { size: cat::AREA.size() * facing(spot), ..Decal::new(&self.cat, position) };
            // A cat feels light that is too faint to see well, so one that does is shown plainly lit.
            glows.extend(std::iter::repeat_n(patch, if state.lit { 3 } else { 1 }));
        }
    }
}
