use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::{Beam, Error, Light, Occluder, Probe, Scene, Shape, Sprite};

use crate::samples::*;

#[test]
fn a_bad_item_is_named_and_the_rest_is_lit() {
    for bad in [-1.0, f32::NAN, f32::INFINITY] {
        let mut probe = Probe::default();
        let scene = dark_scene(vec![even_light(0.0, 0.0), Light::new(Vec2::ZERO, bad)], vec![]);
        assert_eq!(probe.update(&scene), Err(Error::BadItem { list: "lights", index: 1, field: "radius" }));
        let scene =
            dark_scene(vec![even_light(0.0, 0.0)], vec![block(9.0, 0.0, bad, 9.0), block(0.0, 50.0, 90.0, 9.0)]);
        for _ in 0..2 {
            assert_eq!(probe.update(&scene), Err(Error::BadItem { list: "occluders", index: 0, field: "shape" }));
        }
        assert_eq!([vec2(50.0, 0.0), vec2(0.0, 90.0)].map(|at| probe.at(at).direct.x), [1.0, 0.0]);
    }
}

#[test]
fn things_of_no_size_do_nothing() {
    let occluders = vec![block(20.0, 0.0, 0.0, 90.0), Occluder { scale: Vec2::ZERO, ..block(30.0, 0.0, 9.0, 90.0) }];
    let mut scene = dark_scene(vec![even_light(0.0, 0.0), Light::new(vec2(50.0, 0.0), 0.0)], occluders);
    scene.beams.push(Beam { width: 0.0, ..Beam::default() });
    assert_eq!(Probe::new(&scene).unwrap().at(vec2(50.0, 0.0)).direct, Vec3::ONE);
}

#[test]
fn an_image_without_pixels_is_refused() {
    for image in [Image::empty(), Image { bytes: vec![0; 5], width: 4, height: 4 }] {
        let shape = Shape::Sprite { sprite: Sprite::new(&image), size: Vec2::ONE };
        assert!(Probe::new(&dark_scene(vec![], vec![Occluder::new(shape, Vec2::ZERO)])).is_err());
    }
}

#[test]
fn a_list_past_its_limit_is_refused_by_name() {
    let mut scene = dark_scene(vec![Light::default(); Scene::MAX_LIGHTS], vec![]);
    assert!(Probe::new(&scene).is_ok());
    scene.lights.push(Light::default());
    assert_eq!(Probe::new(&scene).err().unwrap().to_string(), "the scene has 4097 lights, and the limit is 4096");
}

#[test]
fn no_number_makes_the_query_panic_or_answer_nonsense() {
    let mut dice = Rng::with_seed(7);
    for _ in 0..400 {
        let mut scene = random_scene(&mut dice);
        scene.beams.push(Beam::default());
        let odd = [0.0, -1.0, 1e-30, 1e9, 1e30, f32::NAN, f32::INFINITY][dice.usize(..7)];
        let (light, occluder, beam) =
            (&mut scene.lights[0], &mut scene.occluders[dice.usize(..10)], &mut scene.beams[0]);
        let fields = [
            &mut light.radius,
            &mut light.source_radius,
            &mut light.position.x,
            &mut light.falloff,
            &mut occluder.scale.x,
            &mut occluder.position.y,
            &mut occluder.rotation,
            &mut beam.reach,
            &mut beam.width,
        ];
        *fields.into_iter().nth(dice.usize(..9)).unwrap() = odd;
        let mut probe = Probe::default();
        probe.update(&scene).ok();
        for point in (0..20).map(|_| random_place(&mut dice)) {
            let light = probe.at(point);
            assert!(light.direct.is_finite() && light.direct.min_element() >= 0.0, "{odd}: {light:?}");
        }
    }
}
