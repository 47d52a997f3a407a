//! Buying a pack, from the album or straight after a reward.

use crate::rules::{Card, PACK_PRICE, Refusal};
use crate::screens::Context;
use crate::sound::Cue;
use crate::ui::{Button, Icon, Tone};
use macroquad::prelude::Rect;

pub fn is_sold_out(cx: &Context) -> bool {
    cx.progress().cards_in_packs().next().is_none()
}

/// Returns whether it was pressed.
pub fn button(cx: &mut Context, rect: Rect) -> bool {
    let button = Button::new(cx.texts.get("cards.pack.buy")).icon(Icon::Cards).price(PACK_PRICE).tone(Tone::Gold);
    cx.ui.button("pack", rect, button.dimmed(cx.progress().coins() < PACK_PRICE))
}

/// Pays for a pack and saves its card, or tells the player why not.
pub fn buy(cx: &mut Context) -> Option<Card> {
    let luck = cx.luck.u64(..);
    let refusal = match cx.store.update(|progress| progress.buy_pack(luck)) {
        Ok(card) => return Some(card),
        Err(Refusal::TooFewCoins) => "cards.pack.soon",
        Err(Refusal::SoldOut) => "cards.pack.sold-out",
    };
    let missing = PACK_PRICE.saturating_sub(cx.progress().coins());
    cx.cue(Cue::Denied);
    cx.notify(cx.texts.fill(refusal, &[("coins", &missing)]));
    None
}
