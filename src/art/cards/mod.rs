//! The cards of the album.
