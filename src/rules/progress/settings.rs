//! The player's choices.

use super::Look;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    #[default]
    English,
    Korean,
}

/// `None` follows the system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub language: Option<Language>,
    pub reduced_motion: Option<bool>,
    pub muted: bool,
    /// Never trade sharpness for speed.
    pub full_quality: bool,
    /// Show the frame time and the draw calls.
    pub overlay: bool,
    pub look: Look,
}
