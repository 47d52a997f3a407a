//! The cards from the sea.

use super::kit::*;

/// Deep water with light slanting down through it.
fn water(p: &mut Painter, top: u32, bottom: u32) {
    sky(p, top, bottom);
    for (x, width) in [(-34., 9.), (-10., 15.), (18., 7.), (38., 13.)] {
        p.poly(&[x, -66., x + width, -66., x + width * 2. - 28., 50., x - 34., 50.]);
        p.fill(vertical(rgba(SNOW, 0.22), rgba(SNOW, 0.)));
    }
}

fn seaweed(p: &mut Painter, tip: u32, base: u32) {
    for (x, height) in [(-50., 44.), (-42., 30.), (-34., 20.), (36., 22.), (44., 38.), (51., 28.)] {
        p.pen(x, 68.).cubic(x - 10., 66. - height * 0.4, x + 9., 66. - height * 0.6, x, 66. - height);
        p.taper(6., 1.5, vertical(tip, base));
    }
}

pub fn rainbow_fish(p: &mut Painter) {
    water(p, 0x2fc0dc, 0x243c9e);
    waves(p, 56., 3., 80., 0., [0xf0d8a8, 0xb8909a]);
    seaweed(p, 0x7ff0b8, 0x1e8a8a);
    p.glow(0., -2., 60., rgba(SNOW, 0.5));
    p.placed(-8., -2., 1., 0.12, |p| {
        for (i, tint) in RAINBOW.into_iter().enumerate() {
            let fin = [tint, 0xfff0e0];
            leaf(p, 16., 0., 34. + (i as f32 - 2.5).abs() * 3., 0.72 + i as f32 * 0.34, fin);
        }
        for (i, tint) in RAINBOW.into_iter().enumerate().take(4).rev() {
            leaf(p, i as f32 * 5. - 12., -14., 24. - i as f32 * 2., 0.15 + i as f32 * 0.2, [tint, 0xfff0e0]);
        }
        leaf(p, -4., 16., 19., 2.6, [0xb18cff, 0xfff0e0]);
        p.ellipse(-5., 0., 29., 22.).fill(ball(0xfff6e8, 0xffb890)).clip(|p| {
            for (column, tint) in RAINBOW.into_iter().enumerate().rev() {
                for row in -3..=3 {
                    let y = row as f32 * 8. + column as f32 % 2. * 4.;
                    p.circle(column as f32 * 5.4 - 5. - y * y * 0.012, y, 5.2);
                    p.fill(horizontal(darker(tint, 0.12), lighter(tint, 0.25))).stroke(0.5, rgba(SNOW, 0.8));
                }
            }
            p.ellipse(-24., 0., 19., 26.).fill(vertical(0xfffaf0, 0xffc8a0));
        });
        p.ellipse(-5., 0., 29., 22.).stroke(1., rgba(0xfff6e8, 0.95));
        leaf(p, -8., 7., 16., 2., [0xff8fb8, SNOW]);
        eye(p, -20., -4., 4.2);
        blush(p, -16., 5.);
        p.arc(-29., 3., 3.2, 0.3, 2.1).stroke(1.1, INK);
        gleam(p, 1.8, &[-12., -18., -3., -18.5, 6., -16.]);
    });
    p.placed(16., 55., 1., 0.3, |p| _ = p.star(0., 0., 7., 3.4, 5).rounded(1.6).fill(vertical(0xffa08a, 0xf0607a)));
    bubbles(p, &[-45., -16., 2.5, -41., -29., 4., -44., -45., 6., 34., -50., 3.5, -18., 40., 2.5]);
    twinkles(p, SNOW, &[10., -48., 3.5, 22., 38., 3.]);
}

