//! The cards from the kitchen and the pantry.

use super::kit::*;

fn strawberry(p: &mut Painter, x: f32, y: f32, scale: f32, angle: f32) {
    p.placed(x, y, scale, angle, |p| {
        p.blob(&[0., -8., 8.5, -6., 7., 5., 0., 11., -7., 5., -8.5, -6.]).fill(ball(0xff7a80, 0xd6203f));
        dots(p, 0xffe9a0, &[-4., -1., 0.6, 1., 0., 0.6, 5., -2., 0.6, -2., 4., 0.6, 3., 4.5, 0.6, 0., 8., 0.6]);
        for turn in [-1.9, 1.9, -2.7, 2.7, 0.2] {
            leaf(p, 0., -8.5, 7.5, turn, [0x8fe070, 0x36a352]);
        }
    });
}

pub fn jam_jar(p: &mut Painter) {
    sky(p, 0xffd9a8, 0xffb48c);
    for i in 0..7 {
        p.rect(i as f32 * 18. - 58.5, -66., 9., 110.).fill(rgba(SNOW, 0.22));
    }
    p.glow(0., 0., 60., rgba(SNOW, 0.6));
    ground(p, 40., 0xb8703f, 0x7a4230);
    p.rect(-56., 40., 112., 1.5).fill(0xe0a066);
    footing(p, 0., 48., 32.);
    p.rrect(-29., -24., 58., 72., 15.).fill(rgba(0xfff0f0, 0.65)).stroke(1., rgba(SNOW, 0.9));
    p.rrect(-26., -14., 52., 58.5, 12.).fill(ball(0xff4f6e, 0xa80f3e));
    p.faded(0.5, |p| dots(p, 0xffb0a0, &[-14., 37., 1.1, 18., -6., 1.4, 20., 33., 1., 6., 39., 1.3, -8., -7., 1.]));
    p.star(0., 15., 20.5, 18., 16).rounded(2.).fill(vertical(SNOW, 0xffe8c8));
    p.circle(0., 15., 16.).stroke(0.5, PINK);
    face(p, 0., 13., 0.85, Eyes::Happy);
    gleam(p, 3., &[-21., -8., -23., 0., -23., 12.]);
    p.pen(-23., -32.).to(23., -32.).to(34., -17.).quad(27., -10., 20., -16.).quad(13., -8., 6., -15.);
    p.quad(0., -8., -6., -15.).quad(-13., -8., -20., -16.).quad(-27., -10., -34., -17.).fill(vertical(0xe8c8d0, SNOW));
    for x in [-2., -1., 0., 1., 2.] {
        p.line(&[x * 10., -29., x * 13., -16. - x * x * 0.3]).taper(3.6, 5., rgba(0xf0486a, 0.6));
    }
    p.rrect(-25., -44., 50., 14., 5.).fill(SNOW).clip(|p| {
        for i in 0..5 {
            p.rect(i as f32 * 10. - 22.5, -44., 5., 14.).fill(rgba(0xf0486a, 0.55));
        }
        p.rect(-25., -40., 50., 4.5).fill(rgba(0xf0486a, 0.45));
    });
    p.line(&[-24.5, -30., 24.5, -30.]).stroke(2.2, 0xc98a40);
    p.at(10., -30., |p| {
        p.mirrored(|p| {
            p.pen(0., 0.).cubic(12., -10., 13., 5., 0., 0.).stroke(1.4, 0xe0a552);
            p.pen(0., 0.).quad(2., 6., 6., 9.).stroke(1.4, 0xe0a552);
        });
    });
    strawberry(p, -35., 43., 1.15, -0.35);
    strawberry(p, 34., 46., 0.95, 0.5);
    twinkles(p, SNOW, &[-41., -40., 4.5, 42., -8., 3.5, 36., -52., 3.]);
}

