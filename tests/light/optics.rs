use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::{Beam, BeamLeg, Occluder, Polygon, Probe, Scene, Shape, Surface};

use crate::samples::*;

fn legs(origin: Vec2, direction: f32, occluders: &[Occluder]) -> Vec<BeamLeg> {
    let beams = vec![Beam { origin, direction, ..Beam::default() }];
    Probe::new(&Scene { beams, ..dark_scene(vec![], occluders.to_vec()) }).unwrap().beam_legs().to_vec()
}

fn degrees(leg: &BeamLeg) -> f32 {
    (leg.to - leg.from).to_angle().to_degrees()
}

fn glass(index: f32, dispersion: f32, occluder: Occluder) -> Occluder {
    Occluder { surface: Surface::Glass { tint: WHITE, index, dispersion }, ..occluder }
}

fn mirror(occluder: Occluder) -> Occluder {
    Occluder { surface: Surface::Mirror, ..occluder }
}

fn assert_angles(legs: &[BeamLeg], expected: &[f32]) {
    let angles: Vec<_> = legs.iter().map(degrees).collect();
    assert!(
        angles.len() >= expected.len() && angles.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.02),
        "{angles:?}"
    );
}

fn random_optics(dice: &mut Rng, index: Option<f32>, dispersion: f32) -> Vec<Occluder> {
    let mut piece = |kind| match (random_occluder(dice, kind), index) {
        (occluder, None) if kind == 3 => mirror(occluder),
        (occluder, _) => glass(index.unwrap_or(between(dice, 1.1, 2.0)), dispersion, occluder),
    };
    [0, 0, 0, 3, 3, 4, 4, 0].map(&mut piece).to_vec()
}

#[test]
fn a_mirror_reflects_at_the_same_angle() {
    assert_angles(&legs(Vec2::ZERO, 30f32.to_radians(), &[mirror(block(100.0, 0.0, 4.0, 400.0))]), &[30.0, 150.0]);
}

#[test]
fn glass_bends_by_snells_law() {
    // sin 45 / 1.5 = sin 28.126, and sin 45 / 1.33 = sin 32.118.
    let slabs = [glass(1.5, 0.0, block(100.0, 0.0, 40.0, 900.0)), glass(1.33, 0.0, block(140.0, 0.0, 40.0, 900.0))];
    assert_angles(&legs(Vec2::ZERO, 45f32.to_radians(), &slabs), &[45.0, 28.126, 32.118, 45.0]);
}

#[test]
fn past_the_critical_angle_it_reflects_inside() {
    // The critical angle of index 1.5 is 41.81 degrees, and 1.5 sin 41 = sin 79.77.
    let slab = [glass(1.5, 0.0, block(0.0, 0.0, 40.0, 900.0))];
    assert_angles(&legs(Vec2::ZERO, 42f32.to_radians(), &slab), &[42.0, 138.0, 42.0]);
    assert_angles(&legs(Vec2::ZERO, 41f32.to_radians(), &slab), &[41.0, 79.77]);
}

#[test]
fn a_prism_bends_violet_most_and_loses_nothing() {
    let shape = Shape::Polygon(Polygon::new(&[vec2(0.0, -52.0), vec2(45.0, 26.0), vec2(-45.0, 26.0)]));
    let legs = legs(vec2(-100.0, 25.0), -0.35, &[glass(1.5, 0.1, Occluder::new(shape, Vec2::ZERO))]);
    let leaving: Vec<_> = legs.iter().filter(|leg| leg.to.length() > 1000.0).collect();
    assert!(leaving.len() == 7 && leaving.windows(2).all(|pair| degrees(pair[0]) < degrees(pair[1])));
    assert!(leaving[0].light.z == 0.0 && leaving[6].light.z > leaving[6].light.x);
    assert!(leaving.iter().map(|leg| leg.light).sum::<Vec3>().abs_diff_eq(Vec3::ONE, 1e-5));
}

#[test]
fn glass_tints_a_beam_and_a_solid_stops_it() {
    let pane = Occluder { surface: Surface::pane(Color::new(1.0, 0.5, 0.0, 1.0)), ..block(50.0, 0.0, 6.0, 99.0) };
    let legs = legs(Vec2::ZERO, 0.0, &[pane, block(100.0, 0.0, 2.0, 99.0)]);
    assert_eq!((legs.len(), legs[2].to, legs[2].light), (3, vec2(99.0, 0.0), vec3(1.0, 0.5, 0.0)));
}

#[test]
fn facing_mirrors_end_after_the_last_bounce() {
    let legs = legs(Vec2::ZERO, 0.0, &[-5.0, 5.0].map(|x| mirror(block(x, 0.0, 2.0, 99.0))));
    assert_eq!(legs.len(), Beam::MAX_BOUNCES + 1);
}

#[test]
fn a_path_is_reversible() {
    let (mut dice, mut bent) = (Rng::with_seed(4), 0);
    for _ in 0..300 {
        let optics = random_optics(&mut dice, None, 0.0);
        let there = legs(vec2(-150.0, 150.0), between(&mut dice, -0.4, 0.4), &optics);
        let last = there[there.len() - 1];
        if there.len() > 8 {
            continue;
        }
        bent += usize::from(there.len() > 1);
        let back = legs(last.from.lerp(last.to, 0.3), (last.from - last.to).to_angle(), &optics);
        for (out, home) in there.iter().rev().zip(&back).take(there.len() - 1) {
            assert!(out.from.distance(home.to) < 0.2, "{there:?}\n{back:?}");
        }
    }
    assert!(bent > 100);
}

#[test]
fn index_one_bends_nothing() {
    let mut dice = Rng::with_seed(5);
    for _ in 0..200 {
        let (optics, direction) = (random_optics(&mut dice, Some(1.0), 0.3), between(&mut dice, -0.4, 0.4));
        for leg in legs(vec2(-150.0, 150.0), direction, &optics) {
            assert!(Vec2::from_angle(direction).perp_dot(leg.to - vec2(-150.0, 150.0)).abs() < 0.3);
        }
    }
}

#[test]
fn no_beam_gains_energy() {
    let mut dice = Rng::with_seed(6);
    for _ in 0..200 {
        let legs = legs(vec2(-150.0, 150.0), between(&mut dice, -0.4, 0.4), &random_optics(&mut dice, None, 0.2));
        let ends =
            legs.iter().enumerate().filter(|(index, leg)| legs.get(index + 1).is_none_or(|next| next.from != leg.to));
        assert!(ends.map(|(_, leg)| leg.light).sum::<Vec3>().max_element() < 1.0001);
    }
}
