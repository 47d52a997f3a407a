//! Holds every built-in sound to its level, length and smoothness.

use super::score::perform;
use super::synth::note;
use super::{Cue, SAMPLE_RATE};
use std::f32::consts::TAU;

const RATE: f32 = SAMPLE_RATE as f32;

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(f32::abs).fold(0.0, f32::max)
}

fn energy(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(|sample| sample * sample).sum()
}

/// The largest fourth difference, as a share of the peak. Tones under 5 kHz nearly vanish in it, and a jump triples.
fn roughness(samples: &[f32]) -> f32 {
    let differences = samples.windows(5).map(|s| s[0] - 4.0 * s[1] + 6.0 * s[2] - 4.0 * s[3] + s[4]);
    peak(differences) / peak(samples.iter().copied())
}

/// The step of the scale that is strongest in `samples`.
fn strongest_step(samples: &[f32]) -> i32 {
    let strength = |step: i32| {
        let turns = note(step) / RATE;
        let wave = |shift: f32| samples.iter().zip(0..).map(move |(s, i)| s * (TAU * (turns * i as f32 + shift)).sin());
        energy([wave(0.0).sum(), wave(0.25).sum()])
    };
    (0..20).map(|step| (strength(step), step)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

#[test]
fn every_sound_is_short_and_leaves_room_for_another() {
    for cue in Cue::all() {
        let samples = perform(cue);
        assert!(samples.iter().all(|sample| sample.is_finite()), "{cue:?}");
        assert!((0.05..=2.0).contains(&(samples.len() as f32 / RATE)), "{cue:?} has {} samples", samples.len());
        assert!((0.05..=0.45).contains(&peak(samples.iter().copied())), "{cue:?}");
        assert!((samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.002, "{cue:?} is off centre");
        assert_eq!(samples, perform(cue), "{cue:?} is not the same twice");
    }
}

#[test]
fn no_sound_clicks() {
    const SMOOTH: f32 = 0.15;
    for cue in Cue::all() {
        let samples = perform(cue);
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2], "{cue:?}");
        assert!(roughness(&samples) < SMOOTH, "{cue:?}: {}", roughness(&samples));
    }
    let mut cut = perform(Cue::Tick);
    let crest = cut.iter().position(|&sample| sample > 0.02).unwrap();
    cut[crest..crest + 9].fill(0.0);
    assert!(roughness(&cut) > SMOOTH, "the measure must notice a real click");
}

#[test]
fn every_sound_carries_on_a_small_speaker() {
    for cue in Cue::all() {
        let (samples, mut bass) = (perform(cue), 0.0);
        let treble = energy(samples.iter().map(|&sample| {
            bass += (sample - bass) * TAU * 300.0 / RATE;
            sample - bass
        }));
        assert!(treble > 0.25 * energy(samples), "{cue:?}");
    }
}

#[test]
fn rings_and_coins_climb_the_scale() {
    for (cue, steps) in [(Cue::Ring as fn(u8) -> Cue, Cue::RING_STEPS), (Cue::CoinPop, 8)] {
        let notes: Vec<_> = (0..steps).map(|step| strongest_step(&perform(cue(step)))).collect();
        assert!(notes.windows(2).all(|pair| pair[1] == pair[0] + 1), "{notes:?}");
    }
}

#[test]
fn each_sound_has_its_own_index_and_a_step_past_the_last_is_the_last() {
    assert!(Cue::all().enumerate().all(|(index, cue)| cue.index() == index));
    assert_eq!(Cue::Star(200).index(), Cue::Star(2).index());
    assert_eq!(Cue::Reveal(200).samples(), Cue::Reveal(3).samples());
}
