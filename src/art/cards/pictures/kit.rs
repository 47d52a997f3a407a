//! The skies, faces and small things that the pictures share.

pub use crate::art::paint::{Painter, ball, darker, horizontal, lighter, mix, radial, rgba, scatter, vertical};
pub use std::f32::consts::{PI, TAU};

pub const INK: u32 = 0x3a2142;
pub const SNOW: u32 = 0xffffff;
pub const CREAM: u32 = 0xfff4d6;
pub const PINK: u32 = 0xff8fa8;
pub const RAINBOW: [u32; 6] = [0xff6b8b, 0xffa24d, 0xffe45e, 0x6fe8a0, 0x5cc8ff, 0xb18cff];

#[derive(Clone, Copy)]
pub enum Eyes {
    Open,
    Asleep,
    Happy,
}

/// Fills the picture from `y` down.
pub fn ground(p: &mut Painter, y: f32, top: u32, bottom: u32) {
    p.rect(-56., y, 112., 66. - y).fill(vertical(top, bottom));
}

pub fn sky(p: &mut Painter, top: u32, bottom: u32) {
    ground(p, -66., top, bottom);
}

/// A sky full of stars.
pub fn night(p: &mut Painter, top: u32, bottom: u32) {
    sky(p, top, bottom);
    for i in 0..34 {
        let random = |salt| scatter(i, salt + top as i32);
        let (x, y) = (random(0) * 110. - 55., random(1) * 115. - 65.);
        p.circle(x, y, 0.3 + 0.55 * random(2)).fill(rgba(CREAM, 0.35 + 0.6 * random(3)));
    }
}

/// Rolling ground, or water, from `y` down.
pub fn waves(p: &mut Painter, y: f32, height: f32, length: f32, shift: f32, [top, bottom]: [u32; 2]) {
    p.pen(56., 66.).to(-56., 66.);
    for x in (-56..=56).step_by(2) {
        p.to(x as f32, y + height * ((x as f32 + shift) * TAU / length).sin());
    }
    p.fill(vertical(top, bottom));
}

/// Spokes of light that fade away from a point.
pub fn burst(p: &mut Painter, x: f32, y: f32, tint: u32, strength: f32) {
    p.at(x, y, |p| {
        p.around(14, |p| {
            p.poly(&[0.6, -5., -0.6, -5., -11., -95., 11., -95.]).fill(vertical(rgba(tint, 0.), rgba(tint, strength)));
        });
    });
}

/// Glowing four-pointed stars, from `x, y, radius, ...`.
pub fn twinkles(p: &mut Painter, tint: u32, places: &[f32]) {
    for &[x, y, radius] in places.as_chunks().0 {
        p.glow(x, y, radius * 2., rgba(tint, 0.45));
        p.sparkle(x, y, radius).fill(lighter(tint, 0.6));
    }
}

/// Soap bubbles, from `x, y, radius, ...`.
pub fn bubbles(p: &mut Painter, places: &[f32]) {
    for &[x, y, radius] in places.as_chunks().0 {
        p.circle(x, y, radius).fill(radial(rgba(SNOW, 0.04), rgba(0xd8f4ff, 0.4))).stroke(0.5, rgba(SNOW, 0.75));
        p.arc(x, y, radius * 0.62, 3.4, 4.4).stroke(radius * 0.2, SNOW);
    }
}

/// Discs of one colour, from `x, y, radius, ...`.
pub fn dots(p: &mut Painter, tint: u32, places: &[f32]) {
    for &[x, y, radius] in places.as_chunks().0 {
        p.circle(x, y, radius).fill(tint);
    }
}

/// A cloud about 50 wide that sits on `(x, y)`.
pub fn cloud(p: &mut Painter, x: f32, y: f32, scale: f32, top: u32, bottom: u32) {
    p.placed(x, y, scale, 0., |p| {
        p.pen(-20., 0.).cubic(-29., 0., -28., -12., -18., -11.).cubic(-18., -22., -1., -26., 4., -15.);
        p.cubic(10., -20., 19., -16., 18., -10.).cubic(28., -11., 28., 0., 20., 0.).fill(vertical(top, bottom));
    });
}

pub fn full_moon(p: &mut Painter, x: f32, y: f32, radius: f32) {
    p.placed(x, y, radius / 40., 0., |p| {
        p.glow(0., 0., 85., rgba(0xffb0b8, 0.8));
        p.circle(0., 0., 40.).fill(ball(0xfffdf0, 0xffdf94));
        p.faded(0.3, |p| dots(p, 0xeebb6e, &[-19., -20., 6., 22., -14., 8., 6., -29., 3., -28., 4., 4., 27., 12., 4.]));
    });
}

/// A leaf or a petal that grows from `(x, y)`; at angle 0 it points up.
pub fn leaf(p: &mut Painter, x: f32, y: f32, length: f32, angle: f32, [tip, base]: [u32; 2]) {
    p.placed(x, y, length / 20., angle, |p| {
        p.pen(0., 0.).cubic(-8., -5., -6., -14., 0., -20.).cubic(6., -14., 8., -5., 0., 0.).fill(vertical(tip, base));
        p.line(&[0., -1., 0., -14.]).taper(0.8, 0.2, rgba(darker(base, 0.3), 0.45));
    });
}

