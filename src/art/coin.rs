//! Coins.

use super::paint::{Painter, ball, darker, lighter, rgba, vertical};
use super::replacement;
use macroquad::prelude::*;

/// The gold star coin.
pub fn draw(p: &mut Painter, x: f32, y: f32, radius: f32) {
    p.placed(x, y, radius / 20., 0., |p| {
        if !replacement::draw(p, "coin", Rect::new(-20., -20., 40., 40.)) {
            p.circle(0., 0., 20.).fill(vertical(0xe9971c, 0xa8560f));
            p.circle(0., -0.8, 18.6).fill(vertical(0xfff2a0, 0xf7b322));
            p.circle(0., -0.6, 14.6).fill(vertical(0xd9820f, 0xffe27a));
            p.circle(0., -0.2, 13.4).fill(ball(0xffd84a, 0xf5a51c));
            p.star(0., 1.6, 11.6, 5.6, 5).rounded(2.).fill(darker(0xe58a12, 0.12));
            p.star(0., 0.2, 11.6, 5.6, 5).rounded(2.).fill(vertical(WHITE, lighter(0xffd84a, 0.4)));
            p.arc(0., -0.8, 16.6, 3.5, 4.4).stroke(1.7, rgba(WHITE, 0.9));
        }
    });
}
