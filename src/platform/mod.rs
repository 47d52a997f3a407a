//! Window, input, clock, saving and sound: the only place that knows desktop from web.

mod allocations;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod events;
mod input;
mod quality;
mod report;
mod speaker;
mod store;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
#[cfg(target_arch = "wasm32")]
use web as host;

pub use allocations::{CountingAllocator, allocations};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Mixer, SaveFile};
pub use host::{link_parameter, prefers_reduced_motion, share_seed, today};
pub use input::{Input, Key, Touch};
pub use quality::Quality;
pub use report::Report;
pub use speaker::Speaker;
pub use store::{Save, SaveNotice, Shelf, Store};
pub use viewport::Viewport;
pub use window::{NoDisplay, open_window};

/// The longest step that one frame may take, in seconds: a stall must not become a jump in the game's clock.
const LONGEST_STEP: f32 = 0.1;

/// A day in the player's own time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i32,
    /// 1 to 12.
    pub month: u32,
    /// 1 to 31.
    pub day: u32,
}

/// How soon the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// At the display's next refresh.
    Lively,
    /// Little or nothing moves, so frames may be skipped until the player does something.
    Still,
}

/// Whether the system's first language is Korean.
pub fn prefers_korean() -> bool {
    host::language_tag().split(['-', '_']).next().is_some_and(|language| language.eq_ignore_ascii_case("ko"))
}

/// Everything that a frame takes from the outside world. Make it inside [`open_window`].
pub struct Platform {
    pub input: Input,
    pub viewport: Viewport,
    /// Seconds to advance the game by: never long, and zero after an interruption.
    pub dt: f32,
    /// Seconds that really passed since the last frame began.
    pub frame_seconds: f32,
    /// The GPU lost its contents since the last frame. Textures made from pixels are back; everything that was drawn
    /// or streamed into a texture or buffer is blank, and must be made anew.
    pub graphics_lost: bool,
    pub quality: Quality,
    pub speaker: Speaker,
    events: events::Subscription,
    report: Option<Report>,
    frame_began: f64,
    rested: bool,
    draw_calls: Option<u32>,
}

impl Default for Platform {
    fn default() -> Self {
        Self::new()
    }
}

impl Platform {
    pub fn new() -> Self {
        let mut quality = Quality::new(host::adjustable_pixel_ratio());
        if link_parameter("quality").is_some_and(|value| value.eq_ignore_ascii_case("full")) {
            quality.pin_for_good();
        }
        host::count_draw_calls();
        Self {
            input: Input::default(),
            viewport: host::viewport(),
            dt: 0.0,
            frame_seconds: 0.0,
            graphics_lost: false,
            quality,
            speaker: Speaker::new(),
            events: events::Subscription::new(),
            report: host::is_watched().then(Report::default),
            frame_began: host::seconds(),
            rested: true,
            draw_calls: None,
        }
    }

    /// Brings the input, the viewport and the clock up to date.
    pub fn begin_frame(&mut self) {
        let now = host::seconds();
        self.frame_seconds = (now - self.frame_began) as f32;
        self.frame_began = now;
        self.viewport = host::viewport();
        self.graphics_lost = host::take_graphics_lost();
        self.draw_calls = host::take_draw_calls();

        self.input.start_frame();
        self.events.deliver(&mut self.input, host::pointer_units());
        self.dt = if self.input.interrupted { 0.0 } else { self.frame_seconds.clamp(0.0, LONGEST_STEP) };

        self.quality.set_display_ratio(host::adjustable_pixel_ratio());
        if !self.rested && !self.input.interrupted {
            self.quality.observe(self.frame_seconds);
        }
        host::limit_pixel_ratio(self.quality.pixel_ratio());
    }

    /// Shows the frame, and waits for the next.
    pub async fn end_frame(&mut self, pace: Pace) {
        self.rested = pace == Pace::Still && self.input.is_idle();
        if self.rested {
            host::rest(host::seconds() - self.frame_began);
        }
        macroquad::window::next_frame().await;
    }

    /// The GPU draw calls of the last whole frame, where they can be counted.
    pub fn draw_calls(&self) -> Option<u32> {
        self.draw_calls
    }

    /// Describes this frame to a test that drives the game from outside. `describe` runs only while one watches.
    pub fn report(&mut self, describe: impl FnOnce(&mut Report)) {
        let Some(report) = &mut self.report else { return };
        report.start_frame();
        report.point("size", self.viewport.size);
        report.rect("safe", self.viewport.safe);
        report.field("ratio", self.viewport.pixel_ratio);
        report.field("divisor", self.quality.map_divisor());
        report.field("allocations", allocations());
        report.field("draws", self.draw_calls.unwrap_or(0));
        report.field("sounds", self.speaker.played());
        if let Some(pointer) = self.input.pointer {
            report.point("pointer", pointer);
        }
        report.field("down", self.input.down);
        describe(report);
        host::publish(report.line());
    }
}
