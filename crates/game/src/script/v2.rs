//! The JSON in a recording of version 2: that of version 1, with the player's file, and with
//! fingerprints as text, since JavaScript cannot read a 64-bit number.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::v1;
use crate::Setup;

/// A `setup` line.
#[derive(Serialize, Deserialize)]
pub(super) struct SetupLine {
    #[serde(flatten)]
    rest: v1::SetupLine,
    player: Option<PathBuf>,
}

impl From<&Setup> for SetupLine {
    fn from(setup: &Setup) -> Self {
        Self { rest: setup.into(), player: setup.player.clone() }
    }
}

impl From<SetupLine> for Setup {
    fn from(line: SetupLine) -> Self {
        Self { player: line.player, ..line.rest.into() }
    }
}

/// A `conditions` line.
pub(super) type ConditionsLine = v1::ConditionsLine<Hexadecimal>;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Hexadecimal(u64);

impl From<u64> for Hexadecimal {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<Hexadecimal> for u64 {
    fn from(hexadecimal: Hexadecimal) -> Self {
        hexadecimal.0
    }
}

impl From<Hexadecimal> for String {
    fn from(hexadecimal: Hexadecimal) -> Self {
        format!("{:016x}", hexadecimal.0)
    }
}

impl TryFrom<String> for Hexadecimal {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
