//! Opening a pack. Its card is already bought and saved.

use super::item::Item;
use super::motion::{Clock, Pose, bob, idle_time};
use super::stage::{Stage, VIOLET, aura, phase, shiny};
use super::unveiling::Unveiling;
use super::{card_name, effects, rarity_name};
use crate::art::cards::pack::{AREA, TEAR_Y};
use crate::art::paint::{Painter, draw_baked, ease, lighter, rgba};
use crate::rules::Card;
use crate::screens::{Context, Gfx, Screen};
use crate::sound::Cue;
use crate::ui::theme::{ease_out, ease_pop};
use crate::ui::{Cut, GAP, TextStyle, View, around};
use macroquad::prelude::*;
use std::f32::consts::PI;

// Seconds from the tap.
const TEARS: f32 = 0.9;
const CARD_RISES: f32 = 1.15;
const CARD_SPINS: f32 = 1.75;

struct Layout {
    word: Rect,
    card: Rect,
    pack: Rect,
    caption: Rect,
    claim: Rect,
}

impl Layout {
    fn new(view: &View) -> Self {
        let safe = view.safe.inset(GAP);
        let button = Item::Button("").area().size();
        let (word, stage, caption, claim) = if view.is_wide() {
            let both = safe.at_most(vec2(720.0, 400.0));
            let mut column = both.cell(2, 1, 1).at_most(vec2(340.0, 220.0));
            let (word, claim) = (column.cut_top(84.0), column.cut_bottom(button.y));
            (word, both.cell(2, 1, 0).inset(14.0), column, claim)
        } else {
            let mut column = safe.at_most(vec2(360.0, 660.0));
            let (word, claim) = (column.cut_top(column.h * 0.13), column.cut_bottom(button.y));
            let caption = column.cut_bottom(48.0);
            (word, column.inset(8.0), caption, claim)
        };
        let card = stage.fit(Item::Back.area().size());
        let pack = around(safe.center(), AREA.size() * (safe.size() * 0.72 / AREA.size()).min_element().min(1.9));
        Self { word, card, pack, caption, claim: claim.fit(button) }
    }
}

pub struct PackScreen {
    unveiling: Unveiling,
    /// It runs from the tap that opens the pack.
    clock: Clock,
    is_open: bool,
    /// The size of the Claim button, as the pointer lifts or presses it.
    button_zoom: f32,
}

impl PackScreen {
    pub fn new(card: Card) -> Self {
        let unveiling = Unveiling::spin(card, CARD_SPINS);
        Self { unveiling, clock: Clock::default(), is_open: false, button_zoom: 1.0 }
    }

    /// Opens without waiting for a tap.
    pub fn opened(self) -> Self {
        Self { is_open: true, ..self }
    }

    fn wait_for_tap(&mut self, cx: &mut Context, pack: Rect) {
        let at = vec2(pack.center().x, pack.bottom() + 32.0);
        let style = TextStyle::new(22.0).faded(0.8 + 0.2 * (idle_time(cx) * 4.0).cos());
        cx.ui.label(cx.texts.get("cards.pack.open"), at, style);
        self.is_open = cx.ui.hotspot("open", pack).clicked || cx.ui.keys.back;
    }

    /// The sealed pack: it floats, and once tapped it swells and shakes with the light inside it.
    fn draw_sealed(&self, stage: &mut Stage, rect: Rect) {
        let cx = stage.cx;
        let (strain, idle) = (self.clock.progress(0.0, TEARS), idle_time(cx));
        let mut pose = Pose::new(rect).moved(2.0 * bob(idle, phase::CARD));
        if !cx.reduced_motion() {
            pose.roll = 0.03 * (idle * 1.3).sin() * (1.0 - strain) + 0.06 * strain * (strain * strain * 46.0).sin();
            pose.turn.x = 0.2 * (idle * 0.9).sin() * (1.0 - strain);
            pose.zoom = ease_pop(cx.time / 0.4) + 0.1 * (strain * strain * PI).sin();
        }
        let (p, centre) = (&mut Painter::new(), rect.center());
        effects::ground_shadow(p, rect, 1.0);
        p.glow(centre.x, centre.y, rect.h * strain, rgba(lighter(aura(self.unveiling.card.rarity()), 0.2), strain));
        stage.show(Item::Pack, rect, shiny(pose, cx.time, phase::CARD));
    }

