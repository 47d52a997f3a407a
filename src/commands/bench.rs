//! `nightglint bench`: times any target while the mouse sweeps over it, and prints one line of JSON.

use super::shot::{Subject, await_size};
use super::{Outcome, in_window};
use crate::platform::{Input, Key, Platform, Viewport, allocations};
use crate::screens::{Gfx, Shot, open_target};
use clap::Args;
use macroquad::prelude::{get_internal_gl, next_frame, vec2};
use std::time::Instant;

const STEP_SECONDS: f32 = 1.0 / 60.0;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// How many frames to time after the first
    #[arg(long, default_value_t = 240, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    frames: u32,
}

pub fn run(Arguments { subject, frames }: Arguments) -> Outcome {
    // A wrong target is reported before any window opens.
    subject.stage(&subject.shot())?;
    in_window(Some(subject.size), async move {
        let (mut platform, mut gfx) = (Platform::new(), Gfx::new()?);
        let (mut input, viewport) = (Input::default(), Viewport::new(subject.size.as_vec2(), 1.0));
        await_size(subject.size).await?;

        // A player comes to a screen from another, with the shaders compiled.
        let mut earlier = Shot::default().stage(|cx| open_target("run/1", cx))?;
        earlier.update(&input, &viewport, 0.0);
        earlier.draw(&mut gfx);
        finish_drawing();
        next_frame().await;

        // Opening takes two frames, of which the longer counts.
        let (mut began, mut opening) = (Instant::now(), 0f64);
        let mut game = subject.stage(&subject.shot())?;
        game.fade_in();
        for dt in [0.0, STEP_SECONDS] {
            game.update(&input, &viewport, dt);
            game.draw(&mut gfx);
            finish_drawing();
            opening = opening.max(began.elapsed().as_secs_f64());
            next_frame().await;
            began = Instant::now();
        }

        let mut samples = Vec::with_capacity(frames as usize);
        platform.begin_frame();
        for frame in 0..frames {
            let time = frame as f32 * STEP_SECONDS;
            input.start_frame();
            input.mouse_move(viewport.size * (0.5 + vec2(0.3 * (2.1 * time).sin(), 0.25 * (3.3 * time).sin())));
            // A woken cat would leave the light standing still, which is cheaper than play.
            input.key(Key::R, game.screen().round(&game.cx).is_some_and(|round| round.play.ended().is_some()));

            let (began, allocated) = (Instant::now(), allocations());
            game.update(&input, &viewport, STEP_SECONDS);
            game.draw(&mut gfx);
            finish_drawing();
            let (seconds, allocated) = (began.elapsed().as_secs_f64(), allocations() - allocated);
            next_frame().await;
            platform.begin_frame();
            samples.push([seconds * 1000.0, platform.draw_calls().map_or(0.0, f64::from), allocated as f64]);
        }

        let [times, draws, allocated] = [0, 1, 2].map(|column| {
            let mut values: Vec<f64> = samples.iter().map(|sample| sample[column]).collect();
            values.sort_by(f64::total_cmp);
            values
        });
        let middle = samples.len() / 2;
        println!(
            "{{\"target\":{:?},\"size\":[{},{}],\"frames\":{frames},\"median_ms\":{:.3},\"worst_ms\":{:.3},\
             \"opening_ms\":{:.3},\"draw_calls\":{},\"allocations\":{}}}",
            subject.target,
            subject.size.x,
            subject.size.y,
            times[middle],
            times[times.len() - 1],
            opening * 1000.0,
            draws[middle],
            allocated[middle],
        );
        Ok(())
    })
}

/// Waits until the GPU has done all that was asked of it.
fn finish_drawing() {
    // SAFETY: this runs on the window's thread, where the context is current, and keeps no reference to it.
    unsafe {
        get_internal_gl().flush();
        macroquad::miniquad::gl::glFinish();
    }
}
