use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::{Cone, Light, Occluder, Polygon, Probe, Scene, Shape, Surface};

use crate::samples::*;

fn direct(scene: &Scene, x: f32, y: f32) -> Vec3 {
    Probe::new(scene).unwrap().at(vec2(x, y)).direct
}

#[test]
fn lights_follow_the_falloff_and_add() {
    let red = Light { color: Color::new(1.0, 0.0, 0.0, 1.0), strength: 0.8, ..Light::new(vec2(0.0, 0.0), 100.0) };
    let blue = Light { color: Color::new(0.5, 0.0, 1.0, 1.0), ..Light::new(vec2(100.0, 0.0), 200.0) };
    let (near, far) = (0.8 * 0.5f32.powf(1.6), 0.75f32.powf(1.6));
    assert!(
        direct(&dark_scene(vec![red, blue], vec![]), 50.0, 0.0).abs_diff_eq(vec3(near + far / 2.0, 0.0, far), 1e-5)
    );
}

#[test]
fn a_face_is_lit_and_the_shadow_begins_behind_it() {
    let scene = dark_scene(vec![even_light(0.0, 0.0)], vec![block(100.0, 0.0, 40.0, 40.0)]);
    assert_eq!([119.0, 121.0].map(|x| direct(&scene, x, 0.0).x), [1.0, 0.0]);
    assert_eq!(Probe::new(&scene).unwrap().at(vec2(200.0, 0.0)).blocked, Vec3::ONE);
}

#[test]
fn touching_tiles_do_not_shade_each_others_faces() {
    let mut scene =
        dark_scene(vec![even_light(0.0, -50.0)], (0..8).map(|n| block(n as f32 * 20.0, 0.0, 20.0, 20.0)).collect());
    let mut probe = Probe::new(&scene).unwrap();
    assert_eq!(probe.at(vec2(92.0, 8.0)).direct.x, 1.0);
    scene.occluders[5].position.y = 500.0;
    probe.update(&scene).unwrap();
    assert_eq!(probe.at(vec2(92.0, 8.0)).direct.x, 0.0, "the side that a removed tile bares casts again");
}

/// Against rays cast one by one to places across the bulb.
#[test]
fn a_penumbra_is_the_visible_share_of_the_bulb() {
    let mut dice = Rng::with_seed(1);
    for _ in 0..300 {
        let (centre, half) =
            (vec2(between(&mut dice, 40.0, 90.0), between(&mut dice, -20.0, 20.0)), between(&mut dice, 1.0, 20.0));
        let point = vec2(between(&mut dice, 120.0, 400.0), between(&mut dice, -90.0, 90.0));
        let open = (0..400).filter(|ray| {
            let along = point.normalize().perp() * 8.0 * (*ray as f32 / 199.5 - 1.0) - point;
            let [a, b] = [centre - half, centre + half].map(|corner| (corner - point) / along);
            a.min(b).max_element() > a.max(b).min_element()
        });
        let scene = dark_scene(vec![even_light(0.0, 0.0)], vec![block(centre.x, centre.y, half * 2.0, half * 2.0)]);
        assert!(
            (direct(&scene, point.x, point.y).x - open.count() as f32 / 400.0).abs() < 0.01,
            "{centre} {half} {point}"
        );
    }
}

#[test]
fn stacked_panes_multiply() {
    let pane = |x, tint| Occluder { surface: Surface::pane(tint), ..block(x, 0.0, 6.0, 200.0) };
    let panes = vec![pane(50.0, Color::new(1.0, 0.5, 0.2, 1.0)), pane(80.0, Color::new(0.4, 0.5, 1.0, 1.0))];
    assert!(direct(&dark_scene(vec![even_light(0.0, 0.0)], panes), 120.0, 0.0).abs_diff_eq(vec3(0.4, 0.25, 0.2), 1e-5));
}

#[test]
fn light_passes_a_gap_in_a_sprite_or_a_concave_polygon() {
    let hook = [(0, 0), (60, 0), (60, 10), (10, 10), (10, 60), (0, 60)].map(|(x, y)| ivec2(x, y).as_vec2());
    let shapes = [Shape::Polygon(Polygon::new(&hook)), Shape::Sprite { sprite: flag(), size: Vec2::splat(60.0) }];
    for (shape, position) in shapes.into_iter().zip([Vec2::ZERO, Vec2::splat(30.0)]) {
        let scene = dark_scene(vec![even_light(100.0, 100.0)], vec![Occluder::new(shape, position)]);
        assert_eq!([30.0, -10.0].map(|at| direct(&scene, at, at).x), [1.0, 0.0]);
    }
    let hoop = Occluder::new(Shape::Sprite { sprite: ring(), size: Vec2::splat(200.0) }, Vec2::ZERO);
    let scene = dark_scene(vec![even_light(0.0, 0.0)], vec![hoop]);
    assert_eq!([40.0, 110.0].map(|x| direct(&scene, x, 0.0).x), [1.0, 0.0]);
}

#[test]
fn a_light_fades_steadily_into_a_solid_and_stays_dark_there() {
    let readings: Vec<f32> = (0..400)
        .map(|step| dark_scene(vec![even_light(-22.0 + step as f32 * 0.01, 0.0)], vec![block(0.0, 0.0, 40.0, 40.0)]))
        .map(|scene| direct(&scene, -100.0, 10.0).x)
        .collect();
    assert_eq!((readings[0], readings[200]), (1.0, 0.0));
    assert!(readings.windows(2).all(|pair| (0.0..0.02).contains(&(pair[0] - pair[1]))));
}

#[test]
fn a_light_can_opt_out_of_shadows() {
    let scene = dark_scene(vec![Light { shadows: false, ..even_light(0.0, 0.0) }], vec![block(0.0, 0.0, 40.0, 40.0)]);
    assert_eq!(direct(&scene, 100.0, 0.0), Vec3::ONE);
}

#[test]
fn a_cone_has_a_soft_rim() {
    let cone = Light { cone: Some(Cone { angle: 1.0, softness: 0.4 }), rotation: 2.0, ..even_light(0.0, 0.0) };
    let probe = Probe::new(&dark_scene(vec![cone], vec![])).unwrap();
    let [inside, rim, outside] = [2.29, 1.6, 2.51].map(|angle| probe.at(Vec2::from_angle(angle) * 90.0).direct.x);
    assert!(inside == 1.0 && (0.3..0.8).contains(&rim) && outside == 0.0, "{inside} {rim} {outside}");
}

#[test]
fn one_light_asked_alone_gives_its_part_of_the_whole() {
    let mut dice = Rng::with_seed(2);
    let scene = random_scene(&mut dice);
    let probe = Probe::new(&scene).unwrap();
    for point in (0..500).map(|_| random_place(&mut dice)) {
        let sum: Vec3 = scene.lights.iter().map(|light| probe.light_at(light, point).direct).sum();
        assert!(sum.abs_diff_eq(probe.at(point).direct, 1e-5));
    }
}
