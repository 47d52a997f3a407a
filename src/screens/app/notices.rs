//! Messages that show for a while and never take a tap.

use crate::ui::theme::ease_out;
use crate::ui::{TextStyle, Ui, text_width};
use std::collections::VecDeque;

const SIZE: f32 = 16.0;
const FADE_SECONDS: f32 = 0.25;
/// A notice gives way to the next after this long.
const SHORTEST_SECONDS: f32 = 2.5;
const MOST_WAITING: usize = 4;

#[derive(Default)]
pub struct Notices {
    /// The one showing comes first.
    queue: VecDeque<String>,
    age: f32,
}

impl Notices {
    pub fn post(&mut self, text: String) {
        if self.current() == Some(&text) {
            self.age = self.age.min(FADE_SECONDS);
        } else if !self.queue.contains(&text) && self.queue.len() < MOST_WAITING {
            self.queue.push_back(text);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.queue.front().map(String::as_str)
    }

    pub fn update(&mut self, ui: &mut Ui, dt: f32) {
        let Some(text) = self.queue.front() else { return };
        let reading = text_width(text, 1.0) * if self.queue.len() > 1 { 0.05 } else { 0.13 };
        let left = SHORTEST_SECONDS + reading - self.age;
        ui.opacity = ease_out(self.age.min(left) / FADE_SECONDS);
        ui.banner(text, TextStyle::new(SIZE));
        self.age += dt;
        if left <= 0.0 {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }
}
