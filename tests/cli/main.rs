//! The program as a user runs it: its output, its messages and its exit statuses.
#![cfg(feature = "app")]

mod compare;
mod follow;
mod manual;
mod map;
mod outputs;
mod recordings;
mod released_paths;
mod score;
mod support;
mod tune;
mod usage;
