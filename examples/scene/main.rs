//! Draws, saves or times a scene of lights and boxes from a JSON file. `docs/performance.md` gives the format.

mod file;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Parser;
use file::SceneFile;
use macroquad::miniquad::{conf::Platform, gl::glFinish};
use macroquad::prelude::*;
use nightglint::light::{self, Lighting, Probe, Scene};

const WARM_UP: (u32, Duration) = (5, Duration::from_secs(1));
const TIMED: (u32, Duration) = (120, Duration::from_secs(15));

/// Draws a scene of lights and boxes. With no option it plays until the window is closed.
#[derive(Parser)]
struct Options {
    /// The scene, as JSON.
    scene: PathBuf,
    /// Draws frames 0 to N in order, and stops there.
    #[arg(long, value_name = "N", conflicts_with = "bench")]
    frame: Option<u32>,
    /// Saves the last frame's light map, and exits.
    #[arg(long, value_name = "OUT.png")]
    light_map: Option<PathBuf>,
    /// Saves the last frame's picture, and exits.
    #[arg(long, value_name = "OUT.png")]
    shot: Option<PathBuf>,
    /// Times frames 0 to 119, prints a line of JSON, and exits.
    #[arg(long)]
    bench: bool,
    /// Gives every opaque box to the library as a sprite's alpha.
    #[arg(long)]
    sprites: bool,
}

struct Stage {
    file: SceneFile,
    scene: Scene,
    background: Texture2D,
    lighting: Lighting,
}

impl Stage {
    fn draw(&mut self, frame: u32) -> Result<(), Box<dyn Error>> {
        let size = vec2(self.file.width.into(), self.file.height.into());
        let camera = Camera2D { target: size / 2.0, zoom: 2.0 / size, ..Default::default() };
        self.file.move_to(frame, &mut self.scene);
        match self.lighting.render(&self.scene, &camera) {
            // `main` has named the first bad item, and the rest of the frame is good.
            Ok(()) | Err(light::Error::BadItem { .. }) => {}
            Err(error) => return Err(error.into()),
        }
        set_camera(&camera);
        self.lighting.draw_backdrop(&camera, &self.background, Rect::new(0.0, 0.0, size.x, size.y));
        self.lighting.draw_lit(&camera, || self.file.draw_boxes(frame));
        Ok(())
    }

    /// Draws frame 0 until warm, then times whole frames: moving, drawing, presenting and waiting for the GPU.
    /// Returns the last frame drawn.
    async fn bench(&mut self) -> Result<u32, Box<dyn Error>> {
        let (start, mut frames) = (Instant::now(), 0);
        while frames < WARM_UP.0 || start.elapsed() < WARM_UP.1 {
            self.draw(0)?;
            next_frame().await;
            frames += 1;
        }
        wait_for_gpu();

        let (start, mut frames) = (Instant::now(), 0);
        while frames < TIMED.0 && start.elapsed() < TIMED.1 {
            self.draw(frames)?;
            next_frame().await;
            frames += 1;
        }
        wait_for_gpu();
        let ms_per_frame = start.elapsed().as_secs_f64() * 1000.0 / f64::from(frames);
        let line = serde_json::json!({
            "peer": "nightglint", "scene": self.file.name, "ms_per_frame": ms_per_frame, "frames": frames,
        });
        println!("{line}");
        Ok(frames - 1)
    }
}

fn wait_for_gpu() {
    // SAFETY: called on the thread that owns the GL context.
    unsafe { glFinish() }
}

async fn run(options: Options, file: SceneFile, scene: Scene) -> Result<(), Box<dyn Error>> {
    let mut stage = Stage { background: file.background(), lighting: Lighting::new()?, file, scene };
    let exits = options.bench || options.light_map.is_some() || options.shot.is_some();
    let mut frame = if options.bench { stage.bench().await? } else { 0 };
    let last = options.frame.unwrap_or(if exits { frame } else { u32::MAX });
    stage.draw(frame)?;
    while frame < last || !exits {
        next_frame().await;
        frame = last.min(frame + 1);
        stage.draw(frame)?;
    }
    if let Some(path) = &options.light_map {
        save(&stage.lighting.light_map().get_texture_data(), false, path)?;
    }
    if let Some(path) = &options.shot {
        save(&get_screen_data(), true, path)?;
    }
    Ok(())
}

fn save(picture: &Image, bottom_up: bool, path: &Path) -> Result<(), String> {
    let pixels = image::RgbImage::from_fn(picture.width.into(), picture.height.into(), |x, y| {
        let y = if bottom_up { picture.height() - 1 - y as usize } else { y as usize };
        let [r, g, b, _] = picture.get_image_data()[y * picture.width() + x as usize];
        image::Rgb([r, g, b])
    });
    pixels.save_with_format(path, image::ImageFormat::Png).map_err(|error| format!("{}: {error}", path.display()))
}

fn fail(error: impl std::fmt::Display) -> ! {
    eprintln!("scene: {error}");
    std::process::exit(1)
}

fn main() {
    let options = Options::parse();
    let named = |error: &dyn Error| format!("{}: {error}", options.scene.display());
    let file = SceneFile::load(&options.scene).unwrap_or_else(|error| fail(named(&*error)));
    let scene = file.scene(options.sprites);
    match Probe::new(&scene) {
        Ok(_) => {}
        Err(error @ light::Error::BadItem { .. }) => eprintln!("scene: {}", named(&error)),
        Err(error) => fail(named(&error)),
    }
    let conf = Conf {
        window_title: format!("Nightglint: {}", file.name),
        window_width: file.width.into(),
        window_height: file.height.into(),
        window_resizable: false,
        sample_count: 0,
        platform: Platform { swap_interval: options.bench.then_some(0), ..Default::default() },
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async { run(options, file, scene).await.unwrap_or_else(|error| fail(error)) });
}
