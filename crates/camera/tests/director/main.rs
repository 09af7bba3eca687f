//! The director as a game sees it: views, transitions and cutscenes.

mod cutscene_files;
mod cutscenes;
mod fly;
mod robustness;
mod saved;
mod saved_play;
mod set;
mod shaping;
mod steering;
mod transitions;
mod views;
