//! Which control the pointer holds and which has the keyboard.

use super::marks::Mark;
use super::theme::{GOLD_TOP, fade};
use super::{Cut, Plate, View};
use macroquad::prelude::{IVec2, Rect, Vec2};
use std::fmt;

/// A control's name, with a number where there are many alike: `"claim"`, `("room", 3)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id(pub &'static str, pub Option<usize>);

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self(name, None)
    }
}

impl From<(&'static str, usize)> for Id {
    fn from((name, number): (&'static str, usize)) -> Self {
        Self(name, Some(number))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)?;
        self.1.map_or(Ok(()), |number| write!(out, ".{number}"))
    }
}

/// The mouse or the first finger, in points. A tap shorter than a frame is `pressed` and `released` at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// Where it is or last was; `None` until it is first used.
    pub position: Option<Vec2>,
    pub moved: bool,
    pub down: bool,
    /// Where it went down this frame.
    pub pressed: Option<Vec2>,
    /// Where it came up this frame. A cancelled touch never does.
    pub released: Option<Vec2>,
    pub is_finger: bool,
}

/// The keyboard this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keys {
    /// The arrow just pressed or repeated.
    pub step: IVec2,
    /// The arrows held down.
    pub held: Vec2,
    pub confirm: bool,
    pub back: bool,
    /// 1 for Tab, -1 with Shift.
    pub tab: i32,
}

/// A control on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub id: Id,
    pub rect: Rect,
    /// Left and right change its value and leave the focus where it is.
    slides: bool,
    hover: f32,
    press: f32,
    knob: Option<f32>,
}

/// What happened to a control this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    /// Tapped, clicked, or chosen with Enter.
    pub clicked: bool,
    /// The pointer went down on it and is not up yet, or came up this frame.
    pub held: bool,
    /// It has the keyboard, and the keyboard is in use.
    pub focused: bool,
    /// From 0 to 1, eased: the mouse is over it or it is focused.
    pub hover: f32,
    /// From 0 to 1, eased: it is pushed in.
    pub press: f32,
}

/// An immediate-mode interface that needs no window. Screens call its controls in `update`.
pub struct Ui {
    pub view: View,
    pub pointer: Pointer,
    pub keys: Keys,
    /// Multiplies everything shown from here on; 1 at the start of each frame.
    pub opacity: f32,
    pub(super) marks: Vec<Mark>,
    pub(super) words: String,
    /// A control was worked this frame.
    pub(super) worked: bool,
    /// The focus or a slider moved a step this frame.
    pub ticked: bool,
    controls: Vec<Control>,
    earlier: Vec<Control>,
    held: Option<Id>,
    focus: Option<Id>,
    preferred: Option<Id>,
    keyboard_in_use: bool,
    keys_taken: bool,
    /// The share of the way that eased values cover this frame.
    easing: f32,
}

impl Ui {
    pub fn new(view: View) -> Self {
        Self {
            view,
            pointer: Pointer::default(),
            keys: Keys::default(),
            opacity: 1.0,
            marks: Vec::new(),
            words: String::new(),
            worked: false,
            ticked: false,
            controls: Vec::new(),
            earlier: Vec::new(),
            held: None,
            focus: None,
            preferred: None,
            keyboard_in_use: false,
            keys_taken: false,
            easing: 0.0,
        }
    }

    /// Starts a frame that comes `dt` seconds after the last.
    pub fn begin(&mut self, view: View, pointer: Pointer, keys: Keys, dt: f32) {
        if !self.pointer.down {
            self.held = None;
        }
        (self.view, self.pointer, self.keys) = (view, pointer, keys);
        (self.opacity, self.worked, self.keys_taken, self.preferred) = (1.0, false, false, None);
        self.ticked = false;
        self.easing = 1.0 - (-22.0 * dt).exp();
        self.marks.clear();
        self.words.clear();
        std::mem::swap(&mut self.controls, &mut self.earlier);
        self.controls.clear();
        if let Some(position) = pointer.pressed {
            self.held = self.earlier.iter().rfind(|control| control.rect.contains(position)).map(|control| control.id);
            self.keyboard_in_use = false;
        }
    }

