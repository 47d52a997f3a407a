//! What the reward screens draw with: the rays, and baked items that shine.

use super::bakery::Bakery;
use super::effects;
use super::item::Item;
use super::motion::{MOST_TILT, Pose, bob, idle_time};
use super::rays::Rays;
use crate::art::paint::{Painter, rgb};
use crate::rules::{Card, Rarity};
use crate::screens::{Context, Gfx};
use crate::sheen::{Band, Foil, Shine};
use macroquad::prelude::*;

/// The light behind a reward before its rarity is known.
pub const VIOLET: Color = rgb(0x9c60ff);

/// Each kind of thing has its own phase of the sheen, so that no two shine in step.
pub mod phase {
    pub const COIN: f32 = 0.0;
    pub const CARD: f32 = 0.25;
    pub const WORD: f32 = 0.5;
    pub const BUTTON: f32 = 0.7;
}

/// The light behind gold. Yellow would turn brown over the violet night.
pub const EMBER: Color = rgb(0xff7850);

/// The light behind a card.
pub fn aura(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Common => rgb(0x30d0d0),
        Rarity::Rare => rgb(0x4f9cff),
        Rarity::Epic => rgb(0xf050f0),
        Rarity::Legendary => EMBER,
    }
}

/// A plain picture of something in a pose.
pub fn matte(pose: Pose) -> Shine {
    Shine { corners: pose.corners(), ..Shine::new(pose.rect) }
}

/// The same with the band and its glint.
pub fn shiny(pose: Pose, time: f32, phase: f32) -> Shine {
    Shine { band: Some(Band { time, phase, ..Band::default() }), glint: true, ..matte(pose) }
}

/// A card's face with the band, and with its rarity's foil, leaning by `lean` on top of its pose.
pub fn foiled(card: Card, pose: Pose, lean: Vec2, time: f32) -> Shine {
    let foil = match card.rarity() {
        Rarity::Common => Foil::Satin,
        Rarity::Rare => Foil::Rainbow,
        Rarity::Epic => Foil::Glitter,
        Rarity::Legendary => Foil::Gilded,
    };
    Shine { foil, tilt: lean, ..shiny(Pose { turn: pose.turn + lean * MOST_TILT, ..pose }, time, phase::CARD) }
}

/// What the stage keeps from frame to frame.
#[derive(Default)]
struct Scenery {
    bakery: Bakery,
    rays: Rays,
}

/// One frame's drawing.
pub struct Stage<'a> {
    pub cx: &'a Context,
    gfx: &'a mut Gfx,
}

impl<'a> Stage<'a> {
    /// Covers the screen with rays from `centre`, and with sparkles.
    pub fn begin(cx: &'a Context, gfx: &'a mut Gfx, centre: Vec2, glow: Color) -> Self {
        gfx.with(|scenery: &mut Scenery, _| {
            scenery.bakery.begin_frame(cx.time);
            scenery.rays.draw(cx.ui.view.size, centre, glow, idle_time(cx));
        });
        effects::motes(&mut Painter::new(), cx.ui.view.size, idle_time(cx));
        Self { cx, gfx }
    }

    /// The texture for an item whose place at rest is `rect`. Asking early spares a later frame the baking.
    pub fn texture(&mut self, item: Item, rect: Rect) -> Option<Texture2D> {
        let pixels_per_unit = rect.h / item.area().h * self.cx.ui.view.pixels_per_point;
        self.gfx.with(|scenery: &mut Scenery, gfx| scenery.bakery.texture(item, pixels_per_unit, self.cx, &mut gfx.pen))
    }

    /// Draws an item whose place at rest is `rect`.
    pub fn show(&mut self, item: Item, rect: Rect, shine: Shine) {
        if let Some(texture) = self.texture(item, rect)
            && shine.opacity > 0.0
        {
            self.gfx.sheen.draw_premultiplied(&texture, &[shine]);
        }
    }

    /// Draws an item that bobs and shines at its own phase.
    pub fn float(&mut self, item: Item, pose: Pose, phase: f32) {
        self.show(item, pose.rect, shiny(pose.moved(bob(idle_time(self.cx), phase)), self.cx.time, phase));
    }
}
