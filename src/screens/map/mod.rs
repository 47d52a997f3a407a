//! The house map: every room with its stars, and the ways to everything else.

mod house;
mod plan;
mod scenery;

use super::play::{doors, enter};
use super::{Context, Gfx, Screen, names};
use crate::rules::{Place, Progress, ROOM_COUNT, Stars};
use crate::sound::Cue;
use crate::ui::theme::{CREAM, GOLD, GOLD_EDGE, GOLD_TOP, INK, MIST, fade, mix};
use crate::ui::{Button, Cut, GAP, Icon, Plate, TOUCH, TextStyle, Tone, Ui, View};
use house::{House, Lamp};
use macroquad::prelude::{Rect, Vec2, WHITE, vec2};
use plan::Plan;

/// A new run's seed is short enough to read out.
const SEEDS: std::ops::Range<u64> = 100_000..1_000_000;

#[derive(Default)]
pub struct MapScreen {}

struct Layout {
    title: Rect,
    stars: Rect,
    purse: Rect,
    tonight: Rect,
    endless: Rect,
    doors: Rect,
    plan: Plan,
}

impl Layout {
    fn new(view: &View) -> Self {
        let mut area = view.safe.inset(GAP);
        if view.is_wide() && area.w > 520.0 {
            area = area.at_most(vec2(area.h * 2.3, area.h));
            let mut side = area.cut_right((area.w * 0.24).max(170.0)).at_most(vec2(230.0, 330.0));
            let (title, counts) = (side.cut_top(side.h * 0.17), side.cut_top(36.0));
            let (stars, purse) = (counts.cell(2, 1, 0), counts.cell(2, 1, 1));
            let [tonight, endless, doors] = [0, 1, 2].map(|row| side.cell(1, 3, row));
            return Self { title, stars, purse, tonight, endless, doors, plan: Plan::new(area, true) };
        }
        let (mut top, roomy) = (area.cut_top(38.0), area.h > 560.0);
        let (stars, purse) = (top.cut_left(88.0), top.cut_right(88.0));
        let mut strip = |height| area.cut_bottom(height).at_most(vec2(460.0, height));
        let (doors, modes) = if roomy { (strip(60.0), strip(54.0)) } else { (strip(50.0), strip(TOUCH)) };
        let (tonight, endless) = (modes.cell(2, 1, 0), modes.cell(2, 1, 1));
        Self { title: top, stars, purse, tonight, endless, doors, plan: Plan::new(area, area.w > 1.25 * area.h) }
    }
}

impl Screen for MapScreen {
    fn name(&self) -> &'static str {
        "map"
    }

    fn update(&mut self, cx: &mut Context) {
        let (layout, texts) = (Layout::new(&cx.ui.view), cx.texts);
        for (index, &rect) in layout.plan.rooms.iter().enumerate() {
            room(cx, index, rect);
        }
        cx.ui.prefer(("room", cx.progress().next_room().unwrap_or(0) + 1));

        let style = TextStyle::gold(layout.title.h * 0.82).fit(layout.title.w - 8.0);
        cx.ui.label("Nightglint", layout.title.center(), style);
        let (stars, coins) = (cx.house_stars(), cx.progress().coins());
        cx.ui.pill(layout.stars);
        cx.ui.icon(Icon::Star, layout.stars.point() + layout.stars.h / 2.0, TextStyle::gold(22.0));
        let style = TextStyle::new(18.0).fit(layout.stars.w - 42.0);
        cx.ui.label(format_args!("{stars}/{}", 3 * ROOM_COUNT), layout.stars.center() + vec2(13.0, 0.0), style);
        cx.ui.purse(layout.purse, coins);

        let tonight = Place::Tonight { day: cx.surroundings.day };
        let stars = cx.progress().stars(tonight);
        let tone = if stars.finished { Tone::Plain } else { Tone::Gold };
        if cx.ui.button(
            "tonight",
            layout.tonight,
            Button::new(texts.get("ui.tonight.short")).icon(Icon::Moon).tone(tone),
        ) {
            cx.replace(enter(tonight));
        }
        if stars.finished {
            star_row(&mut cx.ui, stars, vec2(layout.tonight.right() - 34.0, layout.tonight.y + 2.0), 15.0);
        }
        if cx.ui.button("endless", layout.endless, Button::new(texts.get("ui.run.short")).icon(Icon::Endless)) {
            let seed = cx.luck.u64(SEEDS);
            cx.replace(enter(Place::Run { seed, depth: 0 }));
        }
        if let best @ 1.. = cx.progress().longest_run() {
            let (at, style) =
                (vec2(layout.endless.right() - 12.0, layout.endless.y + 2.0), TextStyle::gold(15.0).right());
            cx.ui.label(texts.fill("ui.run.best", &[("best", &best)]), at, style.outline(2.0, INK));
        }
        doors(cx, |index| layout.doors.cell(3, 1, index));
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let (view, plan) = (&cx.ui.view, Layout::new(&cx.ui.view).plan);
        let lamps = std::array::from_fn(|index| lamp(cx.progress(), index));
        gfx.with(|house: &mut House, _| house.draw(view, &plan, lamps, cx.time));
        scenery::draw_life(&plan, view, if cx.reduced_motion() { 0.0 } else { cx.time });
    }

    fn is_still(&self) -> bool {
        true
    }
}

