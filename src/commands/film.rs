//! `nightglint film`: a room won by the solver and its reward, as numbered PNGs.

use super::shot::{Subject, await_size, save_png, screen_picture};
use super::{Outcome, in_window};
use crate::platform::{Input, Viewport};
use crate::rules::{TICK, TICKS_PER_SECOND};
use crate::screens::{Autopilot, Gfx};
use clap::Args;
use macroquad::prelude::next_frame;
use std::path::PathBuf;

const REWARD_SECONDS: f32 = 4.0;
const LONGEST_SECONDS: u32 = 300;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// The folder for 0000.png, 0001.png and so on
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Save one frame in this many; the game runs at 60 a second
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=600))]
    every: u32,
}

pub fn run(Arguments { subject, out, every }: Arguments) -> Outcome {
    let mut game = subject.stage(&subject.shot())?;
    let (mut input, viewport) = (Input::default(), Viewport::new(subject.size.as_vec2(), 1.0));
    game.update(&input, &viewport, 0.0);
    let round = game.screen().round(&game.cx).ok_or_else(|| format!("`{}` is not a room", subject.target))?;
    let mut autopilot = Autopilot::new(round.play)?;
    std::fs::create_dir_all(&out).map_err(|cause| format!("cannot make {}: {cause}", out.display()))?;

    in_window(Some(subject.size), async move {
        let mut gfx = Gfx::new()?;
        await_size(subject.size).await?;
        for tick in 0..LONGEST_SECONDS * TICKS_PER_SECOND {
            autopilot.steer(&game, &mut input);
            game.update(&input, &viewport, TICK);
            if game.depth() > 0 && game.cx.time > REWARD_SECONDS {
                return Ok(());
            }
            if tick % every == 0 {
                game.draw(&mut gfx);
                save_png(&screen_picture(), &out.join(format!("{:04}.png", tick / every)))?;
                next_frame().await;
            }
        }
        Err(format!("`{}` was not won in {LONGEST_SECONDS} seconds", subject.target).into())
    })
}
