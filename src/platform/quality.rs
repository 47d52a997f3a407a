//! Trades sharpness for frame rate. Only the picture changes: the rules never read it.

/// Pixel ratios that are tried first, sharpest first, and then light-map divisors.
const RATIO_LIMITS: [f32; 3] = [f32::INFINITY, 2.0, 1.5];
const MAP_DIVISORS: [u32; 3] = [2, 3, 4];
const LOWEST: usize = RATIO_LIMITS.len() + MAP_DIVISORS.len() - 2;

/// A frame this long has missed a 60 Hz refresh.
const LATE_SECONDS: f32 = 1.0 / 48.0;
/// Frames are judged a spell at a time, so that one stall decides nothing.
const SPELL_SECONDS: f32 = 0.75;
const SPELL_FRAMES: u32 = 6;
const SLOW_SPELLS_TO_DROP: u32 = 2;
const SMOOTH_SPELLS_TO_CLIMB: u32 = 40;

/// The quality in use, and the governor that chooses it.
///
/// It drops a level after sustained late frames, and climbs one after half a minute of smooth ones.
/// After any climb that it has to take back it never climbs again, so it cannot hunt.
#[derive(Clone, Debug, Default)]
pub struct Quality {
    display_ratio: f32,
    /// 0 is full quality.
    level: usize,
    pinned: bool,
    pinned_for_good: bool,
    has_climbed: bool,
    settled: bool,
    spell: Spell,
    slow_spells: u32,
    smooth_spells: u32,
    /// Whether the display ran at a steady 30 Hz at full quality, as a phone does to save power.
    began_at_half_rate: bool,
    /// That rate proved to be the display's own, so frames are judged against it.
    half_rate_display: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Spell {
    seconds: f32,
    frames: u32,
    late_frames: u32,
}

impl Quality {
    /// Full quality, on a display whose pixel ratio the game can lower from `display_ratio`.
    pub fn new(display_ratio: f32) -> Self {
        Self { display_ratio, ..Self::default() }
    }

    /// The light map is this many times smaller than the framebuffer.
    pub fn map_divisor(&self) -> u32 {
        self.settings(self.level).1
    }

    /// The most framebuffer pixels to spend on a CSS pixel.
    pub fn pixel_ratio(&self) -> f32 {
        self.settings(self.level).0
    }

    /// Holds full quality, or lets it adapt again.
    pub fn pin(&mut self, pinned: bool) {
        if pinned != self.pinned {
            *self = Self { pinned, pinned_for_good: self.pinned_for_good, ..Self::new(self.display_ratio) };
        }
    }

    pub fn is_pinned(&self) -> bool {
        self.pinned || self.pinned_for_good
    }

    pub(super) fn pin_for_good(&mut self) {
        self.pinned_for_good = true;
    }

    pub(super) fn set_display_ratio(&mut self, display_ratio: f32) {
        self.display_ratio = display_ratio;
    }

    /// Takes the time between the starts of two frames that were both wanted at once.
    pub fn observe(&mut self, frame_seconds: f32) {
        if self.is_pinned() {
            return;
        }
        let late = if self.half_rate_display { 2.0 * LATE_SECONDS } else { LATE_SECONDS };
        self.spell.seconds += frame_seconds;
        self.spell.frames += 1;
        self.spell.late_frames += u32::from(frame_seconds > late);
        if self.spell.seconds >= SPELL_SECONDS && self.spell.frames >= SPELL_FRAMES {
            let spell = std::mem::take(&mut self.spell);
            self.judge(spell);
        }
    }

    fn judge(&mut self, spell: Spell) {
        let slow = spell.late_frames * 4 > spell.frames;
        self.slow_spells = if slow { self.slow_spells + 1 } else { 0 };
        self.smooth_spells = if spell.late_frames * 20 <= spell.frames { self.smooth_spells + 1 } else { 0 };
        if self.slow_spells >= SLOW_SPELLS_TO_DROP {
            self.slow_spells = 0;
            self.drop_level((spell.frames as f32 / spell.seconds - 30.0).abs() < 1.0);
        } else if self.smooth_spells >= SMOOTH_SPELLS_TO_CLIMB && !self.settled {
            self.smooth_spells = 0;
            if let Some(level) = (0..self.level).rfind(|&level| self.differs(level)) {
                self.level = level;
                self.has_climbed = true;
            }
        }
    }

    fn drop_level(&mut self, at_half_rate: bool) {
        self.settled |= self.has_climbed;
        if self.level == 0 {
            self.began_at_half_rate = at_half_rate;
        }
        if let Some(level) = (self.level..=LOWEST).find(|&level| self.differs(level)) {
            self.level = level;
        } else if at_half_rate && self.began_at_half_rate && !self.half_rate_display {
            // Giving everything up gained nothing.
            self.half_rate_display = true;
            self.level = 0;
        }
    }

    /// Whether `level` looks any different from the one in use, on this display.
    fn differs(&self, level: usize) -> bool {
        self.settings(level) != self.settings(self.level)
    }

    fn settings(&self, level: usize) -> (f32, u32) {
        let ratio_step = level.min(RATIO_LIMITS.len() - 1);
        (self.display_ratio.min(RATIO_LIMITS[ratio_step]), MAP_DIVISORS[level - ratio_step])
    }
}
