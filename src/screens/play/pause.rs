//! The menu over a paused room. It leads everywhere, so arrows, Enter and Escape are all that a keyboard needs.

use crate::platform::Key;
use crate::rules::{HINT_PRICE, Place, Room};
use crate::screens::rewards::AlbumScreen;
use crate::screens::{Context, MapScreen, SettingsScreen, lab, names};
use crate::ui::theme::{MIST, ease_out, ease_pop};
use crate::ui::{Button, Cut, GAP, Icon, TextStyle, Tone};
use macroquad::prelude::{Rect, vec2};

pub enum Choice {
    Resume,
    Retry,
    Hint,
}

/// `seconds` have passed since the pause began.
pub fn menu(cx: &mut Context, place: Place, room: &Room, seconds: f32) -> Option<Choice> {
    let (texts, coins, safe) = (cx.texts, cx.progress().coins(), cx.ui.view.safe.inset(GAP));
    let wide = cx.ui.view.is_wide();
    let rise = if cx.reduced_motion() { 0.0 } else { 1.0 - ease_pop(seconds / 0.3) };
    let panel = safe.at_most(if wide { vec2(500.0, 300.0) } else { vec2(340.0, 400.0) });
    let panel = panel.offset(vec2(0.0, rise * 24.0_f32.min(panel.y - safe.y)));
    cx.ui.opacity = ease_out(seconds / 0.18 + 0.3);
    cx.ui.veil(0.62);
    cx.ui.panel(panel);

    let mut area = panel.inset(14.0);
    let mut top = area.cut_top(52.0);
    let purse = top.cut_right(88.0);
    cx.ui.purse(purse.at_most(vec2(purse.w, 36.0)), coins);
    let title = TextStyle::gold(28.0).left().fit(top.w - 8.0);
    cx.ui.label(texts.get("ui.pause.title"), top.point() + vec2(6.0, 16.0), title);
    let subtitle = TextStyle::new(15.0).color(MIST).left().fit(top.w - 8.0);
    cx.ui.label(names::Title(texts, place, room), top.point() + vec2(6.0, 43.0), subtitle);

    let (columns, rows) = if wide { (4, 1) } else { (2, 2) };
    let row = (area.h - GAP * (rows + 1) as f32) / if wide { 3.3 } else { 4.3 };
    let resume = area.cut_top(row * if wide { 1.1 } else { 1.3 });
    let round = area.cut_top(row);
    let mut choice = None;
    let button = Button::new(texts.get("ui.pause.resume")).icon(Icon::Play).tone(Tone::Go);
    if cx.ui.button("resume", resume, button) || cx.ui.keys.back || cx.input.key_pressed(Key::P) {
        choice = Some(Choice::Resume);
    }

    let seed = if let Place::Run { seed, .. } = place { Some(seed) } else { None };
    let slot = |index| round.cell(2 + usize::from(seed.is_some()), 1, index);
    if cx.ui.tile("restart", slot(0), Icon::Retry, texts.get("ui.pause.restart"), Tone::Plain) {
        choice = Some(Choice::Retry);
    }
    let price = super::hint::price(place);
    let (key, values) = (price.map_or("ui.pause.free-hint", |_| "ui.pause.hint"), [("price", &HINT_PRICE as _)]);
    let tone = if Some(coins) < price { Tone::Glass } else { Tone::Plain };
    if cx.ui.tile("hint", slot(1), Icon::Bulb, texts.fill(key, &values), tone) {
        choice = Some(Choice::Hint);
    }
    if let Some(seed) = seed
        && cx.ui.tile("share", slot(2), Icon::Share, texts.fill("ui.pause.share", &[("seed", &seed)]), Tone::Gold)
    {
        cx.share(seed);
    }

    // Leaving for the map would end the watch on a room file.
    if place == Place::File {
        doors(cx, |index| area.cell(3, 1, index));
    } else {
        if cx.ui.tile("map", area.cell(columns, rows, 0), Icon::House, texts.get("ui.menu.house"), Tone::Plain) {
            cx.replace(MapScreen::default());
        }
        doors(cx, |index| area.cell(columns, rows, index + 1));
    }
    cx.ui.opacity = 1.0;
    choice
}

/// The ways to the album, the lab and the settings, in the three rectangles that `slot` gives.
pub fn doors(cx: &mut Context, slot: impl Fn(usize) -> Rect) {
    let texts = cx.texts;
    if cx.ui.tile("album", slot(0), Icon::Cards, texts.get("ui.menu.album"), Tone::Plain) {
        cx.open(AlbumScreen::default());
    }
    if cx.ui.tile("lab", slot(1), Icon::Flask, texts.get("ui.menu.lab"), Tone::Plain) {
        cx.open(lab::Index::default());
    }
    if cx.ui.tile("settings", slot(2), Icon::Gear, texts.get("ui.menu.settings"), Tone::Plain) {
        cx.open(SettingsScreen);
    }
}
