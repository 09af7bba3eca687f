//! Paths as maps write them.

use std::path::{Component, Path, PathBuf};

/// The path without `.`, and with each `..` taken back where it can be.
pub fn fold(path: &Path) -> PathBuf {
    let mut folded = PathBuf::new();
    for part in path.components() {
        let can_go_up = matches!(folded.components().next_back(), Some(Component::Normal(_)));
        match part {
            Component::CurDir => {}
            Component::ParentDir if can_go_up => drop(folded.pop()),
            part => folded.push(part),
        }
    }
    folded
}

/// The folder that holds `file`; empty for the current one.
pub fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// A folder as the system wants it, which does not take an empty path for the current one.
pub fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// The file that `written`, with slashes of either kind, names from inside the file `from`.
pub fn resolve(from: &Path, written: &str) -> PathBuf {
    fold(&folder(from).join(written.replace('\\', "/")))
}

/// Whether the name ends in `.extension`, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension))
}

/// The file's name without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

/// How the file `from`, which need not exist yet, names `file`: from its own folder, with `/`.
/// `None` unless `file` is on disk.
pub fn relative_path(from: &Path, file: &Path) -> Option<String> {
    let real_folder = |file: &Path| or_here(folder(file)).canonicalize().ok();
    let from = from.canonicalize().unwrap_or_else(|_| from.to_owned());
    let file = real_folder(file)?.join(file.file_name().filter(|_| file.is_file())?);
    let path = pathdiff::diff_paths(file, real_folder(&from)?)?;
    Some(path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
}
