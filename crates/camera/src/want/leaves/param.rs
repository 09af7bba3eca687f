//! The types of leaves' parameters: the kind that each has in a file, and the value in Rust.

use super::Operand;
use crate::sense::facts;
use crate::values::kind::Kind;
use crate::values::property;
use crate::want::blackboard;

pub(crate) const AXIS: &[&str] = &["x", "y"];
/// The reader turns a leaf on `both` into one on x and one on y.
pub(crate) const AXES: &[&str] = &["x", "y", "both"];
pub(crate) const EASED_AXES: &[&str] = &["x", "y", "zoom", "both"];

pub(crate) trait Read {
    const KIND: Kind;
    type Out<'a>;
    fn read(operand: &Operand) -> Self::Out<'_>;
}

macro_rules! params {
    ($($name:ident: $kind:expr => |$operand:ident| -> $out:ty { $read:expr })+) => {$(
        pub(crate) struct $name;

        impl Read for $name {
            const KIND: Kind = $kind;
            type Out<'a> = $out;
            #[inline]
            fn read($operand: &Operand) -> Self::Out<'_> {
                $read
            }
        }
    )+};
}

/// What a lead points along.
#[derive(Clone, Copy)]
pub(crate) enum Pointer {
    Facing,
    Intent,
    Aim,
    Push,
    Forward,
}

const POINTERS: [Pointer; 5] =
    [Pointer::Facing, Pointer::Intent, Pointer::Aim, Pointer::Push, Pointer::Forward];

params! {
    Axis: Kind::Choice(AXIS) => |o| -> usize { o.choice & 1 }
    Axes: Kind::Choice(AXES) => |o| -> usize { o.choice & 1 }
    EasedAxes: Kind::Choice(EASED_AXES) => |o| -> usize { o.choice.min(2) }
    // 0 for either way, else the sign of the way.
    Way: Kind::Choice(&["either", "left", "right", "up", "down"]) => |o| -> f64 {
        [0.0, -1.0, 1.0, -1.0, 1.0][o.choice]
    }
    Direction: Kind::Choice(&["left", "right", "up", "down"]) => |o| -> [f64; 2] {
        [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]][o.choice]
    }
    Number: Kind::Number => |o| -> f64 { o.length.tiles }
    Side: Kind::Choice(&["left", "right"]) => |o| -> f64 { [-1.0, 1.0][o.choice] }
    Toward: Kind::Choice(&["facing", "intent", "aim", "push", "forward"]) => |o| -> Pointer {
        POINTERS[o.choice]
    }
    View: Kind::Choice(property::VIEWS) => |o| -> u8 { o.choice as u8 }
    Length: Kind::Length => |o| -> blackboard::Length { o.length }
    Offset: Kind::Offset => |o| -> blackboard::Length { o.length }
    Zoom: Kind::Zoom => |o| -> f64 { o.length.tiles }
    Seconds: Kind::Seconds => |o| -> f64 { o.length.tiles }
    Speed: Kind::Speed => |o| -> f64 { o.length.tiles }
    Velocity: Kind::Velocity => |o| -> f64 { o.length.tiles }
    Acceleration: Kind::Acceleration => |o| -> f64 { o.length.tiles }
    Degrees: Kind::Degrees => |o| -> f64 { o.length.tiles }
    Factor: Kind::Factor => |o| -> f64 { o.length.tiles }
    Switch: Kind::Switch => |o| -> bool { o.length.tiles != 0.0 }
    Name: Kind::Name => |o| -> facts::Name { o.name }
    Names: Kind::Names => |o| -> &'a [facts::Name] { o.names() }
    Points: Kind::Points => |o| -> &'a [[f64; 2]] { o.points() }
}
