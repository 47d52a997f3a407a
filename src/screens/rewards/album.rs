//! The album: a page of the rooms' cards, a page of the packs', and the way to buy a pack.

use super::close_up::CloseUpScreen;
use super::item::Item;
use super::motion::Pose;
use super::pack::PackScreen;
use super::stage::{Stage, VIOLET, foiled, matte, shiny};
use super::{effects, shop};
use crate::art::paint::Painter;
use crate::rules::{Card, ROOM_COUNT};
use crate::screens::{Context, Gfx, Screen};
use crate::sheen::Shine;
use crate::sound::Cue;
use crate::ui::theme::{MIST, ease_out, fade};
use crate::ui::{Button, Cut, GAP, Icon, Response, TOUCH, TextStyle, Tone};
use macroquad::prelude::*;

const PAGES: [&str; 2] = ["cards.album.rooms", "cards.album.packs"];
const PURSE_WIDTH: f32 = 96.0;

#[derive(Clone, Copy, Default)]
struct Slot {
    rect: Rect,
    response: Response,
}

#[derive(Default)]
pub struct AlbumScreen {
    page: usize,
    /// When the page was turned to, on the screen's clock.
    turned_at: f32,
    slots: [Slot; ROOM_COUNT],
}

fn cards_on(page: usize) -> impl Iterator<Item = Card> {
    Card::ALL.into_iter().skip(page * ROOM_COUNT).take(ROOM_COUNT)
}

/// The columns, and the whole grid's place, that make the cards largest in `area`.
fn grid(area: Rect) -> (usize, Rect) {
    let option = |columns: usize| {
        let rows = ROOM_COUNT / columns;
        let card = area.cell(columns, rows, 0).fit(Item::Back.area().size()).size();
        (card.y, columns, area.at_most((card + GAP) * vec2(columns as f32, rows as f32) - GAP))
    };
    let best = [4, 6].map(option).into_iter().fold(option(3), |best, next| if next.0 > best.0 { next } else { best });
    (best.1, best.2)
}

impl AlbumScreen {
    pub(super) fn at_page(page: usize) -> Self {
        Self { page, ..Self::default() }
    }

    fn turn_to(&mut self, page: usize, cx: &mut Context) {
        if page != self.page {
            (self.page, self.turned_at) = (page, cx.time);
        }
    }

    fn show_tabs(&mut self, cx: &mut Context, row: Rect) {
        for (page, key) in PAGES.into_iter().enumerate() {
            let owned = cards_on(page).filter(|&card| cx.progress().owns(card)).count();
            let (name, tone) = (cx.texts.get(key), if page == self.page { Tone::Plain } else { Tone::Glass });
            let label = format_args!("{name} {owned}/{ROOM_COUNT}");
            if cx.ui.button(("page", page), row.cell(PAGES.len(), 1, page), Button::new(label).tone(tone)) {
                cx.cue(Cue::CardFlip);
                self.turn_to(page, cx);
            }
        }
    }

    fn show_slots(&mut self, cx: &mut Context, area: Rect) {
        let (columns, area) = grid(area);
        for (index, card) in cards_on(self.page).enumerate() {
            let rect = area.cell(columns, ROOM_COUNT / columns, index);
            let response = cx.ui.hotspot(("card", card.index()), rect);
            self.slots[index] = Slot { rect, response };
            if !cx.progress().owns(card) {
                show_missing(cx, card, self.slots[index], self.arrival(cx, index));
            } else if response.clicked {
                cx.cue(Cue::CardFlip);
                cx.open(CloseUpScreen::new(card));
            }
        }
    }

    fn offer_pack(&mut self, cx: &mut Context, rect: Rect) {
        if shop::is_sold_out(cx) {
            cx.ui.label(cx.texts.get("cards.pack.sold-out"), rect.center(), TextStyle::gold(20.0).fit(rect.w));
        } else if shop::button(cx, rect)
            && let Some(card) = shop::buy(cx)
        {
            self.turn_to(card.index() / ROOM_COUNT, cx);
            cx.open(PackScreen::new(card));
        }
    }

