//! The flooded field against brute force. `--nocapture` prints the errors.

use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::{FieldStage, Occluder, Settings, Shape, Sprite};

use crate::canvas::*;
use crate::samples::*;

crate::tests![distances_are_true_at_each_scale_in_tall_and_wide_views];

fn distances_are_true_at_each_scale_in_tall_and_wide_views() {
    let disc = Sprite::from_fn(256, 256, |at| {
        WHITE.with_alpha(((0.49 - at.distance(vec2(0.5, 0.5))) * 256.0 + 0.5).clamp(0.0, 1.0))
    });
    let square = Sprite::from_fn(4, 4, |_| WHITE);
    for (view, field_divisor) in
        [vec2(640.0, 240.0), vec2(240.0, 640.0)].map(|view| [1, 2, 4].map(|it| (view, it))).concat()
    {
        let mut dice = Rng::with_seed(1);
        let place = |n: usize| (if view.x > view.y { vec2(n as f32, 1.0) } else { vec2(1.0, n as f32) }) * 120.0;
        let occluders: Vec<_> = (1..5)
            .map(|n| {
                let shape = Shape::Sprite { sprite: [&disc, &square][n % 2].clone(), size: Vec2::splat(70.0) };
                Occluder {
                    rotation: dice.f32() * 3.0,
                    moving: n > 2,
                    ..Occluder::new(shape, place(n) + dice.f32() * 9.0)
                }
            })
            .collect();
        let exact = |point: Vec2| {
            let each = occluders.iter().enumerate().map(|(index, occluder)| {
                let local = Vec2::from_angle(-occluder.rotation).rotate(point - occluder.position);
                let outside = local.abs() - 35.0;
                [outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0), local.length() - 34.3][index % 2]
            });
            each.fold(f32::INFINITY, f32::min)
        };

        let mut lighting = lighting(Settings { field_divisor, ..Settings::default() });
        lighting.render(&dark_scene(vec![even_light(9.0, 9.0)], occluders.clone()), &camera(view)).unwrap();
        let field = lighting.field(FieldStage::Distance).unwrap().unwrap();
        let picture = Picture { image: field.texture.get_texture_data(), step: field.area.w / field.texture.width() };
        assert_eq!(picture.step, field_divisor as f32);
        let errors: Vec<f32> = (picture.pixels())
            .map(|(at, layers)| (at + field.area.point(), (layers.x.min(layers.y) * 2.0 - 1.0) * field.range))
            .filter(|&(at, _)| at.cmpge(Vec2::ZERO).all() && at.cmple(view).all() && exact(at).abs() < field.range)
            .map(|(at, flooded)| (flooded - exact(at)).abs())
            .collect();
        let (mean, worst) = (mean(&errors), errors.iter().copied().fold(0.0, f32::max));
        println!("{view} at 1/{field_divisor}: mean {mean:.2} and worst {worst:.2} units");
        assert!(errors.len() > 1000 && mean < 0.15 * picture.step && worst < picture.step);
    }
}
