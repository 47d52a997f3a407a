//! The faults that 2D shadows are known for, each with boxes as shapes and as sprites.

use macroquad::prelude::*;
use nightglint::light::{Light, Occluder, Scene, Settings, Shape, Sprite, Surface};

use crate::canvas::*;
use crate::samples::*;

crate::tests![
    a_wall_one_unit_thick_stops_light_at_every_scale_and_angle,
    nothing_leaves_a_closed_room,
    no_light_passes_where_a_thin_wall_meets_a_thick_one,
    no_light_passes_between_tiles,
    a_thin_post_far_from_the_light_casts_a_shadow,
    light_that_grazes_a_wall_neither_leaks_nor_gives_up,
    lights_and_occluders_outside_the_view_count,
    stacked_panes_multiply,
    a_shadow_is_sharp_at_contact_and_softens_with_distance_and_bulb,
    a_face_is_lit_and_a_light_inside_it_is_dark,
];

/// The light map with its solid boxes as shapes, and then as sprites.
fn both_ways(lights: Vec<Light>, occluders: Vec<Occluder>, settings: Settings) -> [Picture; 2] {
    let (shapes, sprite) = (dark_scene(lights, occluders), Sprite::from_fn(4, 4, |_| WHITE));
    let as_sprite = |occluder: &Occluder| match occluder.shape {
        Shape::Rect { size } => Occluder { shape: Shape::Sprite { sprite: sprite.clone(), size }, ..occluder.clone() },
        _ => occluder.clone(),
    };
    let sprites = Scene { occluders: shapes.occluders.iter().map(as_sprite).collect(), ..shapes.clone() };
    [shapes, sprites].map(|scene| Picture::light_map_with(&scene, settings))
}

/// Dark where `side` is over `margin`, and fully lit where it is under minus that.
fn assert_divided(maps: [Picture; 2], margin: f32, side: impl Fn(Vec2) -> f32) {
    for (way, map) in maps.iter().enumerate() {
        for (point, color) in map.pixels() {
            assert!(side(point) < margin || color.x < 0.02, "way {way} leaks {} at {point}", color.x);
            assert!(side(point) > -margin || color.x > 0.97, "way {way} is dark at {point}");
        }
    }
}

fn a_wall_one_unit_thick_stops_light_at_every_scale_and_angle() {
    for field_divisor in [1, 2, 4] {
        for (rotation, shift) in [(0.0, 0.0), (0.0, 1.3), (0.3, 0.6), (0.785, 0.0), (2.0, 0.5)] {
            let (across, centre) = (Vec2::from_angle(rotation), SIZE / 2.0 + shift);
            let (light, wall) =
                (centre - across * 70.0, Occluder { rotation, ..block(centre.x, centre.y, 1.0, 900.0) });
            let settings = Settings { field_divisor, ..Settings::default() };
            let maps = both_ways(vec![even_light(light.x, light.y)], vec![wall], settings);
            assert_divided(maps, 3.0 + field_divisor as f32 * 1.5, |point| across.dot(point - centre));
        }
    }
}

fn nothing_leaves_a_closed_room() {
    let walls = [-50.5, 50.5].map(|at| [block(200.0 + at, 150.0, 2.0, 103.0), block(200.0, 150.0 + at, 103.0, 2.0)]);
    for (x, y, source_radius) in [(210.0, 140.0, 20.0), (245.0, 195.0, 12.0), (200.0, 150.0, 0.0), (151.8, 150.0, 8.0)]
    {
        let maps = both_ways(vec![Light { source_radius, ..even_light(x, y) }], walls.concat(), Settings::default());
        assert_divided(maps, 5.0, |point| (point - SIZE / 2.0).abs().max_element() - 50.0);
    }
}

fn no_light_passes_where_a_thin_wall_meets_a_thick_one() {
    for shift in [0.0, 0.5, 1.0, 1.5] {
        let walls = vec![block(200.0, 350.0 + shift, 30.0, 400.0), block(200.0 + shift, -49.0 + shift, 1.0, 400.0)];
        let maps = both_ways(vec![even_light(120.0, 146.0)], walls, Settings::default());
        assert_divided(maps, 20.0, |point| point.x - 200.0);
    }
}

