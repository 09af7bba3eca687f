//! "Save as tree": the inspected tree, with its present values as the defaults.

use std::path::{Path, PathBuf};

use egui_macroquad::egui::{TextEdit, Ui};

use super::gui::{BAD, CAUTION, GOOD};
use leadroom_camera::{Camera, Problem, Value, names};
use leadroom_level::{Level, check_tree_name};

#[derive(Default)]
pub(super) struct Saver {
    /// The file's name, once the user has typed one.
    typed: Option<String>,
    /// A file that is there already, and that a second click will replace.
    to_replace: Option<PathBuf>,
    outcome: Option<Result<String, Problem>>,
    /// Which of the saved values the zone would beat.
    beaten: Option<String>,
}

impl Saver {
    pub fn show(&mut self, ui: &mut Ui, level: &Level, camera: &Camera) {
        let usual = || format!("my-{}", camera.tree().name().trim_start_matches("my-"));
        let mut name = self.typed.clone().unwrap_or_else(usual);
        ui.horizontal(|ui| {
            let path = destination(level, &name);
            let replacing = self.to_replace.as_ref() == Some(&path);
            let button = ui.button(if replacing { "Replace it" } else { "Save as tree" });
            if button.on_hover_text(path.display().to_string()).clicked() {
                self.to_replace = None;
                self.outcome = Some(if name.trim().is_empty() {
                    Err(Problem::error("the tree has no name", "type one"))
                } else if let Err(problem) = check_tree_name(&path, &level.trees, camera.tree()) {
                    Err(problem)
                } else if path.exists() && !replacing {
                    self.to_replace = Some(path.clone());
                    Err(Problem::warning("it exists", "replace it, or type another name")
                        .in_file(path.display()))
                } else {
                    self.beaten = beaten(camera, &values(camera));
                    save(&path, camera)
                });
            }
            if ui.add(TextEdit::singleline(&mut name).desired_width(190.0)).changed() {
                (self.typed, self.outcome) = (Some(name), None);
            }
        });
        match &self.outcome {
            Some(Ok(words)) => {
                ui.colored_label(GOOD, words);
                self.beaten.iter().for_each(|words| _ = ui.colored_label(CAUTION, words));
            }
            Some(Err(problem)) => _ = ui.colored_label(BAD, problem.to_string()),
            None => {}
        }
    }
}

/// A bare name goes where the map's zones will find it. A path is taken as it is.
fn destination(level: &Level, name: &str) -> PathBuf {
    let name = name.trim();
    let file = PathBuf::from(format!("{}.json", name.strip_suffix(".json").unwrap_or(name)));
    match level.path.parent() {
        _ if name.contains(std::path::is_separator) => file,
        Some(folder) if level.path.is_file() => folder.join("cameras").join(file),
        _ => Path::new("assets").join("cameras").join(file),
    }
}

/// A sentence that names the defaults of the running tree that the zone in charge beats, if any.
pub fn beaten_by_zone(camera: &Camera) -> Option<String> {
    let defaults = camera.tree().properties().iter().map(|p| (p.name.clone(), p.default.clone()));
    beaten(camera, &defaults.collect::<Vec<_>>())
}

fn beaten(camera: &Camera, defaults: &[(String, Value)]) -> Option<String> {
    let zone = camera.zone()?;
    let beats = |(name, default): &(String, Value)| {
        let (_, value) = zone.properties.iter().rfind(|(set, _)| names::same(set, name))?;
        let value = camera.tree().property(name)?.accept(value).ok()?;
        (value != *default).then(|| format!("{name} = {value}"))
    };
    let set: Vec<String> = defaults.iter().filter_map(beats).collect();
    let zone = if zone.name.is_empty() {
        "This zone".to_owned()
    } else {
        format!("The zone {}", zone.name)
    };
    (!set.is_empty()).then(|| format!("{zone} sets {}, and a zone beats the tree.", set.join(", ")))
}

fn values(camera: &Camera) -> Vec<(String, Value)> {
    camera.properties().into_iter().map(|now| (now.property.name, now.value)).collect()
}

fn save(path: &Path, camera: &Camera) -> Result<String, Problem> {
    let json = camera.tree().to_json_with(&values(camera));
    cfg_select! {
        target_arch = "wasm32" => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            crate::web::page::download(&name, &json);
            Ok(format!("Downloaded {name}"))
        }
        _ => {
            leadroom_level::replace_file(path, json)?;
            Ok(format!("Saved {}", path.display()))
        }
    }
}
