//! Names that people type: matched in any case and spelling, with a suggestion when none matches.

pub(crate) fn letters(name: &str) -> impl Iterator<Item = char> + '_ {
    name.chars()
        .filter(|&c| !matches!(c, '-' | '_') && !c.is_whitespace())
        .flat_map(char::to_lowercase)
}

/// Whether two spellings are one name, as `WindowFocus` and `window-focus` are.
pub fn same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// The form that all spellings of a name share, for use as a key.
pub fn fold(name: &str) -> String {
    letters(name).collect()
}

/// The words of a name in lower case: `mainPlayer` and `main_player` give `main`, `player`.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower = false;
    for c in name.chars() {
        if !c.is_alphanumeric() || (c.is_uppercase() && after_lower) {
            spaced.push(' ');
        }
        if c.is_alphanumeric() {
            spaced.extend(c.to_lowercase());
        }
        after_lower = c.is_lowercase() || c.is_numeric();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// A name as output shows it: `window-focus`.
pub fn kebab(name: &str) -> String {
    let words = words(name);
    if words.is_empty() { name.to_owned() } else { words.join("-") }
}

/// The known name that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 64;
    let typed: String = letters(name).take(LONGEST_COMPARED).collect();
    known
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&typed, &fold(candidate)), candidate))
        .filter(|(likeness, _)| *likeness > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

/// A remedy for an unknown name: the nearest match, or else the choices.
pub fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(name, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.is_empty() => "remove it".to_owned(),
        None => format!("use one of: {}", known.join(", ")),
    }
}
