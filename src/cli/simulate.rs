//! `leadroom simulate`

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> Result<(), Failure> {
    Err(Failure::usage("`simulate` is not written yet"))
}
