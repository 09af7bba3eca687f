//! `leadroom course`

use super::{Failure, output};
use leadroom_measure::course;

#[derive(clap::Args)]
pub struct Args {
    /// Which course: the same seed gives the same one
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The least that it lasts
    #[arg(long, value_name = "N", default_value_t = 90)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let course = course::generate(args.seed, args.seconds.into());
    Ok(output::print(course.to_csv().trim_end())?)
}
