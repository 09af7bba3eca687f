//! Reads the text of a script or a recording.

use serde::de::DeserializeOwned;

use super::buttons::{self, brief};
use super::{STEPS_PER_SECOND, Script, Stretch, v1, v2};
use leadroom_camera::{Error, Problem};

/// A recording's first line is this, a space, and its version.
pub(super) const RECORDING: &str = "leadroom recording";
pub(super) const VERSION: u32 = 2;
const MOST_PROBLEMS: usize = 20;

pub(super) fn parse(text: &str) -> Result<Script, Error> {
    let text = text.trim_start_matches('\u{feff}');
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    if text.split_terminator(ending).count() > Script::MOST_LINES {
        let cause = format!("it has more than the limit of {} lines", Script::MOST_LINES);
        return Err(Problem::error(cause, "split it").into());
    }
    let mut lines = (1..).zip(text.split_inclusive(ending)).peekable();
    let version = lines.next_if(|(_, line)| line.starts_with(RECORDING));
    let version = version.map(|(_, line)| line[RECORDING.len()..].trim());
    if let Some(version) =
        version.filter(|v| !v.parse().is_ok_and(|v: u32| (1..=VERSION).contains(&v)))
    {
        let cause = format!(
            "this recording is of version {}, and this leadroom reads up to {VERSION}",
            brief(version)
        );
        return Err(Problem::error(cause, "update leadroom").at_line(1).into());
    }
    let version = version.and_then(|version| version.parse().ok());
    let (mut script, mut problems) = (Script { version, ..Script::default() }, Vec::new());
    for (number, line) in lines {
        let read = match version {
            // A recording that was cut off may end in half a line.
            Some(_) if !line.ends_with(ending) && !line.trim().is_empty() => Err(Problem::warning(
                "the last line has no end, so it is taken as cut off and left out",
                "if it is whole, add a line break after it",
            )),
            Some(_) => script.add_recorded(line.trim()),
            None => script.add_scripted(line),
        };
        let Err(problem) = read else { continue };
        let list = if problem.is_error() { &mut problems } else { &mut script.warnings };
        if list.len() < MOST_PROBLEMS {
            list.push(problem.at_line(number));
        }
        if problems.len() == MOST_PROBLEMS {
            break;
        }
    }
    if text.lines().all(|line| line.split('#').next().unwrap_or_default().trim().is_empty())
        && problems.is_empty()
        && script.stretches.is_empty()
    {
        problems.push(Problem::error("the script is empty", "add a line such as `2 right`"));
    }
    Error::unless_warnings(problems).map(|_| script)
}

impl Script {
    /// A line that gives a warning has still been added.
    fn add_scripted(&mut self, line: &str) -> Result<(), Problem> {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        let Some(first) = words.next() else { return Ok(()) };
        let number = first.trim_end_matches([',', ';', 's']).replacen(',', ".", 1);
        let seconds =
            number.parse().ok().filter(|s: &f64| s.is_finite() && *s >= 0.0).ok_or_else(|| {
                let cause = format!("`{}` is not a number of seconds", brief(first));
                Problem::error(
                    cause,
                    "start the line with how long it lasts, as in `0.5 right jump`",
                )
            })?;
        let mut input = buttons::read(words.clone())?;
        self.lengthen(seconds)?;
        if seconds > 0.0 {
            // Ends are rounded from the running total, so that errors do not add up. Every line
            // gets a step, so that no tap is lost.
            let end = ((self.seconds * STEPS_PER_SECOND).round() as u64).max(self.steps() + 1);
            input.mouse = input.mouse.map(|counts| counts / (end - self.steps()) as f64);
            self.stretches.push(Stretch { end, input });
        } else if words.clone().next().is_some() {
            let cause = "this line lasts 0 seconds, so its buttons are never held";
            return Err(Problem::warning(cause, "give it a time such as 0.01"));
        }
        buttons::stick_given_twice(words).map_or(Ok(()), Err)
    }

    fn add_recorded(&mut self, line: &str) -> Result<(), Problem> {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        match first {
            "" => {}
            "setup" if self.setup.is_some() => return Err(damaged("a second `setup`")),
            "setup" => {
                self.setup = Some(match self.version {
                    Some(1) => json::<v1::SetupLine>(rest)?.into(),
                    _ => json::<v2::SetupLine>(rest)?.into(),
                });
            }
            "conditions" => {
                let conditions = match self.version {
                    Some(1) => json::<v1::ConditionsLine>(rest)?.into(),
                    _ => json::<v2::ConditionsLine>(rest)?.into(),
                };
                self.changes.push(super::Change { step: self.steps(), conditions });
            }
            "rewind" => self.rewind(rest.parse().map_err(|_| damaged(rest))?),
            steps => {
                let steps: u32 = steps.parse().map_err(|_| damaged(steps))?;
                let input = buttons::read(rest.split_whitespace())?;
                self.lengthen(f64::from(steps) / STEPS_PER_SECOND)?;
                self.stretches.push(Stretch { end: self.steps() + u64::from(steps), input });
                self.seconds = self.steps() as f64 / STEPS_PER_SECOND;
            }
        }
        Ok(())
    }

    fn lengthen(&mut self, seconds: f64) -> Result<(), Problem> {
        if self.seconds + seconds > Self::LONGEST {
            let cause = format!("this goes past the limit of {} hours", Self::LONGEST / 3600.0);
            return Err(Problem::error(cause, "shorten it; times are in seconds"));
        }
        self.seconds += seconds;
        Ok(())
    }

    /// Drops what comes from `step` on.
    fn rewind(&mut self, step: u64) {
        let straddling = self.stretches.partition_point(|stretch| stretch.end < step);
        self.stretches.truncate(straddling + 1);
        if let Some(last) = self.stretches.last_mut() {
            last.end = last.end.min(step);
        }
        self.changes.truncate(self.changes.partition_point(|change| change.step < step));
        self.seconds = self.steps() as f64 / STEPS_PER_SECOND;
    }
}

fn json<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| damaged(&error.to_string()))
}

fn damaged(at: &str) -> Problem {
    let cause = format!("the recording is damaged here: {}", brief(at));
    Problem::error(cause, "delete this line and those after it, or record again")
}
