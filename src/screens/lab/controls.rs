//! A page's controls. Each is stated once, and serves the interface and `shot --set`.

use crate::screens::Context;
use macroquad::prelude::Rect;

const MOST_OPTIONS: usize = 5;

#[derive(Clone, Copy)]
enum Kind {
    Toggle,
    Slider { least: f32, most: f32, step: f32 },
    Choice(&'static [&'static str]),
}

#[derive(Clone, Copy)]
pub struct Control {
    name: &'static str,
    kind: Kind,
    pub value: f32,
}

impl Control {
    /// It starts on.
    pub const fn toggle(name: &'static str) -> Self {
        Self { name, kind: Kind::Toggle, value: 1.0 }
    }

    pub const fn slider(name: &'static str, [least, most, step]: [f32; 3], value: f32) -> Self {
        Self { name, kind: Kind::Slider { least, most, step }, value }
    }

    pub const fn choice(name: &'static str, options: &'static [&'static str], chosen: usize) -> Self {
        Self { name, kind: Kind::Choice(options), value: chosen as f32 }
    }

    pub fn is_on(&self) -> bool {
        self.value != 0.0
    }

    /// The option picked, or nothing if it is not a choice.
    pub fn chosen(&self) -> &'static str {
        if let Kind::Choice(options) = self.kind { options[self.value as usize] } else { "" }
    }

    /// Whether it needs a whole row.
    pub fn is_wide(&self) -> bool {
        matches!(self.kind, Kind::Choice(options) if options.iter().any(|option| option.parse::<f32>().is_err()))
    }

    pub fn show(&mut self, cx: &mut Context, rect: Rect) {
        let text = |group: &str, name: &'static str| cx.texts.find(&[group, name]).unwrap_or(name);
        let label = text("lab.control", self.name);
        match self.kind {
            Kind::Toggle => {
                let mut on = self.is_on();
                cx.ui.toggle(self.name, rect, label, &mut on);
                self.value = on.into();
            }
            Kind::Slider { least, most, step } => {
                cx.ui.slider(self.name, rect, label, &mut self.value, least..=most, step);
            }
            Kind::Choice(options) => {
                let labels: [_; MOST_OPTIONS] =
                    std::array::from_fn(|n| options.get(n).map_or("", |it| text("lab.option", it)));
                let mut chosen = self.value as usize;
                cx.ui.choice(
                    self.name,
                    rect,
                    if self.is_wide() { "" } else { label },
                    &labels[..options.len()],
                    &mut chosen,
                );
                self.value = chosen as f32;
            }
        }
    }

    fn parse(&self, text: &str) -> Result<f32, String> {
        let among = |options: &[&str]| {
            let found = options.iter().position(|option| option.eq_ignore_ascii_case(text));
            found.map(|index| index as f32).ok_or_else(|| format!("it must be one of {}", options.join(", ")))
        };
        match self.kind {
            Kind::Toggle => among(&["off", "on"]),
            Kind::Choice(options) => among(options),
            Kind::Slider { least, most, .. } => {
                let number = text.parse().ok().filter(|number| (least..=most).contains(number));
                number.ok_or_else(|| format!("it must be a number from {least} to {most}"))
            }
        }
    }
}

/// The error says what would have been right.
pub fn set(controls: &mut [Control], name: &str, value: &str) -> Result<(), String> {
    let Some(control) = controls.iter_mut().find(|control| control.name.eq_ignore_ascii_case(name)) else {
        let names: Vec<_> = controls.iter().map(|control| control.name).collect();
        return Err(format!("there is no control `{name}`; this page has {}", names.join(", ")));
    };
    control.value = control.parse(value)?;
    Ok(())
}
