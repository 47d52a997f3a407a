//! The lab: a page for each technique.

mod controls;
mod easel;
mod page;
mod pages;

use super::{Context, Gfx, Screen, night};
use crate::ui::theme::{GOLD, MIST};
use crate::ui::{Cut, Icon, TextStyle, Tone};
use macroquad::prelude::{Rect, vec2};
use page::PageScreen;

/// What [`target`] accepts, for error messages.
pub const TARGETS: &[&str] =
    &["lab", "lab/light-map", "lab/sheen", "lab/shadows", "lab/colour", "lab/sun", "lab/lights"];

type Opener = fn(&'static str) -> Box<dyn Screen>;

/// In the order of [`TARGETS`].
const PAGES: [(Icon, Opener); 6] = [
    (Icon::Moon, PageScreen::<pages::LightMap>::open),
    (Icon::Sparkle, PageScreen::<pages::Sheen>::open),
    (Icon::Cat, PageScreen::<pages::Shadows>::open),
    (Icon::Flask, PageScreen::<pages::Colour>::open),
    (Icon::Sun, PageScreen::<pages::Sun>::open),
    (Icon::Bulb, PageScreen::<pages::Lights>::open),
];

/// The screen for `lab` or `lab/PAGE`.
pub fn target(name: &str) -> Option<Box<dyn Screen>> {
    match TARGETS.iter().position(|&target| target == name)? {
        0 => Some(Index::default().into()),
        index => Some(PAGES[index - 1].1(TARGETS[index])),
    }
}

/// One of a page's texts. `target` is `lab/PAGE`.
fn page_text(cx: &Context, target: &str, text: &str) -> &'static str {
    cx.texts.find(&["lab.page", target.trim_start_matches("lab/"), text]).unwrap_or_default()
}

/// The list of pages.
#[derive(Default)]
pub struct Index {}

impl Screen for Index {
    fn name(&self) -> &'static str {
        "lab"
    }

    fn update(&mut self, cx: &mut Context) {
        let columns = if cx.ui.view.is_wide() { 2 } else { 1 };
        let rows = PAGES.len() / columns;
        let area =
            cx.header(cx.texts.get("ui.menu.lab"), 0.0).at_most(vec2(400.0 * columns as f32, 104.0 * rows as f32));
        for (index, ((icon, open), &target)) in PAGES.into_iter().zip(&TARGETS[1..]).enumerate() {
            let cell = area.cell(columns, rows, index);
            let response = cx.ui.hotspot(target, cell);
            let mut face = cx.ui.raised(cell, Tone::Glass, response).inset(6.0);
            cx.ui.icon(icon, face.cut_left(56.0).center(), TextStyle::new(34.0).color(GOLD));
            let line = |offset: f32| vec2(face.x, face.center().y + offset);
            let Rect { w: width, .. } = face;
            cx.ui.label(page_text(cx, target, "title"), line(-11.0), TextStyle::new(21.0).left().fit(width));
            cx.ui.label(page_text(cx, target, "about"), line(13.0), TextStyle::new(15.0).color(MIST).left().fit(width));
            if response.clicked {
                cx.open(open(target));
            }
        }
    }

    fn draw(&mut self, cx: &Context, _: &mut Gfx) {
        night::sky(cx);
    }

    fn is_still(&self) -> bool {
        true
    }
}
