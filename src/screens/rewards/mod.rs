//! The reward, the album and its packs.

mod album;
mod bakery;
mod close_up;
mod effects;
mod item;
mod motion;
mod pack;
mod rays;
mod reward;
mod shop;
mod showcase;
mod stage;
#[cfg(test)]
mod tests;
mod unveiling;

pub use album::AlbumScreen;
pub use reward::RewardScreen;
pub use showcase::draw_showcase;

use super::{Context, Screen};
use crate::rules::{Card, Outcome, Place, Rarity, Stars};
use close_up::CloseUpScreen;
use pack::PackScreen;

/// What [`target`] accepts, for error messages.
pub const TARGETS: &[&str] = &["reward", "reward/coins", "album", "album/packs", "card/ID", "pack", "pack/ID"];

/// The screen that a target names. The context's store is in memory, and is filled for the picture.
pub fn target(name: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let card = |id: &str| Card::ALL.into_iter().find(|card| card.id() == id);
    let mut win =
        |place, coins| cx.store.update(|progress| progress.reward(place, Outcome { stars: Stars::ALL, coins }));
    Some(match name.split_once('/').unwrap_or((name, "")) {
        ("reward", "") => Box::new(RewardScreen::new(win(Place::House(0), 5))),
        ("reward", "coins") => Box::new(RewardScreen::new(win(Place::Tonight { day: 0 }, 30))),
        ("album", page @ ("" | "packs")) => {
            (0..9).for_each(|room| _ = win(Place::House(room), 26));
            (0..8).for_each(|luck| _ = cx.store.update(|progress| progress.buy_pack(luck)));
            Box::new(AlbumScreen::at_page(usize::from(page == "packs")))
        }
        ("card", id) => {
            let card = card(id)?;
            (0..12).for_each(|room| _ = win(Place::House(room), 30));
            cx.store.update(|progress| while progress.buy_pack(0).is_ok() {});
            Box::new(CloseUpScreen::new(card))
        }
        ("pack", "") => Box::new(PackScreen::new(Card::StarWhale)),
        ("pack", id) => Box::new(PackScreen::new(card(id)?).opened()),
        _ => return None,
    })
}

fn card_name(cx: &Context, card: Card) -> &'static str {
    cx.texts.find(&["cards.name", card.id()]).unwrap_or(card.id())
}

fn rarity_name(cx: &Context, rarity: Rarity) -> &'static str {
    cx.texts.get(match rarity {
        Rarity::Common => "cards.rarity.common",
        Rarity::Rare => "cards.rarity.rare",
        Rarity::Epic => "cards.rarity.epic",
        Rarity::Legendary => "cards.rarity.legendary",
    })
}
