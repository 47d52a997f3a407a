//! The CPU query against the light map, over seeded random scenes.

use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::*;

use crate::canvas::*;
use crate::samples::*;

crate::tests![with_every_kind_of_occluder, with_cones_and_textured_lights, with_sun_and_weather, with_beams];

fn assert_twins(scenes: u64, make: impl Fn(&mut Rng) -> Scene) {
    let mut penumbrae = Vec::new();
    for seed in 0..scenes {
        let scene = make(&mut Rng::with_seed(seed));
        let (map, probe) = (Picture::light_map(&scene), Probe::new(&scene).unwrap());
        let solid = |occluder: &Occluder| Occluder { surface: Surface::Opaque, ..occluder.clone() };
        let outlines = Probe::new(&dark_scene(vec![], scene.occluders.iter().map(solid).collect())).unwrap();
        let mut hard = scene.clone();
        hard.lights.iter_mut().for_each(|light| light.source_radius = 0.0);
        let hard = Probe::new(&hard).unwrap();
        // Where a point of light would give another answer, or a shadow's edge lies within a texel.
        let is_penumbra = |point: Vec2| {
            let differs = |probe: &Probe, a: Vec2, b: Vec2| difference(probe.at(a).blocked, hard.at(b).blocked);
            differs(&probe, point, point) > 2.0
                || [Vec2::X * 2.0, Vec2::Y * 2.0].iter().any(|&step| differs(&hard, point + step, point - step) > 10.0)
        };
        let mut settled = Vec::new();
        for (point, color) in map.pixels().step_by(7).filter(|&(point, _)| outlines.clearance(point) > 1.0) {
            let errors = if is_penumbra(point) { &mut penumbrae } else { &mut settled };
            errors.push(difference(color, probe.at(point).total()));
        }
        let far_off = settled.iter().filter(|&&error| error > 8.0).count() as f32 / settled.len() as f32;
        assert!(settled.len() > 300 && far_off <= 0.01, "seed {seed}: {far_off} of the points are off");
    }
    assert!(penumbrae.len() > 500 && mean(&penumbrae) <= 8.0, "penumbrae are off by {}", mean(&penumbrae));
}

fn with_every_kind_of_occluder() {
    assert_twins(40, random_scene);
}

fn with_cones_and_textured_lights() {
    assert_twins(10, |dice| {
        let mut scene = random_scene(dice);
        scene.lights.iter_mut().for_each(|light| light.rotation = dice.f32() * 7.0);
        scene.lights[0].cone = Some(Cone { angle: dice.f32() * 7.0, softness: dice.f32() });
        scene.lights[1].texture = Some(Sprite::from_fn(8, 8, |at| Color::new(at.x, at.y, 1.0, 1.0 - at.x * at.y)));
        scene
    });
}

fn with_sun_and_weather() {
    assert_twins(16, |dice| {
        let lightning =
            Some(Lightning { period: 0.7, position: vec2(dice.f32() * 400.0, -500.0), ..Lightning::default() });
        let weather =
            Weather { cloud: dice.f32(), overcast: dice.f32(), rain: dice.f32(), lightning, ..Weather::default() };
        let sky = Some(Sky { sun_angle: between(dice, -0.3, 3.4), time: dice.f32() * 99.0, weather });
        let casters = [ring(), flag(), ring(), flag()].map(|sprite| Caster::new(&sprite, random_place(dice))).to_vec();
        Scene { ambient: LIGHTGRAY, sky, casters, ..random_scene(dice) }
    });
}

fn with_beams() {
    assert_twins(16, |dice| {
        let mut scene = random_scene(dice);
        let prism = Surface::Glass { tint: WHITE, index: 1.5, dispersion: 0.2 };
        for (occluder, surface) in
            scene.occluders.iter_mut().zip([prism, prism, prism, Surface::Mirror, Surface::Mirror])
        {
            occluder.surface = surface;
        }
        let aim = |origin: Vec2| Beam {
            origin,
            direction: (scene.occluders[0].position - origin).to_angle(),
            ..Beam::default()
        };
        scene.beams = (0..3).map(|_| aim(random_place(dice))).collect();
        scene
    });
}