fn no_light_passes_between_tiles() {
    for (side, source_radius) in [(31.0, 8.0), (5.0, 8.0), (31.0, 0.0)] {
        // Staggered, so that neighbours touch without sharing whole edges.
        let tiles = (-9..90).map(|n| block(n as f32 * side, 200.5 + (n % 2) as f32, side, 9.0)).collect();
        let maps = both_ways(vec![Light { source_radius, ..even_light(201.5, 130.0) }], tiles, Settings::default());
        assert_divided(maps, 11.0, |point| point.y - 200.0);
    }
}

fn a_thin_post_far_from_the_light_casts_a_shadow() {
    let light = Light { source_radius: 1.0, ..even_light(-400.0, 151.0) };
    for map in both_ways(vec![light], vec![block(200.0, 151.0, 5.0, 5.0)], Settings::default()) {
        assert!(map.at(vec2(380.0, 151.0)).x < 0.15 && map.at(vec2(380.0, 165.0)).x > 0.97);
    }
}

fn light_that_grazes_a_wall_neither_leaks_nor_gives_up() {
    let light = Light { source_radius: 3.0, ..even_light(10.0, 143.0) };
    let maps = both_ways(vec![light], vec![block(200.0, 155.0, 900.0, 10.0)], Settings::default());
    assert_divided(maps, 9.0, |point| point.y - 155.0);
}

fn lights_and_occluders_outside_the_view_count() {
    for distance in [150.0, 9000.0] {
        let light = Light { radius: 20_000.0, source_radius: 1.0, ..even_light(-distance, 150.0) };
        let maps = both_ways(vec![light], vec![block(-distance * 0.6, 350.0, 20.0, 400.0)], Settings::default());
        assert_divided(maps, 16.0, |point| point.y - 150.0);
    }
}

fn stacked_panes_multiply() {
    let pane = |x, tint| Occluder { surface: Surface::pane(tint), ..block(x, 150.0, 6.0, 900.0) };
    let panes = vec![pane(100.0, Color::new(1.0, 0.5, 0.2, 1.0)), pane(200.0, Color::new(0.4, 0.5, 1.0, 1.0))];
    for map in both_ways(vec![even_light(30.0, 150.0)], panes, Settings::default()) {
        for (x, expected) in [(50.0, Vec3::ONE), (150.0, vec3(1.0, 0.5, 0.2)), (300.0, vec3(0.4, 0.25, 0.2))] {
            assert!((1..300).all(|y| difference(map.at(vec2(x, y as f32)), expected) < 3.0));
        }
    }
}

fn a_shadow_is_sharp_at_contact_and_softens_with_distance_and_bulb() {
    for source_radius in [5.0, 15.0] {
        let light = Light { source_radius, ..even_light(0.0, 150.0) };
        for map in both_ways(vec![light], vec![block(98.0, 350.0, 4.0, 400.0)], Settings::default()) {
            for x in [111.0, 201.0, 351.0] {
                let partial = map.pixels().filter(|(at, color)| at.x == x && (0.02..0.98).contains(&color.x)).count();
                let expected = 2.0 * source_radius * (x / 98.0 - 1.0);
                assert!((partial as f32 * 2.0 - expected).abs() < 4.0 + expected * 0.1, "{partial} for {expected}");
            }
        }
    }
}

fn a_face_is_lit_and_a_light_inside_it_is_dark() {
    let solid = vec![block(200.0, 150.0, 60.0, 60.0)];
    for map in both_ways(vec![even_light(50.0, 150.0)], solid.clone(), Settings::default()) {
        assert_eq!([175.0, 225.0, 235.0].map(|x| map.at(vec2(x, 150.0)).x.round()), [1.0, 1.0, 0.0]);
    }
    assert_divided(both_ways(vec![even_light(170.5, 150.0)], solid, Settings::default()), 0.0, |_| 1.0);
}
