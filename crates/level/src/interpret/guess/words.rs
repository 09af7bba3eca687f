//! What the words in a name say about the thing that has it.

use leadroom_camera::names;

/// Things that are there only to be collided with.
pub const COLLISION: &[&str] = &[
    "collision",
    "collider",
    "collide",
    "collidable",
    "colision",
    "colisione",
    "kollision",
    "solid",
    "physic",
    "hitbox",
    "blocking",
    "blocked",
    "blocker",
    "impassable",
    "clip",
];
/// Things that are seen and stood on.
pub const GROUND: &[&str] = &[
    "ground", "platform", "wall", "terrain", "floor", "land", "block", "brick", "slope", "ramp",
    "ledge", "ceiling", "bridge", "obstacle", "pipe",
];
/// The edges of the world, when they are shapes.
pub const EDGES: &[&str] = &["bound", "boundary", "boundarie", "border"];
/// Things that hold the player only from above.
pub const ONE_WAY: &[&str] =
    &["oneway", "jumpthrough", "jumpthru", "passthrough", "dropthrough", "semisolid"];
/// Pictures behind the play.
pub const BEHIND: &[&str] = &[
    "background",
    "back",
    "backdrop",
    "bg",
    "sky",
    "cloud",
    "far",
    "parallax",
    "behind",
    "deco",
    "decor",
    "decoration",
    "decorative",
    "detail",
    "scenery",
    "prop",
    "shadow",
    "shading",
    "light",
    "overlay",
];
/// Pictures before the play, though in some maps they are the play.
pub const BEFORE: &[&str] = &["foreground", "fore", "front", "fg", "near", "above"];
/// The usual names of the layer that is played on.
pub const MAIN: &[&str] = &["main", "level", "world", "middle", "mid", "midground", "stage", "map"];
/// Things that are touched or entered rather than stood on.
pub const NOT_GROUND: &[&str] = &[
    "no",
    "non",
    "not",
    "coin",
    "gem",
    "item",
    "pickup",
    "collectible",
    "collectable",
    "key",
    "enemy",
    "enemie",
    "monster",
    "npc",
    "player",
    "spawn",
    "start",
    "exit",
    "goal",
    "checkpoint",
    "portal",
    "trigger",
    "sensor",
    "zone",
    "location",
    "marker",
    "path",
    "moving",
    "ladder",
    "water",
    "lava",
    "spike",
    "hazard",
    "death",
    "dead",
    "deadly",
    "kill",
    "damage",
    "trap",
    "camera",
];

/// A name as its words, each also without a number or a plural `s` at its end.
pub struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        const LONGEST: usize = 100;
        let words = names::words(&name.chars().take(LONGEST).collect::<String>());
        let words: Vec<&str> = words.iter().map(|w| w.trim_end_matches(char::is_numeric)).collect();
        // `Back Ground` is one word, and so is `one_way`.
        let mut joined = Vec::new();
        let mut rest = &words[..];
        while let [word, after @ ..] = rest {
            let pair = after.first().map(|next| format!("{word}{next}"));
            let is_one =
                |pair: &String| [ONE_WAY, BEHIND, BEFORE].iter().any(|l| l.contains(&&**pair));
            let pair = pair.filter(|pair| pair != word && is_one(pair));
            rest = &after[usize::from(pair.is_some())..];
            joined.push(pair.unwrap_or((*word).to_owned()));
        }
        Self(joined)
    }

    pub fn any(&self, list: &[&str]) -> bool {
        self.0.iter().any(|word| is_in(word, list))
    }

    /// Whether it names ground of any kind, and nothing that tells against it.
    pub fn is_ground(&self) -> bool {
        [COLLISION, GROUND, ONE_WAY].iter().any(|list| self.any(list)) && !self.is_not_ground()
    }

    /// Whether it names ground and says nothing else, as `Wall 2` does and `wall lamp` does not.
    pub fn is_only_ground(&self) -> bool {
        let fillers = &["", "is", "tile", "layer", "object"][..];
        let is_known = |word: &String| {
            [COLLISION, GROUND, ONE_WAY, fillers].iter().any(|list| is_in(word, list))
        };
        self.is_ground() && self.0.iter().all(is_known)
    }

    /// True of `oneway` and `JumpThroughPlatforms`, and not of `one way door`.
    pub fn is_one_way_ground(&self) -> bool {
        self.any(ONE_WAY) && self.is_only_ground()
    }

    pub fn is_not_ground(&self) -> bool {
        self.any(NOT_GROUND) || self.any(BEHIND)
    }
}

fn is_in(word: &str, list: &[&str]) -> bool {
    list.contains(&word) || word.strip_suffix('s').is_some_and(|word| list.contains(&word))
}
