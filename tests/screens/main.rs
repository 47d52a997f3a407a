//! The screens and the command line, driven without a window.

mod command_line;
mod layout;
mod player;
mod playing;
mod steering;
mod texts;
mod wandering;
