//! What a prop does to the wall and floor behind it: its mount, its track, the light that it spills.

use crate::art::paint::{Painter, rgba, vertical};
use crate::art::props::Item;
use crate::art::style::{BRASS, DARK_WOOD, INK, IRON, STEEL, gleam, shade};
use crate::rules::{Kind, Motion, Prop, Room, Theme};
use macroquad::prelude::*;

pub fn draw(p: &mut Painter, prop: &Prop, room: &Room) {
    let (area, centre) = (prop.rect(), prop.pose().position);
    let steady = !prop.is_switch() && !prop.moves() && prop.kind != Kind::Projector;
    if let (Some(lamp), Some(color), true) = (prop.lamp, prop.stops[0].shine, steady) {
        // Light can only multiply, so a blue wall would never look warm without this.
        let bulb = centre + prop.bulb();
        p.glow(bulb.x, bulb.y, lamp.radius.min(200.) * 1.1, rgba(color, 0.75));
    }
    match (prop.kind, prop.motion) {
        (Kind::Train, Some(Motion::Travel(by))) => {
            let (from, to) = (area.x + by.x.min(0.) - 8., area.right() + by.x.max(0.) + 8.);
            p.slab(from, area.bottom() + 2., to - from, 6., 2., DARK_WOOD);
            p.line(&[from, area.bottom() + 1., to, area.bottom() + 1.]).rod(2., STEEL);
        }
        (Kind::Timber, None) if !prop.moves() => run_on(p, prop, room),
        (Kind::Window, _) if area.bottom() < room.floor => moonbeam(p, area, room),
        (Kind::Mirror | Kind::Prism | Kind::Projector | Kind::Fan | Kind::Pane, _) if floats(prop, room) => {
            mount(p, prop, room)
        }
        _ => {}
    }
}

/// A rafter that leaves the play area goes on: down to the floor, or up to the ridge.
fn run_on(p: &mut Painter, prop: &Prop, room: &Room) {
    let pose = prop.pose();
    for side in [-1., 1.] {
        let (end, along) = (pose.place(vec2(side * prop.size.x / 2., 0.)), Vec2::from_angle(pose.angle) * side);
        if along.abs().min_element() > 0.2 && !super::play_area(room).contains(end) {
            let length =
                if along.y > 0. { (room.floor - end.y) / along.y } else { (room.size.x / 2. - end.x) / along.x };
            let length = length.max(0.) + prop.size.y;
            let mut rest = Prop::new(Kind::Timber, end + along * length / 2., vec2(length, prop.size.y));
            (rest.stops[0].pose.angle, rest.color) = (pose.angle, prop.color);
            let view = p.view();
            let (left, width) =
                if along.y > 0. { (view.x, view.w) } else { (room.size.x / 2., -along.x.signum() * view.w) };
            p.rect(left, view.y, width, room.floor - view.y).clip(|p| Item::at_rest(&rest, room.theme).draw(p));
        }
    }
}

/// A shaft of moonlight, and the four panes that it lays on the floor.
fn moonbeam(p: &mut Painter, window: Rect, room: &Room) {
    let pale = rgba(0xe6f0ff, 0.5);
    let (fall, half) = (room.floor + 26. - window.center().y, window.w * 0.42);
    p.stretched(window.center().x, window.center().y, -1., 1., |p| {
        let slant = fall * 0.16;
        p.poly(&[-half, 0., half, 0., slant + half * 1.2, fall, slant - half * 1.2, fall]);
        p.soft(10., vertical(pale, rgba(pale, 0.1)));
        p.with(Affine2::from_cols(Vec2::X, vec2(0.7, 1.), vec2(slant, fall)), |p| {
            for (x, y, depth) in [(-half * 1.2, 0., 19.), (5., 0., 19.), (-half * 1.2, 25., 25.), (5., 25., 25.)] {
                p.rrect(x, y, half * 1.2 - 5., depth, 2.).soft(3., rgba(pale, 0.85));
            }
        });
    });
}

/// Whether neither the floor nor another prop is under it.
fn floats(prop: &Prop, room: &Room) -> bool {
    let under = vec2(prop.pose().position.x, prop.rect().bottom() + 3.);
    under.y < room.floor && room.props.iter().all(|other| other.outline().is_empty() || !other.rect().contains(under))
}

/// A pole out of doors; indoors, a cord for glass and a plate on the wall for the rest.
fn mount(p: &mut Painter, prop: &Prop, room: &Room) {
    let Vec2 { x, y } = prop.pose().position;
    if matches!(room.theme, Theme::Garden | Theme::Rooftop) {
        p.line(&[x, y, x, room.floor + 2.]).rod(2.6, STEEL).slab(x - 8., room.floor - 3., 16., 6., 2., IRON);
    } else if prop.kind == Kind::Pane {
        let hook = y - prop.size.y / 2. - 16.;
        p.line(&[x - 7., y - prop.size.y / 2., x, hook, x + 7., y - prop.size.y / 2.])
            .stroke(1.2, INK)
            .knob(x, hook, 3., BRASS);
    } else {
        let radius = if prop.kind == Kind::Fan { prop.size.max_element() / 2. + 4. } else { 22. };
        p.circle(x, y + 3., radius).soft(7., shade(0.3));
        p.at(x, y, |p| {
            if prop.kind == Kind::Fan {
                p.circle(0., 0., radius)
                    .rod(4., BRASS)
                    .around(8, |p| _ = p.line(&[0., 0., 0., radius]).stroke(1.2, gleam(0.4)));
            } else {
                p.circle(0., 0., radius).detail(STEEL).around(8, |p| p.knob(0., radius - 4., 1.3, IRON));
            }
        });
    }
}
