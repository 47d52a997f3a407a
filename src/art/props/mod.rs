//! Every kind of prop. Each is drawn in its own box, with the origin at the top left, to fill its outline.

mod decor;
mod furniture;
mod household;
mod lamps;
mod openings;
mod optics;
mod outdoors;
mod stores;
mod toys;

pub use decor::{bunting, clock, cobweb, picture, rug};
pub use furniture::book_row;
pub use openings::{doorway, window_view};
pub use stores::jar;

use super::paint::{Painter, rgb};
use super::replacement;
use super::style::shade;
use crate::rules::{Kind, Pose, Prop, Theme};
use macroquad::prelude::*;

/// A prop at one moment.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub prop: &'a Prop,
    pub theme: Theme,
    pub pose: Pose,
    /// The colour of its light, if it is on.
    pub shine: Option<Color>,
    pub time: f32,
    /// How far a door stands open, from 0 to 1.
    pub open: f32,
}

impl<'a> Item<'a> {
    /// As it is when the room opens.
    pub fn at_rest(prop: &'a Prop, theme: Theme) -> Self {
        Self { prop, theme, pose: prop.pose(), shine: prop.stops[0].shine, time: 0., open: 0. }
    }

    /// Draws it in its place, bright.
    pub fn draw(&self, p: &mut Painter) {
        let (kind, open) = (self.prop.kind, if self.prop.kind == Kind::Door { self.open } else { 0. });
        self.in_box(p, |p| {
            if replacement::exists(kind.id()) {
                p.faded(1. - open, |p| _ = replacement::draw(p, kind.id(), self.area()));
            } else {
                drawing(kind)(p, self);
            }
        });
    }

    /// The soft shade that seats it on the floor or lifts it off the wall.
    pub fn draw_shade(&self, p: &mut Painter, floor: f32) {
        use Kind::*;
        let (Vec2 { x: w, y: h }, kind) = (self.prop.size, self.prop.kind);
        let Vec2 { x, y } = self.pose.position;
        let flat = matches!(kind, Door | Window | Rug | Flowers | Bunting | Cobweb | Stairs | Pendulum);
        if !flat && self.pose.angle == 0. && y + h / 2. > floor - 2. {
            let stem = matches!(kind, Tree | Umbrella | Dummy | Globe | Plant | Ball);
            p.ellipse(x, y + h / 2., w * if stem { 0.22 } else { 0.48 }, 2.).soft(8., shade(0.42));
        }
        let boxy = matches!(kind, Block | Shelf | Dresser | Wardrobe | Cabinet | Crate | Timber | Counter | Stove);
        if (boxy || matches!(kind, Fridge | Bookcase | Picture | Door)) && !self.outdoors() {
            p.placed(x + 1., y + 4., 1., self.pose.angle, |p| {
                p.shadow(-w / 2. - 2., -h / 2., w + 4., h, 11., shade(0.3))
            });
        }
    }

    /// The parts that shine by themselves. `strength` follows a lamp's flicker.
    pub fn draw_glow(&self, p: &mut Painter, strength: f32) {
        // Glass catches what light there is, and a lamp must be found before it can be switched on.
        let lamp = self.prop.is_switch() && matches!(self.prop.kind, Kind::Pendant | Kind::Lantern);
        if lamp || matches!(self.prop.kind, Kind::Pane | Kind::Mirror | Kind::Prism | Kind::Projector) {
            p.faded(if lamp { 0.25 } else { 0.55 }, |p| self.draw(p));
        }
        if let Some(color) = self.shine.filter(|_| !replacement::exists(self.prop.kind.id())) {
            self.in_box(p, |p| lamps::glow(p, self, color, strength));
        }
    }

    fn in_box(&self, p: &mut Painter, draw: impl FnOnce(&mut Painter)) {
        let facing = vec2(if self.prop.flip { -1. } else { 1. }, 1.);
        let centred = Affine2::from_scale_angle_translation(facing, self.pose.angle, self.pose.position);
        p.with(centred * Affine2::from_translation(-self.prop.size / 2.), draw);
    }

