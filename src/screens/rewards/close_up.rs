//! One card, large, tilting under the pointer. A card with a flashlight look is put to use here.

use super::item::Item;
use super::motion::{Pose, Tilt};
use super::stage::{Stage, aura, foiled};
use super::{card_name, effects, rarity_name};
use crate::art::cards::trim;
use crate::art::paint::Painter;
use crate::rules::{Card, Look};
use crate::screens::{Context, Gfx, Screen};
use crate::sound::Cue;
use crate::ui::theme::{INK, MIST, NIGHT, RIM, ease_out, fade};
use crate::ui::{Button, Cut, GAP, Icon, TOUCH, TextStyle, Tone};
use macroquad::prelude::*;

const TALE_ROW: f32 = 46.0;
const LOOK_ROW: f32 = 48.0;
const PADDING: f32 = 12.0;

pub struct CloseUpScreen {
    card: Card,
    tilt: Tilt,
    /// When this card came in, on the screen's clock, and from which side.
    arrival: (f32, f32),
    rect: Rect,
    panel: Rect,
    /// Where the card's look is previewed.
    preview: Rect,
}

impl CloseUpScreen {
    pub fn new(card: Card) -> Self {
        let (tilt, rect, panel, preview) = Default::default();
        Self { card, tilt, arrival: (0.0, 1.0), rect, panel, preview }
    }

    /// The rarity between buttons that lead to the album's other cards.
    fn browse(&mut self, cx: &mut Context, mut row: Rect) {
        let ends = [("previous", row.cut_left(TOUCH), Icon::Back, -1), ("next", row.cut_right(TOUCH), Icon::Next, 1)];
        for (id, rect, icon, way) in ends {
            let count = Card::ALL.len() as isize;
            let along = |steps: isize| Card::ALL[(self.card.index() as isize + way * steps).rem_euclid(count) as usize];
            if let Some(card) = (1..count).map(along).find(|&card| cx.progress().owns(card))
                && cx.ui.button(id, rect, Button::glyph(icon))
            {
                (self.card, self.arrival) = (card, (cx.time, way as f32));
                cx.cue(Cue::CardFlip);
            }
        }
        let rarity = self.card.rarity();
        let style = TextStyle::new(26.0).gradient(WHITE, trim(rarity).shade).outline(2.0, INK).drop(2.0).fit(row.w);
        cx.ui.label(rarity_name(cx, rarity), row.center() - vec2(0.0, 10.0), style);
        let number = format_args!("{} / {}", self.card.index() + 1, Card::ALL.len());
        cx.ui.label(number, row.center() + vec2(0.0, 16.0), TextStyle::new(14.0).color(MIST));
    }

    fn offer_look(&mut self, cx: &mut Context, mut row: Rect, look: Look) {
        self.preview = row.cut_left(LOOK_ROW);
        let in_use = cx.settings().look == look;
        let button = match in_use {
            true => Button::new(cx.texts.get("cards.look.in-use")).icon(Icon::Check).tone(Tone::Gold),
            false => Button::new(cx.texts.get("cards.look.use")).tone(Tone::Go),
        };
        if cx.ui.button("look", row, button) {
            cx.change_settings(|settings| settings.look = if in_use { Look::default() } else { look });
            cx.cue(if in_use { Cue::Back } else { Cue::Hint });
        }
    }
}

impl Screen for CloseUpScreen {
    fn name(&self) -> &'static str {
        "card"
    }

    fn update(&mut self, cx: &mut Context) {
        let area = cx.header(card_name(cx, self.card), 0.0);
        let notes_size = vec2(340.0, TOUCH + TALE_ROW + LOOK_ROW + 2.0 * (GAP + PADDING));
        let (stage, panel) = if cx.ui.view.is_wide() {
            let both = area.at_most(vec2(720.0, 440.0));
            (both.cell(2, 1, 0), both.cell(2, 1, 1).at_most(notes_size))
        } else {
            let mut column = area.inset(GAP).at_most(vec2(400.0, 690.0));
            let notes = column.cut_bottom(notes_size.y).at_most(notes_size);
            (column, notes)
        };
        self.rect = stage.inset(stage.h * 0.035).fit(Item::Back.area().size());
        self.tilt.follow(cx, self.rect);
        self.panel = panel;
        let mut notes = panel.inset(PADDING);
        self.browse(cx, notes.cut_top(TOUCH));
        let tale = cx.texts.find(&["cards.tale", self.card.id()]).unwrap_or_default();
        cx.ui.paragraph(tale, notes.cut_top(TALE_ROW), TextStyle::new(17.0));
        if let Some(look) = self.card.look() {
            self.offer_look(cx, notes, look);
        } else {
            let (key, room) = match self.card.room() {
                Some(room) => ("cards.album.from-room", room + 1),
                None => ("cards.album.from-pack", 0),
            };
            cx.ui.label(cx.texts.fill(key, &[("room", &room)]), notes.center(), TextStyle::new(15.0).color(MIST));
        }
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let (card, rect) = (self.card, self.rect);
        let stage = &mut Stage::begin(cx, gfx, rect.center(), fade(aura(card.rarity()), 0.8));
        let p = &mut Painter::new();
        effects::ground_shadow(p, rect, 1.0);
        // It is painted here, and not with the interface, because the look's preview has to lie on top of it.
        let Rect { x, y, w, h } = self.panel;
        p.rrect(x, y, w, h, 24.0).fill(fade(NIGHT, 0.55)).stroke(1.2, fade(RIM, 0.6));
        let (since, side) = (cx.time - self.arrival.0, self.arrival.1);
        let away = if cx.reduced_motion() { 0.0 } else { 1.0 - ease_out(since / 0.4) };
        let pose = Pose { turn: vec2(1.2 * side * away, 0.0), ..Pose::new(rect) }.zoomed(1.0 - 0.15 * away);
        stage.show(Item::Face(card), rect, foiled(card, pose, self.tilt.lean, cx.time));
        if let Some(look) = card.look() {
            effects::look_badge(p, cx, look, self.preview.center(), LOOK_ROW / 2.0);
        }
    }
}