fn jelly(p: &mut Painter) {
    p.glow(0., -6., 62., rgba(0xf08ff7, 0.6));
    for i in -3..=3 {
        let (x, sway) = (i as f32 * 7.5, if i % 2 == 0 { 9. } else { -9. });
        let (width, length, tint) = if i % 2 == 0 { (5., 56., 0xffb8ec) } else { (1.6, 48., 0x9ff0ff) };
        p.pen(x, 4.).cubic(x + sway, 18., x - sway, 26., x * 1.1, length * 0.66).quad(
            x * 1.1 + sway * 0.7,
            length * 0.85,
            x * 1.2,
            length,
        );
        p.taper(width, 0.7, vertical(tint, rgba(0x9fd8ff, 0.6)));
        twinkles(p, 0x9ff0ff, &[x * 1.2, length + 2., 1.7]);
    }
    for i in -3..=3 {
        p.circle(i as f32 * 8.6, 6. - (i * i) as f32 * 0.35, 5.4).fill(vertical(0xc880f0, 0xffdcf7));
    }
    p.blob(&[0., -38., 24., -28., 32., -3., 20., 4., 0., 5., -20., 4., -32., -3., -24., -28.]);
    p.fill(ball(0xfff0fa, 0xd98ff7)).stroke(0.9, rgba(SNOW, 0.85));
    p.faded(0.6, |p| dots(p, SNOW, &[18., -22., 3., 24., -14., 1.8, 11., -29., 1.6]));
    gleam(p, 3., &[-25., -14., -21., -24., -12., -31.]);
    p.crescent(0., -25., 5.).fill(0xffc94a);
    face(p, 0., -10., 1.1, Eyes::Open);
}

pub fn jellyfish(p: &mut Painter) {
    water(p, 0x28309a, 0x0e0e3c);
    seaweed(p, 0x4a58c8, 0x181858);
    p.faded(0.6, |p| {
        p.placed(-42., 14., 0.26, -0.3, jelly);
        p.placed(43., -46., 0.22, 0.3, jelly);
    });
    p.placed(2., -12., 1., 0.12, jelly);
    bubbles(p, &[-41., -44., 5., -46., -28., 2.5, 44., 2., 3.5, 40., 16., 2.]);
}

pub fn lighthouse(p: &mut Painter) {
    night(p, 0x1a1c78, 0xf060b0);
    p.haze(0., 32., 110., 42., rgba(0xffc070, 0.95));
    cloud(p, -40., 26., 0.9, 0xe89ab8, 0xd07aa8);
    cloud(p, 46., 16., 0.8, 0xc888c0, 0xb070b0);
    ground(p, 30., 0x6a5ab8, 0x1e2470);
    for (x, y, length) in [(-46., 34., 14.), (28., 35., 18.), (-38., 39., 8.)] {
        p.line(&[x, y, x + length, y]).stroke(0.8, rgba(0xffd8b0, 0.6));
    }
    p.poly(&[40., 29., 40., 18., 47., 29.]).fill(CREAM).poly(&[35., 30., 48., 30., 45., 33., 37., 33.]).fill(INK);
    p.placed(0., -33., 1., -0.12, |p| {
        p.mirrored(|p| {
            for spread in [19., 11.] {
                p.poly(&[0., -2., 66., -spread, 66., spread, 0., 2.])
                    .fill(horizontal(rgba(0xfff0a0, 0.95), rgba(0xffb0a0, 0.15)));
            }
        });
    });
    p.poly(&[-38., 58., -28., 38., -14., 34., 20., 35., 30., 42., 40., 58.])
        .rounded(5.)
        .fill(vertical(0x5a4488, 0x241c50));
    p.poly(&[-9.5, -23., 9.5, -23., 16., 39., -16., 39.]).fill(SNOW).clip(|p| {
        for y in [-14., 8., 30.] {
            p.pen(-18., y).quad(0., y + 3., 18., y - 3.).stroke(11., 0xf04860);
        }
        p.rect(-2., -24., 19., 64.).fill(horizontal(rgba(0x4a2c8e, 0.), rgba(0x4a2c8e, 0.55)));
    });
    p.poly(&[-9.5, -23., 9.5, -23., 16., 39., -16., 39.]).stroke(0.7, horizontal(0xffe0d8, 0x7a4a98));
    p.arch(-4.5, 27., 9., 12.).fill(INK).arch(-2.4, -6., 4.8, 7.).fill(0xffd34d).stroke(0.7, INK);
    p.rect(-7.5, -41., 15., 16.).fill(radial(SNOW, 0xffd34d)).stroke(1.2, INK);
    p.pen(-11., -40.5).quad(-8., -50., 0., -52.).quad(8., -50., 11., -40.5).fill(horizontal(0xff7078, 0xb82c58));
    dots(p, 0xffd34d, &[0., -53.5, 1.9]);
    p.rrect(-14., -25., 28., 3.6, 1.5).fill(INK).line(&[-13., -24., -13., -29., 13., -29., 13., -24.]).stroke(0.8, INK);
    p.glow(0., -34., 22., rgba(0xfff6c0, 0.85));
    waves(p, 49., 2.6, 26., 0., [0xe8e4ff, 0xe8e4ff]);
    waves(p, 50.4, 2.6, 26., 1., [0x4a66d0, 0x20287a]);
    waves(p, 59., 2., 22., 9., [0x3448a8, 0x1a2068]);
    for (x, y) in [(-36., -2.), (-26., 5.), (32., -10.)] {
        p.pen(x - 4., y).quad(x - 2., y - 2.5, x, y + 0.5).quad(x + 2., y - 2.5, x + 4., y).stroke(0.8, CREAM);
    }
    twinkles(p, 0xfff0b0, &[0., -34., 9., -38., -54., 3., 30., -58., 2.]);
}

