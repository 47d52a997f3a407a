//! The cards with toys and other things from about the house.

use super::kit::*;

pub fn rain_boots(p: &mut Painter) {
    sky(p, 0x2f6cd8, 0x7fdcf0);
    for i in 0..30 {
        let (x, y) = (scatter(i, 1) * 116. - 55., scatter(i, 2) * 105. - 66.);
        p.line(&[x, y, x - 1.6, y + 7.]).taper(0.3, 0.9, rgba(SNOW, 0.5));
    }
    ground(p, 36., 0x4f8fb8, 0x2c5290);
    p.ellipse(2., 49., 47., 10.).fill(vertical(0xb8ecf7, 0x6fb8e6));
    p.ellipse(2., 49., 39., 7.).stroke(0.6, rgba(SNOW, 0.8));
    p.glow(0., 10., 46., rgba(0xfff6c0, 0.5));
    p.placed(5., -27., 1., -0.2, |p| {
        p.line(&[0., -32., 0., 44.]).stroke(1.8, 0x6a4050);
        p.pen(-43., 3.).cubic(-40., -37., 40., -37., 43., 3.).quad(34., -5., 24., 3.).quad(16., -5., 8., 3.);
        p.quad(0., -5., -8., 3.).quad(-16., -5., -24., 3.).quad(-34., -5., -43., 3.).fill(vertical(0xff8088, 0xe0365a));
        p.mirrored(|p| {
            p.pen(0., -27.).quad(22., -22., 24., 3.).quad(16., -5., 8., 3.).quad(8., -18., 0., -27.);
            p.fill(vertical(SNOW, 0xffd8d8));
        });
        gleam(p, 1.8, &[-35., -7., -30., -15., -22., -20.]);
    });
    p.at(-18., 4., |p| {
        p.ellipse(0., 0., 11., 8.5).fill(ball(0xb0f27a, 0x4fb850));
        p.mirrored(|p| dots(p, 0xa0ea70, &[6., -7., 4.4]));
        for x in [-6., 6.] {
            eye(p, x, -7.2, 2.1);
        }
        p.placed(0., 0., 0.55, 0., |p| p.mirrored(|p| blush(p, 13., -1.)));
        p.arc(0., -4.5, 4., 0.6, PI - 0.6).stroke(0.9, INK);
    });
    for (x, y, side) in [(14., 7., 1.), (-18., 9., -1.)] {
        p.stretched(x, y, side, 1., |p| {
            footing(p, 4., 42., 15.);
            p.pen(-12., 0.).to(12., 0.).to(10., 21.).cubic(12., 26., 25., 24., 24., 38.).to(-11., 38.);
            p.quad(-9., 20., -12., 0.).fill(vertical(0xffe868, 0xf7ae1e));
            p.rrect(-12., 36.5, 37., 5., 2.4).fill(0xd9652a);
            p.rrect(-13.5, -2., 27., 6., 3.).fill(vertical(SNOW, 0xffe9b0));
            gleam(p, 2.2, &[-6., 9., -5.5, 17., -6., 25.]);
            gleam(p, 1.6, &[14., 29., 17.5, 30.5, 19.5, 33.]);
            p.heart(3., 13., 3.2).fill(0xf0566e);
        });
    }
    dots(p, 0x7fd85e, &[-25., 8., 2.4, -11., 8., 2.4]);
}

