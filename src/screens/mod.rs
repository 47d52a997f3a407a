//! The screens of the game, and the loop that runs them.
//!
//! A screen's `update` takes input, changes state and lists the interface, all without a window. Its `draw` paints
//! what lies under that interface.

mod app;
mod context;
mod gfx;
pub mod lab;
mod map;
mod names;
mod night;
mod play;
pub mod rewards;
mod settings;
mod target;

pub use crate::art::room::Layer;
pub use app::{Autopilot, Game, Shot, run, run_link};
pub use context::{Context, Surroundings};
pub use gfx::Gfx;
pub use map::MapScreen;
pub use night::sky;
pub use play::{PlayScreen, Reloader};
pub use settings::SettingsScreen;
pub use target::{first_screen, open_target};

use crate::rules::{Place, Play};
use macroquad::prelude::Vec2;

/// A round, and where it lies on the screen.
pub struct Round<'a> {
    pub place: Place,
    pub play: &'a Play,
    /// The room's top left corner, in CSS pixels.
    pub origin: Vec2,
    /// CSS pixels to a unit of the room.
    pub scale: f32,
    /// How far above a fingertip the light floats, in CSS pixels.
    pub lift: f32,
    /// The room's file has since been saved with a mistake in it.
    pub has_mistake: bool,
}

/// One screen. It is made and updated without a window, and keeps its textures in the [`Gfx`].
pub trait Screen {
    /// What tests and the overlay call it.
    fn name(&self) -> &'static str;

    fn update(&mut self, cx: &mut Context);

    /// Starts with the view's camera set, and has to cover the whole screen.
    fn draw(&mut self, cx: &Context, gfx: &mut Gfx);

    /// Whether so little moves that frames may come less often while the player does nothing.
    fn is_still(&self) -> bool {
        false
    }

    /// The round that is being played, if this screen has one.
    fn round(&self, _cx: &Context) -> Option<Round<'_>> {
        None
    }

    /// Sets a control for `shot --set`. The error says what would have been right.
    fn set(&mut self, _name: &str, _value: &str) -> Result<(), String> {
        Err("this target has no controls".into())
    }

    /// Whether `draw` honours [`Layer::Scene`] and [`Layer::Light`].
    fn has_light_map(&self) -> bool {
        false
    }
}

impl<T: Screen + 'static> From<T> for Box<dyn Screen> {
    fn from(screen: T) -> Self {
        Box::new(screen)
    }
}
