//! The reward screen's picture.

use super::{CARD_TURNS, COUNT_STARTS, Layout, RewardScreen, STARS_LAND};
use crate::art::coin;
use crate::art::paint::{Painter, ease, scatter};
use crate::screens::rewards::effects;
use crate::screens::rewards::item::Item;
use crate::screens::rewards::motion::{Pose, idle_time};
use crate::screens::rewards::stage::{EMBER, Stage, phase};
use crate::screens::{Context, Gfx};
use crate::ui::Cut;
use crate::ui::theme::{GOLD, ease_out};
use macroquad::prelude::*;
use std::f32::consts::PI;

impl RewardScreen {
    pub(super) fn paint(&self, cx: &Context, gfx: &mut Gfx, layout: &Layout) {
        let (clock, idle) = (self.clock, idle_time(cx));
        let glow = self.unveiling.as_ref().map_or(EMBER, |unveiling| unveiling.glow(clock));
        let stage = &mut Stage::begin(cx, gfx, layout.prize.center(), glow);
        let p = &mut Painter::new();
        effects::ground_shadow(p, layout.prize, clock.progress(0.2, 0.4));

        let coin = if let Some(unveiling) = &self.unveiling {
            // The card grows restless until it turns.
            let restless = clock.progress(CARD_TURNS - 0.6, 0.6) * (1.0 - clock.progress(CARD_TURNS, 0.1));
            let pose = Pose { roll: 0.05 * restless * (idle * 34.0).sin(), ..Pose::new(layout.prize) };
            unveiling.draw(stage, clock, pose.zoomed(clock.entrance(cx, 0.2)));
            Pose::new(layout.small_coin()).zoomed(clock.entrance(cx, COUNT_STARTS - 0.1))
        } else {
            if !cx.reduced_motion() {
                effects::confetti(p, layout.prize.center(), layout.prize.h * 1.4, 36, clock.now - COUNT_STARTS);
            }
            Pose::new(layout.prize).zoomed(clock.entrance(cx, 0.2))
        };
        self.paint_stars(p, cx, layout);

        let (word, claim) = (Item::Word(cx.texts.get("cards.reward.word")), cx.texts.get("cards.reward.claim"));
        let word_pose = Pose::new(layout.word.fit(word.area().size())).zoomed(clock.entrance(cx, 0.0));
        let pushed = 1.0 + 0.04 * self.button.hover - 0.09 * self.button.press;
        let shown = clock.entrance(cx, self.ready_at()) * (1.0 - ease_out(self.leaving() * 2.0));
        let button = Pose::new(layout.claim).zoomed(pushed * shown);
        stage.float(word, word_pose, phase::WORD);
        stage.float(Item::Coin, coin, phase::COIN);
        stage.float(Item::Button(claim), button, phase::BUTTON);
        if self.claimed_at.is_some() && !cx.reduced_motion() {
            self.paint_flying_coins(p, coin.rect.center(), layout.purse);
        }
    }

    fn paint_stars(&self, p: &mut Painter, cx: &Context, layout: &Layout) {
        const FALL_SECONDS: f32 = 0.16;
        for (index, won) in self.stars().into_iter().enumerate() {
            let ((at, radius), lean) = (layout.star(index), 0.2 * (index as f32 - 1.0));
            let lands = STARS_LAND[index];
            p.placed(at.x, at.y, radius, lean, effects::star_socket);
            if !won {
                continue;
            }
            let fallen = self.clock.progress(lands - FALL_SECONDS, FALL_SECONDS);
            let (mut size, mut angle) = (radius, lean);
            if !cx.reduced_motion() {
                let height = 1.0 - fallen * fallen;
                size *= 1.0 + 1.3 * height - 0.16 * (self.clock.progress(lands, 0.2) * PI).sin();
                angle -= 0.8 * height;
                effects::burst(p, at, radius * 2.3, GOLD, self.clock.progress(lands, 0.5));
            }
            p.faded(fallen * 2.0, |p| p.placed(at.x, at.y, size, angle, effects::star));
        }
    }

    /// Coins spray out of `from` and curve into the purse.
    fn paint_flying_coins(&self, p: &mut Painter, from: Vec2, purse: Rect) {
        let to = purse.point() + purse.h / 2.0;
        for i in 0..self.reward.coins.min(10) as i32 {
            let flown = ease(0.0, 0.55, self.leaving() - 0.04 * i as f32);
            let spray = from + vec2(scatter(i, 1) - 0.6, scatter(i, 2) - 0.4) * 260.0;
            let at = from.lerp(spray, flown).lerp(spray.lerp(to, flown), flown);
            if flown > 0.0 && flown < 1.0 {
                coin::draw(p, at.x, at.y, 12.0 + 6.0 * (flown * PI).sin());
            }
        }
    }
}
