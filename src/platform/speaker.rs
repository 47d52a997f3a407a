//! Plays the game's sounds. With no sound device it stays silent and the game goes on.

use super::host;
use crate::sound::Cue;

pub struct Speaker {
    output: host::Output,
    loaded: Vec<usize>,
    muted: bool,
    played: u32,
}

impl Speaker {
    pub(super) fn new() -> Self {
        Self { output: host::Output::open(), loaded: Vec::new(), muted: false, played: 0 }
    }

    /// Makes the cue's samples the first time that it plays.
    pub fn play(&mut self, cue: Cue) {
        if self.muted {
            return;
        }
        let id = cue.index();
        if !self.loaded.contains(&id) {
            self.output.load(id, cue.samples());
            self.loaded.push(id);
        }
        self.output.play(id);
        self.played += 1;
    }

    /// Muting also cuts off whatever is sounding.
    pub fn set_muted(&mut self, muted: bool) {
        if muted && !self.muted {
            self.output.silence();
        }
        self.muted = muted;
    }

    pub(super) fn played(&self) -> u32 {
        self.played
    }
}
