//! What all pages share: a title, a picture, and controls beside or under it.

use super::controls::{self, Control};
use super::page_text;
use crate::screens::{Context, Gfx, Screen};
use crate::ui::theme::{CREAM, NIGHT, RIM, fade};
use crate::ui::{Cut, GAP, Plate, TOUCH, TextStyle};
use macroquad::prelude::{Rect, Vec2, clear_background, vec2};

const ROW: f32 = 50.0;
const SIDE_PANEL: f32 = 280.0;

pub trait Page: Default + 'static {
    const HAS_LIGHT_MAP: bool = true;

    fn controls(&mut self) -> &mut [Control];

    /// `picture` is where it is shown, in points.
    fn update(&mut self, cx: &mut Context, picture: Rect);

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx);
}

pub struct PageScreen<P> {
    target: &'static str,
    page: P,
}

impl<P: Page> PageScreen<P> {
    pub fn open(target: &'static str) -> Box<dyn Screen> {
        Box::new(Self { target, page: P::default() })
    }
}

impl<P: Page> Screen for PageScreen<P> {
    fn name(&self) -> &'static str {
        self.target
    }

    fn update(&mut self, cx: &mut Context) {
        if cx.bare.is_some() {
            return self.page.update(cx, cx.ui.view.rect());
        }
        let mut area = cx.header(page_text(cx, self.target, "title"), 0.0);
        let controls = self.page.controls();
        let height =
            |columns: usize| cells(controls, columns).last().map_or(0, |cell| cell.row + 1) as f32 * (ROW + GAP) - GAP;
        let (panel, columns) = if !cx.ui.view.is_wide() || controls.len() <= 3 {
            let columns = if cx.ui.view.is_wide() { controls.len() } else { 2 };
            (area.cut_bottom(height(columns)).at_most(vec2(720.0, f32::MAX)), columns)
        } else {
            let columns = if height(1) * TOUCH / ROW > area.h - GAP { 2 } else { 1 };
            (area.cut_right(SIDE_PANEL + (columns - 1) as f32 * 30.0).at_most(vec2(f32::MAX, height(columns))), columns)
        };

        let rows = cells(controls, columns).last().map_or(1, |cell| cell.row + 1);
        for index in 0..controls.len() {
            let Some(cell) = cells(controls, columns).nth(index) else { break };
            let row = panel.cell(1, rows, cell.row);
            controls[index].show(cx, cell.column.map_or(row, |column| row.cell(columns, 1, column)));
        }
        self.page.update(cx, area);
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        clear_background(NIGHT);
        self.page.draw(cx, gfx);
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        controls::set(self.page.controls(), name, value)
    }

    fn has_light_map(&self) -> bool {
        P::HAS_LIGHT_MAP
    }
}

struct Cell {
    row: usize,
    /// None for the whole row.
    column: Option<usize>,
}

/// Controls in reading order. A wide one, or one that would be alone in its row, takes the whole row.
fn cells(controls: &[Control], columns: usize) -> impl Iterator<Item = Cell> {
    let mut next = 0usize;
    controls.iter().enumerate().map(move |(index, control)| {
        let is_alone = next.is_multiple_of(columns) && controls.get(index + 1).is_none_or(Control::is_wide);
        let is_whole = control.is_wide() || is_alone;
        let place = if is_whole { next.next_multiple_of(columns) } else { next };
        next = place + if is_whole { columns } else { 1 };
        Cell { row: place / columns, column: (!is_whole).then_some(place % columns) }
    })
}

/// Rounds the corners of a picture.
pub fn frame(cx: &mut Context, picture: Rect) {
    cx.ui.plate(Plate::new(picture.inset(-5.5), 17.5, NIGHT).stroke(6.0));
    cx.ui.plate(Plate::new(picture, 12.0, fade(RIM, 0.6)).stroke(1.5));
}

/// A few words on a pill, over the top of a picture.
pub fn caption(cx: &mut Context, picture: Rect, text: &str) {
    let style = TextStyle::new(15.0).color(CREAM).fit(picture.w - 36.0);
    let centre = vec2(picture.center().x, picture.y + 20.0);
    cx.ui.pill(crate::ui::around(centre, Vec2::new(style.width(text) + 22.0, 26.0)));
    cx.ui.label(text, centre, style);
}
