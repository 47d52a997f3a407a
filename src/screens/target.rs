//! Screens by name, for `shot`, `bench` and links.

use super::{Context, Screen, lab, rewards};

/// The screen that `target` names. It may fill the context's progress so that the screen has something to show.
pub fn open_target(target: &str, cx: &mut Context) -> Result<Box<dyn Screen>, String> {
    let name = target.to_ascii_lowercase();
    if name == "settings" {
        return Ok(super::SettingsScreen.into());
    }
    lab::target(&name).or_else(|| rewards::target(&name, cx)).ok_or_else(|| {
        let others = [rewards::TARGETS, lab::TARGETS].concat().join(", ");
        format!("there is no target `{target}`; the targets are {others}")
    })
}
