use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::Lighting;

use crate::canvas::*;
use crate::samples::*;

crate::tests![
    light_lands_where_any_camera_puts_the_world,
    shadows_do_not_swim_as_the_camera_creeps,
    the_users_camera_and_material_are_left_alone,
    two_systems_keep_their_own_light,
];

fn light_lands_where_any_camera_puts_the_world() {
    let mut dice = Rng::with_seed(1);
    for round in 0..12 {
        let (scene, on_screen) = (random_scene(&mut dice), round % 2 == 0);
        let pixels = if on_screen { vec2(screen_width(), screen_height()) } else { SIZE };
        let viewport = (round % 3 == 0).then_some((40, 30, 301, 203));
        let camera = Camera2D {
            rotation: dice.f32() * 360.0,
            zoom: vec2(between(&mut dice, 2.0, 4.0), between(&mut dice, 2.0, 4.0) * [1.0, -1.0][round / 6]) / SIZE,
            offset: vec2(0.1, -0.2),
            viewport,
            render_target: camera(SIZE).render_target.filter(|_| !on_screen),
            ..camera(SIZE)
        };
        let mut lighting = Lighting::new().unwrap();
        lighting.render(&scene, &camera).unwrap();
        set_camera(&camera);
        clear_background(WHITE);
        lighting.multiply(&camera);
        let picture =
            if on_screen { Picture { image: get_screen_data(), step: 1.0 } } else { Picture::seen_by(&camera) };

        let (x, y, width, height) = viewport.unwrap_or((0, 0, pixels.x as i32, pixels.y as i32));
        let (to_world, mut errors) = (camera.matrix().inverse(), Vec::new());
        for (pixel, color) in picture.pixels().step_by(37) {
            let clip = (pixel - ivec2(x, y).as_vec2()) / ivec2(width, height).as_vec2() * 2.0 - 1.0;
            if clip.abs().max_element() > 1.0 {
                assert_eq!(color, Vec3::ONE, "outside the viewport");
            } else {
                errors.push(difference(
                    color,
                    lighting.probe().at(to_world.transform_point3(clip.extend(0.0)).xy()).total(),
                ));
            }
        }
        assert!(mean(&errors) < 2.5, "round {round}: {}", mean(&errors));
    }
}

/// The map only ever slides by whole texels.
fn shadows_do_not_swim_as_the_camera_creeps() {
    let (scene, mut lighting) = (random_scene(&mut Rng::with_seed(2)), Lighting::new().unwrap());
    let first = Picture::light_map(&scene);
    for step in 1..12 {
        let creep = step as f32 * 0.37;
        lighting.render(&scene, &Camera2D { target: SIZE / 2.0 + creep, ..camera(SIZE) }).unwrap();
        let (map, slide) = (Picture::held_by(&lighting), (creep / 2.0).round() * 2.0);
        let shared = map.pixels().filter(|(point, _)| (*point + slide).cmplt(SIZE).all());
        let worst = shared.map(|(point, color)| difference(color, first.at(point + slide))).fold(0.0, f32::max);
        assert!(worst < 6.0, "{worst} after {creep}");
    }
}

fn the_users_camera_and_material_are_left_alone() {
    let source = ShaderSource::Glsl {
        vertex: "#version 100\nattribute vec3 position; uniform mat4 Projection;
                 void main() { gl_Position = Projection * vec4(position, 1.0); }",
        fragment: "#version 100\nvoid main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }",
    };
    let (green, mut lighting) = (load_material(source, MaterialParams::default()).unwrap(), Lighting::new().unwrap());
    let (users, other) = (Camera2D { viewport: Some((0, 0, 200, 300)), ..camera(SIZE) }, camera(SIZE));
    set_camera(&users);
    clear_background(BLACK);
    gl_use_material(&green);
    lighting.render(&random_scene(&mut Rng::with_seed(3)), &other).unwrap();
    lighting.multiply(&other);
    draw_rectangle(0.0, 0.0, 200.0, 300.0, RED);
    gl_use_default_material();
    assert_eq!([90.0, 110.0].map(|x| Picture::seen_by(&users).at(vec2(x, 9.0))), [Vec3::Y, Vec3::ZERO]);
}

fn two_systems_keep_their_own_light() {
    let camera = camera(SIZE);
    let systems = [vec4(1.0, 0.0, 0.0, 1.0), vec4(0.0, 0.0, 1.0, 1.0)].map(|ambient| {
        let mut lighting = Lighting::new().unwrap();
        lighting
            .render(&nightglint::light::Scene { ambient: Color::from_vec(ambient), ..Default::default() }, &camera)
            .unwrap();
        lighting
    });
    set_camera(&camera);
    for (lighting, x) in systems.iter().zip([0.0, 200.0]) {
        lighting.draw_lit(&camera, || draw_rectangle(x, 0.0, 200.0, 300.0, WHITE));
    }
    assert_eq!([100.0, 300.0].map(|x| Picture::seen_by(&camera).at(vec2(x, 9.0))), [Vec3::X, Vec3::Z]);
}
