//! A tree's properties and the zone settings, numbered once when the tree is read, so that a running
//! camera can give them values without comparing any text.

use std::sync::LazyLock;

use super::node::{Argument, Source};
use crate::sense::facts::Name;
use crate::values::assignment::Assignment;
use crate::values::kind::Kind;
use crate::values::property::{modifier_settings, zone_settings};
use crate::want::leaves::Operand;
use crate::{Property, Units};

macro_rules! built_in {
    ($($name:ident)+) => {
        /// The properties and zone settings that the camera itself reads, by their names in files.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum BuiltIn { $($name),+ }

        const BUILT_IN: &[&str] = &[$(stringify!($name)),+];
    };
}

built_in! {
    Zoom OffsetX OffsetY Peek Smoothing
    Confine ConfineToShape Priority Blend Easing HandBack PixelSnap View
    Bounds Sides Freeze Hysteresis Mute
}

pub(crate) struct Setting {
    pub key: Name,
    pub kind: Kind,
    pub default: Assignment,
    pub mixing: Mixing,
}

/// How a modifier's value takes the place of the zone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mixing {
    /// By the modifier's weight.
    Weighted,
    /// At once, when the weight is a half.
    Switched,
    /// By a blend to another running tree, since the view would jump otherwise.
    Rebound,
}

/// Whether the zone setting of this name decides what confines the view.
pub(crate) fn is_about_confinement(key: Name) -> bool {
    static KEYS: LazyLock<[Name; 4]> =
        LazyLock::new(|| ["Confine", "ConfineToShape", "Bounds", "Sides"].map(Name::new));
    KEYS.contains(&key)
}

impl Setting {
    fn new(property: &Property) -> Self {
        let default = Assignment::new(&property.name, &property.default, Units::TILES);
        let (key, kind) = (default.key, property.kind);
        let mixing = match kind.limits() {
            _ if is_about_confinement(key) && !property.is_own => Mixing::Rebound,
            // A pixel grid between two others would be no use.
            Some(_) if key != Name::new("PixelSnap") => Mixing::Weighted,
            _ => Mixing::Switched,
        };
        Self { key, kind, default, mixing }
    }

    /// Those of a modifier itself.
    pub fn of_modifiers() -> &'static [Self] {
        static ALL: LazyLock<Vec<Setting>> =
            LazyLock::new(|| modifier_settings().iter().map(Setting::new).collect());
        &ALL
    }
}

/// Where a leaf's argument gets its value.
pub(crate) enum Feed {
    Fixed(Operand),
    /// The setting with this index, which must also suit the leaf's own kind.
    Setting(usize, Kind),
}

pub(crate) struct SettingTable {
    /// The tree's properties in order, then the zone settings that it does not declare.
    pub settings: Vec<Setting>,
    /// One for each of the tree's arguments.
    pub feeds: Vec<Feed>,
    built_in: [Option<usize>; BUILT_IN.len()],
}

impl SettingTable {
    pub fn new(properties: &[Property], arguments: &[Argument]) -> Self {
        let mut settings: Vec<Setting> = Vec::new();
        for setting in properties.iter().chain(zone_settings()).map(Setting::new) {
            if settings.iter().all(|known| known.key != setting.key) {
                settings.push(setting);
            }
        }
        let mut table = Self { settings, feeds: Vec::new(), built_in: [None; BUILT_IN.len()] };
        table.built_in = std::array::from_fn(|i| {
            let is_own =
                crate::values::property::find(properties, BUILT_IN[i]).is_some_and(|p| p.is_own);
            table.find(Name::new(BUILT_IN[i])).filter(|_| !is_own)
        });
        table.feeds = arguments.iter().map(|argument| table.feed(argument)).collect();
        table
    }

    fn feed(&self, argument: &Argument) -> Feed {
        match &argument.source {
            Source::Literal(value) => {
                let operand = Assignment::new("", value, Units::TILES).operand(argument.kind);
                Feed::Fixed(operand.unwrap_or_default())
            }
            Source::Expression(..) => Feed::Fixed(Operand::default()),
            Source::Term(name) => match self.find(Name::new(name)) {
                Some(index) => Feed::Setting(index, self.settings[index].kind),
                None => Feed::Fixed(Operand::default()),
            },
            Source::Property(name) => match self.find(Name::new(name)) {
                Some(index) => Feed::Setting(index, argument.kind),
                None => Feed::Fixed(Operand::default()),
            },
        }
    }

    #[inline]
    pub fn find(&self, key: Name) -> Option<usize> {
        self.settings.iter().position(|setting| setting.key == key)
    }

    /// `None` for a setting that this tree lacks.
    #[inline]
    pub fn index(&self, setting: BuiltIn) -> Option<usize> {
        self.built_in[setting as usize]
    }
}
