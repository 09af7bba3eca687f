//! The settings file.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Settings;
use super::v1::{SettingsFile, VERSION};
use leadroom_camera::Problem;

/// Where settings are kept between runs, if anywhere.
#[derive(Default)]
pub struct Store {
    path: Option<PathBuf>,
    /// This window's settings when it last loaded or saved them.
    known: Settings,
}

enum Fault {
    Newer(u64),
    Damaged(String),
}

impl Store {
    /// In the platform's configuration folder.
    pub fn usual() -> Self {
        Self { path: place::usual(), ..Self::default() }
    }

    /// In this file.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: Some(path.into()), ..Self::default() }
    }

    /// The stored settings, or else the defaults and why. A file that cannot be used is never
    /// written over: a damaged one is set aside, and any other is left alone.
    pub fn load(&mut self) -> (Settings, Option<Problem>) {
        let stored = self.read();
        self.known = stored.clone().ok().flatten().unwrap_or_default();
        (self.known.clone(), stored.err())
    }

    /// Stores what has changed since this store last loaded or saved. Whatever another window or
    /// tab has stored meanwhile is kept.
    pub fn save(&mut self, settings: &Settings) -> Result<(), Problem> {
        if *settings == self.known {
            return Ok(());
        }
        let (before, stored) = (std::mem::replace(&mut self.known, settings.clone()), self.read());
        let file = match &stored {
            Ok(Some(stored)) => merged(stored.clone(), &before, settings),
            _ => json!(SettingsFile::from(settings)),
        };
        if let Some(path) = &self.path {
            place::write(path, format!("{file:#}\n"))?;
        }
        stored.map(drop)
    }

    /// `None` if there is no file. After an error, `path` is `None` unless it is safe to write.
    fn read(&mut self) -> Result<Option<Settings>, Problem> {
        let text = self.path.as_deref().and_then(place::read);
        let Some((path, text)) = self.path.take_if(|_| text.is_some()).zip(text) else {
            return Ok(None);
        };
        let unsaved = "until then, settings are not saved";
        let warning = match text.map(|text| parse(&text)) {
            Ok(Ok(settings)) => {
                self.path = Some(path);
                return Ok(Some(settings));
            }
            Ok(Err(Fault::Damaged(cause))) => match place::set_aside(&path) {
                Some(kept) => {
                    self.path = Some(path.clone());
                    let remedy = format!(
                        "they are back to the defaults, and the file is kept as {}",
                        kept.display()
                    );
                    Problem::warning(format!("the settings are damaged: {cause}"), remedy)
                }
                None => Problem::warning(cause, format!("mend or remove the file; {unsaved}")),
            },
            Ok(Err(Fault::Newer(version))) => Problem::warning(
                format!("the settings are of version {version}, and this leadroom reads {VERSION}"),
                format!("update leadroom; {unsaved}"),
            ),
            Err(problem) => {
                Problem::warning(problem.cause, format!("{}; {unsaved}", problem.remedy))
            }
        };
        Err(warning.in_file(path.display()))
    }
}

/// The file for `stored` with the changes that turned `before` into `after`.
fn merged(mut stored: Settings, before: &Settings, after: &Settings) -> Value {
    stored.keys.apply_changes(&before.keys, &after.keys);
    stored.buttons.apply_changes(&before.buttons, &after.buttons);
    let [mut file, before, after] = [&stored, before, after].map(|s| json!(SettingsFile::from(s)));
    for (name, value) in after.as_object().into_iter().flatten() {
        // The objects are the bindings, which were merged action by action.
        if !value.is_object() && *value != before[name] {
            file[name] = value.clone();
        }
    }
    file
}

fn parse(text: &str) -> Result<Settings, Fault> {
    let damaged = |error: serde_json::Error| Fault::Damaged(error.to_string());
    let file: serde_json::Map<String, Value> = serde_json::from_str(text).map_err(damaged)?;
    match file.get("version").map_or(Some(VERSION), Value::as_u64) {
        Some(version) if version > VERSION => Err(Fault::Newer(version)),
        Some(_) => {
            let file: SettingsFile = serde_json::from_value(file.into()).map_err(damaged)?;
            Ok(Settings::from(file).clamped())
        }
        None => Err(Fault::Damaged("`version` is not a whole number".to_owned())),
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod place {
    use super::{Path, PathBuf, Problem};
    pub use leadroom_level::replace_file as write;

    pub fn usual() -> Option<PathBuf> {
        Some(directories::ProjectDirs::from("", "", "leadroom")?.config_dir().join("settings.json"))
    }

    pub fn read(path: &Path) -> Option<Result<String, Problem>> {
        path.exists().then(|| leadroom_level::Files::disk().read_text(path))
    }

    pub fn set_aside(path: &Path) -> Option<PathBuf> {
        let mut names = (1..).map(|n: u32| path.with_extension(format!("damaged-{n}.json")));
        names.find(|name| !name.exists()).filter(|free| std::fs::rename(path, free).is_ok())
    }
}

/// On the web, a path is a name in the browser's local storage.
#[cfg(target_arch = "wasm32")]
mod place {
    use super::{Path, PathBuf, Problem};
    use crate::web::page;

    pub fn usual() -> Option<PathBuf> {
        Some("settings".into())
    }

    pub fn read(path: &Path) -> Option<Result<String, Problem>> {
        page::stored(&path.to_string_lossy()).filter(|text| !text.is_empty()).map(Ok)
    }

    pub fn write(path: &Path, text: String) -> Result<(), Problem> {
        page::store(&path.to_string_lossy(), &text);
        Ok(())
    }

    pub fn set_aside(path: &Path) -> Option<PathBuf> {
        let kept = path.with_extension("damaged");
        write(&kept, read(path)?.ok()?)
            .and_then(|()| write(path, String::new()))
            .ok()
            .map(|()| kept)
    }
}
