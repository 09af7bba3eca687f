//! The platformer, without a window.
