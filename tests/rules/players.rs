//! Ways to play a room other than by the solver's exact recording.

use crate::wait;
use fastrand::Rng;
use macroquad::prelude::{Vec2, vec2};
use nightglint::rules::*;
use std::rc::Rc;

/// Sweeps from one random place to the next for two minutes, at its own speed, pausing and tapping at random.
pub fn sweeper_wins(room: &Rc<Room>, seed: u64) -> bool {
    let mut rng = Rng::with_seed(seed);
    let mut play = Play::new(room.clone());
    let switches: Vec<usize> = room.switches().collect();
    let speed = 100.0 + 900.0 * rng.f32();
    let (mut at, mut goal, mut rest) = (room.start, room.start, 0);
    for _ in 0..120 * TICKS_PER_SECOND {
        if at != goal {
            at = at.move_towards(goal, speed * TICK);
        } else if rest > 0 {
            rest -= 1;
        } else {
            (goal, rest) = (vec2(rng.f32(), rng.f32()) * room.size, rng.u32(..TICKS_PER_SECOND));
            if let Some(&prop) = rng.choice(&switches).filter(|_| rng.bool()) {
                play.apply(Command::Tap(prop));
            }
        }
        play.apply(Command::Aim(at));
        play.tick();
        if play.ended().is_some() {
            break;
        }
    }
    play.phase() == Phase::Won
}

/// Holds the light right on each coin, follows one that moves, and backs off to `room.start` before a cat wakes.
pub fn pointer_wins(room: &Rc<Room>) -> bool {
    let mut play = Play::new(room.clone());
    for coin in (0..room.coins.len()).cycle().take(3 * room.coins.len()) {
        for _ in 0..2 * TICKS_PER_SECOND {
            if play.coins()[coin].taken.is_some() || play.cats().iter().any(|cat| cat.alarm > 0.8) {
                break;
            }
            play.apply(Command::Aim(play.coins()[coin].position));
            play.tick();
        }
        play.apply(Command::Aim(room.start));
        wait(&mut play, 2.5);
    }
    play.phase() == Phase::Won
}

/// The coins that the switches alone can take, tried in every setting with the light left where it began.
pub fn taken_by_switches_alone(room: &Room) -> Vec<bool> {
    let mut taken = vec![false; room.coins.len()];
    let settings: usize = room.props.iter().map(|prop| prop.stops.len()).product();
    for mut setting in 0..settings {
        let mut set = room.clone();
        for prop in &mut set.props {
            let count = prop.stops.len();
            prop.stops.rotate_left(setting % count);
            setting /= count;
        }
        let mut play = Play::new(set);
        play.apply(Command::Aim(room.start));
        wait(&mut play, 1.0);
        taken.iter_mut().zip(play.coins()).for_each(|(taken, coin)| *taken |= coin.taken.is_some());
    }
    taken
}

/// Does what the solver says with a hand that travels in straight lines at `speed`, shakes as it holds, and lets the
/// cat settle in any shadow on the way. Lightning is left out, since the steps are not timed for a slow hand.
pub fn follow_the_steps(room: &Room, speed: f32) -> Stars {
    let room = Rc::new(Room { storm: None, ..room.clone() });
    let mut rng = Rng::with_seed(1);
    let mut play = Play::new(room.clone());
    play.apply(Command::Aim(room.start));
    let travel = |play: &mut Play, goal: Vec2| {
        while play.aim() != goal {
            let is_settling = play.ended().is_none() && play.cats().iter().any(|cat| cat.alarm > 0.3 && !cat.lit);
            play.apply(Command::Aim(play.aim().move_towards(goal, if is_settling { 0.0 } else { speed * TICK })));
            play.tick();
        }
    };
    for step in solve(room.clone()).finish().unwrap().steps {
        if !room.has_motion() && play.cats().iter().any(|cat| cat.alarm > 0.0 && !cat.lit) {
            wait(&mut play, 3.0);
        }
        match step {
            Step::Tap { at, prop } => {
                travel(&mut play, at);
                assert!(play.ended().is_some() || play.switch_at(at) == Some(prop), "{}", room.name);
                play.apply(Command::Tap(prop));
                wait(&mut play, 0.45);
            }
            Step::Rest { at, .. } => {
                travel(&mut play, at);
                wait(&mut play, 3.0);
            }
            Step::Hold { coin, .. } if play.coins()[coin].taken.is_some() => {}
            Step::Hold { at, coin, from } => {
                let arrival = play.time() + play.aim().distance(at) / speed;
                wait(&mut play, from.map_or(0.0, |from| (from - arrival).rem_euclid(room.period)));
                travel(&mut play, at);
                for _ in 0..TICKS_PER_SECOND {
                    if play.coins()[coin].taken.is_none() {
                        let tremor = Vec2::from_angle(rng.f32() * std::f32::consts::TAU) * 0.7 * WOBBLE;
                        play.apply(Command::Aim(at + tremor));
                        play.tick();
                    }
                }
            }
        }
    }
    play.stars()
}