    fn area(&self) -> Rect {
        Rect::new(0., 0., self.prop.size.x, self.prop.size.y)
    }

    fn size(&self) -> (f32, f32) {
        self.prop.size.into()
    }

    fn color(&self, usual: u32) -> Color {
        self.prop.color.unwrap_or(rgb(usual))
    }

    fn outdoors(&self) -> bool {
        matches!(self.theme, Theme::Garden | Theme::Rooftop)
    }

    /// A number of its own, so that two of a kind differ.
    fn seed(&self) -> i32 {
        self.prop.pose().position.dot(vec2(7., 13.)) as i32
    }

    /// Draws along the box's long side as if it lay flat, given its length and its thickness.
    fn lengthwise(&self, p: &mut Painter, draw: impl FnOnce(&mut Painter, f32, f32)) {
        let (w, h) = self.size();
        let axes = if h > w { Affine2::from_cols(Vec2::Y, Vec2::X, Vec2::ZERO) } else { Affine2::IDENTITY };
        p.with(axes, |p| draw(p, w.max(h), w.min(h)));
    }

    /// Stretches a drawing that is `width` by `height`, with its origin at the top middle, over the box.
    fn fit(&self, p: &mut Painter, width: f32, height: f32, draw: impl FnOnce(&mut Painter)) {
        let (w, h) = self.size();
        p.stretched(w / 2., 0., w / width, h / height, draw);
    }
}

fn drawing(kind: Kind) -> fn(&mut Painter, &Item) {
    match kind {
        Kind::Door => openings::door,
        Kind::Window => openings::window,
        Kind::Picture => |p, it| picture(p, it.area(), it.seed()),
        Kind::Rug => |p, it| rug(p, it.area(), it.color(decor::wool(it.theme))),
        Kind::Bunting => |p, it| bunting(p, it.area(), it.outdoors()),
        Kind::Cobweb => |p, it| cobweb(p, it.area()),
        Kind::Clock => |p, it| clock(p, it.area(), it.color(0xff8a70), it.seed()),
        Kind::Utensils => decor::utensils,
        Kind::Towel => decor::towel,
        Kind::Cushion => decor::cushion,
        Kind::Pendant => lamps::pendant,
        Kind::Lantern => lamps::lantern,
        Kind::Projector => lamps::projector,
        Kind::Shelf => furniture::shelf,
        Kind::Books => furniture::books,
        Kind::Dresser => furniture::dresser,
        Kind::Wardrobe => furniture::wardrobe,
        Kind::Table => furniture::table,
        Kind::Armchair => furniture::armchair,
        Kind::Bookcase => furniture::bookcase,
        Kind::Stairs => furniture::stairs,
        Kind::Timber => furniture::timber,
        Kind::Coat => household::coat,
        Kind::Dummy => household::dummy,
        Kind::Counter => household::counter,
        Kind::Stove => household::stove,
        Kind::Fridge => household::fridge,
        Kind::Bathtub => household::bathtub,
        Kind::Pendulum => household::pendulum,
        Kind::Fan => household::fan,
        Kind::Cabinet => stores::cabinet,
        Kind::Jar => |p, it| jar(p, it.area(), it.color(super::style::candy(it.seed()))),
        Kind::Crate => stores::crate_or_box,
        Kind::Sack => stores::sack,
        Kind::Trunk => stores::trunk,
        Kind::Block => toys::block,
        Kind::Ball => toys::ball,
        Kind::Teddy => toys::teddy,
        Kind::Train => toys::train,
        Kind::Globe => toys::globe,
        Kind::Flowers => outdoors::flowers,
        Kind::Plant => outdoors::plant,
        Kind::Tree => outdoors::tree,
        Kind::Bush => outdoors::bush,
        Kind::Fence => outdoors::fence,
        Kind::Umbrella => outdoors::umbrella,
        Kind::Chimney => outdoors::chimney,
        Kind::Pane => optics::pane,
        Kind::Mirror => optics::mirror,
        Kind::Prism => optics::prism,
        Kind::FishTank => optics::fish_tank,
    }
}
