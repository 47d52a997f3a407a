//! The platform's logic, without a window.
#![cfg(feature = "game")]

mod input;
mod mixer;
mod quality;
mod save_file;
mod store;
