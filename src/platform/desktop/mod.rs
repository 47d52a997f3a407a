//! The desktop's side of the platform.

mod draw_calls;
mod mixer;
mod output;
mod save_file;

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use chrono::Datelike;
use macroquad::conf::Conf;
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::window;

pub use draw_calls::{count_draw_calls, take_draw_calls};
pub use mixer::Mixer;
pub use output::Output;
pub use save_file::{SaveFile, shelf};

use super::{Date, NoDisplay, Viewport};

/// The window's events wait while it rests, so a rest must be too short to feel.
const RESTING_FRAME_SECONDS: f64 = 1.0 / 25.0;

pub fn run(mut conf: Conf, game: impl Future<Output = ()> + 'static) -> Result<(), NoDisplay> {
    conf.miniquad_conf.icon = icon();
    // miniquad panics when it cannot open a window, so panics are kept quiet until the game's first frame.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let (opened, has_opened) = std::sync::mpsc::channel();
    let game = async move {
        panic::set_hook(usual_hook);
        opened.send(()).expect("the receiver outlives the window");
        game.await;
    };
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, game))) {
        Ok(()) => Ok(()),
        Err(payload) if has_opened.try_recv().is_ok() => panic::resume_unwind(payload),
        Err(payload) => {
            drop(panic::take_hook());
            let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
            Err(NoDisplay { cause: message.unwrap_or("no OpenGL").trim_end_matches('!').replace('\n', " ") })
        }
    }
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(include_bytes!("../../../assets/web/icon-192.png")).ok()?.into_rgba8();
    let at = |side| image::imageops::thumbnail(&picture, side, side).into_raw();
    Some(Icon { small: at(16).try_into().ok()?, medium: at(32).try_into().ok()?, big: at(64).try_into().ok()? })
}

/// A clock that never runs backwards.
pub fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn rest(seconds_into_frame: f64) {
    std::thread::sleep(Duration::from_secs_f64((RESTING_FRAME_SECONDS - seconds_into_frame).max(0.0)));
}

pub fn viewport() -> Viewport {
    Viewport::of_framebuffer(window::dpi_scale())
}

pub fn pointer_units() -> f32 {
    window::dpi_scale()
}

pub fn take_graphics_lost() -> bool {
    false
}

/// A window's pixels are the system's to choose, so there is no ratio to give up.
pub fn adjustable_pixel_ratio() -> f32 {
    1.0
}

pub fn limit_pixel_ratio(_: f32) {}

/// Today, in the player's time zone.
pub fn today() -> Date {
    let now = chrono::Local::now();
    Date { year: now.year(), month: now.month(), day: now.day() }
}

pub fn language_tag() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

/// Whether the system's accessibility settings ask for less motion.
pub fn prefers_reduced_motion() -> bool {
    let (program, arguments, reduced): (_, &[&str], _) = if cfg!(target_os = "macos") {
        ("defaults", &["read", "com.apple.universalaccess", "reduceMotion"], "1")
    } else if cfg!(windows) {
        ("reg", &["query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], "0")
    } else {
        ("gsettings", &["get", "org.gnome.desktop.interface", "enable-animations"], "false")
    };
    let answer = Command::new(program).args(arguments).output();
    answer.is_ok_and(|answer| answer.stdout.trim_ascii_end().ends_with(reduced.as_bytes()))
}

/// A parameter of the link that opened the game. The desktop has no link.
pub fn link_parameter(_: &str) -> Option<String> {
    None
}

/// Copies the command that plays this seed.
pub fn share_seed(seed: u64) {
    window::clipboard_set(&format!("nightglint --seed {seed}"));
}

pub fn is_watched() -> bool {
    std::env::var_os("NIGHTGLINT_REPORT").is_some()
}

pub fn publish(line: &str) {
    if writeln!(std::io::stdout(), "{line}").is_err() {
        // Whoever was driving the game has gone.
        window::order_quit();
    }
}
