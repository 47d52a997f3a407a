use macroquad::prelude::*;
use nightglint::light::{Caster, Lightning, Probe, Scene, Sky, Weather};

use crate::samples::*;

fn under(sky: Sky) -> Scene {
    Scene { ambient: WHITE, sky: Some(sky), ..Scene::default() }
}

fn daylight(degrees: f32) -> Vec3 {
    Probe::new(&under(Sky { sun_angle: degrees.to_radians(), ..Sky::default() })).unwrap().at(Vec2::ZERO).total()
}

#[test]
fn the_day_has_no_jump_and_night_follows_its_formula() {
    for tenth in 0..3600 {
        let degrees = tenth as f32 / 10.0;
        assert!(daylight(degrees).abs_diff_eq(daylight(degrees + 0.1), 2.0 / 255.0), "a jump at {degrees}");
        let night = (0.5 * (0.3 - degrees.to_radians().sin())).max(0.0);
        assert!((daylight(degrees).max_element() - (1.0 - night)).abs() < 1e-4);
    }
}

#[test]
fn dawn_and_dusk_are_warm_and_night_is_blue() {
    assert!([5.0, 175.0].map(daylight).iter().all(|light| light.x > light.z + 0.2));
    assert!(daylight(270.0).z > daylight(270.0).x * 1.5 && daylight(90.0) == Vec3::ONE);
}

#[test]
fn overcast_shadows_are_weaker_and_softer() {
    let profile = |overcast| {
        let mut scene = under(Sky { weather: Weather { overcast, ..Weather::default() }, ..Sky::default() });
        scene.casters.push(Caster { size: vec2(200.0, 200.0), ..Caster::new(&flag(), Vec2::ZERO) });
        let probe = Probe::new(&scene).unwrap();
        let open = probe.at(vec2(500.0, 0.0)).total().x;
        let shade: Vec<_> = (-80..-20).map(|x| 1.0 - probe.at(vec2(x as f32, 60.0)).total().x / open).collect();
        (shade[0], shade.iter().filter(|&&it| it > 0.01 && it < shade[0] - 0.01).count())
    };
    let (clear, grey) = (profile(0.0), profile(1.0));
    assert!(grey.0 < clear.0 / 2.0 && grey.1 > clear.1 * 2, "{clear:?} {grey:?}");
}

#[test]
fn clouds_drift_with_the_wind() {
    let weather = Weather { cloud: 1.0, ..Weather::default() };
    let [early, late] = [0.0, 70.0].map(|time| Probe::new(&under(Sky { time, weather, ..Sky::default() })).unwrap());
    let places = || (0..100).map(|step| vec2(step as f32 * 11.0, step as f32 * 7.0));
    assert!(places().all(|at| early.at(at).total().abs_diff_eq(late.at(at + weather.wind * 70.0).total(), 0.01)));
    assert!(places().any(|at| early.at(at).total().x < 0.6) && places().any(|at| early.at(at).total().x > 0.95));
}

#[test]
fn lightning_never_flashes_more_than_twice_a_second() {
    for period in [0.0, 0.1, 0.5, 3.0] {
        let flash = |step: i32| Lightning { period, ..Lightning::default() }.flash(step as f32 / 1000.0);
        let peaks = (1..10_000).filter(|&step| flash(step) > flash(step - 1) && flash(step) >= flash(step + 1)).count();
        assert!((3..=20).contains(&peaks), "{peaks} flashes in ten seconds");
    }
}

#[test]
fn lightning_throws_the_shadows_of_casters_and_occluders() {
    let weather = Weather { lightning: Some(Lightning::default()), ..Weather::default() };
    let mut scene = under(Sky { sun_angle: 4.5, time: 6.05, weather });
    scene.casters.push(Caster::new(&flag(), Vec2::ZERO));
    scene.occluders.push(block(300.0, 0.0, 100.0, 10.0));
    let probe = Probe::new(&scene).unwrap();
    let [open, cast, covered] = [vec2(100.0, 50.0), vec2(0.0, 50.0), vec2(320.0, 50.0)].map(|at| probe.at(at).direct.z);
    assert!(open > 0.7 && cast == 0.0 && covered == 0.0);
}
