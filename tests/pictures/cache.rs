use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::*;

use crate::canvas::*;
use crate::samples::*;

crate::tests![
    a_cached_frame_equals_one_drawn_from_nothing,
    only_what_a_change_reaches_is_drawn_again,
    a_map_that_is_not_refreshed_stays_fixed_to_the_world,
];

fn change(dice: &mut Rng, scene: &mut Scene, camera: &mut Camera2D, settings: &mut Settings) {
    let (light, occluder) = (dice.usize(..scene.lights.len()), dice.usize(..scene.occluders.len()));
    let (nudge, kind) = (random_place(dice) / 20.0 - 8.0, dice.usize(..7));
    match dice.u8(..21) {
        0 => scene.lights.insert(light, random_light(dice)),
        1 if scene.lights.len() > 1 => drop(scene.lights.remove(light)),
        2 => scene.lights[light].position += nudge,
        3 => scene.lights[light].strength = dice.u8(..3).into(),
        4 => scene.lights[light].texture = dice.bool().then(flag),
        5 => scene.lights[light].cone = dice.bool().then(Cone::default),
        6 => scene.occluders.push(random_occluder(dice, kind)),
        7 if scene.occluders.len() > 1 => drop(scene.occluders.swap_remove(occluder)),
        8 => scene.occluders[occluder] = random_occluder(dice, kind),
        9 => scene.occluders[occluder].moving ^= true,
        10 => camera.target += nudge * 5.0,
        11 => scene.sky = dice.bool().then(|| Sky { sun_angle: dice.f32() * 4.0, ..Sky::default() }),
        12 => scene.casters = vec![Caster::new(&ring(), random_place(dice))],
        13 => scene.beams = Vec::from_iter(dice.bool().then(|| Beam { origin: random_place(dice), ..Beam::default() })),
        14 => scene.reliefs = Vec::from_iter(dice.bool().then(|| Decal::new(&flag(), random_place(dice)))),
        16 => scene.glows = vec![Decal::new(&ring(), random_place(dice))],
        15 => settings.field_divisor = 1 << dice.u8(..3),
        _ => scene.occluders[occluder].position += nudge,
    }
}

fn a_cached_frame_equals_one_drawn_from_nothing() {
    for seed in 0..6 {
        let mut dice = Rng::with_seed(seed);
        let (mut scene, mut camera, mut cached) = (random_scene(&mut dice), camera(SIZE), Lighting::new().unwrap());
        for step in 0..60 {
            change(&mut dice, &mut scene, &mut camera, &mut cached.settings);
            cached.render(&scene, &camera).unwrap();
            if step % 4 == 3 {
                let mut fresh = lighting(cached.settings);
                fresh.render(&scene, &camera).unwrap();
                let fresh = Picture::held_by(&fresh);
                let (mean, worst) = Picture::held_by(&cached).error(|point| fresh.at(point));
                assert!(mean < 0.01 && worst < 4.5, "seed {seed}, step {step}: off by {worst}");
            }
        }
    }
}

/// Scribbles on the map, and sees where the scribble survives.
fn only_what_a_change_reaches_is_drawn_again() {
    let lights = vec![Light::new(vec2(60.0, 150.0), 90.0), Light::new(vec2(340.0, 150.0), 90.0)];
    let mut scene = dark_scene(
        lights,
        vec![block(90.0, 150.0, 9.0, 9.0), block(310.0, 150.0, 9.0, 9.0), block(200.0, 9.0, 9.0, 9.0)],
    );
    let (camera, mut lighting) = (camera(SIZE), Lighting::new().unwrap());
    lighting.render(&scene, &camera).unwrap();
    lighting.light_map().update(&Image::gen_image_color(200, 150, Color::new(1.0, 0.0, 1.0, 1.0)));
    let mut survives = |scene: &Scene| {
        lighting.render(scene, &camera).unwrap();
        [110.0, 20.0, 290.0].map(|x| Picture::held_by(&lighting).at(vec2(x, 150.0)) == vec3(1.0, 0.0, 1.0))
    };
    assert_eq!(survives(&scene), [true; 3]);
    scene.occluders[2].position.x += 5.0;
    assert_eq!(survives(&scene), [true; 3]);
    scene.occluders[0].position.x += 5.0;
    assert_eq!(survives(&scene), [false, true, true]);
}

fn a_map_that_is_not_refreshed_stays_fixed_to_the_world() {
    let mut lighting = lighting(Settings { refresh_interval: 3, ..Settings::default() });
    let (mut scene, mut camera) = (dark_scene(vec![Light::new(vec2(200.0, 150.0), 60.0)], vec![]), camera(SIZE));
    let brightest: Vec<f32> = (0..4)
        .map(|_| {
            lighting.render(&scene, &camera).unwrap();
            let picture = Picture::lit(&mut lighting, &camera);
            let (on_screen, _) = picture.pixels().max_by(|a, b| a.1.x.total_cmp(&b.1.x)).unwrap();
            let in_world = on_screen.x + camera.target.x - 200.0;
            camera.target.x += 30.0;
            scene.lights[0].position.x += 20.0;
            (in_world / 10.0).round() * 10.0
        })
        .collect();
    assert_eq!(brightest, [200.0, 200.0, 200.0, 260.0]);
}
