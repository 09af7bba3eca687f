//! "Save as tree": the inspected tree, with its present values as the defaults.

use std::path::{Path, PathBuf};

use egui_macroquad::egui::{TextEdit, Ui};

use super::gui::{BAD, GOOD};
use leadroom_camera::{Camera, Problem};
use leadroom_level::Level;

#[derive(Default)]
pub(super) struct Saver {
    /// The file's name, once the user has typed one.
    typed: Option<String>,
    /// A file that is there already, and that a second click will replace.
    to_replace: Option<PathBuf>,
    outcome: Option<Result<String, Problem>>,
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
                } else if path.exists() && !replacing {
                    self.to_replace = Some(path.clone());
                    Err(Problem::warning("it exists", "replace it, or type another name")
                        .in_file(path.display()))
                } else {
                    save(&path, camera)
                });
            }
            if ui.add(TextEdit::singleline(&mut name).desired_width(190.0)).changed() {
                (self.typed, self.outcome) = (Some(name), None);
            }
        });
        match &self.outcome {
            Some(Ok(words)) => _ = ui.colored_label(GOOD, words),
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

fn save(path: &Path, camera: &Camera) -> Result<String, Problem> {
    let values = camera.properties().into_iter().map(|now| (now.property.name, now.value));
    let json = camera.tree().to_json_with(&values.collect::<Vec<_>>());
    cfg_select! {
        target_arch = "wasm32" => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            crate::web::page::download(&name, &json);
            Ok(format!("Downloaded {name}"))
        }
        _ => {
            leadroom_level::write_edit(path, json)?;
            Ok(format!("Saved {}", path.display()))
        }
    }
}
