//! The cards from the night of the harvest moon.

use super::kit::*;

/// A paper lantern about 60 wide, around the origin, with its tassel.
pub fn lantern(p: &mut Painter) {
    p.glow(0., 0., 70., rgba(0xff9a3a, 0.7));
    p.line(&[0., 28., 0., 40.]).stroke(1.2, 0xffd34d);
    p.poly(&[-2., 39., 2., 39., 5., 58., -5., 58.]).rounded(1.5).fill(vertical(0xff6a5a, 0xc82848));
    p.circle(0., 38., 3.).fill(ball(0xb8ffe0, 0x2fae8a));
    p.ellipse(0., 0., 31., 27.).fill(radial(0xffe68a, 0xf0443c));
    for width in [9., 19., 26.5] {
        p.ellipse(0., 0., width, 26.6).stroke(0.6, rgba(0xc82838, 0.4));
    }
    for y in [-30., 24.] {
        p.rrect(-13., y, 26., 6., 2.).fill(horizontal(0xffe68a, 0xc9801c));
    }
}

fn blossom(p: &mut Painter, x: f32, y: f32, scale: f32) {
    p.placed(x, y, scale, x, |p| {
        p.around(5, |p| _ = p.circle(0., -3.4, 2.8).fill(vertical(0xfff0f4, 0xff9fbc)));
        dots(p, 0xffd34d, &[0., 0., 1.4]);
    });
}

pub fn paper_lantern(p: &mut Painter) {
    night(p, 0x24164e, 0x8a3470);
    waves(p, 46., 6., 70., 0., [0x52246a, 0x2c1648]);
    for (x, y, scale) in [(-42., 18., 0.22), (43., 28., 0.17), (44., -16., 0.13), (-30., 44., 0.13), (26., 50., 0.1)] {
        p.placed(x, y, scale, 0., lantern);
    }
    p.line(&[0., -52., 0., -30.]).stroke(1.2, 0xffd34d);
    p.placed(0., -4., 1., 0.05, |p| {
        lantern(p);
        face(p, 0., 0., 1.2, Eyes::Happy);
    });
    p.curve(&[-57., -42., -30., -52., 0., -51., 34., -58.]).taper(5., 1.5, 0xa8684e);
    p.pen(-40., -49.).quad(-38., -40., -42., -30.).taper(2.2, 1., 0xa8684e);
    for (x, y, scale) in [
        (-42., -30., 0.9),
        (-46., -48., 1.15),
        (-27., -54., 1.),
        (-14., -48., 0.75),
        (16., -55., 1.05),
        (34., -57., 0.8),
    ] {
        blossom(p, x, y, scale);
    }
    for (x, y) in [(38., -38.), (-44., -6.), (30., 34.)] {
        leaf(p, x, y, 5., x, [0xfff0f4, PINK]);
    }
}

pub fn moon_rabbit(p: &mut Painter) {
    const FUR: [u32; 2] = [SNOW, 0xd4c4f0];
    night(p, 0x1a1a5e, 0x5a48b0);
    full_moon(p, 0., -6., 47.);
    cloud(p, 30., 58., 1.4, 0xc0a8f0, 0x8a6cd0);
    p.at(-14., 0., |p| {
        p.circle(-16., 34., 6.).fill(ball(SNOW, FUR[1]));
        p.blob(&[0., 4., 13., 14., 16., 34., 9., 45., -10., 45., -16., 33., -12., 13.])
            .fill(ball(SNOW, FUR[1]))
            .stroke(0.6, 0xb8a0dc);
        p.pen(-12., 13.)
            .quad(0., 8., 12., 13.)
            .to(15., 27.)
            .quad(0., 32., -15.5, 27.)
            .fill(vertical(0x8fd8f0, 0x4f9ee0));
        p.line(&[-6., 12., 2., 21., 7., 12.]).stroke(1.8, SNOW);
        leaf(p, 2., 21., 10., 3.4, [0xff7090, 0xe8406a]);
        leaf(p, 2., 21., 8., 2.6, [0xff7090, 0xe8406a]);
        for (x, angle) in [(-7., -0.35), (5., 0.1)] {
            p.placed(x, -13., 1., angle, |p| {
                p.ellipse(0., -15., 6., 17.).fill(vertical(SNOW, 0xeee4fa)).stroke(0.6, 0xb8a0dc);
                p.ellipse(0., -15., 2.8, 12.).fill(vertical(0xffc0d0, PINK));
            });
        }
        p.blob(&[0., -17., 14., -12., 19., 2., 12., 12., -12., 12., -19., 2., -14., -12.])
            .fill(ball(SNOW, 0xe4d8f7))
            .stroke(0.6, 0xb8a0dc);
        face(p, 1.5, -1., 0.92, Eyes::Open);
        p.ellipse(1.5, 0.6, 1.4, 1.).fill(0xf0648a);
    });
    p.blob(&[24., 19., 34., 23., 36., 29., 12., 29., 14., 23.]).fill(ball(SNOW, 0xffd8e4)).stroke(0.5, 0xe0a8c0);
    p.poly(&[8., 28., 40., 28., 37., 39., 31., 42., 35., 50., 13., 50., 17., 42., 11., 39.])
        .rounded(2.)
        .fill(horizontal(0xc98a52, 0x80482c));
    p.rrect(6.5, 26., 35., 4.5, 2.2).fill(horizontal(0xe8b478, 0xa8663a));
    p.placed(0., 21., 1., 0.68, |p| {
        p.line(&[0., 3., 0., -32.]).stroke(2.8, 0xa8663a);
        p.rrect(-12., -41., 24., 12., 3.5).fill(vertical(0xe8b478, 0x9a5a34));
        p.line(&[-7., -40.4, -7., -29.6]).stroke(1., 0x7a4226).line(&[7., -40.4, 7., -29.6]).stroke(1., 0x7a4226);
    });
    p.circle(2., 19., 4.4).fill(ball(SNOW, FUR[1])).stroke(0.5, 0xb8a0dc);
    cloud(p, -26., 65., 1.3, SNOW, 0xc4b0f0);
    cloud(p, 24., 70., 1.25, 0xf7f0ff, 0xc4b0f0);
    twinkles(p, 0xfff0b0, &[-45., -52., 4., 44., -52., 3., 48., 34., 2.5]);
}
