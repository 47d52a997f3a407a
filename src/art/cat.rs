//! The cat: a sleeping loaf that breathes, twitches, peeks and wakes.
//!
//! It is drawn with its feet at the origin and its head to the left, within [`AREA`].

use super::paint::{Painter, ball, ease, mix, rgb, rgba, vertical};
use super::replacement;
use crate::light::Sprite;
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};

/// What the sleeping cat covers.
pub const AREA: Rect = Rect::new(-44., -56., 88., 57.);
const INK: u32 = 0x4a2f4f;
const PINK: u32 = 0xff9db4;

#[derive(Clone, Copy, Debug)]
pub struct Coat {
    fur: u32,
    shade: u32,
    line: u32,
    marks: u32,
    iris: u32,
}

impl Coat {
    pub const WHITE: Self = Self { fur: 0xfffaee, shade: 0xf2d8cc, line: 0x7d5a78, marks: 0xffc488, iris: 0xb6f06a };
    pub const GINGER: Self = Self { fur: 0xffcf8f, shade: 0xf5a45c, line: 0xa25a35, marks: 0xe8853a, iris: 0x7fe6d2 };
}

/// Everything that decides how the cat looks at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Cat {
    pub coat: Coat,
    pub time: f32,
    /// From 0, sound asleep, to 1.
    pub alarm: f32,
    /// Seconds since it woke.
    pub awake: Option<f32>,
    /// The direction of what disturbs it.
    pub gaze: Vec2,
    /// Reduced motion.
    pub calm: bool,
}

impl Default for Cat {
    fn default() -> Self {
        Self { coat: Coat::WHITE, time: 0., alarm: 0., awake: None, gaze: Vec2::ZERO, calm: false }
    }
}

/// The sleeping cat as a soft patch over [`AREA`]. It is blank for a PNG, whose shape it would not fit.
pub fn silhouette(opacity: f32) -> Sprite {
    // Head, back, tail and ears: centre and radii.
    const OVALS: [[f32; 4]; 5] = [
        [-17., -21., 27., 21.],
        [12., -21., 31., 25.],
        [4., -7., 40., 9.],
        [-37., -37., 5., 11.],
        [-1., -42., 5.5, 11.],
    ];
    let opacity = if replacement::exists("cat") { 0. } else { opacity };
    Sprite::from_fn(44, 28, |place| {
        let point = AREA.point() + place * AREA.size();
        let depth = |&[x, y, across, down]: &[f32; 4]| {
            (1. - ((point - vec2(x, y)) / vec2(across, down)).length()) * across.min(down)
        };
        WHITE.with_alpha(opacity * ease(-1.5, 2.5, OVALS.iter().map(depth).fold(f32::MIN, f32::max)))
    })
}

impl Cat {
    pub fn draw(&self, p: &mut Painter) {
        p.haze(0., -1., 58., 9., rgba(0x2a1238, 0.55));
        if self.replaced(p) {
            return;
        }
        p.with(self.body_frame(), |p| self.body(p));
        p.with(self.head_frame(), |p| self.head(p));
        self.paws(p);
    }

    /// What shows in the dark: open eyes, and the signs of sleep or of alarm.
    pub fn draw_glow(&self, p: &mut Painter) {
        if !replacement::exists("cat") {
            p.with(self.head_frame(), |p| {
                for side in [-1., 1.] {
                    self.open_eye(p, side);
                }
            });
        }
        self.snores(p);
        self.worry(p);
    }

    fn replaced(&self, p: &mut Painter) -> bool {
        (self.awake.is_some() && replacement::draw(p, "cat-awake", AREA)) || replacement::draw(p, "cat", AREA)
    }

    /// How far it has sat up. Overshoots 1, like a spring.
    fn risen(&self) -> f32 {
        let spring = |t: f32| 1. - (-t * 9.).exp() * if self.calm { 1. } else { (t * 20.).cos() };
        self.awake.map_or(0., spring)
    }

    fn breath(&self) -> f32 {
        (self.time * TAU / 3.4).sin() * (1. - self.alarm * 0.7)
    }

    fn hop(&self) -> f32 {
        self.awake.filter(|_| !self.calm).map_or(0., |t| (PI * (t / 0.36).min(1.)).sin() * 15.)
    }

    fn body_frame(&self) -> Affine2 {
        let stretch = vec2(1. - 0.16 * self.risen(), 1. + 0.045 * self.breath() + 0.16 * self.risen());
        Affine2::from_scale_angle_translation(stretch, 0., vec2(-4. * self.risen(), -self.hop()))
    }

