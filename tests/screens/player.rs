//! A player with a mouse, a finger and a keyboard, and no window.

use macroquad::prelude::{Vec2, vec2};
use nightglint::platform::{Input, Key, Viewport};
use nightglint::rules::{Language, Phase, Place, Play, TICK};
use nightglint::screens::{Autopilot, Game, Round, Shot, first_screen, open_target};

pub struct Player {
    pub game: Game,
    pub input: Input,
    pub viewport: Viewport,
}

impl Player {
    pub fn new(game: Game, size: Vec2) -> Self {
        let mut player = Self { game, input: Input::default(), viewport: Viewport::new(size, 1.0) };
        player.step();
        player
    }

    /// On a fresh save.
    pub fn starting(seed: Option<u64>) -> Self {
        Self::new(Shot::default().stage(|cx| Ok(first_screen(cx, seed))).unwrap(), vec2(1280.0, 720.0))
    }

    pub fn at(target: &str) -> Self {
        Self::reading(target, Language::English, vec2(390.0, 844.0))
    }

    pub fn reading(target: &str, language: Language, size: Vec2) -> Self {
        Self::new(Shot { language, ..Shot::default() }.stage(|cx| open_target(target, cx)).unwrap(), size)
    }

    /// One frame, with whatever has been put into `input` since the last.
    pub fn step(&mut self) {
        self.step_by(TICK);
    }

    pub fn step_by(&mut self, seconds: f32) {
        self.game.update(&self.input, &self.viewport, seconds);
        self.input.start_frame();
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / TICK).round() as u32).for_each(|_| self.step());
    }

    #[track_caller]
    pub fn wait_for(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        for _ in 0..3600 {
            if done(self) {
                return;
            }
            self.step();
        }
        panic!("waited a minute on `{}` for {what}", self.screen());
    }

    pub fn press(&mut self, key: Key) {
        self.input.key(key, true);
        self.input.key(key, false);
        self.step();
        self.step();
    }

    /// The middle of a control, in CSS pixels.
    pub fn control(&self, id: &str) -> Option<Vec2> {
        let ui = &self.game.cx.ui;
        let control = ui.controls().iter().find(|control| control.id.to_string() == id)?;
        Some(control.rect.center() * ui.view.css_per_point)
    }

    /// Taps a control as soon as it is there.
    #[track_caller]
    pub fn tap(&mut self, id: &str) {
        self.wait_for(id, |player| player.control(id).is_some());
        self.input.tap(self.control(id).unwrap());
        self.step();
        self.step();
    }

    pub fn screen(&self) -> &'static str {
        self.game.screen().name()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.game.cx.ui.lines().collect::<Vec<_>>().join(" ").contains(text)
    }

    pub fn coins(&self) -> u32 {
        self.game.cx.progress().coins()
    }

    #[track_caller]
    pub fn round(&self) -> Round<'_> {
        self.game.screen().round(&self.game.cx).expect("a room is on the screen")
    }

    pub fn play(&self) -> &Play {
        self.round().play
    }

    pub fn place(&self) -> Place {
        self.round().place
    }

    /// A point of the room, in CSS pixels.
    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        self.round().origin + point * self.round().scale
    }

    /// Restarts the room and wins it with the mouse.
    #[track_caller]
    pub fn win(&mut self) {
        self.input.key(Key::R, true);
        self.input.key(Key::R, false);
        self.step();
        let mut autopilot = Autopilot::new(self.play()).unwrap();
        for _ in 0..20_000 {
            autopilot.steer(&self.game, &mut self.input);
            self.step();
            match self.play().phase() {
                Phase::Won => return,
                Phase::Woke => break,
                Phase::Waiting | Phase::Playing => {}
            }
        }
        panic!("{:?} ended as {:?} with {} coins", self.place(), self.play().phase(), self.play().taken());
    }

    /// Claims the reward, and waits for whatever follows it.
    pub fn claim(&mut self) {
        self.tap("claim");
        self.wait_for("the next screen", |player| !["reward", "making"].contains(&player.screen()));
    }
}
