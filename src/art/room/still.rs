//! Everything in a room that stands still, painted once into a texture.

use super::coins::Mint;
use super::lift::Lift;
use super::{coat, footing, setting};
use crate::art::cat::Cat;
use crate::art::paint::{Painter, bake_into, bounds, canvas};
use crate::art::places::{self, Dressing};
use crate::art::props::{self, Item};

use crate::rules::{Kind, Prop, Room, Stop};
use macroquad::prelude::*;
use std::rc::Rc;

const CORNERS: [Vec2; 4] = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)];

pub struct Still {
    room: Rc<Room>,
    pub area: Rect,
    screen: Vec2,
    target: RenderTarget,
    pub dressing: Dressing,
    /// For each prop, whether it is left out and drawn every frame.
    pub live: Vec<bool>,
    pub coins: Mint,
    pub lift: Lift,
}

impl Still {
    /// Paints again unless `kept` already shows this room as `view` sees it.
    pub fn refresh<'a>(kept: &'a mut Option<Self>, room: &Rc<Room>, view: &Painter) -> &'a Self {
        let area = view.view();
        let screen = (area.size() / view.pixel()).round();
        let stale = kept.take_if(|old| !Rc::ptr_eq(&old.room, room) || old.area != area || old.screen != screen);
        kept.get_or_insert_with(|| {
            let target = canvas(stale.map(|old| old.target), screen);
            let is_stretched = target.texture.size() != screen;
            target.texture.set_filter(if is_stretched { FilterMode::Linear } else { FilterMode::Nearest });
            let (live, mut dressing) = (live_props(room), Dressing::default());
            bake_into(&target, area, |p| dressing = paint(p, room, &live));
            let (coins, lift) = (Mint::new(room, view.pixel()), Lift::new(room, area));
            Self { room: room.clone(), area, screen, target, dressing, live, coins, lift }
        })
    }

    pub fn texture(&self) -> &Texture2D {
        &self.target.texture
    }
}

/// The whole room as it opens, bright and without its coins, over all that the painter sees.
pub fn paint_still(p: &mut Painter, room: &Room) {
    paint(p, room, &vec![false; room.props.len()]);
    for window in room.props.iter().filter(|prop| prop.kind == Kind::Window) {
        props::window_view(p, &Item::at_rest(window, room.theme), 0.);
    }
    for (index, cat) in room.cats.iter().enumerate() {
        p.with(footing(cat), |p| Cat { coat: coat(index), ..Cat::default() }.draw(p));
    }
}

fn paint(p: &mut Painter, room: &Room, live: &[bool]) -> Dressing {
    let dressing = places::paint(p, room);
    let baked =
        || room.props.iter().zip(live).filter(|(_, live)| !**live).map(|(prop, _)| Item::at_rest(prop, room.theme));
    // Rugs go first, so that moonlight and tracks lie on them.
    baked().filter(|item| item.prop.kind == Kind::Rug).for_each(|rug| rug.draw(p));
    room.props.iter().for_each(|prop| setting::draw(p, prop, room));
    for item in baked().filter(|item| item.prop.kind != Kind::Rug) {
        item.draw_shade(p, room.floor);
        item.draw(p);
    }
    dressing
}

/// The props that move, and those that must be drawn over one that does, or over a window or the open door.
fn live_props(room: &Room) -> Vec<bool> {
    let mut changing: Vec<Rect> = Vec::new();
    let is_live = |prop: &Prop| {
        let opening = matches!(prop.kind, Kind::Door | Kind::Window);
        let animated = prop.moves() || prop.kind == Kind::FishTank;
        let covers = prop.kind != Kind::Rug && changing.iter().any(|&other| overlaps(prop, other));
        let live = !opening && (animated || covers);
        if live || opening {
            changing.push(sweep(prop));
        }
        live
    };
    room.props.iter().map(is_live).collect()
}

/// Whether a prop at rest lies over more than the edge of an area.
fn overlaps(prop: &Prop, area: Rect) -> bool {
    let deep = |a: Rect, b: Rect| a.intersect(b).is_some_and(|both| both.size().min_element() > 4.);
    // Also along the prop's own axes, since a rafter's upright bounds take in half the room.
    let (pose, corner) = (prop.pose(), -prop.size / 2.);
    let local = |share: Vec2| Vec2::from_angle(-pose.angle).rotate(area.center() + share * area.size() - pose.position);
    deep(sweep(prop), area)
        && deep(Rect::new(corner.x, corner.y, prop.size.x, prop.size.y), bounds(&CORNERS.map(local)))
}

/// Everywhere that a prop may be.
fn sweep(prop: &Prop) -> Rect {
    let moments = |stop: &Stop| {
        let rest = stop.pose;
        (0..8).map(move |eighth| prop.motion.map_or(rest, |motion| motion.pose(rest, prop.size.y, eighth as f32 / 8.)))
    };
    let points: Vec<_> = prop
        .stops
        .iter()
        .flat_map(moments)
        .flat_map(|pose| CORNERS.map(|corner| pose.place(corner * prop.size)))
        .collect();
    bounds(&points)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Motion;

    #[test]
    fn only_what_moves_or_covers_something_changing_is_live() {
        let at = |kind: Kind, x: f32| Prop::new(kind, vec2(x, 100.), Vec2::splat(60.));
        let train = Prop { motion: Some(Motion::Travel(vec2(200., 0.))), ..at(Kind::Train, 300.) };
        let props = vec![
            at(Kind::Jar, 480.),
            at(Kind::Window, 100.),
            at(Kind::Plant, 120.),
            at(Kind::Ball, 200.),
            train,
            at(Kind::Crate, 490.),
        ];
        let room = Room { props, ..Room::house(0).unwrap() };
        assert_eq!(live_props(&room), [false, false, true, false, true, true]);
    }

    #[test]
    fn a_rafter_covers_only_what_lies_along_it() {
        let mut rafter = Prop::new(Kind::Timber, vec2(200., 200.), vec2(400., 20.));
        rafter.stops[0].pose.angle = std::f32::consts::FRAC_PI_4;
        assert!(overlaps(&rafter, Rect::new(260., 260., 40., 40.)));
        assert!(!overlaps(&rafter, Rect::new(260., 100., 40., 40.)));
    }
}
