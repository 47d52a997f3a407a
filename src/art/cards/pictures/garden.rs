//! The cards with flowers and what flies among them.

use super::kit::*;

const GREEN: [u32; 2] = [0x9fe870, 0x2f9e56];

pub fn moon_moth(p: &mut Painter) {
    night(p, 0x141c50, 0x2c5a8a);
    full_moon(p, 0., -20., 33.);
    p.mirrored(|p| {
        for (y, angle) in [(66., -0.9), (60., -0.3), (52., -0.6), (44., -0.15)] {
            leaf(p, 53., y, 20., angle, [0x3a8a9a, 0x16305e]);
        }
    });
    p.placed(0., 2., 1., -0.1, |p| {
        p.glow(0., 10., 58., rgba(0x7ff7d0, 0.35));
        p.mirrored(|p| {
            p.pen(2., 0.).cubic(22., -2., 40., 12., 27., 25.).cubic(18., 32., 17., 40., 23., 52.);
            p.cubic(10., 50., 10., 34., 6., 24.).quad(2., 14., 2., 0.).close();
            p.fill(vertical(0x4fd0b8, 0xffd0ec)).stroke(0.8, 0xe8fff4);
            p.pen(2., -8.)
                .cubic(14., -24., 36., -32., 49., -27.)
                .cubic(50., -12., 36., 10., 22., 8.)
                .quad(10., 7., 2., 2.)
                .close();
            p.fill(horizontal(0xc8ffe0, 0x48cdb8)).stroke(0.8, 0xe8fff4);
            for (x, y) in [(44., -18.), (38., -6.), (28., 5.)] {
                p.pen(4., -3.).quad(x * 0.5, y * 0.7 - 5., x, y).taper(0.7, 0.2, rgba(0x23907e, 0.6));
            }
            p.pen(2., -8.).cubic(14., -24., 36., -32., 49., -27.).taper(3.2, 1.4, 0x8a58b8);
            for (x, y, radius) in [(29., -13., 5.6), (19., 17., 4.2)] {
                p.circle(x, y, radius).fill(0x5a48a8).stroke(1., CREAM).crescent(x, y, radius * 0.66).fill(0xffe27a);
            }
            leaf(p, 2., -19., 17., 0.5, [0xe89a3a, 0xb8662a]);
        });
        p.ellipse(0., 7., 5., 15.).fill(ball(SNOW, 0xd9cdf0));
        for y in [6., 11., 16.] {
            p.pen(-3.4, y).quad(0., y + 2., 3.4, y).stroke(0.7, 0xb8a4e0);
        }
        p.star(0., -5., 9.5, 7., 9).rounded(1.6).fill(vertical(0xe4dafa, SNOW));
        p.ellipse(0., -14., 8.5, 7.4).fill(ball(SNOW, 0xe4dafa)).stroke(0.4, 0xb8a4e0);
        face(p, 0., -14., 0.48, Eyes::Open);
    });
    twinkles(p, 0xb0ffe8, &[-38., 32., 3.5, 42., 22., 2.5, 3., 46., 3., -44., -52., 3.]);
}

