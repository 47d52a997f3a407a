//! What every screen is given.

use super::app::Notices;
use super::{Layer, Screen};
use crate::platform::{Date, Input, Save, Store, prefers_korean, prefers_reduced_motion, today};
use crate::rules::{Language, Place, Progress, ROOM_COUNT, Settings};
use crate::sound::Cue;
use crate::ui::{Button, Cut, Icon, TOUCH, TextStyle, Texts, Ui, View};
use macroquad::prelude::{Rect, vec2};
use std::fmt::Display;

impl Save for Progress {
    const VERSION: u32 = Progress::VERSION;

    fn keep_earned(&mut self, from: &Self) {
        Progress::keep_earned(self, from);
    }
}

/// What the system prefers, and its date. The default is the same everywhere, as pictures and tests need.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    pub language: Language,
    pub reduced_motion: bool,
    /// Days since 1 January 1970.
    pub day: u32,
    /// Seeds the luck of packs and new runs.
    pub luck: u64,
}

impl Surroundings {
    pub fn of_system() -> Self {
        Self {
            language: if prefers_korean() { Language::Korean } else { Language::English },
            reduced_motion: prefers_reduced_motion(),
            day: day_number(today()),
            luck: macroquad::miniquad::date::now().to_bits(),
        }
    }
}

/// Counts from March, so that a leap day comes last in its year.
pub(super) fn day_number(Date { year, month, day }: Date) -> u32 {
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    let days = 365 * year + year / 4 - year / 100 + year / 400 + ((153 * month + 2) / 5 + day) as i32;
    (days - 719_469).max(0) as u32
}

pub(super) enum Move {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
}

pub struct Context {
    pub ui: Ui,
    pub texts: Texts,
    /// Every change goes through `update`, which also saves it.
    pub store: Store<Progress>,
    /// The raw input, in CSS pixels. `ui.pointer` and `ui.keys` are the usual way in.
    pub input: Input,
    /// Seconds for which this screen has been showing.
    pub time: f32,
    /// Seconds since the last update.
    pub dt: f32,
    /// Real seconds that the last frame took.
    pub frame_seconds: f32,
    /// Set by `shot --view`: this stage of the picture fills the screen, and the interface is not painted.
    pub bare: Option<Layer>,
    /// The screen has just opened and is still wholly dark, so it may prepare its pictures without showing them.
    pub is_veiled: bool,
    pub luck: fastrand::Rng,
    pub(super) surroundings: Surroundings,
    pub(super) notices: Notices,
    pub(super) cues: Vec<Cue>,
    pub(super) shared: Option<u64>,
    pub(super) next: Option<Move>,
}

impl Context {
    pub fn new(store: Store<Progress>, surroundings: Surroundings) -> Self {
        Self {
            ui: Ui::new(View::plain(1280.0, 720.0)),
            texts: Texts::new(store.get().settings().language.unwrap_or(surroundings.language)),
            store,
            input: Input::default(),
            time: 0.0,
            dt: 0.0,
            frame_seconds: 0.0,
            bare: None,
            is_veiled: false,
            luck: fastrand::Rng::with_seed(surroundings.luck),
            surroundings,
            notices: Notices::default(),
            cues: Vec::new(),
            shared: None,
            next: None,
        }
    }

    pub fn progress(&self) -> &Progress {
        self.store.get()
    }

    /// The stars of all twelve rooms.
    pub fn house_stars(&self) -> u32 {
        (0..ROOM_COUNT).map(|room| self.progress().stars(Place::House(room)).count()).sum()
    }

    pub fn settings(&self) -> Settings {
        self.progress().settings()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.update(|progress| progress.change_settings(change));
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings().reduced_motion.unwrap_or(self.surroundings.reduced_motion)
    }

    /// Shows `screen` on top of this one, which [`Self::back`] returns to.
    pub fn open(&mut self, screen: impl Into<Box<dyn Screen>>) {
        self.next = Some(Move::Open(screen.into()));
    }

    /// Shows `screen` in place of this one.
    pub fn replace(&mut self, screen: impl Into<Box<dyn Screen>>) {
        self.next = Some(Move::Replace(screen.into()));
    }

    /// Leaves for the screen underneath, or for the house map if there is none.
    pub fn back(&mut self) {
        self.next = Some(Move::Back);
    }

    /// Plays a sound. Controls make their own, unless the same frame asks for another.
    pub fn cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    /// Tells the player something for a few seconds, without getting in the way.
    pub fn notify(&mut self, text: impl Display) {
        self.notices.post(text.to_string());
    }

    /// Offers the seed of a run to pass on.
    pub fn share(&mut self, seed: u64) {
        self.shared = Some(seed);
        self.notify(self.texts.fill("ui.notice.shared", &[("seed", &seed)]));
    }

    /// The top of a menu: a title, and a button that goes back, as Escape does. Returns the safe area below it.
    /// `reserved` points at the right end stay free, for a purse or a button.
    pub fn header(&mut self, title: &str, reserved: f32) -> Rect {
        let mut area = self.ui.view.safe.inset(crate::ui::GAP);
        let bar = area.cut_top(TOUCH);
        if self.ui.button("back", Rect { w: TOUCH, ..bar }, Button::glyph(Icon::Back)) || self.ui.keys.back {
            self.cue(Cue::Back);
            self.back();
        }
        let style = TextStyle::gold(28.0).fit(bar.w - TOUCH - reserved.max(TOUCH) - 20.0);
        let right_limit = bar.right() - reserved - 10.0 - style.width(title) / 2.0;
        self.ui.label(title, vec2(bar.center().x.min(right_limit), bar.center().y - 2.0), style);
        area
    }
}
