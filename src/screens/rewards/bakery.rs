//! Bakes items when they are first needed: a few in a frame, and within a budget of memory.

use super::item::Item;
use crate::art::paint::bake;
use crate::rules::Language;
use crate::screens::Context;
use crate::ui::Pen;
use macroquad::prelude::{RenderTarget, Texture2D};

const BAKES_A_FRAME: u32 = 2;
/// 12 MB. Past it, what has gone unseen longest is dropped.
const MOST_PIXELS: f32 = 3.0 * 1024.0 * 1024.0;
/// A larger item is stretched.
const LONGEST_SIDE: f32 = 1280.0;
/// A texture serves while it has this many pixels for each one on the screen.
const SHARP_ENOUGH: std::ops::Range<f32> = 0.95..1.4;

struct Baked {
    item: Item,
    language: Language,
    pixels_per_unit: f32,
    target: RenderTarget,
    last_seen: u64,
}

#[derive(Default)]
pub struct Bakery {
    shelf: Vec<Baked>,
    frame: u64,
    bakes_left: u32,
}

impl Bakery {
    /// `time` is the screen's clock. A screen first drawn late, as for a picture, makes up for the frames it missed.
    pub fn begin_frame(&mut self, time: f32) {
        let missed = if self.frame == 0 { (time * 60.0) as u32 } else { 0 };
        self.bakes_left = BAKES_A_FRAME.saturating_mul(missed.saturating_add(1));
        self.frame += 1;
    }

    /// The item's texture: at another size, or none, if this frame has baked its share.
    pub fn texture(&mut self, item: Item, pixels_per_unit: f32, cx: &Context, pen: &mut Pen) -> Option<Texture2D> {
        let pixels_per_unit = pixels_per_unit.clamp(0.05, LONGEST_SIDE / item.area().size().max_element());
        let language = cx.texts.language;
        let serves = |baked: &Baked| {
            baked.item == item
                && baked.language == language
                && SHARP_ENOUGH.contains(&(baked.pixels_per_unit / pixels_per_unit))
        };
        if self.bakes_left > 0 && !self.shelf.iter().any(serves) {
            self.bakes_left -= 1;
            self.shelf.retain(|baked| baked.item != item);
            self.make_room((item.area().size() * pixels_per_unit).element_product());
            let target = bake(item.area(), pixels_per_unit, |p| item.paint(p, cx, pen));
            self.shelf.push(Baked { item, language, pixels_per_unit, target, last_seen: 0 });
        }
        let baked = self.shelf.iter_mut().find(|baked| baked.item == item)?;
        baked.last_seen = self.frame;
        Some(baked.target.texture.clone())
    }

    /// What is on the screen always stays, so the budget can never make it flicker.
    fn make_room(&mut self, pixels: f32) {
        let held =
            |shelf: &[Baked]| shelf.iter().map(|baked| baked.target.texture.size().element_product()).sum::<f32>();
        while held(&self.shelf) + pixels > MOST_PIXELS
            && let Some(stalest) = (0..self.shelf.len()).min_by_key(|&index| self.shelf[index].last_seen)
            && self.shelf[stalest].last_seen + 1 < self.frame
        {
            self.shelf.swap_remove(stalest);
        }
    }
}
