//! Where the parts of the reward screen go.

use crate::screens::rewards::item::Item;
use crate::ui::{Cut, GAP, TOUCH, View, around};
use macroquad::prelude::*;

pub struct Layout {
    pub purse: Rect,
    pub word: Rect,
    pub stars: Rect,
    /// The card, or a large coin if there is none.
    pub prize: Rect,
    /// The line under the prize.
    pub caption: Rect,
    /// The coins won, beside a card.
    pub coins: Rect,
    /// The way to the next pack.
    pub meter: Rect,
    pub claim: Rect,
}

impl Layout {
    pub fn new(view: &View, has_card: bool) -> Self {
        let safe = view.safe.inset(GAP);
        let purse = Rect::new(safe.right() - 96.0, safe.y, 96.0, 36.0);
        let (wide, coins_height) = (view.is_wide(), if has_card { 48.0 } else { 0.0 });
        let both = Rect { w: safe.w - 40.0, ..safe }.at_most(vec2(720.0, 450.0));
        let tallest = if wide { 360.0 + coins_height } else { 780.0 };
        let mut column = if wide { both.cell(2, 1, 1) } else { Rect { y: safe.y + 28.0, h: safe.h - 36.0, ..safe } };
        column = column.at_most(vec2(360.0, tallest));
        // A short screen squeezes all that is not touched or read.
        let squeeze = (column.h / tallest).powf(if wide { 1.7 } else { 1.2 });
        let word = column.cut_top(84.0 * squeeze);
        let beside_purse = wide && word.y < purse.bottom();
        let word = if beside_purse { word.at_most(vec2(2.0 * (purse.x - word.center().x), word.h)) } else { word };
        let stars = column.cut_top(18.0 + 72.0 * squeeze);
        let claim = column.cut_bottom((64.0 * squeeze).max(52.0)).fit(Item::Button("").area().size());
        let meter = Rect { h: TOUCH, ..column.cut_bottom(TOUCH + 4.0 * squeeze) };
        let coins = if wide { column } else { column.cut_bottom(coins_height * squeeze) };
        let mut stage = if wide { both.cell(2, 1, 0) } else { column };
        let caption_height = if has_card { 28.0 } else { 60.0 };
        stage.cut_bottom(caption_height);
        let prize = if has_card {
            stage.inset(stage.h * 0.035).fit(Item::Back.area().size())
        } else {
            stage.inset(12.0).at_most(Vec2::splat(220.0)).fit(Vec2::ONE)
        };
        let caption_y = prize.bottom() + 16.0 + caption_height / 2.0;
        let caption = around(vec2(prize.center().x, caption_y), vec2(stage.w, caption_height));
        Self { purse, word, stars, prize, caption, coins, meter, claim }
    }

    /// The centre and radius of a star. The middle one is larger and higher.
    pub fn star(&self, index: usize) -> (Vec2, f32) {
        let (side, height) = (index as f32 - 1.0, self.stars.h - 18.0);
        let radius = height * (0.46 - 0.09 * side.abs());
        (vec2(self.stars.center().x + side * self.star_spacing(), self.stars.y + height - radius), radius)
    }

    pub fn star_spacing(&self) -> f32 {
        (self.stars.w / 3.0).min(100.0)
    }

    /// The small coin beside the count of those won.
    pub fn small_coin(&self) -> Rect {
        let side = self.coins.h.min(48.0);
        around(self.coins.center() - vec2(side * 0.75, 0.0), Vec2::splat(side))
    }
}
