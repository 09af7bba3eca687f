//! The camera library, as a game sees it.

mod adventure;
mod allocations;
mod bounds;

mod classic;
mod edge_cases;
mod effects;
mod expressions;
mod feel;
mod feel_rules;
mod files;
mod foresight;
mod framing;
mod gravity;
mod guarantees;
mod in_play;
mod inspection;
mod library;
mod manual;
mod modifiers;
mod other_games;
mod outlines;
mod own_leaves;
mod random_play;
mod recorder;
mod rooms;
mod saved;
mod saved_scenes;
mod soft_targets;
mod stage;
mod stepped_input;
mod techniques;
mod together;
mod version_2_scenes;
mod zones;
