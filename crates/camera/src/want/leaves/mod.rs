//! The leaves that trees are built from. Each is declared once, with `leaves!`; the reader, the
//! schema and the manual all work from those declarations.

use crate::Value;
use crate::sense::facts::Name;
use crate::values::assignment::SharedPoints;
use crate::values::kind::Kind;
use crate::want::blackboard::{LeafContext, Length};

/// Declares a table of leaves. Each is written like a function:
///
/// ```text
/// /// What it does, for the manual.
/// Action + Lead look_up(ctx, axis: Axes, by: Length = "2") { ctx.memory.lead[axis] = … }
/// ```
///
/// It starts with its [`Role`] and any [`Need`]s. `ctx` is the [`LeafContext`]. Each parameter's type
/// is one of those in [`param`], and its default is written as in a tree file. The body of a
/// leaf that can fail gives a `bool`.
macro_rules! leaves {
    ($(
        $(#[doc = $about:literal])+
        $role:ident $(+ $need:ident)* $name:ident($ctx:ident $(,
            $(#[doc = $param_about:literal])*
            $param:ident: $kind:ident $(= $default:literal)?
        )* $(,)?) $body:block
    )+) => {
        pub(super) const LEAVES: &[super::LeafKind] = &[$(super::LeafKind {
            name: stringify!($name),
            about: concat!($($about),+).trim_ascii(),
            role: super::Role::$role,
            needs: &[$(super::Need::$need),*],
            params: &[$(super::Param {
                name: stringify!($param),
                about: concat!($($param_about),*).trim_ascii(),
                kind: <super::param::$kind as super::param::Read>::KIND,
                default: leaves!(@default $($default)?),
            }),*],
            run: |$ctx, operands| {
                let [$($param),*] = operands else { return false };
                $(let $param = <super::param::$kind as super::param::Read>::read($param);)*
                super::Outcome::succeeded($body)
            },
        }),+];
    };
    (@default) => { None };
    (@default $default:literal) => { Some($default) };
}

mod conditions;
mod custom;
mod extras;
mod follow;
mod foresee;
mod frame;
mod group;
mod lead;
pub(crate) mod param;
mod rail;
mod smooth;

pub(crate) use custom::CustomLeaf;
pub use custom::Leaf;

/// The built-in leaves, under the manual's headings.
pub(crate) const GROUPS: [(&str, &[LeafKind]); 8] = [
    ("Conditions", conditions::LEAVES),
    ("Following", follow::LEAVES),
    ("Looking ahead", lead::LEAVES),
    ("Foreseeing", foresee::LEAVES),
    ("Smoothing", smooth::LEAVES),
    ("Framing", frame::LEAVES),
    ("Several players", group::LEAVES),
    ("Effects and signals", extras::LEAVES),
];

pub(crate) fn all() -> impl Iterator<Item = &'static LeafKind> {
    GROUPS.into_iter().flat_map(|(_, leaves)| leaves)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Changes nothing, and succeeds or fails.
    Condition,
    /// Acts. It fails only if there is nothing to act on.
    Action,
}

/// What the camera has to know of a leaf before it runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// It keeps a memory of its own.
    Slot,
    /// It sets the lead on its axis.
    Lead,
    /// It reads the zone's box.
    Region,
    /// It replaces the base smoothing on its axis.
    Smoothing,
    /// It works on y alone.
    Height,
    /// It lets the subject out of view.
    Leave,
    /// It reads the foreseen path.
    Path,
    /// It steers.
    Steering,
}

pub(crate) struct LeafKind {
    pub name: &'static str,
    pub about: &'static str,
    pub role: Role,
    pub needs: &'static [Need],
    pub params: &'static [Param],
    pub run: fn(&mut LeafContext, &[Operand]) -> bool,
}

pub(crate) struct Param {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    /// As a person would type it. `None` makes the parameter required.
    pub default: Option<&'static str>,
}

/// A parameter's value, ready for use. Only the fields of its kind are set.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Operand {
    /// Also holds plain numbers, and switches as 0 or 1.
    pub length: Length,
    pub choice: usize,
    pub name: Name,
    pub points: Option<SharedPoints>,
    pub names: Option<std::sync::Arc<[Name]>>,
}

impl Operand {
    /// A number, a share of the view or a switch.
    pub fn scalar(value: &Value) -> Self {
        let length = match *value {
            Value::Number(tiles) => Length { tiles, share: 0.0 },
            Value::Share(share) => Length { tiles: 0.0, share },
            Value::Bool(on) => Length { tiles: on.into(), share: 0.0 },
            _ => Length::default(),
        };
        Self { length, ..Self::default() }
    }

    pub fn names(&self) -> &[Name] {
        self.names.as_deref().unwrap_or_default()
    }

    pub fn points(&self) -> &[[f64; 2]] {
        self.points.as_deref().unwrap_or_default()
    }
}

/// Lets a leaf that cannot fail end without a value.
trait Outcome {
    fn succeeded(self) -> bool;
}

impl Outcome for bool {
    fn succeeded(self) -> bool {
        self
    }
}

impl Outcome for () {
    fn succeeded(self) -> bool {
        true
    }
}