pub fn tin_robot(p: &mut Painter) {
    sky(p, 0xff9a5a, 0xffd27a);
    burst(p, 0., -6., SNOW, 0.6);
    ground(p, 45., 0xd9605a, 0x9a3858);
    footing(p, 0., 53., 28.);
    let tin = vertical(0xc8f0f7, 0x5aa6cf);
    p.line(&[18., 24., 34., 24.]).stroke(3., 0xc9801c);
    for y in [19., 29.] {
        p.circle(36., y, 3.8).stroke(2.8, vertical(0xfff0a0, 0xd98a1a));
    }
    for (arm, hand, open) in
        [([-18., 9., -30., 16., -32., 27.], [-32., 32.], 2.3), ([18., 9., 32., 4., 37., -8.], [38., -13.], -0.7)]
    {
        p.curve(&arm).stroke(5., 0x5a6f9e).stroke(2., 0x93a8d0);
        p.arc(hand[0], hand[1], 4.4, open, open + 4.8).stroke(3.2, 0xe8445a);
    }
    p.mirrored(|p| {
        p.rect(6., 34., 8., 12.).fill(horizontal(0x93a8d0, 0x5a6f9e));
        p.arch(2., 43., 18., 10.).fill(vertical(0xff7078, 0xd03050));
        p.rrect(20., -26., 7., 14., 3.).fill(vertical(0xff7078, 0xd03050));
    });
    p.rect(-6., -4., 12., 8.).fill(0x5a6f9e);
    p.rrect(-20., 1., 40., 36., 8.).fill(tin).stroke(0.8, 0x4a86b8);
    p.circle(0., 18., 11.5).fill(ball(SNOW, 0xffe8b0)).stroke(1.6, 0xe8a52a);
    p.line(&[-4.5, 12.5, 4.5, 12.5])
        .stroke(3.2, 0xe8445a)
        .pen(4.5, 12.5)
        .quad(0., 18., -1., 24.5)
        .stroke(3.2, 0xe8445a);
    dots(p, 0x4a86b8, &[-15., 6., 1., 15., 6., 1., -15., 32., 1., 15., 32., 1.]);
    p.line(&[0., -36., -2.5, -40., 2.5, -43., 0., -47.]).stroke(1.4, 0x5a6f9e);
    p.glow(0., -50., 13., rgba(SNOW, 0.9));
    p.circle(0., -50., 4.2).fill(ball(0xffb0a8, 0xe8304e));
    p.rrect(-23., -37., 46., 35., 10.).fill(tin).stroke(0.8, 0x4a86b8);
    p.rrect(-18., -31., 36., 23., 7.).fill(vertical(0x1e2456, 0x3a4690));
    p.mirrored(|p| {
        p.glow(8.5, -21., 9., rgba(0x6ff7e0, 0.6));
        p.rrect(6., -25.5, 5., 8., 2.5).fill(0xc8fff2);
        p.ellipse(13.5, -14., 2.2, 1.2).fill(PINK);
    });
    p.arc(0., -17., 3.8, 0.5, PI - 0.5).stroke(1.3, 0xc8fff2);
    gleam(p, 1.5, &[-20., -29., -17., -33., -9., -34.3]);
    twinkles(p, SNOW, &[-40., -42., 5., 36., -46., 3.5, -44., -4., 3.]);
}

