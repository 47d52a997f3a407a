//! Adds the sounding clips together, at the device's sample rate.

use std::collections::HashMap;

use crate::sound::SAMPLE_RATE;

/// Past this many sounds at once, the oldest gives way.
const MAX_VOICES: usize = 24;

#[derive(Default)]
pub struct Mixer {
    clips: HashMap<usize, Vec<f32>>,
    voices: Vec<Voice>,
}

struct Voice {
    clip: usize,
    /// In the clip's samples.
    position: f64,
}

impl Mixer {
    pub fn load(&mut self, id: usize, samples: Vec<f32>) {
        self.clips.insert(id, samples);
    }

    pub fn play(&mut self, id: usize) {
        if self.voices.len() == MAX_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(Voice { clip: id, position: 0.0 });
    }

    pub fn silence(&mut self) {
        self.voices.clear();
    }

    /// Fills a buffer of interleaved channels with the same signal on each.
    pub fn fill(&mut self, buffer: &mut [f32], channels: usize, sample_rate: u32) {
        buffer.fill(0.0);
        self.voices.retain_mut(|voice| {
            let Some(clip) = self.clips.get(&voice.clip) else { return false };
            let step = f64::from(SAMPLE_RATE) / f64::from(sample_rate);
            for frame in buffer.chunks_mut(channels) {
                let Some(&[from, to, ..]) = clip.get(voice.position as usize..) else { return false };
                let sample = from + (to - from) * voice.position.fract() as f32;
                frame.iter_mut().for_each(|channel| *channel += sample);
                voice.position += step;
            }
            true
        });
        buffer.iter_mut().for_each(|sample| *sample = sample.clamp(-1.0, 1.0));
    }
}
