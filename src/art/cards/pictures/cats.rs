//! The cards with a cat on them.

use super::kit::*;

const WHITE_FUR: [u32; 2] = [SNOW, 0xcdbdf0];
const GINGER_FUR: [u32; 2] = [0xffc476, 0xee8636];
const GOLD_FUR: [u32; 2] = [0xfff3a8, 0xf2a51e];

pub fn sleepy_cat(p: &mut Painter) {
    night(p, 0x221a66, 0x8a5fd0);
    p.glow(-6., 6., 72., rgba(0xffd98a, 0.55));
    for (x, y, radius) in [(40., -28., 5.5), (24., -47., 4.), (-42., -46., 4.5)] {
        p.line(&[x, -66., x, y]).stroke(0.4, rgba(CREAM, 0.6));
        p.glow(x, y, radius * 2.6, rgba(0xffd96a, 0.5));
        p.star(x, y, radius, radius * 0.52, 5).rounded(0.9).fill(vertical(0xfff6c0, 0xffc94a));
    }
    cloud(p, 36., 58., 1.2, 0xb79af0, 0x8f6ad6);
    p.pen(-12., -44.).cubic(-62., -28., -54., 44., 2., 43.).cubic(24., 43., 42., 30., 47., 8.);
    p.cubic(22., 34., -46., 22., -12., -44.).fill(vertical(0xfff6bd, 0xffb93e));
    p.faded(0.4, |p| dots(p, 0xf09a2a, &[-34., 6., 3., -24., 27., 4., -6., 36., 2.4, -35., -9., 1.7]));
    p.curve(&[28., 14., 34., 27., 30., 40., 22., 44.]).taper(8., 6.5, vertical(0xe4dafa, SNOW));
    p.blob(&[-8., 0., 12., -10., 31., -2., 34., 15., 16., 24., -10., 21.]).fill(ball(SNOW, 0xd2c2f2));
    p.arc(23., 13., 9., 3.2, 5.).taper(0.3, 0.9, 0xbba8e6);
    p.haze(2., 9., 22., 17., rgba(0x8f74cc, 0.4));
    p.placed(-6., 4., 0.86, -0.16, |p| {
        cat_head(p, WHITE_FUR, Eyes::Asleep);
        p.pen(-9., -16.).cubic(-5., -38., 20., -44., 31., -24.).quad(21., -30., 20., -9.);
        p.fill(vertical(0x8fd0ff, 0x4f86e8));
        dots(p, CREAM, &[2., -25., 1.5, 12., -30., 1.3, 13., -20., 1.5, 22., -30., 1.]);
        p.pen(-9., -16.).quad(7., -20., 20., -9.).stroke(5.5, 0xffe9f2);
        p.circle(31., -22., 4.2).fill(ball(SNOW, 0xffc9dc));
    });
    paw(p, -14., 21., WHITE_FUR);
    paw(p, 3., 22., WHITE_FUR);
    cloud(p, -34., 67., 1.4, 0xf3e6ff, 0xb99bee);
    cloud(p, 20., 72., 1.2, 0xe6d4ff, 0xb99bee);
    twinkles(p, 0xffe9a0, &[4., -48., 3.5, 46., -6., 2.5, -47., 32., 3.]);
}

