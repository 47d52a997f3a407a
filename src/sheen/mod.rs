//! Sheen and foil, masked by alpha.