    /// From 0 to 1 as a slot is dealt. Dealing in turn also gives each card a frame to be baked in.
    fn arrival(&self, cx: &Context, index: usize) -> f32 {
        ease_out((cx.time - self.turned_at - 0.025 * index as f32) / 0.3)
    }
}

/// Says where a missing card is to be found.
fn show_missing(cx: &mut Context, card: Card, Slot { rect, response }: Slot, opacity: f32) {
    let (at, size) = (rect.center() - vec2(0.0, rect.h * 0.14), rect.w * 0.32);
    let style = TextStyle::new(size).color(fade(MIST, opacity * (0.5 + 0.3 * response.hover)));
    let room = card.room().map(|room| room + 1);
    let values = [("room", &room.unwrap_or(0) as _)];
    let (icon, label, notice) = match room {
        Some(_) => (Icon::Lock, "cards.album.room", "cards.album.in-room"),
        None => (Icon::Cards, "cards.album.pack", "cards.album.in-pack"),
    };
    cx.ui.icon(icon, at, style);
    let small = TextStyle { size: (size * 0.48).max(12.0), ..style }.fit(rect.w * 0.8);
    cx.ui.label(cx.texts.fill(label, &values), at + vec2(0.0, size), small);
    if response.clicked {
        cx.cue(Cue::Denied);
        cx.notify(cx.texts.fill(notice, &values));
    }
}

impl Screen for AlbumScreen {
    fn name(&self) -> &'static str {
        "album"
    }

    fn update(&mut self, cx: &mut Context) {
        let mut area = cx.header(cx.texts.get("cards.album.title"), PURSE_WIDTH);
        let purse = cx.ui.view.safe.inset(GAP).cut_top(TOUCH).cut_right(PURSE_WIDTH).at_most(vec2(PURSE_WIDTH, 36.0));
        cx.ui.purse(purse, cx.progress().coins());
        let (tabs, offer) = if cx.ui.view.is_wide() {
            let mut row = area.cut_bottom(TOUCH + 4.0).at_most(vec2(640.0, TOUCH + 4.0));
            let offer = row.cut_right(row.w * 0.42);
            (Rect { w: row.w - 2.0 * GAP, ..row }, offer)
        } else {
            (area.cut_top(TOUCH).at_most(vec2(420.0, TOUCH)), area.cut_bottom(56.0).at_most(vec2(300.0, 56.0)))
        };
        cx.ui.prefer(("card", self.page * ROOM_COUNT));
        self.show_tabs(cx, tabs);
        self.show_slots(cx, area);
        self.offer_pack(cx, offer);
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let stage = &mut Stage::begin(cx, gfx, cx.ui.view.size / 2.0, fade(VIOLET, 0.3));
        let p = &mut Painter::new();
        for (index, card) in cards_on(self.page).enumerate() {
            let (Slot { rect, response }, opacity) = (self.slots[index], self.arrival(cx, index));
            let rise = if cx.reduced_motion() { 0.0 } else { 18.0 * (1.0 - opacity) };
            let pose = Pose::new(rect).moved(vec2(0.0, rise));
            if !cx.progress().owns(card) {
                stage.show(Item::EmptySlot(card.rarity()), rect, Shine { opacity, ..matte(pose) });
                continue;
            }
            // A lifted card would hide the keyboard's ring.
            let lift = if response.focused { 0.0 } else { 0.05 * response.hover };
            let pose = pose.zoomed(1.0 + lift - 0.07 * response.press);
            // The band visits one card after another, and then rests.
            let sweep = (cx.time - 0.45 * index as f32).rem_euclid(9.0);
            let band = shiny(pose, sweep, 0.0).band.filter(|_| sweep < 1.6 && !cx.reduced_motion());
            let shine = match cx.ui.pointer.position.filter(|&at| response.hover > 0.01 && rect.contains(at)) {
                Some(at) => foiled(card, pose, (at - rect.center()) / rect.size() * 2.0 * response.hover, 0.0),
                None => matte(pose),
            };
            stage.show(Item::Face(card), rect, Shine { opacity, band, ..shine });
            if let Some(look) = card.look() {
                let at = rect.point() + vec2(rect.w * 0.86, rect.w * 0.14 + rise);
                p.faded(opacity, |p| effects::look_badge(p, cx, look, at, rect.w * 0.17));
            }
        }
    }
}
