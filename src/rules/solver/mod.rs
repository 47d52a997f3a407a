//! Searches places, switch settings and time with the game's own rules.

mod board;
mod grid;
mod hint;
mod player;
mod rating;
mod survey;

pub use grid::WOBBLE;
pub use hint::Hint;
pub(super) use rating::{Appraisal, appraise};

use super::play::stage::Stage;
use super::{Command, Job, Play, Room, Stars};
use board::Board;
use macroquad::prelude::Vec2;
use player::Player;
use std::fmt;
use std::rc::Rc;
use survey::Groups;

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// How hard its answers are to find: about 1 for the bedroom.
    pub difficulty: f32,
    /// What to do, as a person would be told it.
    pub steps: Vec<Step>,
    /// The same, exact to the tick.
    pub recording: Recording,
    /// What the recording wins.
    pub stars: Stars,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Put the light on the switch, tap it, and let it settle.
    Tap { at: Vec2, prop: usize },
    /// Hold the light where no cat minds it, until a moving shadow comes round or lightning has struck.
    Rest { at: Vec2, seconds: f32 },
    /// Hold the light until the coin is taken, beginning `from` seconds into the room's period if that matters.
    /// The coin may have come with an earlier one.
    Hold { at: Vec2, coin: usize, from: Option<f32> },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    /// Each command, after the number of ticks that come before it.
    pub commands: Vec<(u32, Command)>,
    /// Its whole length.
    pub ticks: u32,
}

impl Recording {
    /// Plays it from the start of a round.
    pub fn replay(&self, play: &mut Play) {
        let mut commands = self.commands.iter().peekable();
        for tick in 0..self.ticks {
            while let Some(&(_, command)) = commands.next_if(|command| command.0 == tick) {
                play.apply(command);
            }
            play.tick();
        }
    }
}

/// Why a room cannot be won. A coin is given by its index and its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsolvable {
    /// Nowhere gives it the light that it wants while every cat stays dark.
    OutOfReach { coin: usize, at: Vec2 },
    /// Some places do, but none survives a fingertip's wobble for long enough.
    TooFine { coin: usize, at: Vec2 },
    /// There is a place for the light, but playing through to it fails.
    NoWayThere { coin: usize, at: Vec2 },
    /// Lightning reaches a cat however the switches are set.
    NoShelter,
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (coin, at, why) = match *self {
            Unsolvable::OutOfReach { coin, at } => (coin, at, "no spot gives it its light and keeps the cat dark"),
            Unsolvable::TooFine { coin, at } => {
                (coin, at, "every spot that lights it is too small or too brief to hold")
            }
            Unsolvable::NoWayThere { coin, at } => {
                (coin, at, "the cat is disturbed on the way to the spot that lights it")
            }
            Unsolvable::NoShelter => return write!(f, "lightning wakes a cat however the switches are set"),
        };
        write!(f, "coin {} at [{}, {}] cannot be taken: {why}", coin + 1, at.x, at.y)
    }
}

impl std::error::Error for Unsolvable {}

/// Proves a room solvable by playing it, or says what stands in the way.
pub fn solve(room: impl Into<Rc<Room>>) -> Job<Result<Solution, Unsolvable>> {
    Job::new(solution(room.into()))
}

pub(super) async fn solution(room: Rc<Room>) -> Result<Solution, Unsolvable> {
    let mut stage = Stage::new(room.clone());
    let board = Board::of(&mut stage).await;
    let groups = survey::groups(&room);
    let surveys = survey::every_setting(&mut stage, &board, &groups, Groups::MAX).await;
    if let Some(group) = (0..groups.len()).find(|&group| surveys.iter().all(|survey| survey.spots[group].is_none())) {
        let (coin, at) = (groups[group][0], room.coins[groups[group][0]].position);
        let glimpsed = surveys.iter().any(|survey| survey.ease[group] > 0.0);
        return Err(if glimpsed { Unsolvable::TooFine { coin, at } } else { Unsolvable::OutOfReach { coin, at } });
    }
    if !board.shelters.contains(&true) {
        return Err(Unsolvable::NoShelter);
    }
    let mut player = Player::new(Play::on(stage), &board, &surveys);
    player.win(&groups).await.map_err(|coin| Unsolvable::NoWayThere { coin, at: room.coins[coin].position })?;
    let Player { play, steps, recording, .. } = player;
    let difficulty = rating::rate(&room, &board, groups, &surveys).iter().map(|appraisal| appraisal.difficulty).sum();
    Ok(Solution { difficulty, steps, recording, stars: play.stars() })
}
