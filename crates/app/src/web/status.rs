//! How the game stands: `Status` in `web/types.d.ts`.

use std::sync::{Arc, Weak};

use serde_json::{Value, json};

use super::Visit;
use super::file_kind::FileKind;
use super::pair::Scoreboard;
use crate::App;
use leadroom_level::{Content, Level};

/// Keeps the parts that are slow to work out.
#[derive(Default)]
pub struct Publisher {
    scoreboard: Scoreboard,
    /// The level that `choices` are of. Every change to the files makes a new one.
    level: Weak<Level>,
    choices: Value,
}

impl Publisher {
    pub fn status(&mut self, app: &App, visit: &Visit) -> Value {
        let (game, director) = (&app.session.game, app.session.game.director());
        if !self.level.ptr_eq(&Arc::downgrade(game.level())) {
            (self.level, self.choices) =
                (Arc::downgrade(game.level()), choices(game.level(), visit));
        }
        json!({
            "steps": game.steps(),
            "map": game.setup().map,
            "player": game.player(1.0).center,
            "camera": director.view().center,
            "size": director.view().size,
            "view": director.view_name(),
            "tree": director.camera().tree().name(),
            "locked": game.locked(),
            "lab": app.session.lab.is_open(),
            "error": app.screen.hud.notices.error.as_ref().or(visit.last_error.as_ref()),
            "paused": app.is_paused(),
            "fullscreen": app.settings.fullscreen,
            "overrides": director.camera().overrides().len(),
            "side_by_side": app.session.is_side_by_side(),
            "scripted": app.session.is_scripted(),
            "touring": visit.is_touring(),
            "can_dash": game.config().dash_speed > 0.0,
            "changed": visit.has_changed(app),
            "left_map": visit.left_map(),
            "forced": game.forced_tree().map(|tree| tree.name()),
            "beaten": game.forced_tree().and_then(|_| crate::beaten_by_zone(director.camera())),
            "pair": self.scoreboard.of(&app.session),
            "choices": self.choices,
        })
    }
}

fn choices(level: &Level, visit: &Visit) -> Value {
    let mut trees = level.trees.names();
    trees.sort();
    let maps = visit.shelf.uploads().filter(|upload| upload.kind == FileKind::Map);
    let (mut layers, mut ground) = (Vec::new(), Vec::new());
    for layer in level.layers.iter().filter(|layer| !matches!(layer.content, Content::Image { .. }))
    {
        if !layers.contains(&&layer.name) {
            layers.push(&layer.name);
        }
        ground.extend(layer.solid.then_some(&layer.name));
    }
    let maps: Vec<_> = maps.map(|map| &map.path).collect();
    json!({ "trees": trees, "maps": maps, "layers": layers, "ground": ground })
}
