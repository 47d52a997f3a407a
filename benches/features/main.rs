//! Times each feature of the library, and the solver, at a small and a large count. `cargo xtask bench` runs it and
//! lays out the lines of JSON that it prints. An argument picks the cases whose names contain it.

mod cases;

use std::hint::black_box;
use std::time::Instant;

use cases::{SIZE, Stage};
use macroquad::miniquad::{conf::Platform, gl::glFinish};
use macroquad::prelude::*;
use nightglint::light::{Lighting, Probe};
use nightglint::rules::{Place, Room, generate, solve};
use nightglint::sheen::{Band, Foil, Sheen, Shine};

const WARM_UP_FRAMES: usize = 5;
const FRAMES: usize = 40;

fn is_wanted(name: &str) -> bool {
    std::env::args().skip(1).find(|argument| !argument.starts_with('-')).is_none_or(|part| name.contains(&part))
}

fn report(name: &str, count: usize, mut milliseconds: Vec<f64>) {
    milliseconds.sort_by(f64::total_cmp);
    let (median, worst) = (milliseconds[milliseconds.len() / 2], milliseconds[milliseconds.len() - 1]);
    println!("{}", serde_json::json!({ "target": format!("{name}: {count}"), "median_ms": median, "worst_ms": worst }));
}

fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Whole frames: `draw`, presenting, and waiting for the GPU.
async fn time_frames(name: &str, count: usize, mut draw: impl FnMut(usize)) {
    let mut milliseconds = Vec::new();
    for frame in 0..WARM_UP_FRAMES + FRAMES {
        let start = Instant::now();
        draw(frame);
        next_frame().await;
        // SAFETY: called on the thread that owns the GL context.
        unsafe { glFinish() };
        milliseconds.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    report(name, count, milliseconds.split_off(WARM_UP_FRAMES));
}

async fn time_lighting() {
    let backdrop = Texture2D::from_image(&Image::gen_image_color(SIZE.x as u16, SIZE.y as u16, LIGHTGRAY));
    backdrop.set_filter(FilterMode::Nearest);
    for case in cases::ALL.iter().filter(|case| is_wanted(case.name)) {
        for count in case.counts {
            let (mut stage, mut lighting) = (Stage::new(), Lighting::new().unwrap());
            (case.build)(&mut stage, count);
            time_frames(case.name, count, |frame| {
                (case.step)(&mut stage, count, frame as f32 / 60.0);
                lighting.render(&stage.scene, &stage.camera).unwrap();
                let corner = stage.camera.target - SIZE / 2.0;
                lighting.draw_backdrop(&stage.camera, &backdrop, Rect::new(corner.x, corner.y, SIZE.x, SIZE.y));
            })
            .await;
        }
    }
}

async fn time_sheen() {
    let (mut sheen, texture) = (Sheen::new().unwrap(), Texture2D::from_image(cases::ring().image()));
    for (name, foil) in [("sheen, things", Foil::None), ("foil, things", Foil::Gilded)] {
        for count in [4, 500].into_iter().filter(|_| is_wanted(name)) {
            let place = |index: usize| Rect::new((index % 30) as f32 * 42.0, (index / 30) as f32 * 42.0, 40.0, 40.0);
            let mut shines: Vec<_> =
                (0..count).map(|index| Shine { foil, glint: true, ..Shine::new(place(index)) }).collect();
            time_frames(name, count, |frame| {
                for (index, shine) in shines.iter_mut().enumerate() {
                    shine.band =
                        Some(Band { time: frame as f32 / 60.0, phase: index as f32 * 0.37, ..Band::default() });
                }
                sheen.draw(&texture, &shines);
            })
            .await;
        }
    }
}

fn time_cpu() {
    let name = "1,000 queries, lights (and 4x the boxes)";
    for count in [6, 256].into_iter().filter(|_| is_wanted(name)) {
        let mut stage = Stage::new();
        stage.crowd(count, 4 * count);
        let probe = Probe::new(&stage.scene).unwrap();
        let queries = |_| timed(|| (0..1000).for_each(|_| _ = black_box(probe.at(stage.place()))));
        report(name, count, (0..20).map(queries).collect());
    }
    for room in [1, 12].into_iter().filter(|_| is_wanted("solver, room")) {
        let solved = |_| timed(|| assert!(solve(Room::house(room - 1).unwrap()).finish().is_ok()));
        report("solver, room", room, (0..5).map(solved).collect());
    }
    for depth in [0, 20].into_iter().filter(|_| is_wanted("generator, depth")) {
        let made = |seed| timed(|| _ = black_box(generate(Place::Run { seed, depth }).unwrap().finish()));
        report("generator, depth", depth as usize, (0..15).map(made).collect());
    }
}

fn main() {
    time_cpu();
    let conf = Conf {
        window_width: SIZE.x as i32,
        window_height: SIZE.y as i32,
        sample_count: 0,
        platform: Platform { swap_interval: Some(0), ..Default::default() },
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async {
        time_lighting().await;
        time_sheen().await;
    });
}
