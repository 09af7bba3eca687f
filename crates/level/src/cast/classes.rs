//! The classes of Tiled object and their properties. The runtime, the demo, `check`, the
//! Tiled project's types and the manual all go by this table.

use leadroom_camera::names;

/// A class of Tiled object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Class {
    Spawn,
    Checkpoint,
    Ending,
    MovingPlatform,
    Hazard,
    Collectible,
    Door,
    Switch,
    Marker,
    Trigger,
    Sign,
    Talker,
    Enemy,
    Boss,
    Arena,
    Cue,
    Target,
    Effect,
    Rail,
    FlyStart,
    Ladder,
    LeapOfFaith,
}

/// What a designer needs to know of a class.
#[derive(Debug)]
pub struct ClassInfo {
    /// The class.
    pub class: Class,
    /// Its name in Tiled.
    pub name: &'static str,
    /// What it is for.
    pub description: &'static str,
    /// Its colour in Tiled, `#rrggbb`.
    pub color: &'static str,
    /// The width and height, in tiles, that it has when it is placed as a point.
    pub size: [f64; 2],
    /// Whether the player sees it.
    pub visible: bool,
    /// Its properties.
    pub fields: &'static [Field],
}

/// A property of a class.
#[derive(Debug)]
pub struct Field {
    /// Its name in Tiled.
    pub name: &'static str,
    /// Its type and default.
    pub kind: FieldKind,
    /// What it does, with its unit.
    pub description: &'static str,
}

/// The type of a property, with its default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldKind {
    /// A number: the default, and the least and greatest allowed.
    Number(f64, [f64; 2]),
    /// On or off.
    Bool(bool),
    /// Text.
    Text(&'static str),
    /// One of these words. The first is the default.
    Choice(&'static [&'static str]),
    /// Another object, of this class if one is given. The default is none.
    Object(Option<Class>),
}

impl Class {
    /// The class that Tiled calls `name`, in any spelling.
    pub fn named(name: &str) -> Option<Self> {
        CLASSES.iter().find(|info| names::same(info.name, name)).map(|info| info.class)
    }

    /// Its row of [`CLASSES`].
    pub fn info(self) -> &'static ClassInfo {
        &CLASSES[self as usize]
    }
}

/// The classes whose objects the map's reader should leave to the game.
pub fn cast_names() -> Vec<String> {
    let cast = CLASSES.iter().filter(|info| info.class != Class::Spawn);
    cast.map(|info| info.name.to_owned()).collect()
}

const FAR: f64 = 10_000.0;
const HOUR: f64 = 3600.0;

const fn number(name: &'static str, default: f64, range: [f64; 2], about: &'static str) -> Field {
    Field { name, kind: FieldKind::Number(default, range), description: about }
}

const fn flag(name: &'static str, default: bool, description: &'static str) -> Field {
    Field { name, kind: FieldKind::Bool(default), description }
}

const fn text(name: &'static str, default: &'static str, description: &'static str) -> Field {
    Field { name, kind: FieldKind::Text(default), description }
}

