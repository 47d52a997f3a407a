//! The study: red damask, books to the ceiling, and a star chart on the desk.

use super::things::{book_pile, candle, grounded, mouse, teacup};
use super::{Place, Set};
use crate::art::paint::{Painter, darker, rgba, vertical};
use crate::art::props::book_row;
use crate::art::style::{BRASS, CREAM, DARK_WOOD, SKY, WOOD, gleam, shade};
use crate::rules::Kind;
use macroquad::prelude::*;

pub const PLACE: Place = Place { shell, above, left, right, below };

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0xc06c94, 0xe49ca4);
    s.wallpaper(p, vec2(64., 44.), s.floor - 70., &|p, _, _| {
        p.line(&[-32., 0., 0., -44., 32., 0.]).stroke(1., rgba(0xfff0d0, 0.45));
        p.sparkle(0., 0., 10.).fill(rgba(0xfff0d0, 0.7));
    });
    s.wainscot(p, 90., 0xc47c60);
    s.floorboards(p, 0xe8946c, 0xc47058);
    s.skirting(p, DARK_WOOD);
    s.rail(p, -24., 16., DARK_WOOD);
}

fn above(p: &mut Painter, s: &mut Set) {
    for row in 0..6 {
        let y = -92. - row as f32 * 68.;
        p.rect(-700., y, 1400., 68.).fill(vertical(darker(DARK_WOOD, 0.65), darker(DARK_WOOD, 0.3)));
        for (side, x) in [-420., 100.].into_iter().enumerate() {
            book_row(p, Rect::new(x, y + 14., 320., 54.), row * 4 + side as i32 * 2);
        }
        p.slab(-700., y, 1400., 9., 0., WOOD);
    }
    p.rect(-96., -432., 192., 408.).solid(0xc98a5c);
    s.shining(p, Kind::Window, 0., -160., 1.05);
    // A telescope, trained on the window.
    p.mirrored(|p| _ = p.line(&[0., -78., 26., -26.]).rod(3., DARK_WOOD));
    p.placed(0., -84., 1., -0.6, |p| {
        p.slab(-48., -5., 30., 10., 2., BRASS);
        p.slab(-22., -9., 56., 18., 2., SKY);
        p.slab(30., -12., 16., 24., 2., BRASS);
    });
    for x in [-190., 190.] {
        s.shining(p, Kind::Lantern, x, -170., 1.1);
    }
}

fn left(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Bookcase, -186., 10., 1.35);
    book_pile(p, -68., 30., 6);
    candle(p, s, -72., -48., 28.);
}

fn right(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Bookcase, 200., 10., 1.35);
    s.shining(p, Kind::Lantern, 84., -180., 1.);
    s.put_colored(p, Kind::Armchair, 84., 28., 1.1, 0x5fb88c);
}

fn below(p: &mut Painter, s: &mut Set) {
    p.shadow(-250., 300., 500., 130., 30., shade(0.5));
    p.slab(-250., 290., 500., 120., 3., DARK_WOOD);
    for x in [-236., -74., 88.] {
        p.panel(x, 326., 148., 44., DARK_WOOD);
        p.knob(x + 74., 348., 6., BRASS);
    }
    p.poly(&[-226., 130., 226., 130., 270., 300., -270., 300.])
        .rounded(6.)
        .solid(WOOD)
        .slab(-272., 296., 544., 16., 5., WOOD);
    p.poly(&[-150., 150., 150., 150., 174., 284., -174., 284.]).rounded(6.).detail(0x5fb88c);
    p.at(-10., 226., |p| {
        p.mirrored(|p| {
            p.poly(&[0., -44., 96., -44., 110., 44., 0., 44.]).solid(0xd9485a);
            p.pen(0., -42.).quad(40., -60., 90., -48.).to(102., 36.).quad(44., 24., 0., 40.).detail(CREAM);
        });
        for i in 0..6 {
            let y = -34. + i as f32 * 11.;
            p.pen(-82. - i as f32 * 2., y).quad(-46., y - 8., -14., y + 2.).stroke(1.6, shade(0.35));
        }
        let stars = [20., 14., 36., -8., 54., 0., 62., -26., 80., -18., 84., 14.];
        p.line(&stars).stroke(1.2, SKY);
        stars.chunks(2).for_each(|at| _ = p.star(at[0], at[1], 6., 2.8, 5).fill(0xf0a830));
    });
    grounded(p, -176., 176., 1.2, 30., |p| {
        p.line(&[0., -4., 0., -60.]).rod(4., BRASS).slab(-22., -7., 44., 7., 3., BRASS);
        p.arch(-40., -84., 80., 28.).plump(0x5fe0a0).line(&[-26., -70., -14., -77.]).stroke(3., gleam(0.7));
    });
    s.spark(p, -176., 113., 6., 0xfff0b8);
    s.light(p, -170., 140., 260., 0xffe6a8);
    s.put(p, Kind::Globe, 184., 176., 1.5);
    candle(p, s, 128., 232., 36.);
    s.light(p, -10., 230., 260., 0x8a6a48);
    teacup(p, -206., 270., SKY);
    mouse(p, 200., 278., 1.25);
}
