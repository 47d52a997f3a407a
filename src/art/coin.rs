//! Coins. Each kind has a shape and an emblem of its own, so that none is told apart by colour alone.

use super::paint::{Painter, ball, darker, lighter, mix, rgb, rgba, vertical};
use super::replacement;
use crate::rules::CoinKind;
use macroquad::prelude::*;

const AREA: Rect = Rect::new(-20., -20., 40., 40.);

/// The gold star coin.
pub fn draw(p: &mut Painter, x: f32, y: f32, radius: f32) {
    draw_kind(p, CoinKind::Gold, false, vec2(x, y), radius);
}

/// A kind's bright metal or enamel.
pub fn color(kind: CoinKind) -> Color {
    rgb(match kind {
        CoinKind::Gold => 0xffc933,
        CoinKind::Moon => 0xbcc8ff,
        CoinKind::Red => 0xff4a55,
        CoinKind::Green => 0x3fdc62,
        CoinKind::Blue => 0x4a80ff,
        CoinKind::Yellow => 0xfff23f,
        CoinKind::Cyan => 0x35e6ee,
        CoinKind::Magenta => 0xff58e6,
    })
}

fn file_name(kind: CoinKind, twin: bool) -> &'static str {
    match kind {
        CoinKind::Gold if twin => "coin-twin",
        CoinKind::Gold => "coin",
        CoinKind::Moon => "coin-moon",
        CoinKind::Red => "coin-red",
        CoinKind::Green => "coin-green",
        CoinKind::Blue => "coin-blue",
        CoinKind::Yellow => "coin-yellow",
        CoinKind::Cyan => "coin-cyan",
        CoinKind::Magenta => "coin-magenta",
    }
}

pub(super) fn draw_kind(p: &mut Painter, kind: CoinKind, twin: bool, at: Vec2, radius: f32) {
    p.placed(at.x, at.y, radius / 20., 0., |p| {
        if replacement::draw(p, file_name(kind, twin), AREA) {
            return;
        }
        match kind.channels() {
            Some(channels) => gem(p, kind, channels),
            None if kind == CoinKind::Moon => silver(p),
            None => gold(p, twin),
        }
        if twin && kind != CoinKind::Gold {
            p.placed(10., 12., 0.55, 0., |p| links(p.circle(0., 0., 14.).fill(0xc9701a), WHITE));
        }
    });
}

fn links(p: &mut Painter, color: Color) {
    p.mirrored(|p| _ = p.circle(4.2, 0., 5.8).stroke(3., color));
}

fn gold(p: &mut Painter, twin: bool) {
    let (face, relief) =
        if twin { (ball(0xff9a78, 0xf0645c), rgb(0xb8403c)) } else { (ball(0xffd84a, 0xf5a51c), rgb(0xcf7c16)) };
    p.circle(0., 0., 20.).fill(vertical(0xe9971c, 0xa8560f));
    p.circle(0., -0.8, 18.6).fill(vertical(0xfff2a0, 0xf7b322));
    p.circle(0., -0.6, 14.6).fill(vertical(0xd9820f, 0xffe27a));
    p.circle(0., -0.2, 13.4).fill(face);
    for (y, color) in [(1.4, relief), (0., rgb(0xfffbe0))] {
        p.at(0., y, |p| if twin { links(p, color) } else { _ = p.star(0., 0.2, 11.6, 5.6, 5).rounded(2.).fill(color) });
    }
    p.arc(0., -0.8, 16.6, 3.5, 4.4).stroke(1.7, rgba(WHITE, 0.9));
}

fn silver(p: &mut Painter) {
    p.circle(0., 0., 20.).fill(vertical(0x9aa4e0, 0x5a5ca8));
    p.circle(0., -0.8, 18.6).fill(vertical(WHITE, 0xaab4f0));
    p.circle(0., -0.6, 15.).fill(vertical(0x1e2068, 0x4a48b0));
    p.crescent(0., -0.6, 11.).fill(vertical(WHITE, 0xdfe4ff)).sparkle(5., -5.5, 4.5).fill(WHITE);
}

/// A coloured coin. One that wants a mix shows the two lights that make it.
fn gem(p: &mut Painter, kind: CoinKind, channels: [bool; 3]) {
    let tone = color(kind);
    let layers = [
        (1., vertical(darker(tone, 0.3), darker(tone, 0.6))),
        (0.9, vertical(WHITE, lighter(tone, 0.4))),
        (0.72, ball(lighter(tone, 0.25), mix(tone, darker(tone, 1.), 0.15))),
    ];
    for (scale, paint) in layers {
        p.placed(0., 0., scale, 0., |p| {
            match kind {
                CoinKind::Red => p.heart(0., 0., 22.),
                CoinKind::Green => p.poly(&[0., -24., 23., 16., -23., 16.]).rounded(8.),
                CoinKind::Blue => p.poly(&[0., -22., 20., 0., 0., 22., -20., 0.]).rounded(5.),
                CoinKind::Yellow => p.star(0., 0., 21., 21., 3).rounded(3.),
                CoinKind::Cyan => p.rrect(-18., -18., 36., 36., 6.),
                _ => p.star(0., 1., 27., 12., 5).rounded(9.),
            }
            .fill(paint);
        });
    }
    if channels.iter().filter(|&&wanted| wanted).count() == 1 {
        p.sparkle(0., 0.5, 7.).fill(WHITE);
        return;
    }
    let parts = [CoinKind::Red, CoinKind::Green, CoinKind::Blue].into_iter().zip(channels).filter(|part| part.1);
    for ((part, _), x) in parts.zip([-4.6, 4.6]) {
        p.circle(x, 0.5, 4.4).stroke(2., WHITE).fill(color(part));
    }
}
