//! Everything that is drawn by code.
