//! The reward screen. What it shows is already saved, so Claim changes nothing and can never pay twice.

mod draw;
mod layout;

use super::motion::Clock;
use super::pack::PackScreen;
use super::shop;
use super::unveiling::Unveiling;
use crate::rules::{PACK_PRICE, Reward};
use crate::screens::{Context, Gfx, Screen};
use crate::sound::Cue;
use crate::ui::theme::{CREAM, GOLD_BOTTOM, GOLD_TOP, MIST, NIGHT, RIM, ease_out, ease_pop, fade};
use crate::ui::{Cut, Plate, Response, TOUCH, TextStyle};
use layout::Layout;
use macroquad::prelude::*;

// The ceremony, in seconds.
const STARS_LAND: [f32; 3] = [0.45, 0.68, 0.91];
const COUNT_STARTS: f32 = 1.0;
const COUNT_SECONDS: f32 = 0.5;
const CARD_TURNS: f32 = 1.45;
/// From Claim until the coins are in the purse and the screen closes.
const LEAVING_SECONDS: f32 = 0.6;

const STAR_NAMES: [&str; 3] = ["cards.reward.finished", "cards.reward.quiet", "cards.reward.swift"];

/// Going back leads on to the next room.
pub struct RewardScreen {
    reward: Reward,
    clock: Clock,
    unveiling: Option<Unveiling>,
    button: Response,
    claimed_at: Option<f32>,
    /// It was claimed by asking for a pack, which opens next.
    wants_pack: bool,
}

impl RewardScreen {
    pub fn new(reward: Reward) -> Self {
        let unveiling = reward.card.map(|card| Unveiling::flip(card, CARD_TURNS));
        let (clock, button) = Default::default();
        Self { reward, clock, unveiling, button, claimed_at: None, wants_pack: false }
    }

    fn stars(&self) -> [bool; 3] {
        let stars = self.reward.stars;
        [stars.finished, stars.quiet, stars.before_dawn]
    }

    /// When the Claim button appears.
    fn ready_at(&self) -> f32 {
        self.unveiling.as_ref().map_or(COUNT_STARTS + 0.3, |unveiling| unveiling.end)
    }

    /// From 0 at Claim to 1 when the screen closes.
    fn leaving(&self) -> f32 {
        self.claimed_at.map_or(0.0, |moment| self.clock.progress(moment, LEAVING_SECONDS))
    }

    fn play_sounds(&self, cx: &mut Context) {
        let won = STARS_LAND.into_iter().zip(self.stars()).filter(|star| star.1);
        let stars = won.zip(0..).map(|((moment, _), place)| (moment, Cue::Star(place)));
        let coins = (0..self.reward.coins.min(5)).map(|coin| (COUNT_STARTS + 0.08 * coin as f32, Cue::CoinLand));
        for (moment, cue) in stars.chain(coins).chain([(0.0, Cue::Fanfare)]) {
            if self.clock.reaches(moment) {
                cx.cue(cue);
            }
        }
    }

    fn take_input(&mut self, cx: &mut Context, layout: &Layout) {
        if self.clock.now < self.ready_at() {
            // The first moments are deaf, so that a tap meant for the room does not skip the ceremony.
            let impatient = cx.ui.pointer.pressed.is_some() || cx.ui.keys.confirm || cx.ui.keys.back;
            if impatient && self.clock.now > STARS_LAND[0] {
                self.clock.skip_to(self.unveiling.as_ref().map_or(self.ready_at(), Unveiling::climax));
            }
        } else if self.claimed_at.is_none() {
            self.button = cx.ui.hotspot("claim", layout.claim);
            self.wants_pack = self.offers_pack(cx) && shop::button(cx, layout.meter.at_most(vec2(196.0, TOUCH)));
            if self.button.clicked || self.wants_pack || cx.ui.keys.back {
                self.claimed_at = Some(self.clock.now);
                cx.cue(Cue::Claim);
            }
        } else if self.leaving() >= 1.0 {
            match self.wants_pack.then(|| shop::buy(cx)).flatten() {
                Some(card) => cx.replace(PackScreen::new(card)),
                None => cx.back(),
            }
        }
    }