pub fn captain_duck(p: &mut Painter) {
    sky(p, 0x62c4f7, 0xffe0ec);
    p.glow(0., -4., 58., rgba(SNOW, 0.7));
    cloud(p, -40., 20., 1., SNOW, 0xf0e4fa);
    cloud(p, 46., 18., 0.8, SNOW, 0xf0e4fa);
    waves(p, 24., 2.5, 30., 4., [0x6fd0f2, 0x3a8fe0]);
    p.pen(-16., 4.).cubic(0., -2., 14., 14., 28., 6.).quad(35., 2., 39., -5.).cubic(50., 22., 32., 46., 2., 46.);
    p.cubic(-36., 46., -40., 14., -16., 4.).fill(vertical(0xffec6a, 0xf7a81c));
    p.pen(0., 20.)
        .cubic(6., 12., 18., 20., 29., 15.)
        .cubic(28., 36., 0., 38., 0., 20.)
        .fill(vertical(0xffd83e, 0xf09614));
    p.pen(-26., 4.).quad(-11., 14., 4., 3.).stroke(5., 0xe8445a);
    leaf(p, -17., 9., 11., 3.5, [0xff7078, 0xd03050]);
    leaf(p, -17., 9., 10., 2.6, [0xff7078, 0xd03050]);
    p.circle(-11., -13., 20.).fill(ball(0xfff7a0, 0xffc526));
    p.blob(&[-24., -6., -30., -1., -38., -3., -36., -7.]).fill(0xe8621c);
    p.blob(&[-22., -8., -28., -13., -34., -11., -42., -11., -38., -5., -29., -4.]).fill(vertical(0xffa850, 0xff7a28));
    eye(p, -15., -14., 3.2);
    blush(p, -7., -6.);
    p.placed(-7., -29., 1., 0.2, |p| {
        p.blob(&[-14., -2., -21., -12., -2., -17., 19., -12., 14., -2.]).fill(vertical(SNOW, 0xd4dff7));
        p.rrect(-15., -4., 30., 6., 2.).fill(0x2c3a86);
        p.pen(-15., 0.).quad(-24., 2., -24., 5.).quad(-8., 6., 4., 2.).fill(0x1e2660);
        p.line(&[-14., -1.5, 14., -1.5]).stroke(0.9, 0xffd34d);
        p.star(-4., -9.5, 4.2, 2., 5).rounded(0.6).fill(0xf7b322);
    });
    gleam(p, 2.2, &[-27., 17., -28., 23., -26., 29.]);
    waves(p, 39.5, 3., 36., 0., [SNOW, SNOW]);
    waves(p, 41., 3., 36., 1., [0x4fbcf2, 0x2a6fd6]);
    waves(p, 54., 2.5, 28., 12., [0x3a96e8, 0x2456bd]);
    bubbles(
        p,
        &[34., -34., 9., 44., -52., 4.5, 22., -52., 3., -42., -42., 6., -47., -26., 2.8, 42., 44., 5., -42., 42., 4.],
    );
}

pub fn yarn_planet(p: &mut Painter) {
    night(p, 0x171450, 0x4a2c8e);
    p.haze(24., -34., 55., 36., rgba(0x3ab8e8, 0.35));
    p.glow(0., 2., 62., rgba(0xff7fb0, 0.55));
    p.placed(0., 2., 1., -0.32, |p| {
        let ring = |p: &mut Painter, bulge: f32| {
            p.pen(-49., 0.).cubic(-49., bulge, 49., bulge, 49., 0.).stroke(3.6, 0xe8a52a).stroke(2., 0xffe68a);
        };
        ring(p, -17.);
        for (x, lean) in [(6., 10.), (14., 20.)] {
            p.line(&[x, -20., x + lean, -46.])
                .stroke(2., 0xe8d4b0)
                .circle(x + lean, -46., 3.)
                .fill(ball(SNOW, 0x5cc8ff));
        }
        p.circle(0., 0., 30.).fill(0xc23a78).clip(|p| {
            for (angle, first, count) in [(0.1, -31., 15), (1., -8., 5), (-0.75, -2., 5)] {
                p.placed(0., 0., 1., angle, |p| {
                    for i in 0..count {
                        let x = first + i as f32 * 4.6;
                        p.pen(x * 0.75, -33.).quad(x * 1.3 - 7., 0., x * 0.75, 33.);
                        p.stroke(9., rgba(0x7a1858, 0.25))
                            .stroke(5.4, 0xc93f7e)
                            .stroke(3.6, 0xff86b2)
                            .stroke(1., 0xffb4d0);
                    }
                });
            }
            p.circle(0., 0., 31.).fill(ball(rgba(0xffe0ec, 0.15), rgba(0x6a1860, 0.45)));
        });
        p.circle(0., 0., 30.).stroke(1.2, vertical(0xffb4d0, 0xa82c70));
        ring(p, 19.);
    });
    p.pen(8., 31.).cubic(10., 50., -14., 56., -12., 46.).cubic(-10., 38., 0., 56., -26., 52.).stroke(1.8, 0xff86b2);
    p.placed(-33., 49., 1., 0.35, |p| {
        dots(p, 0xc4bce0, &[-1., -5., 3.2]);
        p.blob(&[-11., 1., -3., -4., 6., -3., 7., 3., -2., 4.]).fill(vertical(SNOW, 0xc4bce0));
        dots(p, PINK, &[-2., -4., 2.2, -11., 1., 1.1]);
        dots(p, INK, &[-6.5, -0.3, 0.8]);
    });
    p.circle(-37., -42., 6.5).fill(ball(0xb8fff0, 0x2fa8b8)).circle(40., 40., 4.).fill(ball(0xfff0a0, 0xf08a2a));
    twinkles(p, 0xffe9a0, &[40., -44., 4.5, -16., -52., 2.5, 24., 52., 3., -46., -14., 2.5]);
}

