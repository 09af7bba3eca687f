//! The camera library, as a game sees it.

mod adventure;
mod allocations;
mod bounds;

mod feel;
mod foresight;
mod other_games;
mod stepped_input;
mod classic;
mod edge_cases;
mod effects;
mod expressions;
mod files;
mod framing;
mod in_play;
mod inspection;
mod library;
mod manual;
mod modifiers;
mod outlines;
mod own_leaves;
mod random_levels;
mod rooms;
mod recorder;
mod saved;
mod saved_scenes;
mod soft_targets;
mod stage;
mod techniques;
mod zones;
