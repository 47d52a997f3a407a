//! `nightglint shot`: one frame as a PNG.

use super::{Outcome, in_window, values};
use crate::platform::Viewport;
use crate::rules::Language;
use crate::screens::{Game, Gfx, Layer, Shot, open_target};
use clap::Args;
use macroquad::prelude::{Image, UVec2, Vec2, get_screen_data, next_frame};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// The PNG to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Seconds since the screen opened
    #[arg(long, value_name = "S", default_value_t = Shot::USUAL_TIME, value_parser = values::seconds)]
    #[arg(allow_hyphen_values = true)]
    time: f32,
    /// Where the mouse is, in the picture's pixels
    #[arg(long, value_name = "X,Y", value_parser = values::point, allow_hyphen_values = true)]
    pointer: Option<Vec2>,
    /// The bare picture with no interface; `light` is at the light map's own size
    #[arg(long, ignore_case = true)]
    view: Option<Layer>,
}

/// What to show, and how large.
#[derive(Args)]
pub struct Subject {
    /// room/1 to room/12, a room file, lab/PAGE, map, settings, reward or album
    pub target: String,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = values::size)]
    #[arg(allow_hyphen_values = true)]
    pub size: UVec2,
    /// Set a lab page's control, such as ambient=0.3; repeatable
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = values::control)]
    controls: Vec<(String, String)>,
    /// The language of the texts
    #[arg(long, default_value = "en", ignore_case = true)]
    language: Language,
}

impl Subject {
    pub fn shot(&self) -> Shot {
        Shot { time: 0.0, pointer: None, controls: self.controls.clone(), layer: None, language: self.language }
    }

    pub fn stage(&self, shot: &Shot) -> Result<Game, String> {
        shot.stage(|cx| open_target(&self.target, cx))
    }
}

pub fn run(Arguments { subject, out, time, pointer, view }: Arguments) -> Outcome {
    let shot = Shot { time, pointer, layer: view, ..subject.shot() };
    let mut game = subject.stage(&shot)?;
    shot.advance(&mut game, &Viewport::new(subject.size.as_vec2(), 1.0));
    in_window(Some(subject.size), async move {
        let mut gfx = Gfx::new()?;
        await_size(subject.size).await?;
        game.draw(&mut gfx);
        save_png(get_screen_data(), &out)
    })
}

/// Waits until the window has the size that it asked for.
pub async fn await_size(size: UVec2) -> Outcome {
    let actual = || Vec2::from(macroquad::miniquad::window::screen_size()).as_uvec2();
    for _ in 0..30 {
        if actual() == size {
            return Ok(());
        }
        next_frame().await;
    }
    Err(format!("--size {}x{}: this display allows a window of only {}x{}", size.x, size.y, actual().x, actual().y)
        .into())
}

/// Saves pixels read from the GPU, whose rows run upwards and whose alpha means nothing.
pub fn save_png(pixels: Image, path: &Path) -> Outcome {
    let rgba = image::RgbaImage::from_raw(pixels.width.into(), pixels.height.into(), pixels.bytes);
    let picture = image::DynamicImage::from(rgba.ok_or("the GPU returned too few pixels")?).flipv().into_rgb8();
    let saved = picture.save_with_format(path, image::ImageFormat::Png);
    Ok(saved.map_err(|cause| format!("cannot write {}: {cause}", path.display()))?)
}
