//! What each cue plays. Notes are steps of the scale: 0 is middle C, and 5 is an octave.

use super::Cue;
use super::synth::{GLASS, MARIMBA, MUSIC_BOX, Track, WOOD, note, swell};
use std::f32::consts::TAU;

/// Peak levels. Sounds that repeat are the quietest, and the loudest leave room for others on top.
const FAINT: f32 = 0.1;
const SOFT: f32 = 0.2;
const CLEAR: f32 = 0.32;
const FULL: f32 = 0.42;

pub fn perform(cue: Cue) -> Vec<f32> {
    let mut track = Track::default();
    play(cue, &mut track);
    track.finish(peak(cue))
}

fn peak(cue: Cue) -> f32 {
    use Cue::*;
    match cue {
        Tick | Ring(_) | RingWaits => FAINT,
        Button | Back | Denied | Enter | CoinLand | Turn | Hint | Purr | Dawn | CardFlip => SOFT,
        CoinPop(_) | Switch | Slide | Stir | Door | ThunderWarning | Star(_) | PackShake | PackTear => CLEAR,
        Meow | Thunder | Fanfare | Reveal(_) | Claim => FULL,
    }
}

fn play(cue: Cue, track: &mut Track) {
    match cue {
        Cue::Button => {
            track.glide(0.0, 0.05, [note(2), note(5)], 0.6);
            track.strike(MARIMBA, 0.02, note(8), 0.16, 1.0);
        }
        Cue::Back => track.melody(MARIMBA, 0.0, 0.06, &[7, 5], 0.16, 1.0),
        Cue::Tick => track.strike(MARIMBA, 0.0, note(9), 0.07, 1.0),
        Cue::Denied => track.melody(WOOD, 0.0, 0.11, &[1, -1], 0.16, 1.0),
        Cue::Enter => {
            track.melody(MUSIC_BOX, 0.0, 0.16, &[7, 8, 5], 0.9, 1.0);
            track.echo();
        }
        Cue::Ring(step) => track.strike(GLASS, 0.0, note(3 + i32::from(step)), 0.2, 1.0),
        Cue::RingWaits => track.melody(MARIMBA, 0.0, 0.05, &[2, 1, 2, 1], 0.08, 1.0),
        Cue::CoinPop(step) => coin_pop(track, i32::from(step)),
        Cue::CoinLand => track.melody(GLASS, 0.0, 0.035, &[13, 15], 0.14, 1.0),
        Cue::Switch => {
            track.strike(WOOD, 0.0, note(9), 0.03, 0.7);
            track.strike(WOOD, 0.045, note(5), 0.07, 1.0);
        }
        Cue::Slide => {
            track.noise(0.0, 0.22, [380.0, 700.0], |at| 0.6 * swell(at, 0.5));
            track.strike(WOOD, 0.19, note(0), 0.13, 1.0);
        }
        Cue::Turn => {
            track.melody(WOOD, 0.0, 0.04, &[7, 8, 9], 0.03, 0.6);
            track.strike(GLASS, 0.12, note(12), 0.4, 0.6);
        }
        Cue::Hint => {
            track.melody(GLASS, 0.0, 0.07, &[9, 11, 13, 14], 0.5, 1.0);
            track.echo();
        }
        Cue::Stir => stir(track),
        Cue::Meow => meow(track),
        Cue::Purr => purr(track),
        Cue::Door => door(track),
        Cue::Dawn => birdsong(track),
        Cue::ThunderWarning => {
            track.noise(0.0, 1.2, [130.0, 300.0], |at| swell(at, 0.7) * roll(at));
            track.melody(MARIMBA, 0.0, 0.3, &[-1, -1, -1], 0.4, 0.45);
        }
        Cue::Thunder => {
            track.noise(0.0, 0.4, [1500.0, 350.0], |at| 0.7 * swell(at, 0.06).powi(2));
            track.noise(0.02, 1.9, [300.0, 80.0], |at| swell(at, 0.05).powi(2) * roll(at));
        }
        Cue::Fanfare => {
            track.melody(MARIMBA, 0.0, 0.09, &[3, 5, 7], 0.3, 1.0);
            track.melody(MUSIC_BOX, 0.27, 0.012, &[0, 5, 8, 10], 1.1, 0.6);
            track.echo();
        }
        Cue::Star(place) => {
            let step = [7, 8, 10][usize::from(place)];
            track.strike(MARIMBA, 0.0, note(step - 5), 0.25, 0.7);
            track.melody(MUSIC_BOX, 0.0, 0.04, &[step, step + 5], 0.6, 0.7);
            track.echo();
        }
        Cue::CardFlip => {
            track.noise(0.0, 0.24, [600.0, 2400.0], |at| swell(at, 0.65));
            track.strike(WOOD, 0.2, note(4), 0.05, 0.35);
        }
        Cue::Reveal(rarity) => reveal(track, usize::from(rarity)),
        Cue::PackShake => {
            track.noise(0.0, 0.9, [900.0, 2200.0], |at| 0.5 * swell(at, 0.9) * flutter(at, 11.0));
            for step in 0..9 {
                track.strike(MARIMBA, 0.1 * step as f32, note(step), 0.18, 0.3 + 0.05 * step as f32);
            }
        }
        Cue::PackTear => {
            track.noise(0.0, 0.28, [1100.0, 3000.0], |at| swell(at, 0.7) * flutter(at * at, 17.0));
            track.glide(0.22, 0.1, [note(0), note(8)], 0.6);
        }
        Cue::Claim => {
            track.melody(MARIMBA, 0.0, 0.07, &[3, 5], 0.25, 1.0);
            track.melody(GLASS, 0.12, 0.045, &[10, 12, 13, 15], 0.5, 0.4);
            track.echo();
        }
    }
}

