//! The browser's side of the platform.

mod page;

use std::io;

use macroquad::conf::Conf;
use macroquad::math::Rect;
use macroquad::miniquad::{BufferSource, BufferType, BufferUsage};

use super::{Date, NoDisplay, Shelf, Viewport};
use crate::sound::SAMPLE_RATE;

pub fn run(conf: Conf, game: impl Future<Output = ()> + 'static) -> Result<(), NoDisplay> {
    macroquad::Window::from_config(conf, game);
    Ok(())
}

pub fn seconds() -> f64 {
    page::seconds()
}

pub fn rest(_: f64) {
    page::rest();
}

pub fn viewport() -> Viewport {
    let whole = Viewport::of_framebuffer(page::pixel_ratio());
    let [top, right, bottom, left] = [0, 1, 2, 3].map(|side| page::safe_inset(side));
    let safe = Rect::new(left, top, whole.size.x - left - right, whole.size.y - top - bottom);
    if safe.w > 0.0 && safe.h > 0.0 { Viewport { safe, ..whole } } else { whole }
}

/// `assets/web/scripts/input.js` has the same figure.
pub fn pointer_units() -> f32 {
    64.0
}

pub fn take_graphics_lost() -> bool {
    let restored = page::take_restored();
    if restored {
        // Deleting a buffer is the one way to make miniquad forget the vertex attributes that it believes are set.
        // SAFETY: nothing else holds macroquad's context between frames.
        let gpu = unsafe { macroquad::window::get_internal_gl() }.quad_context;
        let buffer = gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, BufferSource::empty::<u8>(4));
        gpu.delete_buffer(buffer);
    }
    restored
}

pub fn adjustable_pixel_ratio() -> f32 {
    page::display_ratio()
}

pub fn limit_pixel_ratio(limit: f32) {
    page::limit_pixel_ratio(limit);
}

/// The page counts from the start.
pub fn count_draw_calls() {}

pub fn take_draw_calls() -> Option<u32> {
    Some(page::take_draw_calls())
}

/// Today, in the player's time zone.
pub fn today() -> Date {
    let digits = page::today();
    Date { year: (digits / 10_000) as i32, month: digits / 100 % 100, day: digits % 100 }
}

pub fn language_tag() -> String {
    page::answer(page::text_language()).unwrap_or_default()
}

/// Whether the system's accessibility settings ask for less motion.
pub fn prefers_reduced_motion() -> bool {
    page::prefers_reduced_motion()
}

/// A parameter of the link that opened the game, as text that nobody has checked.
pub fn link_parameter(name: &str) -> Option<String> {
    page::answer(page::text_parameter(name.as_ptr(), name.len()))
}

/// Offers the link that plays this seed, through the share sheet or else the clipboard.
pub fn share_seed(seed: u64) {
    let seed = seed.to_string();
    page::share_seed(seed.as_ptr(), seed.len());
}

pub fn is_watched() -> bool {
    link_parameter("report").is_some()
}

pub fn publish(line: &str) {
    page::publish(line.as_ptr(), line.len());
}

/// Web Audio.
pub struct Output;

impl Output {
    pub fn open() -> Self {
        Self
    }

    pub fn load(&self, id: usize, samples: Vec<f32>) {
        page::sound_load(id, samples.as_ptr(), samples.len(), SAMPLE_RATE);
    }

    pub fn play(&self, id: usize) {
        page::sound_play(id);
    }

    pub fn silence(&self) {
        page::sound_silence();
    }
}

pub struct LocalStorage;

pub fn shelf() -> LocalStorage {
    LocalStorage
}

/// `localStorage` has no lock. A tab that is written over hears of it, and the store puts its earnings back.
impl Shelf for LocalStorage {
    fn lock(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn unlock(&mut self) {}

    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let length = page::text_save();
        succeeded(length != page::FAILED).map(|()| page::answer(length).map(String::into_bytes))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        succeeded(page::save_write(text.as_ptr(), text.len()))
    }

    fn set_aside(&mut self) -> io::Result<()> {
        succeeded(page::save_set_aside())
    }

    fn may_have_changed(&mut self) -> bool {
        page::save_changed()
    }
}

fn succeeded(success: bool) -> io::Result<()> {
    if success { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
}
