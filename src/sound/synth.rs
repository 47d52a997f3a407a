//! The instruments, and the track that they play into. Times are in seconds and pitches in hertz.

use super::SAMPLE_RATE;
use std::f32::consts::{PI, TAU};

const RATE: f32 = SAMPLE_RATE as f32;
/// Nothing starts or stops faster than this, which is what keeps clicks out.
const EDGE: f32 = 0.004;

/// The pitch `step` notes up the C major pentatonic scale from middle C. Any two of its notes agree.
pub fn note(step: i32) -> f32 {
    let semitones = 12 * step.div_euclid(5) + [0, 2, 4, 7, 9][step.rem_euclid(5) as usize];
    261.63 * (semitones as f32 / 12.0).exp2()
}

/// A struck instrument: each partial's pitch, level and length, as multiples of the note's.
pub type Timbre = &'static [(f32, f32, f32)];
pub const MUSIC_BOX: Timbre = &[(1.0, 1.0, 1.0), (2.0, 0.22, 0.6), (4.0, 0.07, 0.2)];
pub const MARIMBA: Timbre = &[(1.0, 1.0, 1.0), (4.0, 0.2, 0.25)];
pub const GLASS: Timbre = &[(1.0, 1.0, 1.0), (1.004, 0.5, 0.9), (2.76, 0.12, 0.3)];
pub const WOOD: Timbre = &[(1.0, 1.0, 1.0), (2.3, 0.5, 0.6), (3.9, 0.25, 0.35)];

/// Rises from 0 to 1 at `peak` and falls back to 0 as `progress` goes from 0 to 1.
pub fn swell(progress: f32, peak: f32) -> f32 {
    let x = if progress < peak { progress / peak } else { (1.0 - progress) / (1.0 - peak) };
    x * x * (3.0 - 2.0 * x)
}

/// A resonant band-pass filter whose centre can move. `low` is what lies below the centre.
#[derive(Default)]
struct BandPass {
    low: f32,
    band: f32,
}

impl BandPass {
    fn pass(&mut self, input: f32, centre: f32, damping: f32) -> f32 {
        let tuning = TAU * centre / RATE;
        self.low += tuning * self.band;
        self.band += tuning * (input - self.low - damping * self.band);
        self.band
    }
}

/// Sounds added together. It grows to hold whatever is played.
#[derive(Default)]
pub struct Track(Vec<f32>);

impl Track {
    /// Adds a sound, given as a function of its progress from 0 to 1 that is called once a sample.
    fn add(&mut self, start: f32, length: f32, mut sound: impl FnMut(f32) -> f32) {
        let (first, count) = ((start * RATE) as usize, (length * RATE) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (i, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let edge = (i.min(count - 1 - i) as f32 / (EDGE * RATE)).min(1.0);
            *sample += edge * sound(i as f32 / count as f32);
        }
    }

    /// A note that dies away over `length`.
    pub fn strike(&mut self, timbre: Timbre, start: f32, pitch: f32, length: f32, level: f32) {
        for &(ratio, share, life) in timbre {
            // A shrinking, turning arrow: a damped sine for four multiplications a sample.
            let decay = (-5.5 / (length * life * RATE)).exp();
            let (sin, cos) = (TAU * pitch * ratio / RATE).sin_cos();
            let (mut x, mut y) = (level * share, 0.0);
            self.add(start, length * life, |_| {
                (x, y) = (decay * (x * cos - y * sin), decay * (x * sin + y * cos));
                y
            });
        }
    }

    /// Notes of the scale, one every `gap`.
    pub fn melody(&mut self, timbre: Timbre, start: f32, gap: f32, steps: &[i32], length: f32, level: f32) {
        for (i, &step) in steps.iter().enumerate() {
            self.strike(timbre, start + gap * i as f32, note(step), length, level);
        }
    }

    /// A pure tone that slides between two pitches: a bubble when short, a whistle when long.
    pub fn glide(&mut self, start: f32, length: f32, [from, to]: [f32; 2], level: f32) {
        let mut phase = 0.0;
        self.add(start, length, |progress| {
            phase += TAU * (from + (to - from) * progress) / RATE;
            level * swell(progress, 0.25) * phase.sin()
        });
    }

    /// Noise whose colour slides between two pitches, as loud as `level` says at each point of its progress.
    pub fn noise(&mut self, start: f32, length: f32, [from, to]: [f32; 2], level: impl Fn(f32) -> f32) {
        let mut random = fastrand::Rng::with_seed(self.0.len() as u64);
        let [mut first, mut second, mut muffler] = <[BandPass; 3]>::default();
        self.add(start, length, |progress| {
            let centre = from + (to - from) * progress;
            // A lower band is narrower, so it needs more gain to be as loud.
            let white = (random.f32() - 0.5) * (8000.0 / centre).sqrt();
            muffler.pass(second.pass(first.pass(white, centre, 1.0), centre, 1.0), 2500.0, 1.4);
            level(progress) * muffler.low
        });
    }

    /// A throat and a mouth. `shape` gives the pitch, the vowel's pitch and the level at each point of its progress.
    pub fn voice(&mut self, start: f32, length: f32, shape: impl Fn(f32) -> [f32; 3]) {
        let [mut mouth, mut nose] = <[BandPass; 2]>::default();
        let mut phase = 0.0;
        self.add(start, length, |progress| {
            let [pitch, vowel, level] = shape(progress);
            phase = (phase + pitch / RATE).fract();
            // A narrow, smooth pulse is rich in harmonics and has none high enough to alias.
            let pulse = (PI * phase).sin().powi(24);
            level * (mouth.pass(pulse, vowel, 0.45) + 0.6 * nose.pass(pulse, 2.1 * vowel, 0.3))
        });
    }

    /// Adds a few quiet echoes, as of a small room.
    pub fn echo(&mut self) {
        let dry = self.0.clone();
        for (delay, level) in [(0.067, 0.2), (0.139, 0.13), (0.223, 0.07)] {
            let mut samples = dry.iter();
            self.add(delay, dry.len() as f32 / RATE, |_| level * samples.next().unwrap_or(&0.0));
        }
    }

    /// The samples, scaled so that the loudest is `peak`.
    pub fn finish(mut self, peak: f32) -> Vec<f32> {
        let gain = peak / self.0.iter().fold(f32::MIN_POSITIVE, |loudest, sample| loudest.max(sample.abs()));
        self.0.iter_mut().for_each(|sample| *sample *= gain);
        self.0
    }
}
