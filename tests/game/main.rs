//! The game, played through its real physics on small maps.
#![cfg(feature = "app")]

mod manual;