pub fn glass_tulip(p: &mut Painter) {
    const LEAD: u32 = 0x2a1c44;
    sky(p, 0x2c2058, 0x4c3478);
    for i in 0..60 {
        let (row, column) = ((i / 6) as f32, (i % 6) as f32);
        p.rrect(column * 22. - 66. + row % 2. * 11., row * 13. - 65., 20.5, 11.5, 2.)
            .fill(rgba(0xb79af0, 0.05 + 0.1 * scatter(i, 2)));
    }
    p.glow(0., -4., 80., rgba(0xffb0d0, 0.55));
    p.arch(-37., -56., 74., 104.).clip(|p| {
        p.at(0., -12., |p| {
            for (radius, panes) in [(80., [0x4f8ff0, 0x8a6ff0, 0x4fc0f0]), (30., [0xffd85a, 0xffb04a, 0xfff0a0])] {
                for i in 0..12 {
                    let (from, pane) = (i as f32 * TAU / 12., panes[i % 3]);
                    p.arc(0., 0., radius, from, from + TAU / 12.).to(0., 0.).close();
                    p.fill(radial(lighter(pane, 0.45), pane)).stroke(1.3, LEAD);
                }
            }
        });
        p.ellipse(0., 52., 46., 15.).fill(vertical(0x3fc8b0, 0x1e7a8a)).stroke(1.5, LEAD);
        p.rect(-2.4, 4., 4.8, 46.).fill(0x7fe070).stroke(1.5, LEAD);
        p.mirrored(|p| {
            p.pen(2., 46.).cubic(4., 28., 14., 18., 30., 12.).cubic(30., 32., 18., 44., 2., 46.).close();
            p.fill(vertical(0xc8f780, 0x2fae5e)).stroke(1.6, LEAD);
            p.pen(2., 46.).quad(18., 32., 30., 12.).stroke(1., LEAD);
        });
        p.pen(0., -39.).cubic(18., -26., 14., 4., 0., 6.).cubic(-14., 4., -18., -26., 0., -39.).close();
        p.fill(vertical(0xffc0d0, 0xf0487a)).stroke(1.6, LEAD);
        p.mirrored(|p| {
            p.pen(0., 9.).cubic(-2., -10., 6., -26., 19., -33.).cubic(23., -14., 22., 8., 0., 9.).close();
            p.fill(vertical(0xff8098, 0xd01c58)).stroke(1.6, LEAD);
            gleam(p, 1.6, &[15., -23., 16.5, -14., 15., -5.]);
        });
    });
    p.arch(-37., -56., 74., 104.).stroke(6., LEAD).stroke(3., vertical(0xe8d4f7, 0x9a7cc8));
    p.rrect(-44., 47., 88., 6., 2.).fill(vertical(0xe8d4f7, 0x8a6cb8));
    for (i, tint) in RAINBOW.into_iter().enumerate() {
        p.haze(i as f32 * 16. - 40., 59., 14., 6., rgba(tint, 0.7));
    }
    twinkles(p, SNOW, &[-22., -40., 5., 27., 2., 3.5, 45., -50., 3.]);
}

pub fn sunflower(p: &mut Painter) {
    sky(p, 0x3a9ef0, 0xc8f4ff);
    burst(p, 0., -14., SNOW, 0.7);
    cloud(p, -42., 30., 0.9, SNOW, 0xdcecff);
    cloud(p, 46., 22., 0.75, SNOW, 0xdcecff);
    waves(p, 40., 4., 100., 10., [0xa8e678, 0x6cc868]);
    waves(p, 50., 4., 120., 70., [0x6cd060, 0x2f9a58]);
    p.pen(0., 10.).quad(6., 40., 0., 67.).stroke(5., horizontal(0x7fd060, 0x2a8a4c));
    leaf(p, 2., 52., 32., -1.15, GREEN);
    leaf(p, 3., 48., 30., 1.1, GREEN);
    p.placed(0., -15., 1., -0.1, |p| {
        p.glow(0., 0., 60., rgba(0xfff0a0, 0.8));
        for (turn, length, petal) in [(PI / 14., 28., [0xffb52a, 0xe8761a]), (0., 26., [0xfff06a, 0xffb020])] {
            p.placed(0., 0., 1., turn, |p| p.around(14, |p| leaf(p, 0., -15., length, 0., petal)));
        }
        p.circle(0., 0., 21.5).fill(vertical(0xa85a24, 0x7a3a1c));
        p.around(22, |p| dots(p, 0xe8a04a, &[0., -19.4, 0.9]));
        p.circle(0., 0., 17.2).fill(ball(0xffdca0, 0xe8a050));
        face(p, 0., -2., 0.95, Eyes::Happy);
    });
    p.placed(40., -48., 1., -0.3, |p| {
        p.ellipse(-1., -6., 2.6, 4.).fill(rgba(SNOW, 0.9)).ellipse(3., -5.5, 2.4, 3.6).fill(rgba(SNOW, 0.75));
        p.ellipse(0., 0., 6.4, 4.6).fill(ball(0xfff06a, 0xf7b322));
        p.line(&[0., -3.6, 0., 3.6]).stroke(1.7, INK).line(&[3.4, -2.8, 3.4, 2.8]).stroke(1.5, INK);
        dots(p, INK, &[-3.6, -0.6, 0.8]);
    });
    p.arc(-17., 43., 4., PI + 0.3, TAU + 0.5).fill(0xf0384e);
    dots(p, INK, &[-21., 42., 1.7, -17., 41., 0.8, -15., 43., 0.7]);
    dots(p, SNOW, &[-42., 54., 1.8, 36., 56., 1.8, 46., 49., 1.4, -32., 59., 1.4]);
    twinkles(p, SNOW, &[-44., -50., 4., 48., -6., 2.5]);
}