/// Beats between 0 and 1, `times` times.
fn flutter(progress: f32, times: f32) -> f32 {
    0.5 - 0.5 * (TAU * times * progress).cos()
}

/// The uneven loudness of thunder.
fn roll(progress: f32) -> f32 {
    0.55 + 0.45 * flutter(progress, 5.0) * flutter(progress, 8.3)
}

fn coin_pop(track: &mut Track, step: i32) {
    track.glide(0.0, 0.05, [note(step), note(step + 5)], 0.5);
    track.strike(MUSIC_BOX, 0.02, note(step + 5), 0.2, 0.7);
    track.strike(MUSIC_BOX, 0.085, note(step + 8), 0.55, 1.0);
    track.echo();
}

/// "Mrrp?": a rolled, closed-mouth chirp that rises like a question.
fn stir(track: &mut Track) {
    track.voice(0.0, 0.3, |at| {
        let trill = 1.0 - 0.75 * (1.0 - at) * flutter(at, 8.0);
        [note(2) + (note(5) - note(2)) * at * at, 600.0 + 350.0 * at, swell(at, 0.55) * trill]
    });
}

/// The mouth opens from "m" through "ee" to "ah" and closes on "ow" while the pitch arches.
fn meow(track: &mut Track) {
    track.voice(0.0, 0.72, |at| {
        let pitch = note(4) + (note(8) - note(4)) * swell(at, 0.28).sqrt() + 9.0 * flutter(at, 5.0);
        [pitch, 650.0 + 1150.0 * swell(at, 0.35), swell(at, 0.3).powf(0.8)]
    });
}

/// One breath out and a softer one in, both beating about 25 times a second.
fn purr(track: &mut Track) {
    track.noise(0.0, 0.75, [240.0, 190.0], |at| swell(at, 0.35) * flutter(at, 19.0).powi(2));
    track.noise(0.75, 0.55, [260.0, 330.0], |at| 0.6 * swell(at, 0.5) * flutter(at, 15.0).powi(2));
}

fn door(track: &mut Track) {
    track.melody(WOOD, 0.0, 0.07, &[4, 0], 0.08, 1.0);
    track.noise(0.1, 0.6, [300.0, 900.0], |at| 0.3 * swell(at, 0.5));
    track.melody(MUSIC_BOX, 0.18, 0.07, &[0, 3, 5, 7, 8], 0.8, 0.45);
    track.echo();
}

fn birdsong(track: &mut Track) {
    for (start, from, to) in [(0.0, 14, 17), (0.13, 14, 17), (0.42, 17, 15), (0.52, 17, 15), (0.62, 15, 18)] {
        track.glide(start, 0.08, [note(from), note(to)], 0.5);
    }
    track.melody(MUSIC_BOX, 0.0, 0.3, &[3, 5], 1.0, 0.7);
    track.echo();
}

/// A run up the scale into a chord; the rarer the card, the longer and higher the run.
fn reveal(track: &mut Track, rarity: usize) {
    let run = &[5, 7, 8, 10, 12, 13, 14, 15, 17][..3 + 2 * rarity];
    track.melody(GLASS, 0.0, 0.055, run, 0.6, 0.5);
    track.melody(MUSIC_BOX, 0.055 * run.len() as f32, 0.01, &[10, 5, 3, 0][..=rarity], 1.1, 0.7);
    track.echo();
}
