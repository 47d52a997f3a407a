use macroquad::prelude::*;
use nightglint::light::Sprite;
use nightglint::sheen::{Band, Foil, Sheen, Shine};

use crate::canvas::*;
use crate::samples::ring;

crate::tests![
    the_band_follows_its_formula_and_changes_no_alpha,
    neither_band_nor_foil_shows_outside_the_shape,
    each_foil_is_its_own_and_slides_with_the_tilt,
    the_glint_comes_as_the_band_leaves,
];

fn gradient(stops: &[(f32, f32)], at: f32) -> f32 {
    let span = stops.windows(2).find(|span| (span[0].0..=span[1].0).contains(&at));
    span.map_or(0.0, |span| span[0].1 + (span[1].1 - span[0].1) * (at - span[0].0) / (span[1].0 - span[0].0))
}

fn whitened(color: Vec3, Vec2 { x, y }: Vec2, size: Vec2, band: Band) -> Vec3 {
    let cycle = (band.time * band.speed / 2.4 + band.phase).fract();
    let (c, h) = (-0.6 * size.y + cycle / 0.55 * (size.x + 1.6 * size.y), band.width * size.max_element());
    let wide = gradient(
        &[(0.0, 0.0), (0.42, 0.25), (0.5, 0.95), (0.58, 0.25), (1.0, 0.0)],
        (2.0 * (x - c + h) + 0.9 * y) / (4.81 * h),
    );
    let thin = gradient(&[(0.0, 0.0), (0.5, 0.5), (1.0, 0.0)], (x - c + 1.9 * h + y) / (0.8 * h));
    if cycle < 0.55 { color.lerp(Vec3::ONE, wide).lerp(Vec3::ONE, thin) } else { color }
}

fn the_band_follows_its_formula_and_changes_no_alpha() {
    let mut sheen = Sheen::new().unwrap();
    let bands = [(0.45, 0.0, 0.18, 1.0), (0.25, 0.25, 0.3, 0.5), (3.3, 0.1, 0.05, 3.0), (2.0, 0.0, 0.4, 1.0)];
    for (width, height) in [(60, 140), (201, 33), (64, 64)] {
        let source = Sprite::from_fn(width, height, |at| Color::new(at.x, 0.2, at.y, 0.02 + (at.x * 5.0).fract()));
        let (texture, target) = (Texture2D::from_image(source.image()), render_target(width.into(), height.into()));
        let before = Picture { image: source.image().clone(), step: 1.0 };
        for band in bands.map(|(time, phase, width, speed)| Band { time, phase, width, speed }) {
            sheen.copy_to(&target, &texture, band);
            let after = Picture { image: target.texture.get_texture_data(), step: 1.0 };
            assert!(after.error(|at| whitened(before.at(at), at, source.size(), band)).1 < 1.5, "{band:?}");
            assert!(after.image.get_image_data().iter().zip(before.image.get_image_data()).all(|(a, b)| a[3] == b[3]));
        }
        assert!(texture.get_texture_data().bytes == source.image().bytes, "the source is never changed");
    }
}

/// A dark ring over blue.
fn drawn(change: impl FnOnce(&mut Shine)) -> Picture {
    let mut image = ring().image().clone();
    image.get_image_data_mut().iter_mut().for_each(|pixel| *pixel = [90, 40, 20, pixel[3]]);
    let (camera, mut shine) = (camera(Vec2::splat(96.0)), Shine::new(Rect::new(0.0, 0.0, 96.0, 96.0)));
    change(&mut shine);
    set_camera(&camera);
    clear_background(Color::new(0.0, 0.0, 1.0, 1.0));
    Sheen::new().unwrap().draw(&Texture2D::from_image(&image), &[shine]);
    Picture::seen_by(&camera)
}

const FOILS: [Foil; 5] = [Foil::None, Foil::Satin, Foil::Rainbow, Foil::Glitter, Foil::Gilded];

fn neither_band_nor_foil_shows_outside_the_shape() {
    let plain = drawn(|_| ());
    for foil in FOILS {
        let shining = drawn(|shine| (shine.foil, shine.band) = (foil, Some(Band { time: 0.6, ..Band::default() })));
        assert!(shining.error(|at| plain.at(at)).1 > 150.0);
        assert!(shining.pixels().all(|(at, color)| (plain.at(at) == Vec3::Z) == (color == Vec3::Z)));
    }
}

fn each_foil_is_its_own_and_slides_with_the_tilt() {
    let level = FOILS.map(|foil| drawn(|shine| shine.foil = foil));
    for (index, foil) in FOILS.into_iter().enumerate().skip(1) {
        let tilted = drawn(|shine| (shine.foil, shine.tilt) = (foil, vec2(0.8, 0.3)));
        assert!(
            level[..index].iter().chain([&tilted]).all(|other| other.error(|at| level[index].at(at)).0 > 1.5),
            "{foil:?}"
        );
    }
}

fn the_glint_comes_as_the_band_leaves() {
    let star = [0.44, 0.535, 0.63].map(|phase| {
        let band = Some(Band { phase, ..Band::default() });
        let [with, without] = [true, false].map(|glint| drawn(|shine| (shine.band, shine.glint) = (band, glint)));
        let lit = with.pixels().filter(|&(at, color)| difference(color, without.at(at)) > 20.0);
        lit.map(|(at, _)| at.distance(vec2(0.82, 0.22) * 96.0)).fold(0.0, f32::max)
    });
    assert!(star[0] == 0.0 && (6.0..9.7).contains(&star[1]) && star[2] == 0.0, "{star:?}");
}
