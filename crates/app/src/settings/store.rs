//! The settings file.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Settings;
use leadroom_camera::Problem;

const VERSION: u64 = 1;

/// Where settings are kept between runs, if anywhere.
#[derive(Default)]
pub struct Store {
    path: Option<PathBuf>,
}

enum Fault {
    Newer(u64),
    Damaged(String),
}

impl Store {
    /// In the platform's configuration folder.
    pub fn usual() -> Self {
        Self { path: place::usual() }
    }

    /// In this file.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: Some(path.into()) }
    }

    /// The stored settings, or else the defaults and why. A file that cannot be used is never
    /// written over: a damaged one is set aside, and any other is left alone.
    pub fn load(&mut self) -> (Settings, Option<Problem>) {
        let text = self.path.as_deref().and_then(place::read);
        let Some((path, text)) = self.path.take_if(|_| text.is_some()).zip(text) else {
            return (Settings::default(), None);
        };
        let unsaved = "until then, settings are not saved";
        let warning = match text.map(|text| parse(&text)) {
            Ok(Ok(settings)) => {
                self.path = Some(path);
                return (settings, None);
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
        (Settings::default(), Some(warning.in_file(path.display())))
    }

    /// Writes the file, whole or not at all.
    pub fn save(&self, settings: &Settings) -> Result<(), Problem> {
        #[derive(serde::Serialize)]
        struct File<'a> {
            version: u64,
            #[serde(flatten)]
            settings: &'a Settings,
        }
        let Some(path) = &self.path else { return Ok(()) };
        place::write(path, format!("{:#}\n", json!(File { version: VERSION, settings })))
    }
}

fn parse(text: &str) -> Result<Settings, Fault> {
    let damaged = |error: serde_json::Error| Fault::Damaged(error.to_string());
    let mut file: serde_json::Map<String, Value> = serde_json::from_str(text).map_err(damaged)?;
    match file.shift_remove("version").map_or(Some(VERSION), |version| version.as_u64()) {
        Some(version) if version > VERSION => Err(Fault::Newer(version)),
        Some(_) => serde_json::from_value(file.into()).map(Settings::tamed).map_err(damaged),
        None => Err(Fault::Damaged("`version` is not a whole number".to_owned())),
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod place {
    use super::{Path, PathBuf, Problem};
    pub use leadroom_level::write_edit as write;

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