pub fn owl_clock(p: &mut Painter) {
    sky(p, 0x14465a, 0x2a8a86);
    for (x, y, radius, teeth) in [(-42., -46., 20., 10), (46., 30., 22., 11), (-44., 44., 14., 8), (42., -52., 11., 7)]
    {
        p.star(x, y, radius * 1.15, radius * 0.72, teeth).rounded(radius * 0.25).fill(rgba(0xffd98a, 0.2));
        p.circle(x, y, radius * 0.42).fill(rgba(0x14465a, 0.6));
    }
    p.glow(0., -6., 62., rgba(0xffe0a0, 0.5));
    p.line(&[0., 30., 8., 51.]).stroke(1.8, 0xe8b04a);
    p.star(8.5, 52., 8., 4.2, 5).rounded(1.4).fill(vertical(0xfff0a0, 0xe89a1c));
    p.pen(-56., 39.).quad(0., 33., 50., 38.).taper(6., 3., 0x6a3c2c);
    for (x, y, angle) in [(42., 37., 0.7), (46., 38., 2.), (-44., 37., -0.5)] {
        leaf(p, x, y, 12., angle, [0xa8e878, 0x3f9e58]);
    }
    p.mirrored(|p| {
        _ = p.pen(8., -40.).quad(20., -43., 28., -52.).quad(31., -38., 24., -28.).fill(vertical(0x8a4e30, 0xb87040))
    });
    p.blob(&[0., -43., 24., -35., 30., -6., 25., 24., 0., 36., -25., 24., -30., -6., -24., -35.])
        .fill(ball(0xe0a060, 0x96552f));
    p.mirrored(|p| {
        p.pen(27., -10.)
            .cubic(40., 0., 37., 20., 28., 29.)
            .cubic(21., 18., 20., 0., 27., -10.)
            .fill(vertical(0x96552f, 0x62341f));
        for y in [3., 11.] {
            p.arc(29., y, 3.2, 0.4, PI - 0.4).stroke(0.8, 0xd9985a);
        }
        p.circle(12., -22., 13.5).fill(vertical(CREAM, 0xf7d6a0));
        p.circle(12., -22., 8.6).fill(vertical(0xf08a1c, 0xffdc5a));
        dots(p, 0xffb93e, &[6.5, 35.5, 2.1, 10., 36., 2.1, 13.5, 35.5, 2.1]);
    });
    eye(p, -11.5, -22., 5.4);
    eye(p, 11.5, -22., 5.4);
    p.poly(&[0., -19., 4.5, -14., 0., -6., -4.5, -14.]).rounded(1.5).fill(vertical(0xffc94a, 0xf07a1c));
    p.at(0., 13., |p| {
        p.circle(0., 0., 17.).fill(ball(SNOW, 0xffe8c0)).stroke(2.6, vertical(0xffe68a, 0xd98a1a));
        p.around(12, |p| _ = p.line(&[0., -13.4, 0., -11.8]).stroke(1., 0x96552f));
        p.line(&[-6., -4.5, 0., 0., 8., -7.]).stroke(1.6, INK);
        dots(p, 0xe8445a, &[0., 0., 1.8]);
    });
    twinkles(p, 0xffe9a0, &[44., -22., 3.5, -45., -8., 3., 0., -54., 2.5]);
}
