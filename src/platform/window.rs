//! Opens the game's one window.

use std::fmt;

use macroquad::conf::Conf;
use macroquad::math::{UVec2, uvec2};
use macroquad::miniquad;

use super::host;

/// The window could not be opened. It reads as one sentence that says what to do.
#[derive(Debug)]
pub struct NoDisplay {
    pub(super) cause: String,
}

impl fmt::Display for NoDisplay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Nightglint found no display to open its window on ({}): run it from a desktop session with OpenGL, \
             or under `xvfb-run -a`, or play in a browser with `cargo xtask serve`.",
            self.cause
        )
    }
}

impl std::error::Error for NoDisplay {}

/// Runs `game` in a window: the player's, or one of exactly `pixels` that is only there to draw a picture in.
///
/// On the desktop this returns when the window closes. On the web it returns at once, and the page runs the frames.
pub fn open_window(pixels: Option<UVec2>, game: impl Future<Output = ()> + 'static) -> Result<(), NoDisplay> {
    let size = pixels.unwrap_or(uvec2(1280, 720)).as_ivec2();
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Nightglint".to_owned(),
        window_width: size.x,
        window_height: size.y,
        high_dpi: pixels.is_none(),
        window_resizable: pixels.is_none(),
        icon: None,
        platform: miniquad::conf::Platform { linux_wm_class: "nightglint", ..Default::default() },
        ..Default::default()
    };
    // Smooth-edged shapes have three indices to a vertex, so the default would split them into many draw calls.
    host::run(Conf { miniquad_conf, draw_call_index_capacity: 30_000, ..Default::default() }, game)
}
