//! The window: drawing, input, sound and menus.
