//! The objects that set up the 3D views.

use leadroom_camera::{FlyStart, Problem, Rail};
use leadroom_level::Form;
use leadroom_level::cast::Fields;

pub(super) fn rail(fields: &mut Fields) -> Option<Rail> {
    let (depths, heights) = (numbers(fields, "Depth"), numbers(fields, "Height"));
    let points = &fields.object.points;
    if fields.object.form != Form::Polyline || fields.object.bounds.size() == [0.0; 2] {
        fields.note(Problem::error(
            "this Rail is not a polyline",
            "draw it with the polygon tool, and leave it open",
        ));
        return None;
    }
    let (depths, heights) = (depths?, heights?);
    let node = |(i, [x, y]): (usize, &[f64; 2])| {
        let share = i as f64 / (points.len() - 1) as f64;
        [*x, y - spread(&heights, share), -spread(&depths, share)]
    };
    Some(Rail::new(points.iter().enumerate().map(node).collect()))
}

fn numbers(fields: &mut Fields, name: &str) -> Option<Vec<f64>> {
    let text = fields.text(name);
    let number = |part: &str| part.trim().parse().ok().filter(|n: &f64| n.abs() <= 10_000.0);
    let numbers: Option<Vec<f64>> = text.split(',').map(number).collect();
    if numbers.is_none() {
        let cause = format!("the Rail's `{name}` is `{text}`");
        fields.note(Problem::error(cause, "give a number of tiles, or several with commas"));
    }
    numbers
}

/// The value `share` of the way along a list that is not empty.
fn spread(values: &[f64], share: f64) -> f64 {
    let place = share * (values.len() - 1) as f64;
    let (before, after) = (values[place.floor() as usize], values[place.ceil() as usize]);
    before + (after - before) * place.fract()
}

pub(super) fn fly_start(fields: &mut Fields) -> FlyStart {
    let [x, y] = fields.object.bounds.center();
    let mut start = FlyStart::default();
    start.position = Some([x, y, -fields.number("Depth")]);
    start.yaw = Some(fields.number("Yaw"));
    start.pitch = Some(fields.number("Pitch"));
    start.fov = fields.optional("Fov");
    let (near, far) = (fields.number("Near"), fields.number("Far"));
    if near < far {
        (start.near, start.far) = (Some(near), Some(far));
    } else {
        let cause = format!("the FlyStart's `Near` ({near}) is not less than its `Far` ({far})");
        fields.note(Problem::error(cause, "lower `Near`"));
    }
    start
}
