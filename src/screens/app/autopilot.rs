//! Plays the solver's recording through the real screens, with a mouse.

use super::Game;
use crate::platform::Input;
use crate::rules::{Command, Play, Recording, TICK, Unsolvable, solve};
use macroquad::prelude::Vec2;

/// How fast the mouse travels between two spots, in room units a second.
const GLIDE_SPEED: f32 = 620.0;

pub struct Autopilot {
    recording: Recording,
    /// The first command that has not been given.
    next: usize,
    tick: u32,
    /// Where nothing moves by itself there is time to travel, as a hand would. Elsewhere the mouse jumps.
    glides: bool,
}

impl Autopilot {
    /// For a round that has just begun.
    pub fn new(play: &Play) -> Result<Self, Unsolvable> {
        let room = play.room();
        let recording = solve(room.clone()).finish()?.recording;
        Ok(Self { recording, next: 0, tick: 0, glides: !room.has_motion() && room.storm.is_none() })
    }

    /// Sets `input` for the next update, which has to last one [`TICK`].
    pub fn steer(&mut self, game: &Game, input: &mut Input) {
        input.start_frame();
        let Some(round) = game.screen().round(&game.cx) else { return };
        let mut click = |at: Vec2, clicks: bool| {
            input.mouse_move(round.origin + at * round.scale);
            if clicks {
                input.mouse_button(true, round.origin + at * round.scale);
                input.mouse_button(false, round.origin + at * round.scale);
            }
        };
        let mut aim = round.play.aim();
        while let Some(&(_, command)) = self.recording.commands.get(self.next).filter(|command| command.0 <= self.tick)
        {
            match command {
                Command::Aim(goal) if self.glides && self.next > 0 && aim.distance(goal) > 1.0 => {
                    let stride = (aim.distance(goal) * 0.16 + 0.5).min(GLIDE_SPEED * TICK);
                    return click(aim + (goal - aim).clamp_length_max(stride), false);
                }
                Command::Aim(goal) => {
                    aim = goal;
                    // A mouse that has just come from another screen counts only once it clicks.
                    click(aim, self.next == 0 && round.play.switch_at(aim).is_none());
                }
                Command::Tap(_) => click(aim, true),
            }
            self.next += 1;
        }
        self.tick += 1;
    }
}