/// A spotted cap 80 wide that sits on the origin.
fn mushroom_cap(p: &mut Painter) {
    p.ellipse(0., 1., 37., 6.5).fill(vertical(0x9a5a50, 0xe8c0a0));
    p.blob(&[0., -40., 26., -30., 41., -4., 30., 0., 0., -3., -30., 0., -41., -4., -26., -30.])
        .fill(vertical(0xff7a6a, 0xcf2848));
    for (x, y, radius) in [(-15., -26., 6.5), (10., -31., 4.5), (22., -15., 6.5), (-29., -11., 4.), (-1., -14., 5.)] {
        p.ellipse(x, y, radius, radius * 0.8).fill(vertical(SNOW, 0xffdcc8));
    }
}

pub fn mushroom_house(p: &mut Painter) {
    night(p, 0x143450, 0x3a8a80);
    for (x, width) in [(-50., 9.), (-30., 4.), (34., 5.), (48., 10.)] {
        p.rect(x, -66., width, 120.).fill(vertical(rgba(0x0e2440, 0.6), rgba(0x0e2440, 0.1)));
    }
    p.glow(0., 16., 66., rgba(0xffd98a, 0.5));
    waves(p, 45., 3., 130., -32., [0x58b868, 0x1e6650]);
    p.rrect(17., -47., 8., 18., 1.5)
        .fill(horizontal(0xd9b8a8, 0x9a7078))
        .rrect(15.5, -49., 11., 4., 1.5)
        .fill(0x7a5060);
    p.faded(0.45, |p| dots(p, SNOW, &[23., -54., 2.6, 29., -58., 3.6, 38., -60., 4.6]));
    p.blob(&[0., -12., 18., -6., 25., 28., 21., 46., -21., 46., -25., 28., -18., -6.]).fill(vertical(0xe0b898, CREAM));
    p.placed(0., -6., 1.05, -0.06, mushroom_cap);
    p.pen(-13., 46.).to(3., 46.).quad(4., 56., 16., 66.).to(-18., 66.).fill(vertical(0xffe0a0, rgba(0xe8b878, 0.4)));
    p.arch(-14., 20., 18., 26.).fill(vertical(0xb8703f, 0x80462c)).stroke(1.4, 0x62341f);
    p.line(&[-8., 22., -8., 45.]).stroke(0.5, 0x62341f).line(&[-2., 22., -2., 45.]).stroke(0.5, 0x62341f);
    dots(p, 0xffd96a, &[0.5, 35., 1.3]);
    for (x, y, radius) in [(13., 20., 5.4), (-5., 9., 4.2)] {
        p.glow(x, y, radius * 3., rgba(0xffc040, 0.8));
        p.circle(x, y, radius).fill(radial(0xfffbe0, 0xffc94a)).stroke(1.3, 0x80462c);
        p.line(&[x - radius, y, x + radius, y])
            .stroke(0.8, 0x80462c)
            .line(&[x, y - radius, x, y + radius])
            .stroke(0.8, 0x80462c);
    }
    for (x, y, scale, angle) in [(-38., 38., 0.3, -0.2), (37., 41., 0.24, 0.2)] {
        p.placed(x, y, scale, angle, |p| {
            p.rrect(-11., 0., 22., 44., 10.).fill(CREAM);
            mushroom_cap(p);
        });
    }
    grass(p, 13., 0x17564a);
    twinkles(p, 0xe8ff8a, &[-43., 12., 2.5, 43., 16., 3., -38., -46., 3.]);
}

