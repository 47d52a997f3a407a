//! Turns the mouse, a finger or the keys into the rules' commands.

use super::layout::Layout;
use crate::rules::{Command, Phase, Play};
use crate::ui::{Pointer, Ui};
use macroquad::prelude::Vec2;

/// How far above a fingertip the light floats, in points.
pub const LIFT: f32 = 44.0;
/// How far a finger may drift during a tap, in points.
const SLACK: f32 = 14.0;
/// The click that leads to a round often leaves the mouse over the cat. It counts once it has gone this far, and the
/// player has had this long to see the room.
const WAKING_DISTANCE: f32 = 28.0;
const LOOKING_SECONDS: f32 = 0.5;
/// Arrow keys start slowly, for fine moves, and speed up. In room units a second.
const SLOWEST: f32 = 70.0;
const FASTEST: f32 = 300.0;
const SECONDS_TO_FASTEST: f32 = 0.45;

#[derive(Clone, Copy, Default)]
enum Grip {
    #[default]
    Free,
    /// The mouse was left here by the click that led to this round.
    Resting(Vec2),
    /// A finger went down here on this switch. Lifting it is a tap, and dragging it takes the light along.
    OnSwitch(Vec2, usize),
    /// The finger that is down was put there for something else.
    Spent,
}

#[derive(Default)]
pub struct Steering {
    grip: Grip,
    age: f32,
    keys_held_for: f32,
}

impl Steering {
    /// For a round that begins while the pointer is still where it was needed for something else.
    pub fn after(pointer: Pointer) -> Self {
        let grip = match pointer.position {
            Some(_) if pointer.is_finger => Grip::Spent,
            Some(position) => Grip::Resting(position),
            None => Grip::Free,
        };
        Self { grip, ..Self::default() }
    }

    pub fn steer(&mut self, play: &mut Play, ui: &Ui, layout: &Layout, dt: f32) {
        self.age += dt;
        if let Some(pointer) = ui.free_pointer()
            && let Some(position) = pointer.position
        {
            match pointer.is_finger {
                true => self.finger(play, pointer, position, layout, ui.view.size.y),
                false => self.mouse(play, pointer, position, layout),
            }
        }

        self.keys_held_for = if ui.keys.held == Vec2::ZERO { 0.0 } else { self.keys_held_for + dt };
        if ui.keys.held != Vec2::ZERO {
            let speed = SLOWEST + (FASTEST - SLOWEST) * (self.keys_held_for / SECONDS_TO_FASTEST).min(1.0);
            play.apply(Command::Aim(play.aim() + ui.keys.held * speed * dt));
        }
        if ui.keys.confirm
            && let Some(switch) = play.nearest_switch()
        {
            play.apply(Command::Tap(switch));
        }
    }

    fn mouse(&mut self, play: &mut Play, pointer: Pointer, position: Vec2, layout: &Layout) {
        let stirred = match self.grip {
            Grip::Resting(at) => {
                at.distance(position) > WAKING_DISTANCE
                    && (self.age > LOOKING_SECONDS || play.phase() != Phase::Waiting)
            }
            _ => pointer.moved,
        };
        if stirred || pointer.pressed.is_some() {
            self.grip = Grip::Free;
            play.apply(Command::Aim(layout.to_room(position)));
        }
        if let Some(switch) = pointer.pressed.and_then(|at| play.switch_at(layout.to_room(at))) {
            play.apply(Command::Tap(switch));
        }
    }

    fn finger(&mut self, play: &mut Play, pointer: Pointer, position: Vec2, layout: &Layout, screen_height: f32) {
        if let Some(at) = pointer.pressed {
            self.grip = play.switch_at(layout.to_room(at)).map_or(Grip::Free, |switch| Grip::OnSwitch(at, switch));
        }
        match self.grip {
            Grip::OnSwitch(at, _) if at.distance(position) > SLACK => self.grip = Grip::Free,
            Grip::OnSwitch(_, switch) if pointer.released.is_some() => play.apply(Command::Tap(switch)),
            _ => {}
        }
        if matches!(self.grip, Grip::Free) && (pointer.down || pointer.released.is_some()) {
            // Near the screen's edge the light sinks to the finger, or the floor would be out of reach.
            let lift = LIFT.min(screen_height - position.y);
            play.apply(Command::Aim(layout.to_room(position - Vec2::Y * lift)));
        }
    }
}