pub fn star_whale(p: &mut Painter) {
    night(p, 0x100e48, 0x5a34a8);
    p.haze(-26., -36., 56., 34., rgba(0x2fe0d0, 0.45));
    p.haze(32., 26., 60., 42., rgba(0xff6fc0, 0.55));
    cloud(p, 38., 60., 1.3, 0xc890e8, 0x8a58c8);
    for (x, y, radius) in [(-38., -40., 5.), (-20., -52., 6.5), (0., -40., 4.5)] {
        p.pen(-19., -14.).quad(-19., y + 2., x, y).taper(2.6, 0.8, vertical(rgba(0xfff0b0, 0.9), rgba(0x9ff0ff, 0.5)));
        p.glow(x, y, radius * 2.8, rgba(0xffd96a, 0.6));
        p.star(x, y, radius, radius * 0.5, 5).rounded(1.).fill(vertical(0xfffbe0, 0xffc94a));
    }
    p.glow(-6., 10., 60., rgba(0x8fd8ff, 0.5));
    p.pen(-48., 10.).cubic(-48., -22., -6., -22., 10., -4.).cubic(20., 6., 34., 4., 35., -14.);
    p.quad(20., -15., 21., -31.).quad(33., -31., 37., -23.).quad(41., -32., 51., -31.).quad(53., -17., 42., -13.);
    p.cubic(48., 18., 20., 38., -12., 37.).cubic(-36., 36., -48., 26., -48., 10.).close();
    p.fill(vertical(0x6fb4ff, 0x3c3cb8)).stroke(0.9, vertical(0xdcf6ff, 0x9a8ff7));
    p.pen(-47., 17.)
        .cubic(-30., 26., -6., 18., 16., 31.5)
        .cubic(-8., 42., -42., 37., -47., 17.)
        .fill(vertical(0xfff6fa, 0xc8bcf7));
    for y in [0., 4., 8.] {
        p.pen(-41. + y * 1.5, 24. + y * 0.9).quad(-22., 27. + y * 1.2, -4. - y * 0.5, 27. + y).stroke(0.5, 0xa08fe0);
    }
    leaf(p, -6., 20., 25., 2.45, [0x9fdcff, 0x3c48c4]);
    let constellation = [-20., -7., -9., -2., -3., 8., 9., 9., 19., 17., 30., 11.];
    p.line(&constellation).stroke(0.5, rgba(CREAM, 0.8));
    for &[x, y] in constellation.as_chunks().0 {
        twinkles(p, 0xffe9a0, &[x, y, 2.6]);
    }
    eye(p, -28., 9., 3.);
    blush(p, -22., 15.);
    p.pen(-42., 14.).quad(-38., 18., -34., 15.).stroke(1., INK);
    gleam(p, 2.2, &[-42., 1., -38., -6., -30., -10.]);
    cloud(p, -36., 68., 1.35, 0xffe0f4, 0xb88ae8);
    cloud(p, 14., 73., 1.1, 0xf7d0f7, 0xb88ae8);
    twinkles(p, 0xfff0b0, &[24., -48., 5., 42., -44., 2.5, 46., 26., 3., -48., -20., 2.5]);
}