    fn head_frame(&self) -> Affine2 {
        let (stirred, risen) = (ease(0.3, 1., self.alarm), self.risen());
        let lift = 0.7 * self.breath() + 5. * stirred + 21. * risen + self.hop();
        Affine2::from_angle_translation(-0.13 * (1. - stirred) + 0.05 * risen, vec2(-17. + 4. * risen, -22. - lift))
    }

    fn body(&self, p: &mut Painter) {
        let Coat { fur, shade, line, marks, .. } = self.coat;
        let risen = self.risen().min(1.);
        let lash = (self.time * 1.3).sin() * 1.5 + (self.time * 7.).sin() * 4. * self.alarm;
        if self.awake.is_some() {
            self.tail(
                p,
                &[
                    34.,
                    -9.,
                    50.,
                    -14. - 6. * risen,
                    52. + lash,
                    -12. - 27. * risen,
                    46. + 2. * lash,
                    -10. - 46. * risen,
                ],
            );
        }
        p.blob(&[-30., -6., -27., -29., -6., -43., 18., -44., 37., -32., 42., -13., 32., -1., 0., 0.]);
        p.stroke(2.6, line).fill(ball(fur, shade));
        for (x, y, lean) in [(12., -43.5, 1.), (22., -41., -1.), (30.5, -36., -3.)] {
            p.pen(x, y + 1.5).quad(x + 2., y + 6., x + lean, y + 11.).taper(4.6, 1.6, marks);
        }
        p.pen(31., -23.).cubic(21., -29., 11., -22., 13., -11.).taper(0.6, 1.5, rgba(line, 0.55));
        if self.awake.is_none() {
            self.tail(p, &[37.5, -9., 30., -3.5, 19., -3., 10., -5. - lash.abs() * 0.4, 6., -10. - lash.abs() * 1.4]);
        }
    }

    fn tail(&self, p: &mut Painter, knots: &[f32]) {
        let Coat { fur, shade, line, marks, .. } = self.coat;
        p.curve(knots).taper(11., 13., line).taper(8.6, 10.6, vertical(fur, mix(fur, shade, 0.6)));
        let (before, tip) = (Vec2::from_slice(&knots[knots.len() - 4..]), Vec2::from_slice(&knots[knots.len() - 2..]));
        let from = tip + (before - tip).normalize_or_zero() * 3.;
        p.line(&[from.x, from.y, tip.x, tip.y]).stroke(10.2, marks);
    }

    fn paws(&self, p: &mut Painter) {
        let Coat { fur, shade, line, .. } = self.coat;
        let risen = self.risen().min(1.);
        for x in [-30. + 6. * risen, -13. + 4. * risen] {
            p.at(x, -self.hop(), |p| {
                p.rrect(-7.5, -8.5, 15., 9., 4.5).stroke(2.2, line).fill(vertical(fur, shade));
                p.mirrored(|p| _ = p.line(&[2.2, -2.8, 2.2, -0.2]).stroke(0.9, line));
            });
        }
    }

    /// An ear flicks now and then in sleep, and keeps flicking under light.
    fn twitch(&self, side: f32) -> f32 {
        let idle = (self.time / 5.3 + side * 0.21).rem_euclid(1.);
        let burst = (1. - ease(0., 0.07, idle))
            .max(ease(0.02, 0.15, self.alarm) * ease(-0.2, 0.4, (self.time * 6. + side * 1.5).sin()));
        let flick = if self.calm { 0.6 } else { (self.time * 34.).sin() };
        if self.awake.is_some() { -0.1 } else { 0.14 * (1. - self.alarm) + 0.24 * burst * flick }
    }

