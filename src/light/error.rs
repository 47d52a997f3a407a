use std::fmt;

/// Why a scene or a setting could not be used as given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// One item holds a value that is negative, not finite or out of range.
    /// That item is left out, and the rest of the scene is still lit.
    BadItem {
        /// The list in the [`Scene`](super::Scene), such as `"lights"`.
        list: &'static str,
        /// The item's place in that list.
        index: usize,
        /// The field at fault, such as `"radius"`.
        field: &'static str,
    },
    /// A value outside the scene's lists is negative, not finite or out of range. It names the value.
    BadValue(&'static str),
    /// A list is longer than its limit. Nothing was updated.
    TooMany {
        /// The list in the [`Scene`](super::Scene), such as `"lights"`.
        list: &'static str,
        /// How many it holds.
        count: usize,
        /// How many it may hold.
        limit: usize,
    },
    /// The graphics driver refused a shader. It holds the driver's message.
    Shader(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const FAULT: &str = "is negative, not finite or out of range";
        match self {
            Self::BadItem { list, index, field } => write!(f, "{list}[{index}].{field} {FAULT}, so it was left out"),
            Self::BadValue(name) => write!(f, "{name} {FAULT}"),
            Self::TooMany { list, count, limit } => write!(f, "the scene has {count} {list}, and the limit is {limit}"),
            Self::Shader(message) => write!(f, "the graphics driver refused a shader: {message}"),
        }
    }
}

impl std::error::Error for Error {}