const fn choice(name: &'static str, words: &'static [&'static str], about: &'static str) -> Field {
    Field { name, kind: FieldKind::Choice(words), description: about }
}

const fn link(name: &'static str, class: Option<Class>, description: &'static str) -> Field {
    Field { name, kind: FieldKind::Object(class), description }
}

const FACING: Field = choice("Facing", &["right", "left"], "The way that it faces at first.");
const PATH: Field = link(
    "Path",
    None,
    "A polyline to go along and back, a polygon to go round, or any other object to go to and back.",
);
const SPEECH: Field = text(
    "Text",
    "",
    "What it says. A blank line starts a new page. `{jump}`, `{use}` and the like show the bound key.",
);
const FOCUS: Field =
    choice("Focus", &["midpoint", "object"], "What the camera looks at meanwhile.");
const INNER: Field =
    number("Inner", 0.0, [0.0, FAR], "Tiles from the player within which it pulls fully.");
const OUTER: Field = number(
    "Outer",
    0.0,
    [0.0, FAR],
    "Tiles beyond which it does not pull. 0 leaves both rings to the tree.",
);
const YAW: Field = number("Yaw", 0.0, [-360.0, 360.0], "Degrees turned to the right.");
const PITCH: Field = number("Pitch", 0.0, [-89.0, 89.0], "Degrees tilted up.");

/// Every class, in the order of [`Class`].
#[rustfmt::skip]
pub static CLASSES: &[ClassInfo] = &[
    ClassInfo {
        class: Class::Spawn, name: "Spawn", color: "#5fd068", size: [1.0, 2.0], visible: false,
        description: "Where the player's feet start.",
        fields: &[FACING],
    },
    ClassInfo {
        class: Class::Checkpoint, name: "Checkpoint", color: "#5fd068", size: [1.0, 2.0], visible: true,
        description: "Once passed, the player respawns at its foot. It also restores their hearts.",
        fields: &[number("Reach", 4.0, [0.0, FAR], "Tiles above its top within which a jump over it still counts.")],
    },
    ClassInfo {
        class: Class::Ending, name: "Ending", color: "#ffe066", size: [2.0, 3.0], visible: true,
        description: "Touching it ends the run, shows its time and offers to play again.",
        fields: &[text("Text", "The End", "The heading.")],
    },
    ClassInfo {
        class: Class::MovingPlatform, name: "MovingPlatform", color: "#c08552", size: [3.0, 0.5], visible: true,
        description: "A solid box that moves and carries the player.",
        fields: &[
            PATH,
            number("MoveX", 0.0, [-FAR, FAR], "With no `Path`: tiles to the right that it goes."),
            number("MoveY", 0.0, [-FAR, FAR], "With no `Path`: tiles down that it goes."),
            number("Speed", 3.0, [0.0, 30.0], "Tiles per second. It eases in and out at the ends."),
            number("Wait", 0.5, [0.0, HOUR], "Seconds of rest at each end."),
            number("Phase", 0.0, [0.0, 1.0], "The share of its round trip that is done at the start."),
            flag("OneWay", false, "Whether the player can jump up through it."),
        ],
    },
    ClassInfo {
        class: Class::Hazard, name: "Hazard", color: "#ff4d4d", size: [1.0, 0.5], visible: true,
        description: "Touching it sends the player back to the last checkpoint.",
        fields: &[],
    },
    ClassInfo {
        class: Class::Collectible, name: "Collectible", color: "#ffd23f", size: [0.8, 0.8], visible: true,
        description: "Taken by touch. Until then it is a `cue` target, which trees with attractors lean toward.",
        fields: &[number("Weight", 1.0, [0.0, 100.0], "How hard it pulls the view. 0 is not at all."), INNER, OUTER],
    },
    ClassInfo {
        class: Class::Door, name: "Door", color: "#4da6ff", size: [1.0, 3.0], visible: true,
        description: "Solid while shut. It slides open, or plays its tile's animation, and never closes on the player.",
        fields: &[
            number("CloseAfter", 0.0, [0.0, HOUR], "Seconds that it stays open, counted while the player has control. 0 is for ever."),
            flag("CloseWhenPassed", false, "Closes once the player has gone through, whatever `CloseAfter` says."),
            choice("Slide", &["up", "down", "left", "right"], "The way that it slides open."),
            flag("Open", false, "Whether it starts open."),
        ],
    },
    ClassInfo {
        class: Class::Switch, name: "Switch", color: "#4dd2ff", size: [1.0, 1.0], visible: true,
        description: "Opens a door, if the player is in range and faces it and the door is shut. It pops back when the door closes.",
        fields: &[
            link("Door", Some(Class::Door), "The door that it opens."),
            number("Range", 2.0, [0.0, FAR], "Tiles from its centre to the player's."),
            flag("Cutscene", false, "Whether the camera shows the switch, then the door, and comes back."),
            choice("Return", &["previous", "player"], "Where the camera comes back to: its pose before the scene, or the resting view on the player."),
            link("SwitchMarker", None, "Where the camera stands for the switch: a `Marker`."),
            link("DoorMarker", None, "Where the camera stands for the door: a `Marker`."),
            link("PlayerMarker", None, "Where the player's feet stand to press it."),
            flag("Cut", false, "Whether the first move is a cut."),
            text("Easing", "sigmoid", "The easing of the moves."),
        ],
    },
    ClassInfo {
        class: Class::Marker, name: "Marker", color: "#d98cff", size: [0.0, 0.0], visible: false,
        description: "A place for a cutscene's camera to look at.",
        fields: &[number("Zoom", 0.0, [0.0, FAR], "The camera's distance in tiles. 0 keeps the one it has."), YAW, PITCH],
    },
    ClassInfo {
        class: Class::Trigger, name: "Trigger", color: "#ff8cd9", size: [2.0, 4.0], visible: false,
        description: "An area that acts when the player enters it, or starts in it.",
        fields: &[
            text("Cutscene", "", "The cutscene to play: `NAME.json` or `cutscenes/NAME.json` beside the map, or a built-in one."),
            flag("Once", true, "Whether it acts only the first time."),
            link("Door", Some(Class::Door), "A door to open: at once, or when the cutscene sends the event `open`."),
            text("Flag", "", "A flag for trees to read, which is on while the player is inside."),
        ],
    },
    ClassInfo {
        class: Class::Sign, name: "Sign", color: "#e0c097", size: [1.0, 1.0], visible: true,
        description: "Read with `use`, under conversation focus and with the controls locked.",
        fields: &[
            SPEECH,
            number("Range", 2.0, [0.0, FAR], "Tiles from its centre to the player's."),
            flag("Caption", false, "Shows the text above it while the player is within three times `Range`, with nothing to press."),
            FOCUS,
        ],
    },
    ClassInfo {
        class: Class::Talker, name: "Talker", color: "#e0c097", size: [1.0, 2.0], visible: true,
        description: "A character to talk to, as a sign is read. The object's name is the speaker's.",
        fields: &[SPEECH, number("Range", 3.0, [0.0, FAR], "Tiles from its centre to the player's."), FOCUS],
    },
    ClassInfo {
        class: Class::Enemy, name: "Enemy", color: "#ff7a45", size: [1.0, 1.0], visible: true,
        description: "Walks to and fro, turning at walls and ledges, or flies along a `Path`. Its touch costs a heart.",
        fields: &[
            number("Speed", 2.0, [0.0, 30.0], "Tiles per second."),
            number("Health", 2.0, [1.0, 1000.0], "The shots that it takes."),
            number("Patrol", 4.0, [0.0, FAR], "The most tiles that it walks each way."),
            PATH,
            FACING,
        ],
    },
    ClassInfo {
        class: Class::Boss, name: "Boss", color: "#ff3d3d", size: [3.0, 3.0], visible: true,
        description: "Sleeps until the player enters its arena, then walks and leaps at them. Each landing sends a wave along the floor, to be jumped.",
        fields: &[
            number("Health", 24.0, [1.0, 1000.0], "The shots that it takes."),
            number("Speed", 2.5, [0.0, 30.0], "Tiles per second as it walks."),
            number("Shake", 0.6, [0.0, 10.0], "Tiles that a stomp shakes the view, close by, on the channel `boss`."),
            number("Radius", 30.0, [0.0, FAR], "Tiles at which a stomp is no longer felt."),
        ],
    },
    ClassInfo {
        class: Class::Arena, name: "Arena", color: "#b33636", size: [24.0, 12.0], visible: false,
        description: "While the player fights the bosses in this area (or, with none, its enemies), every door that touches it is shut. Victory opens the doors. The tree `combat` runs meanwhile, unless the zone in charge names a tree and is at most twice the arena's width and height.",
        fields: &[],
    },
    ClassInfo {
        class: Class::Cue, name: "Cue", color: "#ffe9a8", size: [0.0, 0.0], visible: false,
        description: "A `cue` target that cannot be taken: a view worth leaning toward.",
        fields: &[number("Weight", 1.0, [0.0, 100.0], "How hard it pulls the view."), INNER, OUTER],
    },
    ClassInfo {
        class: Class::Target, name: "Target", color: "#a8e6cf", size: [1.0, 1.0], visible: true,
        description: "A harmless thing, still or moving, that trees can frame along with the player.",
        fields: &[
            text("Group", "group", "The name under which trees find it."),
            number("Weight", 1.0, [0.0, 100.0], "How hard it pulls the view. The player pulls with 1."),
            number("Range", 24.0, [0.0, 48.0], "Tiles from the player within which it counts. Left unset, `co-op` keeps it beyond that while the zoom allows."),
            PATH,
            number("Speed", 3.0, [0.0, 30.0], "Tiles per second along the `Path`."),
        ],
    },
    ClassInfo {
        class: Class::Effect, name: "Effect", color: "#ffa64d", size: [2.0, 2.0], visible: false,
        description: "Jolts the camera when the player enters it, or at intervals.",
        fields: &[
            number("Every", 0.0, [0.0, HOUR], "Seconds between jolts, while the player is inside it or within `Radius`. 0 is on entering."),
            number("Shake", 0.0, [0.0, 10.0], "Tiles of shake."),
            number("Seconds", 0.6, [0.0, 60.0], "How long the shake lasts."),
            number("Radius", 0.0, [0.0, FAR], "Tiles from its centre at which the shake is no longer felt. 0 is the same everywhere."),
            text("Channel", "effect", "The kind of shake, by which a zone or a tree can `Mute` it."),
            number("KickX", 0.0, [-10.0, 10.0], "Tiles of kick to the right."),
            number("KickY", 0.0, [-10.0, 10.0], "Tiles of kick downward."),
            number("Punch", 0.0, [-0.9, 0.9], "Zoom punch, as a share of the zoom."),
            number("Roll", 0.0, [-90.0, 90.0], "Degrees of roll."),
        ],
    },
    ClassInfo {
        class: Class::Rail, name: "Rail", color: "#8c9eff", size: [0.0, 0.0], visible: false,
        description: "A polyline for the rail view to ride.",
        fields: &[
            text("Depth", "12", "Tiles in front of the plane of play: one number, or several with commas, spread over the nodes."),
            text("Height", "0", "Tiles above the line as drawn, likewise."),
        ],
    },
    ClassInfo {
        class: Class::FlyStart, name: "FlyStart", color: "#8c9eff", size: [0.0, 0.0], visible: false,
        description: "Where the fly camera starts. Without one it starts from the view that it leaves.",
        fields: &[
            number("Depth", 18.0, [-FAR, FAR], "Tiles in front of the plane of play."),
            YAW,
            PITCH,
            number("Fov", 53.13, [1.0, 170.0], "The vertical field of view in degrees."),
            number("Near", 0.1, [0.001, FAR], "The nearest distance drawn, in tiles."),
            number("Far", 4000.0, [1.0, 1e6], "The farthest distance drawn, in tiles."),
        ],
    },
    ClassInfo {
        class: Class::Ladder, name: "Ladder", color: "#c08552", size: [1.0, 4.0], visible: true,
        description: "Climbed with up and down by a player whose `climb_speed` is above 0. Its top is a one-way floor for them.",
        fields: &[],
    },
    ClassInfo {
        class: Class::LeapOfFaith, name: "LeapOfFaith", color: "#ffc857", size: [3.0, 3.0], visible: false,
        description: "Marks a blind jump as meant: the search for blind jumps skips each ledge whose edge is in this area.",
        fields: &[],
    },
];