pub fn teapot(p: &mut Painter) {
    night(p, 0x1c2488, 0x4a78e8);
    p.glow(4., 10., 66., rgba(0x8fd8ff, 0.6));
    ground(p, 38., 0xf7d9e4, 0xc48fbf);
    for i in 0..10 {
        p.circle(i as f32 * 12. - 54., 56., 1.6).fill(rgba(SNOW, 0.7));
    }
    footing(p, 4., 44., 32.);
    p.pen(-41., -9.).cubic(-54., -30., -22., -28., -27., -44.).taper(
        1.5,
        7.,
        vertical(rgba(SNOW, 0.), rgba(SNOW, 0.65)),
    );
    p.glow(-20., -48., 20., rgba(0xffe9a0, 0.6));
    p.crescent(-20., -48., 9.5).fill(vertical(0xfff6c0, 0xffcf5a));
    p.pen(27., 2.).cubic(54., -8., 54., 30., 28., 30.).stroke(5.5, vertical(SNOW, 0xaec4f0));
    p.pen(-18., 32.)
        .cubic(-42., 30., -34., 6., -46., -3.)
        .quad(-41., -7., -35., -4.)
        .cubic(-28., 2., -30., 11., -20., 10.);
    p.fill(vertical(SNOW, 0xb4c8f2));
    p.rrect(-13., 37., 34., 7., 3.).fill(vertical(0xd99a2a, 0xffd96a));
    p.ellipse(4., 15., 31., 26.).fill(ball(SNOW, 0xbfd0f5)).clip(|p| {
        p.pen(-30., 24.).quad(4., 40., 38., 24.).to(38., 44.).to(-30., 44.).fill(vertical(0x6f9bef, 0x3d5fc4));
        for x in [-2_f32, -1., 0., 1., 2.] {
            p.star(4. + x * 9., 36. - x * x, 2.3, 1.1, 5).fill(0xffe9a0);
        }
    });
    p.ellipse(4., 15., 31., 26.).stroke(0.8, vertical(SNOW, 0x3d5fc4));
    p.pen(-13., -8.).cubic(-10., -23., 18., -23., 21., -8.).fill(ball(0x9fc0ff, 0x4a70d6));
    p.pen(-14., -7.5).quad(4., -4., 22., -7.5).stroke(2.8, horizontal(0xffe9a0, 0xe8a52a));
    p.circle(4., -22., 4.2).fill(ball(0xfff6c0, 0xe8a52a));
    face(p, 4., 13., 1.15, Eyes::Asleep);
    footing(p, -32., 55., 13.);
    p.ellipse(-32., 54., 15., 3.).fill(vertical(SNOW, 0xc9d4f5));
    p.circle(-42., 45., 3.4).stroke(1.7, SNOW);
    p.pen(-42., 40.).cubic(-42., 58., -22., 58., -22., 40.).fill(ball(SNOW, 0xbfd0f5));
    p.ellipse(-32., 40., 10., 2.6).fill(0xd9822f).stroke(1., 0xffe9a0);
    p.heart(-32., 47.5, 2.6).fill(PINK);
    twinkles(p, 0xffe9a0, &[2., -42., 3., 32., -36., 5., 44., -52., 2.5, -44., -42., 2.5]);
}