fn lamp(progress: &Progress, index: usize) -> Lamp {
    match (progress.is_open(index), progress.stars(Place::House(index)).finished) {
        (_, true) => Lamp::Finished,
        (true, false) => Lamp::Waiting,
        (false, false) => Lamp::Locked,
    }
}

/// One room's control, with its number, name and stars.
fn room(cx: &mut Context, index: usize, rect: Rect) {
    let (lamp, stars) = (lamp(cx.progress(), index), cx.progress().stars(Place::House(index)));
    let beat = if cx.reduced_motion() { 0.5 } else { 0.5 + 0.5 * (cx.time * 3.2).sin() };
    let response = cx.ui.hotspot(("room", index + 1), rect.inset(-2.0));
    if response.clicked && lamp == Lamp::Locked {
        let before = names::house_room(cx.texts, cx.progress().next_room().unwrap_or(0));
        cx.cue(Cue::Denied);
        cx.notify(cx.texts.fill("ui.notice.locked", &[("room", &before)]));
    } else if response.clicked {
        cx.cue(Cue::Enter);
        cx.replace(enter(Place::House(index)));
    }

    let (ui, name) = (&mut cx.ui, names::house_room(cx.texts, index));
    let size = (rect.w * 0.14).clamp(12.0, 17.0);
    let emblem = rect.center() - vec2(0.0, size * 0.35);
    ui.plate(Plate::new(rect, 6.0, fade(WHITE, 0.1 * response.hover + 0.15 * response.press)));
    match lamp {
        Lamp::Locked => ui.icon(Icon::Lock, emblem, TextStyle::new(size * 1.4).color(mix(MIST, INK, 0.45))),
        Lamp::Waiting => {
            ui.plate(Plate::new(rect.inset(-5.0), 11.0, fade(GOLD, 0.4 + 0.4 * beat)).stroke(8.0).blur(7.0));
            ui.plate(Plate::new(rect.inset(-2.0), 8.0, GOLD).gradient(GOLD_TOP, GOLD).stroke(3.0));
            let side = size * (2.3 + 0.16 * beat);
            let face = ui.raised(crate::ui::around(emblem, vec2(side, side + 2.0)), Tone::Go, response);
            ui.icon(Icon::Play, face.center(), Tone::Go.lettering(side * 0.52));
        }
        Lamp::Finished => star_row(ui, stars, vec2(rect.right() - size * 1.85, rect.y + size * 0.8), size),
    }
    let ink = if lamp == Lamp::Locked { mix(MIST, INK, 0.25) } else { CREAM };
    let badge = rect.point() + size * 0.85;
    ui.plate(Plate::disc(badge, size * 0.66, fade(INK, 0.85)));
    ui.label(index + 1, badge, TextStyle::new(size * 0.86).color(ink));
    let style = TextStyle::new(size).color(ink).outline(1.5, INK).fit(rect.w - 8.0);
    ui.label(name, vec2(rect.center().x, rect.bottom() - size * 0.8), style);
}

fn star_row(ui: &mut Ui, stars: Stars, centre: Vec2, size: f32) {
    for (index, won) in stars.each().into_iter().enumerate() {
        let style = match won {
            true => TextStyle::gold(size).outline(1.4, GOLD_EDGE),
            false => TextStyle::new(size).color(mix(INK, MIST, 0.25)).outline(1.4, INK),
        };
        ui.icon(Icon::Star, centre + vec2((index as f32 - 1.0) * size * 1.08, 0.0), style);
    }
}
