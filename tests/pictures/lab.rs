//! The lab's pages, as `nightglint shot` saves them.

use std::process::Command;

use macroquad::prelude::*;

use crate::canvas::*;

crate::tests![
    the_light_map_follows_the_formulas,
    the_result_is_scene_times_light_map,
    the_interface_is_the_same_at_any_ambient,
    every_control_changes_its_page,
    a_shot_is_the_same_every_time,
];

fn shot(arguments: &str) -> Picture {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("shot.png");
    let mut command = Command::new(env!("CARGO_BIN_EXE_nightglint"));
    assert!(command.arg("shot").args(arguments.split(' ')).arg("--out").arg(&out).status().unwrap().success());
    Picture { image: Image::from_file_with_format(&std::fs::read(out).unwrap(), None).unwrap(), step: 1.0 }
}

fn light_map(options: &str) -> Picture {
    Picture { step: 2.0, ..shot(&format!("lab/light-map --size 560x420 --view light {options}")) }
}

fn the_light_map_follows_the_formulas() {
    for (t, a, pointer) in [(1.0f32, 0.18f32, None), (4.2, 0.4, None), (77.7, 0.0, Some(vec2(90.0, 60.0)))] {
        let at = pointer.map_or(String::new(), |at| format!(" --pointer {},{}", at.x, at.y));
        let map = light_map(&format!("--time {t} --set ambient={a}{at}"));
        assert_eq!((map.image.width, map.image.height), (280, 210));
        let flashlight = pointer.unwrap_or(vec2(280.0 + 200.0 * (0.7 * t).sin(), 250.0 + 80.0 * (1.3 * t).sin()));
        let lights = [
            (flashlight, 125.0, vec3(255.0, 250.0, 230.0) * 1.1),
            (vec2(380.0, 95.0), 170.0, vec3(255.0, 210.0, 120.0) * (0.85 + 0.15 * (11.0 * t).sin() * (5.3 * t).sin())),
            (vec2(103.0, 283.0), 70.0, vec3(255.0, 120.0, 150.0) * (0.55 + 0.25 * (2.0 * t).sin())),
        ];
        let (mean, worst) = map.error(|point| {
            let shed = lights
                .map(|(at, radius, color)| color / 255.0 * (1.0 - point.distance(at) / radius).max(0.0).powf(1.6));
            (vec3(a, 1.1 * a, 1.9 * a) + shed.into_iter().sum::<Vec3>()).min(Vec3::ONE)
        });
        assert!(mean < 1.0 && worst < 4.0, "at {t} s: {mean} {worst}");
    }
}

fn the_result_is_scene_times_light_map() {
    let [scene, result] = ["scene", "result"].map(|view| shot(&format!("lab/light-map --size 560x420 --view {view}")));
    let map = light_map("--time 5");
    assert!(result.error(|point| scene.at(point) * map.at(point)).0 < 1.0);
    let unlit = shot("lab/light-map --size 560x420 --view result --set multiply=off");
    assert_eq!(unlit.error(|point| scene.at(point)).1, 0.0);
}

fn the_interface_is_the_same_at_any_ambient() {
    let [dark, bright] =
        ["0", "0.8"].map(|ambient| shot(&format!("lab/light-map --size 390x844 --set ambient={ambient}")));
    assert!(dark.error(|point| bright.at(point)).0 > 20.0);
    assert!(dark.pixels().filter(|(point, _)| point.y < 52.0).all(|(point, color)| color == bright.at(point)));
    // The captions lie over the lit picture itself.
    let is_lettering = |color: Vec3| difference(color, Color::from_hex(0xfff6e3).to_vec().truncate()) < 0.5;
    let lettering: Vec<_> = dark.pixels().filter(|&(point, color)| point.y < 650.0 && is_lettering(color)).collect();
    assert!(lettering.len() > 100 && lettering.iter().all(|&(point, _)| is_lettering(bright.at(point))));
}

fn every_control_changes_its_page() {
    let pages = [
        ("sheen --time 0.5", "sheen=off width=0.4 speed=2"),
        ("shadows", "shadows=off source=20 field=4 lights=40 stage=mask stage=flood stage=field stage=light"),
        ("colour", "scale=5 opacity=0.1 index=2 shadows=off"),
        ("sun --set angle=50", "angle=140 weather=cloud weather=overcast weather=rain shadows=off"),
        ("lights", "cones=off textures=off normals=off glow=off"),
    ];
    for (page, controls) in pages {
        let bare = format!("lab/{page} --size 400x300 --view result");
        let usual = shot(&bare);
        for control in controls.split(' ') {
            assert!(shot(&format!("{bare} --set {control}")).error(|at| usual.at(at)).1 > 8.0, "{page}: {control}");
        }
    }
}

fn a_shot_is_the_same_every_time() {
    for target in ["room/1", "lab/shadows", "lab/sun --set weather=lightning"] {
        let [first, second] = [(); 2].map(|()| shot(&format!("{target} --size 640x480 --time 2.5")).image.bytes);
        assert!(first == second, "{target}");
    }
}
