use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::{Decal, Error, Light, Lighting, Probe, Scene, Settings, Sprite};

use crate::canvas::*;
use crate::samples::*;

crate::tests![
    lights_add_to_the_ambient_by_the_formula_at_every_scale,
    every_way_to_multiply_gives_scene_times_light,
    a_dark_gradient_has_no_bands,
    a_thousand_lights_and_eight_thousand_occluders_are_all_drawn,
    lights_that_overflow_the_atlas_are_all_drawn,
    a_bad_item_leaves_the_rest_of_the_frame_alone,
    bad_settings_and_cameras_are_named,
    a_normal_map_lights_the_side_that_faces_the_light,
    a_glow_is_not_dimmed,
];

fn lights_add_to_the_ambient_by_the_formula_at_every_scale() {
    let mut dice = Rng::with_seed(1);
    let scene = Scene { lights: (0..4).map(|_| random_light(&mut dice)).collect(), ..Scene::default() };
    let shed = |light: &Light, point: Vec2| {
        light.color.to_vec().truncate() * (1.0 - point.distance(light.position) / light.radius).max(0.0).powf(1.6)
    };
    for map_divisor in 1..=5 {
        let map = Picture::light_map_with(&scene, Settings { map_divisor, ..Settings::default() });
        assert_eq!(
            (map.image.width, map.image.height),
            (400u16.div_ceil(map_divisor as u16), 300 / map_divisor as u16)
        );
        let (mean, worst) = map.error(|point| {
            (vec3(0.18, 0.198, 0.342) + scene.lights.iter().map(|light| shed(light, point)).sum::<Vec3>())
                .min(Vec3::ONE)
        });
        assert!(mean < 1.0 && worst < 4.0, "1/{map_divisor}: {mean} {worst}");
    }
}

fn every_way_to_multiply_gives_scene_times_light() {
    let (camera, mut lighting) = (camera(SIZE), Lighting::new().unwrap());
    lighting.render(&random_scene(&mut Rng::with_seed(2)), &camera).unwrap();
    let light = Picture::lit(&mut lighting, &camera);
    let draw = || {
        draw_rectangle(0.0, 0.0, SIZE.x, SIZE.y, ORANGE);
        draw_circle(200.0, 150.0, 90.0, SKYBLUE.with_alpha(0.6));
    };
    let pictures = [0, 1, 2].map(|way| {
        set_camera(&camera);
        if way == 2 {
            lighting.draw_lit(&camera, draw)
        } else {
            draw()
        }
        if way == 1 {
            lighting.multiply(&camera);
        }
        Picture::seen_by(&camera)
    });
    lighting.draw_backdrop(&camera, &Texture2D::from_image(&pictures[0].image), Rect::new(0.0, 0.0, SIZE.x, SIZE.y));
    for result in [&pictures[1], &pictures[2], &Picture::seen_by(&camera)] {
        assert!(result.error(|point| pictures[0].at(point) * light.at(point)).1 < 2.5);
    }
}

/// A band is a wide run of one value. Dithered, even the mean of a narrow strip follows the true slope.
fn a_dark_gradient_has_no_bands() {
    let faint = Light { strength: 0.03, falloff: 1.0, ..Light::new(vec2(-1000.0, 150.0), 1400.0) };
    let scene = dark_scene(vec![faint], vec![]);
    let (map, probe) = (Picture::light_map(&scene), Probe::new(&scene).unwrap());
    for x in (1..360).step_by(2) {
        let places = (101..201).step_by(2).map(|y| ivec2(x, y).as_vec2());
        let errors: Vec<_> = places.map(|at| (map.at(at).x - probe.at(at).total().x) * 255.0).collect();
        assert!(mean(&errors).abs() < 0.25, "column {x}");
    }
}