pub fn box_cat(p: &mut Painter) {
    sky(p, 0x3fb5ac, 0x9fe6c8);
    burst(p, 0., -4., SNOW, 0.4);
    ground(p, 40., 0x3b9a98, 0x2a6f80);
    footing(p, 0., 51., 40.);
    p.curve(&[24., 8., 38., -6., 36., -22., 42., -31.]).taper(8., 7., vertical(0xffc476, 0xee8636));
    p.line(&[40., -29., 42., -31.]).stroke(7., CREAM);
    p.poly(&[-32., 10., -27., -1., 27., -1., 32., 10.]).fill(0x8a5230);
    p.placed(0., -9., 1.12, 0.07, |p| {
        cat_head(p, GINGER_FUR, Eyes::Open);
        for x in [-5., 0., 5.] {
            p.line(&[x, -16., x * 0.8, -9. - x.abs() * 0.4]).taper(2.6, 1., 0xdd7226);
        }
    });
    p.rrect(-32., 9., 64., 42., 2.).fill(vertical(0xe9b377, 0xc98a50));
    p.mirrored(|p| _ = p.poly(&[31., 9., 47., 17., 43., 28., 31., 17.]).rounded(1.).fill(vertical(0xf6cc94, 0xd89c5e)));
    p.rect(-32., 20., 64., 7.).fill(vertical(rgba(0x7a4222, 0.45), rgba(0x7a4222, 0.)));
    p.poly(&[-32., 9., 32., 9., 35., 22., -35., 22.]).rounded(1.).fill(vertical(0xfbd7a2, 0xedbb7e));
    p.rect(-4., 9., 8., 13.).fill(rgba(CREAM, 0.6));
    p.placed(-14., 37., 1., -0.1, |p| {
        p.rrect(-11., -7., 22., 14., 1.5).fill(CREAM);
        p.heart(0., 0.3, 5.).fill(0xf0566e);
    });
    for x in [14., 22.] {
        p.line(&[x, 43., x, 33.])
            .stroke(1.3, 0x8a5230)
            .line(&[x - 2.6, 36., x, 32.6, x + 2.6, 36.])
            .stroke(1.3, 0x8a5230);
    }
    paw(p, -16., 10., [SNOW, 0xf6cfa4]);
    paw(p, 16., 10., [SNOW, 0xf6cfa4]);
    p.placed(-35., -42., 1., -0.4, |p| {
        p.mirrored(|p| dots(p, 0xfff08a, &[4., -2.5, 4., 3., 3., 2.8]));
        p.line(&[0., -3.5, 0., 4.]).stroke(1.4, INK);
    });
    twinkles(p, SNOW, &[22., -50., 3.5, -44., -12., 2.5]);
}

pub fn rooftop_duet(p: &mut Painter) {
    night(p, 0x1c1458, 0xe8709c);
    full_moon(p, 0., -12., 39.);
    p.line(&[-47., -50., -24., -60.]).taper(1.4, 0.1, horizontal(SNOW, rgba(SNOW, 0.)));
    cloud(p, -48., 12., 0.8, 0xf7b4cf, 0xc873b0);
    cloud(p, 50., 2., 0.7, 0xf7b4cf, 0xb868b4);
    for i in 0..8 {
        let (x, top) = (i as f32 * 15. - 58., 16. + 12. * scatter(i, 3));
        p.poly(&[x, 66., x, top, x + 7., top - 6., x + 14., top, x + 14., 66.]).fill(0x6a3a92);
        p.rect(x + 5., top + 2., 3., 4.).fill(0xffd77a);
    }
    p.rect(36., 13., 13., 24.).fill(horizontal(0x6a3c8c, 0x35215e)).rrect(34., 10., 17., 5., 1.).fill(0x40286e);
    ground(p, 33., 0x8a62c0, 0x54409a);
    for i in 0..44 {
        let (row, column) = ((i / 11) as f32, (i % 11) as f32);
        p.arc(column * 11. - 58. + row % 2. * 5.5, 37. + row * 7., 5.5, 0.2, PI - 0.2);
        p.stroke(0.8, rgba(0x35215e, 0.4));
    }
    p.line(&[-56., 33., 56., 33.]).stroke(4., vertical(0xf0c8f0, 0x7a58b8));
    for (side, scale, [fur, shade]) in [(-1., 1., [0x43306e, 0x1d1440]), (1., 0.9, [0xffffff, 0xa892dc])] {
        p.stretched(0., 33., side, 1., |p| {
            p.pen(13., -3.).cubic(26., 4., 17., 17., 0., 25.).taper(5., 3.4, vertical(mix(fur, shade, 0.8), fur));
            p.pen(13., -1.).quad(5., 0., 0., 8.).taper(5., 3.4, mix(fur, shade, 0.7));
            p.placed(14.5, 0., scale, 0., |p| {
                p.blob(&[-2., -32., 7., -24., 13., -8., 9., 0., -8., 0., -12., -8., -9., -24.])
                    .fill(vertical(fur, shade));
                p.placed(-2.5, -35., 1., -0.2, |p| {
                    p.mirrored(|p| {
                        p.poly(&[2., -8., 10.5, -17., 11.5, -1.]).rounded(2.).fill(fur).stroke(0.5, rgba(shade, 0.6));
                        p.line(&[10., 2., 17., 1.]).stroke(0.4, shade).line(&[10., 4., 16.5, 5.5]).stroke(0.4, shade);
                    });
                    p.ellipse(0., 0., 12., 10.).fill(vertical(fur, mix(fur, shade, 0.5)));
                    p.pen(-7., 8.).quad(0., 11.5, 7., 8.).stroke(2., if side > 0. { 0xff5f86 } else { 0xffc94a });
                });
            });
        });
    }
    p.heart(1., -29., 5.).fill(vertical(0xff8fa8, 0xf0487a));
    twinkles(p, 0xffe9a0, &[-47., -50., 4., 43., -52., 3.5, 48., -28., 2.]);
}

