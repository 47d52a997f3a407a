//! Turns miniquad's raw events into [`Input`]. Polling would miss a tap shorter than a frame.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, simulate_mouse_with_touch};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::{Input, Key, Touch};

pub struct Subscription(usize);

impl Subscription {
    pub fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self(register_input_subscriber())
    }

    /// Raw positions come in `units` to a CSS pixel.
    pub fn deliver(&self, input: &mut Input, units: f32) {
        repeat_all_miniquad_input(&mut Translator { input, units }, self.0);
        // macroquad queues typed characters until someone takes them.
        clear_input_queue();
    }
}

struct Translator<'a> {
    input: &'a mut Input,
    units: f32,
}

impl Translator<'_> {
    fn position(&self, x: f32, y: f32) -> Vec2 {
        vec2(x, y) / self.units
    }

    fn button(&mut self, button: MouseButton, down: bool, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.input.mouse_button(down, self.position(x, y));
        }
    }
}

impl EventHandler for Translator<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.input.mouse_move(self.position(x, y));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Each system has its own unit for a notch.
        self.input.scroll -= y.clamp(-1.0, 1.0);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, true, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, false, x, y);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let touch = match phase {
            TouchPhase::Started => Touch::Began,
            TouchPhase::Moved => Touch::Moved,
            TouchPhase::Ended => Touch::Ended,
            TouchPhase::Cancelled => Touch::Cancelled,
        };
        self.input.touch(touch, id, self.position(x, y));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        let is_system_shortcut = mods.ctrl || mods.alt || mods.logo;
        match key_for(code) {
            Some(_) if is_system_shortcut => {}
            Some(Key::Tab) if mods.shift => self.input.key(Key::BackTab, true),
            Some(key) => self.input.key(key, true),
            None => {}
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let Some(key) = key_for(code) else { return };
        self.input.key(key, false);
        if key == Key::Tab {
            self.input.key(Key::BackTab, false);
        }
    }

    fn window_minimized_event(&mut self) {
        self.input.interrupt();
    }

    fn window_restored_event(&mut self) {
        // X11 takes the focus away and gives it back at once when it is set on the window under the pointer.
        self.input.interrupted = false;
    }
}

fn key_for(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left | KeyCode::A => Key::Left,
        KeyCode::Right | KeyCode::D => Key::Right,
        KeyCode::Up | KeyCode::W => Key::Up,
        KeyCode::Down | KeyCode::S => Key::Down,
        KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::F3 => Key::F3,
        KeyCode::H => Key::H,
        KeyCode::M => Key::M,
        KeyCode::P => Key::P,
        KeyCode::R => Key::R,
        _ => return None,
    })
}
