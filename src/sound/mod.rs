//! Sounds made by code, as plain samples.
