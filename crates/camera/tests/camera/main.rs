//! The camera library, as a game sees it.

mod adventure;
mod allocations;
mod bounds;

mod calm;
mod classic;
mod edge_cases;
mod effects;
mod files;
mod framing;
mod library;
mod manual;
mod stage;
mod techniques;
mod zones;