    /// Whether the way to the next pack has become a button.
    fn offers_pack(&self, cx: &Context) -> bool {
        self.clock.now >= self.ready_at() && cx.progress().coins() >= PACK_PRICE && !shop::is_sold_out(cx)
    }

    fn label_stars(&self, cx: &mut Context, layout: &Layout) {
        for (index, won) in self.stars().into_iter().enumerate() {
            let style = TextStyle::new(14.0).color(if won { CREAM } else { fade(MIST, 0.6) });
            let style = style.fit(layout.star_spacing() - 8.0).faded(self.clock.progress(STARS_LAND[index], 0.2));
            let at = vec2(layout.star(index).0.x, layout.stars.bottom() - 5.0);
            cx.ui.label(cx.texts.get(STAR_NAMES[index]), at, style);
        }
    }

    fn count_coins(&self, cx: &mut Context, layout: &Layout) {
        let share = |share: f32| (self.reward.coins as f32 * share).round() as u32;
        let counted = share(self.clock.progress(COUNT_STARTS, COUNT_SECONDS));
        let pop = ease_pop(self.clock.progress(COUNT_STARTS, 0.3));
        let coin = layout.small_coin();
        let (at, style) = match self.unveiling {
            Some(_) => (vec2(coin.right() + 8.0, coin.center().y), TextStyle::gold(coin.h * 0.85 * pop).left()),
            None => (layout.caption.center(), TextStyle::gold(54.0 * pop)),
        };
        if pop > 0.05 && self.reward.coins > 0 {
            cx.ui.label(format_args!("+{counted}"), at, style);
        }
        let before = cx.progress().coins().saturating_sub(self.reward.coins);
        cx.ui.purse(layout.purse, before + share((self.leaving() * 2.0 - 0.9).clamp(0.0, 1.0)));
        self.show_way_to_pack(cx, layout.meter, before + counted);
    }

    fn show_way_to_pack(&self, cx: &mut Context, mut rect: Rect, coins: u32) {
        if shop::is_sold_out(cx) || self.offers_pack(cx) {
            return;
        }
        cx.ui.opacity = ease_out(self.clock.progress(COUNT_STARTS, 0.3));
        let bar = rect.cut_top(12.0).at_most(vec2(190.0, 12.0)).offset(vec2(0.0, 2.0));
        let filled = Rect { w: bar.h + (bar.w - bar.h) * (coins as f32 / PACK_PRICE as f32).min(1.0), ..bar };
        cx.ui.plate(Plate::new(bar, 6.0, fade(NIGHT, 0.8)));
        cx.ui.plate(Plate::new(bar, 6.0, RIM).stroke(1.0));
        cx.ui.plate(Plate::new(filled.inset(2.0), 4.0, WHITE).gradient(GOLD_TOP, GOLD_BOTTOM));
        let missing = PACK_PRICE.saturating_sub(coins);
        let (key, color) = if missing == 0 { ("cards.pack.ready", GOLD_TOP) } else { ("cards.pack.soon", MIST) };
        let (at, style) = (vec2(bar.center().x, bar.bottom() + 13.0), TextStyle::new(15.0).color(color).fit(rect.w));
        cx.ui.label(cx.texts.fill(key, &[("coins", &missing)]), at, style);
        cx.ui.opacity = 1.0;
    }
}

impl Screen for RewardScreen {
    fn name(&self) -> &'static str {
        "reward"
    }

    fn update(&mut self, cx: &mut Context) {
        let layout = Layout::new(&cx.ui.view, self.unveiling.is_some());
        self.clock.advance(cx.dt);
        self.play_sounds(cx);
        if let Some(unveiling) = &mut self.unveiling {
            unveiling.update(cx, self.clock, layout.prize);
            unveiling.announce(cx, self.clock, layout.caption);
        }
        self.label_stars(cx, &layout);
        self.count_coins(cx, &layout);
        self.take_input(cx, &layout);
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        self.paint(cx, gfx, &Layout::new(&cx.ui.view, self.unveiling.is_some()));
    }
}
