use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::Probe;

use crate::samples::*;

#[test]
fn a_spot_in_a_corner_settles_against_both_walls() {
    let probe =
        Probe::new(&dark_scene(vec![], vec![block(0.0, 0.0, 400.0, 40.0), block(0.0, 0.0, 40.0, 400.0)])).unwrap();
    assert!(probe.nearest_free(vec2(15.0, 12.0), 5.0).abs_diff_eq(vec2(25.0, 25.0), 0.05));
    assert_eq!(probe.nearest_free(vec2(60.0, 70.0), 5.0), vec2(60.0, 70.0));
    assert_eq!(probe.clearance(vec2(60.0, 70.0)), 40.0);
}

#[test]
fn the_spot_found_is_clear_and_none_is_much_nearer() {
    let mut dice = Rng::with_seed(3);
    for _ in 0..12 {
        let probe = Probe::new(&random_scene(&mut dice)).unwrap();
        for point in (0..100).map(|_| random_place(&mut dice)) {
            let spot = probe.nearest_free(point, 6.0);
            assert!(probe.clearance(spot) >= 6.0);
            let nearer = spot.distance(point) - 3.0;
            let around = (0..32).map(|step| point + Vec2::from_angle(step as f32 * 0.196) * nearer);
            assert!(nearer <= 0.0 || around.into_iter().all(|other| probe.clearance(other) < 6.5), "{point} to {spot}");
        }
    }
}
