//! One frame of any screen, the same every time.

use super::Game;
use crate::platform::{Input, Store, Viewport};
use crate::rules::{Language, Progress};
use crate::screens::{Context, Layer, Screen, Surroundings};
use macroquad::prelude::Vec2;

const STEP_SECONDS: f64 = 1.0 / 60.0;
/// Only this much of a later time is played out step by step. By then every screen has settled.
const LONGEST_RUN_UP: f64 = 600.0;

/// What to show.
#[derive(Clone, Debug, Default)]
pub struct Shot {
    /// Seconds since the screen opened.
    pub time: f32,
    /// Where the mouse arrives just before the frame, in CSS pixels.
    pub pointer: Option<Vec2>,
    /// Names of controls, and their values.
    pub controls: Vec<(String, String)>,
    pub layer: Option<Layer>,
    pub language: Language,
}

impl Shot {
    /// Late enough for every screen to have made its entrance.
    pub const USUAL_TIME: f32 = 5.0;
    pub const LATEST: f32 = 86_400.0;
    pub const VIEWS: [(&str, Layer); 3] = [("scene", Layer::Scene), ("light", Layer::Light), ("result", Layer::Result)];

    pub(super) fn within_limits(time: f32) -> f32 {
        if time > 0.0 { time.min(Self::LATEST) } else { 0.0 }
    }

    /// A game on a save of its own, showing the screen that `open` makes, with the controls set.
    pub fn stage(&self, open: impl FnOnce(&mut Context) -> Result<Box<dyn Screen>, String>) -> Result<Game, String> {
        let surroundings = Surroundings { language: self.language, ..Surroundings::default() };
        let mut cx = Context::new(Store::in_memory(Progress::default()), surroundings);
        cx.bare = self.layer;
        let mut screen = open(&mut cx)?;
        for (name, value) in &self.controls {
            screen.set(name, value).map_err(|cause| format!("--set {name}={value}: {cause}"))?;
        }
        if matches!(self.layer, Some(Layer::Scene | Layer::Light)) && !screen.has_light_map() {
            return Err(format!("--view: `{}` has no light map, so its only view is `result`", screen.name()));
        }
        Ok(Game::new(cx, screen))
    }

    /// Brings a staged game to the moment of the picture.
    pub fn advance(&self, game: &mut Game, viewport: &Viewport) {
        let mut input = Input::default();
        let steps = (f64::from(self.time).min(LONGEST_RUN_UP) / STEP_SECONDS).floor();
        game.skip(f64::from(self.time) - steps * f64::from(STEP_SECONDS as f32));
        game.update(&input, viewport, 0.0);
        for _ in 0..steps as u32 {
            game.update(&input, viewport, STEP_SECONDS as f32);
        }
        if let Some(pointer) = self.pointer {
            input.mouse_move(pointer);
            game.update(&input, viewport, 0.0);
        }
    }
}
