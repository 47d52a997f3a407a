use macroquad::prelude::*;
use nightglint::light::{Caster, Light, Scene, Sky, Sprite};

use crate::canvas::*;
use crate::samples::*;

crate::tests![
    a_shadows_tip_and_strength_follow_the_angle,
    there_is_no_shadow_at_night,
    light_falls_through_a_rings_hole,
    a_silhouette_is_not_mirrored,
    overlapping_shadows_darken_once,
    a_caster_outside_the_view_throws_its_shadow_in,
    a_lamp_lights_a_shadow_up,
];

const FOOT: Vec2 = vec2(200.0, 100.0);

fn day(degrees: f32, casters: Vec<Caster>) -> Scene {
    Scene {
        ambient: WHITE,
        sky: Some(Sky { sun_angle: degrees.to_radians(), ..Sky::default() }),
        casters,
        ..Scene::default()
    }
}

fn slab(foot: Vec2) -> Caster {
    Caster { size: vec2(100.0, 80.0), ..Caster::new(&Sprite::from_fn(4, 4, |_| WHITE), foot) }
}

/// The share of the light that is missing where the point `across` from the foot and `up` from the ground lands.
fn shade(map: &Picture, degrees: f32, across: f32, up: f32) -> f32 {
    let sun = Vec2::from_angle(degrees.to_radians());
    1.0 - map.at(FOOT + vec2(across + 2.0 * up * sun.x, up * sun.y)).x / map.at(vec2(399.0, 1.0)).x
}

fn assert_shade(shade: f32, expected: f32) {
    assert!((shade - expected).abs() < 0.012, "{shade} is not {expected}");
}

fn a_shadows_tip_and_strength_follow_the_angle() {
    for degrees in [20.0f32, 90.0, 160.0] {
        let (map, sine) = (Picture::light_map(&day(degrees, vec![slab(FOOT)])), degrees.to_radians().sin());
        let texels = 3.5 / sine;
        for (up, expected) in [(-texels, 0.0), (texels, 0.5 * sine), (80.0 - texels, 0.5 * sine), (80.0 + texels, 0.0)]
        {
            assert_shade(shade(&map, degrees, 0.0, up), expected);
        }
    }
}

fn there_is_no_shadow_at_night() {
    for degrees in [181.0, 270.0, 359.0] {
        let map = Picture::light_map(&day(degrees, vec![slab(FOOT)]));
        assert_eq!(map.error(|_| map.at(Vec2::ZERO)).1, 0.0);
    }
}

fn light_falls_through_a_rings_hole() {
    let map = Picture::light_map(&day(90.0, vec![Caster::new(&ring(), FOOT)]));
    assert_shade(shade(&map, 90.0, 0.0, 48.0), 0.0);
    assert_shade(shade(&map, 90.0, 36.0, 48.0), 0.5);
}

fn a_silhouette_is_not_mirrored() {
    for degrees in [60.0f32, 120.0] {
        let map = Picture::light_map(&day(degrees, vec![Caster::new(&flag(), FOOT)]));
        for (across, up, is_solid) in [(-24.0, 15.0, true), (24.0, 15.0, false), (20.0, 52.0, true)] {
            assert_shade(shade(&map, degrees, across, up), f32::from(is_solid) * 0.5 * degrees.to_radians().sin());
        }
    }
}

fn overlapping_shadows_darken_once() {
    let map = Picture::light_map(&day(90.0, vec![slab(FOOT), slab(FOOT + 20.0), Caster::new(&ring(), FOOT)]));
    assert_shade(map.pixels().map(|(_, color)| color.x).fold(1.0, f32::min), 0.5);
}

fn a_caster_outside_the_view_throws_its_shadow_in() {
    assert_shade(shade(&Picture::light_map(&day(30.0, vec![slab(vec2(-80.0, 100.0))])), 30.0, -280.0, 65.0), 0.25);
}

fn a_lamp_lights_a_shadow_up() {
    let lamp = Light { strength: 0.3, falloff: 0.0, ..Light::new(FOOT, 90.0) };
    assert_shade(
        shade(&Picture::light_map(&Scene { lights: vec![lamp], ..day(90.0, vec![slab(FOOT)]) }), 90.0, 0.0, 40.0),
        0.2,
    );
}
