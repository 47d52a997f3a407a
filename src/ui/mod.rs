//! Layout, texts and controls. Only the [`Pen`] needs a window.

mod button;
mod font;
mod icons;
mod layout;
mod marks;
mod options;
mod pen;
mod state;
mod style;
mod texts;
pub mod theme;
mod view;

pub use button::Button;
pub use font::{text_width, wrap};
pub use icons::Icon;
pub use layout::{Cut, GAP, TOUCH, around};
pub use pen::Pen;
pub use state::{Control, Id, Keys, Pointer, Response, Ui};
pub use style::{Plate, TextStyle};
pub use texts::{Filled, Texts};
pub use theme::Tone;
pub use view::View;
