//! The things that are baked into a texture so that they can shine and turn.

use super::card_name;
use crate::art::cards::{self, pack};
use crate::art::coin;
use crate::art::paint::{Painter, darker, rgb, rgba, vertical};
use crate::rules::{Card, Rarity};
use crate::screens::Context;
use crate::ui::{Pen, TextStyle, around, text_width};
use macroquad::prelude::*;

const WORD_SIZE: f32 = 60.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Face(Card),
    Back,
    EmptySlot(Rarity),
    Pack,
    Coin,
    /// A gold word.
    Word(&'static str),
    /// The green button, with its label.
    Button(&'static str),
}

impl Item {
    /// What it covers, in its own units.
    pub fn area(self) -> Rect {
        let size = match self {
            Item::Face(_) | Item::Back | Item::EmptySlot(_) => cards::AREA.size(),
            Item::Pack => pack::AREA.size(),
            Item::Coin => Vec2::splat(41.0),
            Item::Word(word) => vec2(text_width(word, WORD_SIZE) + 20.0, WORD_SIZE * 1.4),
            Item::Button(_) => vec2(210.0, 64.0),
        };
        around(Vec2::ZERO, size)
    }

    pub fn paint(self, p: &mut Painter, cx: &Context, pen: &mut Pen) {
        let scale = 1.0 / p.pixel();
        let mut write = |text, at, style: TextStyle| pen.with(scale, |pen| pen.text(text, at, &style));
        match self {
            Item::Face(card) => {
                cards::draw_face(p, card);
                let edge = darker(cards::trim(card.rarity()).accent, 0.55);
                let style = TextStyle::new(14.0).color(WHITE).outline(0.8, edge).drop(0.8).fit(cards::NAME_PLATE.w);
                write(card_name(cx, card), cards::NAME_PLATE.center() - Vec2::Y, style);
            }
            Item::Back => cards::draw_back(p),
            Item::EmptySlot(rarity) => cards::draw_empty_slot(p, rarity),
            Item::Pack => pack::draw(p),
            Item::Coin => coin::draw(p, 0.0, 0.0, 20.0),
            Item::Word(word) => {
                let (at, plain) = (vec2(0.0, -3.0), TextStyle::new(WORD_SIZE));
                write(word, at, plain.outline(6.0, rgb(0x4a1a10)).drop(6.0));
                write(word, at, plain.outline(1.2, rgb(0xc8600c)).drop(3.2));
                write(word, at, plain.gradient(rgb(0xffffe8), rgb(0xffc21e)).outline(0.9, rgb(0xffe060)));
            }
            Item::Button(label) => {
                p.rrect(-104.0, -31.0, 208.0, 62.0, 26.0).fill(0x0f5230);
                p.rrect(-101.5, -28.5, 203.0, 57.0, 24.0).fill(0x1f8a48);
                p.rrect(-101.5, -28.5, 203.0, 51.0, 24.0).fill(vertical(0x9af27a, 0x34b856));
                p.rrect(-92.0, -25.0, 184.0, 20.0, 10.0).fill(vertical(rgba(WHITE, 0.5), rgba(WHITE, 0.05)));
                let style = TextStyle::new(31.0).color(WHITE).outline(2.2, rgb(0x17703a)).drop(2.0).fit(170.0);
                write(label, vec2(0.0, -4.0), style);
            }
        }
    }
}