/// A firefly whose lamp is at `(x, y)`.
pub fn firefly(p: &mut Painter, x: f32, y: f32, scale: f32, angle: f32) {
    p.placed(x, y, scale, angle, |p| {
        p.glow(0., 0., 19., rgba(0xf0ff6a, 0.9));
        p.mirrored(|p| {
            p.placed(2., -3.5, 1., 1.25, |p| _ = p.ellipse(0., -4., 2.3, 4.).fill(rgba(0xe0fcff, 0.85)));
            p.pen(1.2, -9.).quad(1.4, -12., 3.4, -12.6).stroke(0.5, 0xffd890).circle(3.4, -12.6, 0.8).fill(CREAM);
        });
        p.ellipse(0., 0.6, 4.4, 5.).fill(radial(SNOW, 0xfff04a));
        p.ellipse(0., -6., 4.4, 3.8).fill(ball(0xffe0a8, 0xf7a04a));
        face(p, 0., -6.2, 0.25, Eyes::Open);
    });
}

pub fn firefly_jar(p: &mut Painter) {
    night(p, 0x101c48, 0x1c5a66);
    waves(p, 36., 4., 110., 20., [0x185058, 0x0e2c40]);
    p.glow(0., 12., 72., rgba(0x60f7b0, 0.35));
    p.haze(0., 50., 48., 10., rgba(0xe4ff8a, 0.7));
    p.pen(-21., -28.).cubic(-30., -66., 30., -66., 21., -28.).stroke(1.3, 0xd9c08a);
    p.poly(&[-18., -32., 18., -32., 18., -22., 29., -16., 29., 50., -29., 50., -29., -16., -18., -22.]).rounded(10.);
    p.fill(vertical(rgba(0x2fb8b0, 0.25), rgba(0x8ff07a, 0.4))).stroke(1.5, rgba(0xe8fff4, 0.9));
    p.pen(-8., 48.).quad(-12., 30., -3., 16.).stroke(1.1, 0x2a8a4c);
    for (x, y, angle) in
        [(-9., 42., -1.), (-9., 36., 1.1), (-8., 28., -0.8), (-4., 18., 0.6), (12., 48., 0.4), (10., 48., -0.4)]
    {
        leaf(p, x, y, 12., angle, [0x7fd860, 0x23805a]);
    }
    p.rrect(-16., -42., 32., 12., 3.).fill(vertical(0xd9a066, 0x9a6238));
    p.rrect(-21., -33., 42., 6., 3.).fill(vertical(0xe8fff4, 0x8fc8c0));
    p.line(&[-18., -24.5, 18., -24.5]).stroke(2., 0xe8607a);
    leaf(p, 17., -24.5, 12., 1.2, [PINK, 0xe8607a]);
    leaf(p, 17., -24.5, 12., 2.3, [PINK, 0xe8607a]);
    for (x, y, scale, angle) in [
        (-10., 3., 1.45, -0.3),
        (12., 26., 1.6, 0.3),
        (15., -4., 0.85, 0.5),
        (-20., 26., 0.6, 0.),
        (41., -42., 0.8, 0.7),
        (-43., -20., 0.6, -0.6),
    ] {
        firefly(p, x, y, scale, angle);
    }
    gleam(p, 2.6, &[-21., -12., -24., -4., -24., 12.]);
    grass(p, 24., 0x14484c);
    grass(p, 14., 0x0c2a3a);
    twinkles(p, 0xe4ff6a, &[44., 4., 2.2, -42., 16., 1.8, -34., -50., 2.5, 3., 34., 2.]);
}