    /// The torn pack: its top flies off, light pours out, and the rest drops away.
    fn draw_torn(&self, stage: &mut Stage, rect: Rect) {
        let cx = stage.cx;
        let (torn, dropped) = (self.clock.progress(TEARS, 0.55), self.clock.progress(CARD_RISES, 0.65));
        let Some(texture) = stage.texture(Item::Pack, rect).filter(|_| dropped < 1.0) else { return };
        let (p, centre, scale) = (&mut Painter::new(), rect.center(), rect.h / AREA.h);
        let travel = if cx.reduced_motion() { 0.0 } else { 1.0 };
        let light = lighter(aura(self.unveiling.card.rarity()), 0.6);
        let piece = |p: &mut Painter, top: f32, bottom: f32| {
            p.rect(AREA.x, top, AREA.w, bottom - top).clip(|p| draw_baked(p, &texture, AREA));
        };
        p.placed(centre.x, centre.y, scale, 0.0, |p| {
            p.faded(1.0 - ease(0.6, 1.0, dropped), |p| {
                p.at(0.0, travel * 300.0 * dropped * dropped, |p| {
                    let strength = (torn * 5.0).min(1.0) * (1.0 - dropped);
                    p.at(0.0, TEAR_Y, |p| effects::shafts(p, rgba(aura(self.unveiling.card.rarity()), strength)));
                    piece(p, TEAR_Y, AREA.bottom());
                    p.pen(-71.0, TEAR_Y);
                    for tooth in 1..=18 {
                        p.to(tooth as f32 * 142.0 / 18.0 - 71.0, TEAR_Y + if tooth % 2 == 0 { 1.0 } else { -2.0 });
                    }
                    p.stroke(3.0, WHITE);
                });
            });
            // It peels from the left, about its right end, before it lets go.
            let (peeled, flown) = (travel * ease_out(torn * 1.5), travel * ease(0.3, 1.0, torn));
            p.faded(1.0 - ease(0.6, 1.0, torn), |p| {
                p.placed(AREA.right() + 90.0 * flown, TEAR_Y - 70.0 * flown, 1.0, 0.5 * peeled + flown, |p| {
                    p.at(-AREA.right(), -TEAR_Y, |p| piece(p, AREA.y, TEAR_Y));
                });
            });
            effects::burst(p, vec2(0.0, TEAR_Y), 130.0, light, travel * torn);
        });
    }

    /// The card starts inside the pack, is drawn out of it, and comes to its place.
    fn card_pose(&self, cx: &Context, layout: &Layout) -> Pose {
        let (risen, settled) = (self.clock.progress(CARD_RISES - 0.1, 1.0), self.settled(cx));
        let lift = if cx.reduced_motion() { 0.0 } else { layout.pack.h * 0.26 * (risen * PI).sin() };
        let inside = layout.pack.h / AREA.h * Item::Back.area().h / layout.card.h.max(1.0);
        let away = (layout.pack.center() - layout.card.center()) * (1.0 - settled) - vec2(0.0, lift);
        Pose::new(layout.card).moved(away).zoomed(inside + (1.0 - inside) * settled)
    }

    fn settled(&self, cx: &Context) -> f32 {
        let length = if cx.reduced_motion() { 0.01 } else { 0.7 };
        ease(CARD_SPINS, CARD_SPINS + length, self.clock.now)
    }
}

impl Screen for PackScreen {
    fn name(&self) -> &'static str {
        "pack"
    }

    fn update(&mut self, cx: &mut Context) {
        let layout = Layout::new(&cx.ui.view);
        if !self.is_open {
            return self.wait_for_tap(cx, layout.pack);
        }
        self.clock.advance(cx.dt);
        for (moment, cue) in [(0.0, Cue::PackShake), (TEARS, Cue::PackTear)] {
            if self.clock.reaches(moment) {
                cx.cue(cue);
            }
        }
        self.unveiling.update(cx, self.clock, layout.card);
        self.unveiling.announce(cx, self.clock, layout.caption);
        if self.clock.now >= self.unveiling.end {
            let button = cx.ui.hotspot("claim", layout.claim);
            self.button_zoom = 1.0 + 0.04 * button.hover - 0.09 * button.press;
            if button.clicked || cx.ui.keys.back {
                cx.cue(Cue::Claim);
                if self.unveiling.card.look().is_some() {
                    cx.notify(cx.texts.fill("cards.look.found", &[("name", &card_name(cx, self.unveiling.card))]));
                }
                cx.back();
            }
        }
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let (layout, clock) = (Layout::new(&cx.ui.view), self.clock);
        let centre = layout.pack.center().lerp(layout.card.center(), self.settled(cx));
        let stage = &mut Stage::begin(cx, gfx, centre, if self.is_open { self.unveiling.glow(clock) } else { VIOLET });
        if clock.now < TEARS {
            return self.draw_sealed(stage, layout.pack);
        }
        let pose = self.card_pose(cx, &layout);
        self.unveiling.draw(stage, clock, pose);
        self.draw_torn(stage, layout.pack);

        let word = Item::Word(rarity_name(cx, self.unveiling.card.rarity()));
        let button = Item::Button(cx.texts.get("cards.reward.claim"));
        let word_pose = Pose::new(layout.word.fit(word.area().size()));
        stage.float(word, word_pose.zoomed(clock.entrance(cx, self.unveiling.climax())), phase::WORD);
        let zoom = self.button_zoom * clock.entrance(cx, self.unveiling.end);
        stage.float(button, Pose::new(layout.claim).zoomed(zoom), phase::BUTTON);
    }
}
