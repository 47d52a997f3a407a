//! The list of sounds.

use super::{replacement, score};

/// One sound. A number picks a step up the scale, counted from 0; past the last step it stays on the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    /// A button is pressed.
    Button,
    /// A screen is closed.
    Back,
    /// The focus moves, or a slider passes a mark.
    Tick,
    /// Something is locked or costs too much.
    Denied,
    /// A room opens.
    Enter,
    /// A coin's ring fills by one more of [`Cue::RING_STEPS`].
    Ring(u8),
    /// A ring trembles because light is on the cat.
    RingWaits,
    /// A coin pops: the number is how many were taken before it.
    CoinPop(u8),
    /// A coin reaches the counter.
    CoinLand,
    /// A lamp is switched.
    Switch,
    /// A block slides.
    Slide,
    /// A mirror or a prism turns.
    Turn,
    /// The hint appears.
    Hint,
    /// The cat notices the light.
    Stir,
    /// The cat wakes.
    Meow,
    /// The cat settles again.
    Purr,
    /// The door opens.
    Door,
    /// Dawn reaches the window.
    Dawn,
    /// Lightning is about to strike.
    ThunderWarning,
    /// Lightning strikes.
    Thunder,
    /// The reward screen opens.
    Fanfare,
    /// The first, second or third star lands.
    Star(u8),
    /// A card turns over.
    CardFlip,
    /// A card shows its face: the number is its rarity.
    Reveal(u8),
    /// A pack swells before it opens.
    PackShake,
    /// A pack is torn open.
    PackTear,
    /// A reward is claimed.
    Claim,
}

impl Cue {
    /// How many notes a ring plays as it fills.
    pub const RING_STEPS: u8 = 5;
    const COIN_STEPS: u8 = 8;
    const STARS: u8 = 3;
    const RARITIES: u8 = 4;

    /// Every different sound, once.
    pub fn all() -> impl Iterator<Item = Cue> {
        use Cue::*;
        let menus = [Button, Back, Tick, Denied, Fanfare, CardFlip, PackShake, PackTear, Claim];
        let things = [Enter, RingWaits, CoinLand, Switch, Slide, Turn, Hint, Door, Dawn, ThunderWarning, Thunder];
        (menus.into_iter().chain(things).chain([Stir, Meow, Purr]))
            .chain((0..Self::RING_STEPS).map(Ring))
            .chain((0..Self::COIN_STEPS).map(CoinPop))
            .chain((0..Self::STARS).map(Star))
            .chain((0..Self::RARITIES).map(Reveal))
    }

    /// This sound's place in [`Cue::all`]: a key for a table of sounds already made.
    pub fn index(self) -> usize {
        let cue = self.clamped();
        Self::all().take_while(|&other| other != cue).count()
    }

    /// Makes the sound, or reads the file that replaces it: mono, at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub fn samples(self) -> Vec<f32> {
        replacement::samples(self.clamped()).unwrap_or_else(|| score::perform(self.clamped()))
    }

    fn clamped(self) -> Cue {
        match self {
            Cue::Ring(step) => Cue::Ring(step.min(Self::RING_STEPS - 1)),
            Cue::CoinPop(step) => Cue::CoinPop(step.min(Self::COIN_STEPS - 1)),
            Cue::Star(step) => Cue::Star(step.min(Self::STARS - 1)),
            Cue::Reveal(step) => Cue::Reveal(step.min(Self::RARITIES - 1)),
            other => other,
        }
    }
}