/// A fringe of blades along the bottom of the picture.
pub fn grass(p: &mut Painter, height: f32, tint: u32) {
    for i in 0..26 {
        let (x, lean) = (i as f32 * 4.4 - 55., scatter(i, tint as i32) * 12. - 6.);
        let top = 66. - height * (0.55 + 0.45 * scatter(i, 7)) * (0.7 + (x / 70.).powi(2));
        p.pen(x, 67.).quad(x, top + 6., x + lean, top).taper(3.6, 0.3, tint);
    }
}

/// The shadow under something that stands at `(x, y)`.
pub fn footing(p: &mut Painter, x: f32, y: f32, radius: f32) {
    p.haze(x, y, radius * 1.5, radius * 0.3, rgba(0x24103a, 0.6));
}

/// A streak of reflected light along a smooth line.
pub fn gleam(p: &mut Painter, width: f32, points: &[f32]) {
    p.curve(points).taper(width, width * 0.45, rgba(SNOW, 0.7));
}

pub fn eye(p: &mut Painter, x: f32, y: f32, radius: f32) {
    p.ellipse(x, y, radius, radius * 1.15).fill(vertical(0x24132e, 0x5a3560));
    dots(
        p,
        SNOW,
        &[x - radius * 0.3, y - radius * 0.42, radius * 0.4, x + radius * 0.35, y + radius * 0.45, radius * 0.18],
    );
}

pub fn blush(p: &mut Painter, x: f32, y: f32) {
    p.haze(x, y, 7., 4.8, rgba(0xff5f86, 0.75));
}

fn eyes_and_cheeks(p: &mut Painter, apart: f32, eyes: Eyes) {
    for x in [-apart, apart] {
        blush(p, x * 1.5, 5.);
        match eyes {
            Eyes::Open => eye(p, x, 0., 2.7),
            Eyes::Asleep => _ = p.arc(x, -1.5, 3.4, 0.45, PI - 0.45).stroke(1.3, INK),
            Eyes::Happy => _ = p.arc(x, 1.8, 3.1, PI + 0.35, TAU - 0.35).stroke(1.4, INK),
        }
    }
}

/// A smiling face about 30 wide, between whose eyes is `(x, y)`.
pub fn face(p: &mut Painter, x: f32, y: f32, scale: f32, eyes: Eyes) {
    p.placed(x, y, scale, 0., |p| {
        eyes_and_cheeks(p, 8., eyes);
        if let Eyes::Happy = eyes {
            p.pen(-3., 3.).cubic(-3., 8.5, 3., 8.5, 3., 3.).fill(0x7a2444);
            p.ellipse(0., 5.8, 1.7, 1.2).fill(PINK);
        } else {
            p.arc(0., 2.2, 2.5, 0.4, PI - 0.4).stroke(1.1, INK);
        }
    });
}

/// A cat's head about 46 wide, around the origin.
pub fn cat_head(p: &mut Painter, [fur, shade]: [u32; 2], eyes: Eyes) {
    p.mirrored(|p| {
        p.poly(&[5., -14., 20., -28., 22., -3.]).rounded(4.).fill(vertical(fur, mix(fur, shade, 0.7)));
        p.poly(&[10.5, -14., 18., -22., 19., -8.]).rounded(2.5).fill(vertical(0xffb3c2, PINK));
    });
    p.blob(&[0., -18.5, 16., -13., 23.5, 3., 15., 15.5, 0., 18.5, -15., 15.5, -23.5, 3., -16., -13.]);
    p.fill(ball(fur, mix(fur, shade, 0.75)));
    p.at(0., 1., |p| eyes_and_cheeks(p, 9.5, eyes));
    p.poly(&[-2.2, 3., 2.2, 3., 0., 5.8]).rounded(1.).fill(0xf0648a);
    p.mirrored(|p| {
        p.arc(2.1, 5.8, 2.1, 0.3, PI).stroke(0.9, INK);
        p.pen(18., 4.).quad(24., 2., 29., 2.5).taper(0.7, 0.3, darker(shade, 0.25));
        p.pen(18., 7.).quad(23., 7., 28., 9.).taper(0.7, 0.3, darker(shade, 0.25));
    });
}

/// A round paw with two toe lines.
pub fn paw(p: &mut Painter, x: f32, y: f32, [fur, shade]: [u32; 2]) {
    p.haze(x, y + 2.5, 9., 6.5, rgba(INK, 0.3));
    p.ellipse(x, y, 6.5, 4.8).fill(vertical(fur, mix(fur, shade, 0.6)));
    for toe in [-2., 2.] {
        p.line(&[x + toe, y + 1.5, x + toe, y + 4.]).stroke(0.7, darker(shade, 0.2));
    }
}
