//! Sheen on your own PNG: `cargo run --example sheen -- coin.png`.

use std::path::{Path, PathBuf};

use clap::Parser;
use macroquad::prelude::*;
use nightglint::sheen::{Band, Sheen, Shine};

const LARGEST_SIDE: u32 = 8192;

/// Sweeps the sheen over a PNG.
#[derive(Parser)]
#[command(allow_negative_numbers = true)]
struct Options {
    #[arg(value_name = "IN.png")]
    picture: PathBuf,
    /// Seconds into the animation.
    #[arg(long, default_value_t = 0.0, value_parser = finite)]
    time: f32,
    /// How far into its cycle the band starts, from 0 to 1.
    #[arg(long, default_value_t = Band::default().phase, value_parser = finite)]
    phase: f32,
    /// Half the band's width, as a share of the picture's longer side.
    #[arg(long, default_value_t = Band::default().width, value_parser = positive)]
    width: f32,
    /// At 1 a cycle takes 2.4 seconds.
    #[arg(long, default_value_t = Band::default().speed, value_parser = finite)]
    speed: f32,
    /// Saves one frame, with the band alone, and exits.
    #[arg(long, value_name = "OUT.png")]
    out: Option<PathBuf>,
}

async fn run(options: Options, picture: image::RgbaImage) -> Result<(), Box<dyn std::error::Error>> {
    let (width, height) = picture.dimensions();
    let texture = Texture2D::from_rgba8(width as u16, height as u16, &picture);
    let mut sheen = Sheen::new()?;
    let band = Band { time: options.time, phase: options.phase, width: options.width, speed: options.speed };

    if let Some(out) = options.out {
        let target = render_target(width, height);
        texture.set_filter(FilterMode::Nearest);
        sheen.copy_to(&target, &texture, band);
        let pixels = target.texture.get_texture_data().bytes;
        image::save_buffer_with_format(&out, &pixels, width, height, image::ColorType::Rgba8, image::ImageFormat::Png)
            .map_err(|error| format!("{}: {error}", out.display()))?;
        return Ok(());
    }
    loop {
        clear_background(Color::from_hex(0x1d1238));
        let screen = vec2(screen_width(), screen_height());
        let size = texture.size() * (screen / texture.size()).min_element() * 0.8;
        let area = Rect::new((screen.x - size.x) / 2.0, (screen.y - size.y) / 2.0, size.x, size.y);
        let band = Band { time: band.time + get_time() as f32, ..band };
        sheen.draw(&texture, &[Shine { band: Some(band), glint: true, ..Shine::new(area) }]);
        next_frame().await;
    }
}

fn load(path: &Path) -> image::ImageResult<image::RgbaImage> {
    let mut limits = image::io::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LARGEST_SIDE), Some(LARGEST_SIDE));
    let mut reader = image::io::Reader::open(path)?;
    reader.set_format(image::ImageFormat::Png);
    reader.limits(limits);
    Ok(reader.decode()?.into_rgba8())
}

fn finite(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|number: &f32| number.is_finite()).ok_or("it must be a finite number")
}

fn positive(text: &str) -> Result<f32, &'static str> {
    finite(text).ok().filter(|&number| number > 0.0).ok_or("it must be a number above 0")
}

fn fail(error: impl std::fmt::Display) -> ! {
    eprintln!("sheen: {error}");
    std::process::exit(1)
}

fn main() {
    let options = Options::parse();
    let picture =
        load(&options.picture).unwrap_or_else(|error| fail(format!("{}: {error}", options.picture.display())));
    macroquad::Window::new("Nightglint: sheen", async {
        run(options, picture).await.unwrap_or_else(|error| fail(error))
    });
}