pub fn lucky_cat(p: &mut Painter) {
    sky(p, 0xc42048, 0x70123e);
    burst(p, 0., -8., 0xffc94a, 0.85);
    p.glow(0., -4., 62., rgba(0xffd96a, 0.7));
    p.circle(0., -10., 44.).stroke(0.8, rgba(0xffe9a0, 0.7));
    p.blob(&[0., 42., 38., 43., 44., 52., 34., 60., -34., 60., -44., 52., -38., 43.])
        .fill(vertical(0x8a4fe0, 0x45208e));
    footing(p, 0., 49., 28.);
    p.blob(&[0., -4., 21., 6., 28., 32., 19., 48., -19., 48., -28., 32., -21., 6.]).fill(ball(0xffe680, 0xe08c14));
    p.ellipse(0., 30., 16., 16.).fill(ball(0xfffbe0, 0xffdf80));
    p.curve(&[20., 16., 32., 6., 35., -12.]).taper(14., 13., vertical(0xffe680, 0xeea21e));
    p.circle(35., -15., 8.).fill(ball(0xfff6c0, 0xf7bc38));
    dots(p, 0xff7f96, &[35., -13., 3., 30.8, -17.2, 1.4, 35., -19.4, 1.5, 39.2, -17.2, 1.4]);
    p.pen(-19., 4.).quad(0., 15., 18., 4.).stroke(5., vertical(0xff5a6a, 0xc01c40));
    p.placed(-1., -13., 1.12, -0.06, |p| {
        cat_head(p, GOLD_FUR, Eyes::Happy);
        gleam(p, 2., &[-16., -6., -13., -11., -7., -14.]);
        p.poly(&[-7., -17., -9., -27., -4., -23., 0., -30., 4., -23., 9., -27., 7., -17.]).rounded(0.7);
        p.fill(vertical(SNOW, 0xffd34d)).stroke(0.6, 0xc9780f);
        dots(p, 0x35c8e8, &[0., -21., 1.7]);
    });
    p.circle(0., 14., 4.6).fill(ball(SNOW, 0xe89a18)).stroke(0.6, 0xb5680c);
    p.line(&[0., 14.6, 0., 18.]).stroke(1., 0x8a4a0a);
    paw(p, -15., 46., GOLD_FUR);
    paw(p, 15., 46., GOLD_FUR);
    for (x, y, radius) in [(-9., 31., 12.), (-42., -34., 6.5), (42., -46., 5.5), (-44., 10., 5.), (44., 26., 6.)] {
        crate::art::coin::draw(p, x, y, radius);
    }
    paw(p, -21., 24., GOLD_FUR);
    twinkles(p, 0xfff0b0, &[-28., -53., 4., 25., -55., 2.5, -45., -12., 3., 47., 6., 3., -38., 33., 2.5]);
}