    /// Ends the frame: moves the focus and rings it. Returns whether any control was worked.
    pub fn end(&mut self) -> bool {
        let asked = self.keys.step != IVec2::ZERO || self.keys.tab != 0;
        let current = self.controls.iter().position(|control| Some(control.id) == self.focus);
        self.focus = match current {
            _ if self.keys_taken => None,
            Some(index) if self.keyboard_in_use => Some(self.controls[self.neighbour(index)].id),
            Some(_) if self.preferred.is_none() => self.focus,
            _ => self.preferred.or(self.controls.first().map(|control| control.id)),
        };
        self.ticked |= asked && current.is_some_and(|index| Some(self.controls[index].id) != self.focus);
        self.keyboard_in_use |= asked || self.keys.confirm || self.keys.back;
        if let Some(control) = self.controls.iter().find(|control| self.is_focused(control.id)) {
            let ring = control.rect.inset(-3.5);
            self.opacity = 1.0;
            self.plate(Plate::new(ring.inset(-2.0), 22.0, fade(GOLD_TOP, 0.35)).stroke(6.0).blur(5.0));
            self.plate(Plate::new(ring, 19.0, GOLD_TOP).stroke(2.5));
        }
        self.worked
    }

    /// Forgets the controls of a screen that has gone.
    pub fn forget_controls(&mut self) {
        (self.focus, self.held) = (None, None);
        self.controls.clear();
    }

    /// Gives `id` the keyboard unless the player has moved it elsewhere. Otherwise the first control has it.
    pub fn prefer(&mut self, id: impl Into<Id>) {
        self.preferred = Some(id.into());
    }

    /// Keeps arrows and Enter from the controls this frame, because the screen steers with them. Call it first.
    pub fn take_keys(&mut self) {
        (self.keys_taken, self.focus) = (true, None);
    }

    /// The pointer, unless it is busy with a control.
    pub fn free_pointer(&self) -> Option<Pointer> {
        self.held.is_none().then_some(self.pointer)
    }

    /// This frame's controls so far.
    pub fn controls(&self) -> &[Control] {
        &self.controls
    }

    /// The control that Enter would work.
    pub fn focus(&self) -> Option<Id> {
        self.focus
    }

    /// A control that the caller draws.
    pub fn hotspot(&mut self, id: impl Into<Id>, rect: Rect) -> Response {
        let response = self.interact(id.into(), rect, false);
        self.worked |= response.clicked;
        response
    }

    pub(super) fn interact(&mut self, id: Id, rect: Rect, slides: bool) -> Response {
        let over = self.pointer.position.is_some_and(|position| rect.contains(position));
        let (held, focused) = (self.held == Some(id), self.is_focused(id));
        let tapped = held && self.pointer.released.is_some_and(|position| rect.contains(position));
        let clicked = tapped || (self.keys.confirm && self.focus == Some(id));

        let fresh = Control { id, rect, slides, hover: 0.0, press: 0.0, knob: None };
        let earlier = *self.earlier.iter().find(|control| control.id == id).unwrap_or(&fresh);
        let hovered = focused || (over && !self.pointer.is_finger && !self.keyboard_in_use);
        let hover = self.ease(earlier.hover, f32::from(hovered));
        let press = if clicked || (held && over) { 1.0 } else { self.ease(earlier.press, 0.0) };
        self.controls.push(Control { hover, press, knob: earlier.knob, ..fresh });
        Response { clicked, held, focused, hover, press }
    }

    /// Where the latest control's knob is on its way to `goal`.
    pub(super) fn glide(&mut self, goal: f32) -> f32 {
        let knob = self.ease(self.controls.last().and_then(|control| control.knob).unwrap_or(goal), goal);
        if let Some(control) = self.controls.last_mut() {
            control.knob = Some(knob);
        }
        knob
    }

    fn ease(&self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.easing
    }

    fn is_focused(&self, id: Id) -> bool {
        self.keyboard_in_use && self.focus == Some(id)
    }

    /// The control that this frame's Tab or arrow leads to from control `index`.
    fn neighbour(&self, index: usize) -> usize {
        let (from, step) = (self.controls[index], self.keys.step);
        if self.keys.tab != 0 {
            return (index as i32 + self.keys.tab).rem_euclid(self.controls.len() as i32) as usize;
        }
        if step == IVec2::ZERO || (from.slides && step.y == 0) {
            return index;
        }
        let way = if step.y == 0 { Vec2::X * step.x as f32 } else { Vec2::Y * step.y as f32 };
        let cost = |to: &Control| {
            let offset = to.rect.center() - from.rect.center();
            let clear = offset.abs() - (to.rect.size() + from.rect.size()) / 2.0;
            let (ahead, aside) = (clear.dot(way.abs()), clear.dot(way.perp().abs()).max(0.0));
            (offset.dot(way) > 0.0 && ahead > -4.0).then(|| ahead + 1.5 * aside + 0.1 * offset.perp_dot(way).abs())
        };
        let costs = self.controls.iter().enumerate().filter_map(|(index, control)| Some((index, cost(control)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(index, |best| best.0)
    }
}
