//! The four shiny things side by side, for the lab's page on the sheen.

use super::effects;
use super::item::Item;
use super::motion::{Pose, bob, idle_time};
use super::stage::{Stage, VIOLET, matte, phase};
use crate::art::paint::Painter;
use crate::rules::Card;
use crate::screens::{Context, Gfx};
use crate::sheen::{Band, Shine};
use crate::ui::Cut;
use macroquad::prelude::*;

/// Covers the screen with rays, and sets out a star coin, a rare card, the gold word and the Claim button in `rect`.
/// `band` is the sheen's width and speed, if it is on.
pub fn draw_showcase(cx: &Context, gfx: &mut Gfx, rect: Rect, time: f32, band: Option<(f32, f32)>) {
    let stage = &mut Stage::begin(cx, gfx, rect.center(), VIOLET);
    // Each thing's box, on a board that is then fitted to the rectangle.
    let (board, boxes) = if rect.w >= 1.15 * rect.h {
        ([720, 340], [[25, 85, 160, 160], [225, 20, 210, 290], [465, 65, 240, 95], [480, 190, 210, 64]])
    } else {
        ([360, 480], [[15, 165, 125, 125], [155, 112, 190, 250], [40, 5, 280, 88], [75, 392, 210, 64]])
    };
    let area = rect.fit(IVec2::from(board).as_vec2());
    let scale = area.w / board[0] as f32;
    let things = [
        (Item::Coin, phase::COIN),
        (Item::Face(Card::SleepyCat), phase::CARD),
        (Item::Word(cx.texts.get("cards.reward.word")), phase::WORD),
        (Item::Button(cx.texts.get("cards.reward.claim")), phase::BUTTON),
    ];
    for ((item, phase), place) in things.into_iter().zip(boxes) {
        let [x, y, w, h] = place.map(|length| length as f32 * scale);
        let rect = Rect::new(x, y, w, h).offset(area.point()).fit(item.area().size());
        effects::ground_shadow(&mut Painter::new(), rect, 1.0);
        let pose = Pose::new(rect).moved(bob(idle_time(cx), phase));
        let band = band.map(|(width, speed)| Band { time, phase, width, speed });
        stage.show(item, rect, Shine { band, glint: band.is_some(), ..matte(pose) });
    }
}
