//! How a round ended.

use serde::{Deserialize, Serialize};

/// A room's three stars. Saved as a number with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Stars {
    pub finished: bool,
    /// No cat's alarm reached half.
    pub quiet: bool,
    pub before_dawn: bool,
}

impl Stars {
    pub const ALL: Stars = Stars { finished: true, quiet: true, before_dawn: true };

    /// Finished, quiet, before dawn.
    pub fn each(self) -> [bool; 3] {
        [self.finished, self.quiet, self.before_dawn]
    }

    pub fn count(self) -> u32 {
        u8::from(self).count_ones()
    }

    pub fn union(self, other: Stars) -> Stars {
        Stars::from_bits(u8::from(self) | u8::from(other))
    }

    fn from_bits(bits: u8) -> Stars {
        Stars { finished: bits & 1 != 0, quiet: bits & 2 != 0, before_dawn: bits & 4 != 0 }
    }
}

impl From<Stars> for u8 {
    fn from(stars: Stars) -> u8 {
        u8::from(stars.finished) | u8::from(stars.quiet) << 1 | u8::from(stars.before_dawn) << 2
    }
}

impl TryFrom<u8> for Stars {
    type Error = &'static str;

    fn try_from(bits: u8) -> Result<Stars, Self::Error> {
        if bits < 8 { Ok(Stars::from_bits(bits)) } else { Err("a room has only three stars") }
    }
}

/// A win, to be handed to [`Progress::reward`](crate::rules::Progress::reward). It cannot be copied.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub stars: Stars,
    pub coins: u32,
}
