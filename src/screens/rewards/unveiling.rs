//! A new card turning from its back to its face, and the words that announce it.

use super::item::Item;
use super::motion::{Clock, Pose, Tilt, bob, idle_time};
use super::stage::{Stage, VIOLET, aura, foiled, matte, phase};
use super::{card_name, effects};
use crate::art::paint::{Painter, ease, mix};
use crate::rules::Card;
use crate::screens::Context;
use crate::sheen::Shine;
use crate::sound::Cue;
use crate::ui::TextStyle;
use crate::ui::theme::{INK, ease_out};
use macroquad::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};

pub struct Unveiling {
    pub card: Card,
    /// When it starts to turn, and when its face has come to rest, on the screen's ceremony clock.
    start: f32,
    pub end: f32,
    half_turns: f32,
    tilt: Tilt,
}

impl Unveiling {
    /// The card turns straight over.
    pub fn flip(card: Card, start: f32) -> Self {
        Self { card, start, end: start + 0.5, half_turns: 1.0, tilt: Tilt::default() }
    }

    /// The card makes one whole spin as well.
    pub fn spin(card: Card, start: f32) -> Self {
        Self { end: start + 0.9, half_turns: 3.0, ..Self::flip(card, start) }
    }

    /// When the face comes into view for good.
    pub fn climax(&self) -> f32 {
        self.end - 0.22
    }

    pub fn update(&mut self, cx: &mut Context, clock: Clock, rect: Rect) {
        if clock.reaches(self.start) {
            cx.cue(Cue::CardFlip);
        }
        if clock.reaches(self.climax()) {
            cx.cue(Cue::Reveal(self.card.rarity() as u8));
        }
        if clock.now > self.climax() {
            self.tilt.follow(cx, rect);
        }
    }

    /// Says which card it is, in a line across `rect`.
    pub fn announce(&self, cx: &mut Context, clock: Clock, rect: Rect) {
        let (name, shown) = (card_name(cx, self.card), ease_out(clock.progress(self.climax(), 0.4)));
        let style = TextStyle::new(20.0).outline(1.5, INK).drop(1.5).fit(rect.w).faded(shown);
        let at = rect.center() + vec2(0.0, 8.0 * (1.0 - shown));
        cx.ui.label(cx.texts.fill("cards.reward.found", &[("name", &name)]), at, style);
    }

    /// The colour of the rays, which take on the card's once it shows.
    pub fn glow(&self, clock: Clock) -> Color {
        mix(VIOLET, aura(self.card.rarity()), clock.progress(self.climax(), 0.3))
    }

    pub fn draw(&self, stage: &mut Stage, clock: Clock, pose: Pose) {
        let cx = stage.cx;
        let (rect, face, calm) = (pose.rect, Item::Face(self.card), cx.reduced_motion());
        let turned = ease(self.start, self.end, clock.now);
        let pose = pose.moved(bob(idle_time(cx), phase::CARD));
        if calm {
            stage.show(Item::Back, rect, Shine { opacity: f32::from(turned < 1.0), ..matte(pose) });
            let shine = foiled(self.card, pose, self.tilt.lean, cx.time);
            return stage.show(face, rect, Shine { opacity: turned, ..shine });
        }

        let p = &mut Painter::new();
        let rarity = self.card.rarity();
        effects::burst(p, rect.center(), rect.h * 1.1, aura(rarity), clock.progress(self.climax(), 0.8));

        // Whichever side faces the eye is drawn as a front, so neither is ever mirrored.
        let angle = (turned - 1.0) * self.half_turns * PI;
        let turn = vec2((angle + FRAC_PI_2).rem_euclid(PI) - FRAC_PI_2, 0.0);
        let pose = Pose { turn, ..pose }.zoomed(1.0 + 0.14 * (turned * PI).sin());
        if angle.cos() > 0.0 {
            stage.show(face, rect, foiled(self.card, pose, self.tilt.lean, cx.time));
        } else {
            stage.show(Item::Back, rect, matte(pose));
            stage.texture(face, rect);
        }
        effects::confetti(p, rect.center(), rect.h * 1.05, 36 + 16 * rarity as i32, clock.now - self.climax());
    }
}