fn assert_like_the_query(scene: &Scene, size: Vec2) {
    let mut lighting = Lighting::new().unwrap();
    lighting.render(scene, &camera(size)).unwrap();
    let (map, probe) = (Picture::held_by(&lighting), lighting.probe());
    let free = map.pixels().step_by(23).filter(|&(point, _)| probe.nearest_free(point, 2.5) == point);
    let (errors, levels): (Vec<_>, Vec<_>) =
        free.map(|(at, color)| (difference(color, probe.at(at).total()), color.x)).unzip();
    assert!(
        errors.len() > 300 && mean(&errors) < 3.0 && (0.25..0.9).contains(&mean(&levels)),
        "{} {}",
        mean(&errors),
        mean(&levels)
    );
}

fn a_thousand_lights_and_eight_thousand_occluders_are_all_drawn() {
    let cell = |n: u32, columns: u32, side: f32| uvec2(n % columns, n / columns).as_vec2() * side;
    let lights = (0..1024).map(|n| Light { source_radius: 3.0, ..Light::new(cell(n, 32, 48.0) + 8.0, 56.0) });
    let occluders = (0..8192).map(|n| cell(n, 91, 16.0)).map(|at| block(at.x, at.y, 4.0, 4.0));
    assert_like_the_query(&dark_scene(lights.collect(), occluders.collect()), Vec2::splat(1400.0));
}

fn lights_that_overflow_the_atlas_are_all_drawn() {
    let mut dice = Rng::with_seed(3);
    let lights =
        (0..40).map(|_| Light { strength: 0.03, ..Light::new(random_place(&mut dice) * 2.0, 2500.0) }).collect();
    let occluders = (0..5).map(|kind| random_occluder(&mut dice, kind)).collect();
    assert_like_the_query(&dark_scene(lights, occluders), vec2(1280.0, 720.0));
}

fn a_bad_item_leaves_the_rest_of_the_frame_alone() {
    let clean = random_scene(&mut Rng::with_seed(4));
    let expected = Picture::light_map(&clean);
    for bad in [0.0, -5.0, f32::NAN, f32::INFINITY] {
        let (mut scene, mut lighting) = (clean.clone(), Lighting::new().unwrap());
        scene.lights.push(Light::new(SIZE / 2.0, bad));
        scene.occluders.push(block(200.0, 150.0, bad, 40.0));
        assert_eq!(lighting.render(&scene, &camera(SIZE)).is_ok(), bad == 0.0);
        assert!(Picture::held_by(&lighting).image.bytes == expected.image.bytes);
    }
}

fn bad_settings_and_cameras_are_named() {
    let (scene, flat) = (Scene::default(), Camera2D { zoom: Vec2::ZERO, ..camera(SIZE) });
    let mut coarse = lighting(Settings { map_divisor: 6, ..Settings::default() });
    assert_eq!(coarse.render(&scene, &camera(SIZE)), Err(Error::BadValue("settings.map_divisor")));
    assert!(Lighting::new().unwrap().render(&scene, &flat).unwrap_err().to_string().contains("camera"));
}

fn a_normal_map_lights_the_side_that_faces_the_light() {
    let dome = Sprite::from_fn(64, 64, |at| {
        let normal = ((at - 0.5) * vec2(1.4, -1.4)).extend(0.7).normalize();
        Color::from_vec((normal * 0.5 + 0.5).extend(1.0))
    });
    for rotation in [0.0, 2.0] {
        let mut scene = dark_scene(vec![Light { strength: 0.4, ..even_light(100.0, 50.0) }], vec![]);
        scene.reliefs.push(Decal { rotation, ..Decal::new(&dome, vec2(200.0, 150.0)) });
        let map = Picture::light_map(&scene);
        let [facing, flat, away] = [vec2(185.0, 135.0), vec2(300.0, 50.0), vec2(215.0, 165.0)].map(|at| map.at(at).x);
        assert!(facing > 0.6 && (flat - 0.4).abs() < 0.01 && away < 0.15, "{facing} {flat} {away}");
    }
}

fn a_glow_is_not_dimmed() {
    let map = Picture::light_map(&Scene {
        glows: vec![Decal::new(&ring(), vec2(200.0, 150.0))],
        ..dark_scene(vec![], vec![])
    });
    assert_eq!([236.0, 200.0, 270.0].map(|x| map.at(vec2(x, 150.0))), [Vec3::ONE, Vec3::ZERO, Vec3::ZERO]);
}