    fn head(&self, p: &mut Painter) {
        let Coat { fur, shade, line, marks, .. } = self.coat;
        for side in [-1., 1.] {
            p.stretched(0., 0., side, 1., |p| {
                p.placed(14., -13., 1., self.twitch(side), |p| {
                    p.poly(&[-12., -2., 6., -20., 10.5, 8.]).rounded(6.).stroke(2.6, line);
                    p.fill(if side > 0. { marks } else { fur });
                    p.poly(&[-4., -3., 4.6, -13.5, 6.6, 2.]).rounded(3.).fill(vertical(PINK, 0xffc9d2));
                });
            });
        }
        p.blob(&[
            0., -19.5, 16., -16., 24.5, -4., 26., 7., 17., 16., 0., 18., -17., 16., -26., 7., -24.5, -4., -16., -16.,
        ]);
        p.stroke(2.6, line).fill(ball(fur, mix(fur, shade, 0.7)));
        for (x, length) in [(-5.5, 5.), (0., 7.5), (5.5, 5.)] {
            p.line(&[x, -17.6, x * 0.85, -17.6 + length]).taper(3.2, 1.4, marks);
        }
        p.mirrored(|p| {
            p.haze(16.5, 8., 8.5, 6., rgba(PINK, 0.95));
            p.pen(22., 5.).quad(28., 2.5, 34., 3.).taper(1., 0.5, line);
            p.pen(22., 8.5).quad(28., 8.5, 33., 11.).taper(1., 0.5, line);
            p.pen(0., 6.5).cubic(0.3, 10.6, 4.4, 11., 5.4, 8.).stroke(1.25, INK);
        });
        for side in [-1., 1.] {
            if self.openness(side) > 0. {
                self.open_eye(p, side);
            } else {
                p.pen(side * 6.5, 0.5).quad(side * 11.2, 6., side * 16., 0.5).stroke(2., INK);
            }
        }
        if self.awake.is_some() {
            p.ellipse(0., 12., 3., 3.4 * self.risen()).fill(vertical(INK, 0xf0648a));
        }
        p.poly(&[-3.2, 3.6, 3.2, 3.6, 0., 7.6]).rounded(1.8).fill(0xf7789b);
    }

    /// One eye peeks before the other.
    fn openness(&self, side: f32) -> f32 {
        match self.awake {
            Some(_) => 1.,
            None if side > 0. => 0.85 * ease(0.28, 0.7, self.alarm),
            None => 0.7 * ease(0.68, 1., self.alarm),
        }
    }

    fn open_eye(&self, p: &mut Painter, side: f32) {
        let open = self.openness(side);
        if open <= 0. {
            return;
        }
        p.placed(side * 11.4, 0.4, 1. + 0.16 * self.risen(), 0., |p| {
            p.glow(0., 0., 14., rgba(self.coat.iris, 0.3 * open));
            let lid = 4. - 10.5 * open;
            p.rect(-8., lid, 16., 14.).clip(|p| {
                let pupil = self.gaze.clamp_length_max(1.) * 1.2;
                p.circle(0., 0., 5.3).stroke(1.8, INK).fill(vertical(mix(self.coat.iris, INK, 0.25), self.coat.iris));
                p.ellipse(pupil.x, pupil.y, 2. + 1.7 * self.risen(), 4.1).fill(0x24142e);
                p.circle(-1.7, -1.9, 1.6).fill(WHITE).circle(1.8, 2., 0.75).fill(WHITE);
            });
            if self.awake.is_none() {
                let half = (38. - lid * lid).max(4.).sqrt();
                p.line(&[-half, lid, half, lid]).stroke(1.9, INK);
            }
        });
    }

    fn snores(&self, p: &mut Painter) {
        let asleep = 1. - ease(0., 0.2, self.alarm);
        for i in 0..3 {
            let age = (self.time / 4.2 + i as f32 / 3.).rem_euclid(1.);
            // A letter must read the right way round whichever way the cat faces.
            let size = 0.55 + age * 0.75;
            p.faded(asleep * (PI * age).sin(), |p| {
                p.stretched(
                    -8. + 20. * age + 3. * (age * 7.).sin(),
                    -56. - 34. * age,
                    size * p.handedness(),
                    size,
                    |p| {
                        p.line(&[-4., -4., 4., -4., -4., 4., 4., 4.]).rounded(1.2).stroke(2., 0xd6e2ff);
                    },
                );
            });
        }
    }

    /// A bubble that fills with the alarm.
    fn worry(&self, p: &mut Painter) {
        let shown = ease(0., 0.1, self.alarm).max(self.risen());
        if shown <= 0. {
            return;
        }
        let tone = mix(0xffd45e, 0xff5470, ease(0.3, 0.6, self.alarm));
        p.placed(20., -70. - 16. * self.risen(), shown * (1. + 0.2 * self.risen()), 0., |p| {
            p.glow(0., 0., 28., rgba(tone, 0.35));
            p.circle(0., 0., 13.).fill(if self.awake.is_some() { tone } else { rgb(0x2b2150) });
            p.circle(0., 0., 11.5).stroke(3.4, rgba(WHITE, 0.22));
            p.arc(0., 0., 11.5, -PI / 2., TAU * self.alarm - PI / 2.).stroke(3.4, tone);
            p.line(&[0., -5., 0., 1.]).taper(3.8, 2.6, WHITE).circle(0., 5.4, 1.8).fill(WHITE);
        });
    }
}
