//! One frame of the player's input, as plain data that needs no window.

use macroquad::math::{Vec2, vec2};

/// The keys that the game uses. Arrows and WASD are the same four, and Space is Enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Escape,
    Tab,
    /// Shift and Tab.
    BackTab,
    F3,
    H,
    M,
    P,
    R,
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Began,
    Moved,
    Ended,
    Cancelled,
}

/// The pointer and the keys. Positions are in CSS pixels from the top left.
///
/// The pointer is the mouse or the first finger down; other fingers are ignored until they are put down anew.
/// A tap shorter than a frame sets both `pressed` and `released`.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// Where the pointer is, or last was. `None` until it first appears.
    pub pointer: Option<Vec2>,
    /// Whether the pointer moved during this frame.
    pub moved: bool,
    pub down: bool,
    /// Where the pointer went down during this frame.
    pub pressed: Option<Vec2>,
    /// Where the pointer came up during this frame. A cancelled press is never released.
    pub released: Option<Vec2>,
    /// Whether the system took the press away during this frame.
    pub cancelled: bool,
    /// Whether the pointer is a finger.
    pub finger: bool,
    /// Wheel notches during this frame; positive scrolls down.
    pub scroll: f32,
    /// Keys that went down during this frame, in order. Held direction keys repeat.
    pub keys: Vec<Key>,
    /// Whether the tab was hidden, or the window lost the focus, since the last frame.
    pub interrupted: bool,
    /// One bit for each [`Key`] that is down.
    pub held: u16,
    /// The finger that is the pointer.
    pub finger_id: Option<u64>,
}

impl Input {
    /// Forgets what happened during the last frame, and keeps what is still held.
    pub fn start_frame(&mut self) {
        self.moved = false;
        self.pressed = None;
        self.released = None;
        self.cancelled = false;
        self.scroll = 0.0;
        self.keys.clear();
        self.interrupted = false;
    }

    pub fn key_pressed(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    pub fn key_held(&self, key: Key) -> bool {
        self.held & bit(key) != 0
    }

    /// Where the direction keys point: zero or a unit vector, y down. A key tapped within the frame counts.
    pub fn direction(&self) -> Vec2 {
        let amount = |key| f32::from(self.key_held(key) || self.key_pressed(key));
        vec2(amount(Key::Right) - amount(Key::Left), amount(Key::Down) - amount(Key::Up)).normalize_or_zero()
    }

    /// Whether the player is doing nothing at all.
    pub fn is_idle(&self) -> bool {
        !(self.moved || self.down || self.released.is_some() || self.scroll != 0.0)
            && self.keys.is_empty()
            && self.held == 0
    }

    pub fn mouse_move(&mut self, position: Vec2) {
        if self.finger_id.is_none() {
            self.finger = false;
            self.move_to(position);
        }
    }

    pub fn mouse_button(&mut self, down: bool, position: Vec2) {
        if self.finger_id.is_none() {
            self.mouse_move(position);
            self.set_down(down, position);
        }
    }

    pub fn touch(&mut self, touch: Touch, id: u64, position: Vec2) {
        if touch == Touch::Began && self.finger_id.is_none_or(|first| first == id) {
            self.finger_id = Some(id);
            self.finger = true;
            self.down = false;
        }
        if self.finger_id != Some(id) {
            return;
        }
        match touch {
            Touch::Began | Touch::Moved => {
                self.move_to(position);
                self.set_down(true, position);
            }
            Touch::Ended => {
                self.move_to(position);
                self.set_down(false, position);
                self.finger_id = None;
            }
            Touch::Cancelled => self.cancel_press(),
        }
    }

    /// A finger down and up again within this frame.
    pub fn tap(&mut self, position: Vec2) {
        self.touch(Touch::Began, 0, position);
        self.touch(Touch::Ended, 0, position);
    }

    pub fn key(&mut self, key: Key, down: bool) {
        if !down {
            self.held &= !bit(key);
            return;
        }
        let repeats = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
        if repeats || !self.key_held(key) {
            self.keys.push(key);
        }
        self.held |= bit(key);
    }

    /// The game lost the player's attention: whatever is held may come up unseen.
    pub fn interrupt(&mut self) {
        self.interrupted = true;
        self.held = 0;
        self.cancel_press();
    }

    fn move_to(&mut self, position: Vec2) {
        self.moved |= self.pointer != Some(position);
        self.pointer = Some(position);
    }

    fn set_down(&mut self, down: bool, position: Vec2) {
        match (self.down, down) {
            (false, true) => self.pressed = Some(position),
            (true, false) => self.released = Some(position),
            _ => {}
        }
        self.down = down;
    }

    fn cancel_press(&mut self) {
        if self.down {
            self.cancelled = true;
            // A whole tap earlier in this frame still counts.
            self.pressed = self.pressed.and(self.released);
        }
        self.down = false;
        self.finger_id = None;
    }
}

fn bit(key: Key) -> u16 {
    1 << key as u16
}
