//! Layout, texts and controls.