pub fn warm_milk(p: &mut Painter) {
    sky(p, 0x7a4fb0, 0xf09aa8);
    for i in 0..12 {
        let (x, y) = (scatter(i, 5) * 110. - 55., scatter(i, 6) * 90. - 62.);
        p.circle(x, y, 4. + 6. * scatter(i, 9)).soft(1.5, rgba(0xffe0b0, 0.14));
    }
    p.glow(0., 6., 60., rgba(0xffe8c0, 0.6));
    ground(p, 36., 0xc98552, 0x80483a);
    footing(p, -3., 47., 32.);
    p.pen(18., 2.).cubic(46., -6., 46., 34., 17., 31.).stroke(6.5, vertical(0x8fe6d8, 0x3aa6ae));
    p.pen(-32., -8.)
        .to(22., -8.)
        .cubic(24., 30., 20., 46., 4., 46.)
        .to(-14., 46.)
        .cubic(-30., 46., -34., 30., -32., -8.);
    p.fill(ball(0xa8f5e2, 0x3fb0b8));
    p.ellipse(-5., -8., 27., 7.5).fill(0xd6fff4).ellipse(-5., -7.5, 24., 5.6).fill(vertical(0xeed8b8, SNOW));
    p.placed(-5., -13., 0.62, -0.08, |p| cat_head(p, [SNOW, 0xf0d8b8], Eyes::Happy));
    p.placed(-5., -1.5, 0.68, 0., |p| p.mirrored(|p| paw(p, 17., 0., [SNOW, 0xf0d8b8])));
    gleam(p, 3., &[-26., 5., -26., 16., -24., 27.]);
    p.heart(-5., 23., 10.).fill(vertical(SNOW, 0xffe8d8));
    for (x, y) in [(-28., -20.), (19., -22.), (-5., -36.)] {
        p.pen(x, y).cubic(x - 9., y - 9., x + 8., y - 13., x, y - 24.);
        p.taper(1.5, 4., vertical(rgba(SNOW, 0.), rgba(SNOW, 0.75)));
    }
    footing(p, 28., 55., 14.);
    p.star(28., 43., 13.4, 12.6, 9).rounded(3.).fill(ball(0xffd690, 0xd9903f));
    dots(p, 0x6a3424, &[23., 38., 2., 32., 37., 1.6, 29., 44., 2.1, 21., 47., 1.6, 35., 46., 1.7, 28., 51., 1.4]);
    dots(p, 0xf0b468, &[10., 55., 1.2, 45., 55., 1., 6., 52., 0.7]);
    twinkles(p, 0xffe9a0, &[-43., -36., 3.5, 40., -44., 4., 44., -16., 2.]);
}

pub fn candle(p: &mut Painter) {
    sky(p, 0x2a1440, 0x6a2c48);
    ground(p, 40., 0x8a4638, 0x3a1a34);
    p.glow(0., -26., 80., rgba(0xff9a3a, 0.75));
    for radius in [22., 32., 44.] {
        p.circle(0., -29., radius).fill(rgba(0xffd98a, 0.09));
    }
    footing(p, 0., 50., 36.);
    p.circle(34., 35., 8.).stroke(3.2, vertical(0xffe08a, 0xb86e1c));
    p.pen(-35., 41.).cubic(-28., 55., 28., 55., 35., 41.).fill(vertical(0xe8a53a, 0x9a5416));
    p.ellipse(0., 41., 35., 6.5).fill(vertical(0xb8741e, 0xf7c455)).stroke(1.4, 0xffe9a0);
    p.ellipse(-3., 41., 23., 3.8).fill(0xffdcc0);
    p.rrect(-17., -7., 34., 50., 6.).fill(vertical(0xffe2b0, 0xf7a898));
    p.rrect(9., -4., 8., 46., 4.).fill(horizontal(rgba(0xd9707a, 0.), rgba(0xd9707a, 0.4)));
    p.pen(-18.5, -5.).quad(0., -13., 18.5, -5.).to(18.5, 12.).cubic(18., 17., 12., 17., 12., 11.).quad(12., 2., 7., 3.);
    p.cubic(4., 9., -2., 8., -3., 3.).quad(-10., -1., -11., 7.).cubic(-11., 12., -18.5, 12., -18.5, 6.);
    p.fill(vertical(0xfffbe8, 0xffeed2));
    p.ellipse(0., -6., 13., 2.6).fill(0xffd98a);
    face(p, 0., 22., 0.92, Eyes::Open);
    p.line(&[0., -6., 0.5, -15.]).stroke(1.5, INK);
    p.glow(0., -27., 28., rgba(0xffe9a0, 0.9));
    flame(p, 0., -12., 1.);
    twinkles(p, 0xffc060, &[-28., -42., 3.5, 26., -50., 2.5, 34., -18., 3.5, -38., -6., 2.5, -14., -56., 1.8]);
}

/// A flame 36 tall that stands on `(x, y)`.
pub fn flame(p: &mut Painter, x: f32, y: f32, scale: f32) {
    for (size, tip, base) in [(1., 0xff8a2a, 0xffb93e), (0.74, 0xffd84a, 0xffeb8a), (0.44, SNOW, 0xfffbe0)] {
        p.placed(x, y, scale * size, 0., |p| {
            p.pen(0., 0.)
                .cubic(-18., -2., -9., -22., 2., -36.)
                .cubic(3., -24., 19., -3., 0., 0.)
                .fill(vertical(tip, base));
        });
    }
}
