//! `nightglint shot`: one frame as a PNG.

use super::{Outcome, in_window, values};
use crate::platform::Viewport;
use crate::rules::{Language, Place, Room};
use crate::screens::{Game, Gfx, Layer, PlayScreen, Shot, open_target};
use clap::Args;
use image::{DynamicImage, ImageFormat, RgbImage, RgbaImage};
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
        Shot { controls: self.controls.clone(), language: self.language, ..Shot::default() }
    }

    pub fn stage(&self, shot: &Shot) -> Result<Game, String> {
        let path = Path::new(&self.target);
        shot.stage(|cx| match open_target(&self.target, cx) {
            Err(_) if path.extension().is_some() || path.exists() => {
                Ok(PlayScreen::new(Place::File, Room::load(path).map_err(|error| error.to_string())?).into())
            }
            named => named,
        })
    }
}

pub fn run(Arguments { subject, out, time, pointer, view }: Arguments) -> Outcome {
    let shot = Shot { time, pointer, layer: view, ..subject.shot() };
    let mut game = subject.stage(&shot)?;
    if let Some(folder) = out.parent().filter(|folder| *folder != Path::new("") && !folder.is_dir()) {
        return Err(format!("cannot write {}: there is no folder {}", out.display(), folder.display()).into());
    }
    shot.advance(&mut game, &Viewport::new(subject.size.as_vec2(), 1.0));
    in_window(Some(subject.size), async move {
        let mut gfx = Gfx::new()?;
        await_size(subject.size).await?;
        game.draw(&mut gfx);
        let picture = match view {
            Some(Layer::Light) => picture_of(gfx.lighting.light_map().get_texture_data()),
            _ => screen_picture(),
        };
        save_png(&picture, &out)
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

pub fn screen_picture() -> RgbImage {
    image::imageops::flip_vertical(&picture_of(get_screen_data()))
}

/// Drops the alpha, which means nothing in a finished picture.
fn picture_of(pixels: Image) -> RgbImage {
    let rgba = RgbaImage::from_raw(pixels.width.into(), pixels.height.into(), pixels.bytes);
    DynamicImage::from(rgba.expect("an image holds four bytes a pixel")).into_rgb8()
}

pub fn save_png(picture: &RgbImage, path: &Path) -> Outcome {
    let saved = picture.save_with_format(path, ImageFormat::Png);
    Ok(saved.map_err(|cause| format!("cannot write {}: {cause}", path.display()))?)
}
