//! The 3D views in a 3D game: `cargo run --example floor_3d`. A figure roams a floor among pillars.
//!
//! x points right, y down and z away, which is right-handed as macroquad expects.

use leadroom::{Camera, Controls, Director, Rail, Subject, ViewKind};
use macroquad::math::{DVec3, dvec3};
use macroquad::prelude::{self as mq, Color, KeyCode};

const HELP: &str = "WASD move   drag or arrows look   V view   F fly (Space, Ctrl, Shift)   X kick";
const SPEED: f64 = 8.0;
const BODY: DVec3 = dvec3(0.8, 1.8, 0.8);

#[derive(Clone, Copy)]
struct Block {
    center: DVec3,
    size: DVec3,
}

impl Block {
    /// The share of the line at which it enters the block.
    fn hit(&self, from: DVec3, to: DVec3) -> Option<f64> {
        let [a, b] = [-0.5, 0.5].map(|side| (self.center + self.size * side - from) / (to - from));
        let enters = a.min(b).max_element().max(0.0);
        (enters <= a.max(b).min_element().min(1.0)).then_some(enters)
    }

    fn overlaps(&self, other: &Self) -> bool {
        (self.center - other.center).abs().cmplt((self.size + other.size) / 2.0 - 0.01).all()
    }

    fn draw(&self, color: Color) {
        let (center, size) = (self.center.as_vec3(), self.size.as_vec3());
        mq::draw_cube(center, size, None, color);
        mq::draw_cube_wires(center, size + 0.02, Color::new(0.1, 0.1, 0.2, color.a));
    }
}

fn axis(less: KeyCode, more: KeyCode) -> f64 {
    f64::from(mq::is_key_down(more)) - f64::from(mq::is_key_down(less))
}

fn controls(drag: mq::Vec2) -> Controls {
    use KeyCode::*;
    let mut controls = Controls::looking(drag.as_dvec2().into());
    controls.look_stick = [axis(Left, Right), axis(Up, Down)];
    controls.fly = [axis(A, D), axis(LeftControl, Space), axis(S, W)];
    controls.boost = mq::is_key_down(LeftShift);
    controls
}

fn director() -> Result<Director, leadroom::Error> {
    let mut director = Director::new(Camera::default());
    let corners = [[-24.0, 20.0], [-24.0, -24.0], [24.0, -24.0], [24.0, 20.0]];
    director.set_rails(vec![Rail::new(corners.map(|[x, z]| [x, -9.0, z]).into())])?;
    director.camera_mut().set_property("OffsetY", -4)?;
    director.camera_mut().set_property("Zoom", 30)?;
    let mut rigs = director.rigs().clone();
    rigs.orbit.starts_behind = true;
    rigs.fly.collision = true;
    director.set_rigs(rigs)?;
    director.set_view(ViewKind::Orbit);
    Ok(director)
}

fn draw(director: &Director, blocks: &[Block], body: Block, facing: f64) {
    let view = director.view();
    let vector = |vector: [f64; 3]| DVec3::from(vector).as_vec3();
    mq::clear_background(Color::from_hex(0xa7cfe8));
    mq::set_camera(&mq::Camera3D {
        position: vector(view.eye),
        target: vector(view.eye) + vector(view.forward()),
        up: vector(view.up()),
        fovy: view.fov.to_radians() as f32,
        ..Default::default()
    });
    blocks[0].draw(Color::from_hex(0x6fa869));
    blocks[1..].iter().for_each(|pillar| pillar.draw(Color::from_hex(0xe0c9a0)));
    let (lines, level) = (Color::from_hex(0x4d8050), mq::Quat::IDENTITY);
    mq::draw_grid_ex(20, 2.0, lines, lines, mq::vec3(0.0, -0.02, 0.0), level);
    let opacity = director.subject_opacity() as f32;
    if opacity > 0.0 {
        let (x, z) = facing.to_radians().sin_cos();
        let nose = body.center + dvec3(x * 0.55, -0.5, z * 0.55);
        Block { center: nose, size: DVec3::splat(0.3) }.draw(mq::WHITE.with_alpha(opacity));
        body.draw(Color::from_hex(0xe0604f).with_alpha(opacity));
    }
    mq::set_default_camera();
    mq::draw_text(director.view_name(), 16.0, 36.0, 36.0, mq::BLACK);
    mq::draw_text(HELP, 16.0, mq::screen_height() - 16.0, 20.0, mq::BLACK);
}

#[macroquad::main("leadroom in 3D")]
async fn main() -> Result<(), leadroom::Error> {
    let mut blocks = vec![Block { center: dvec3(0.0, 0.5, 0.0), size: dvec3(40.0, 1.0, 40.0) }];
    for (x, z) in [-14.0, -5.0, 5.0, 14.0].into_iter().flat_map(|x| [(x, -8.0), (x, 8.0)]) {
        blocks.push(Block { center: dvec3(x, -3.0, z), size: dvec3(2.0, 6.0, 2.0) });
    }
    let obstacles = |from: [f64; 3], to: [f64; 3]| {
        blocks.iter().filter_map(|block| block.hit(from.into(), to.into())).reduce(f64::min)
    };
    let mut director = director()?;
    let mut body = Block { center: dvec3(0.0, -BODY.y / 2.0, 0.0), size: BODY };
    let (mut facing, mut pointer) = (0.0, mq::Vec2::ZERO);
    loop {
        let dt = f64::from(mq::get_frame_time()).min(0.1);
        match mq::get_last_key_pressed() {
            Some(KeyCode::V) => director.next_view(),
            Some(KeyCode::F) => director.toggle_fly(),
            Some(KeyCode::X) => director.camera_mut().kick([0.0, 0.5]),
            _ => {}
        }

        let stick = [axis(KeyCode::A, KeyCode::D), axis(KeyCode::W, KeyCode::S)];
        let way = DVec3::from(director.steer(stick));
        for along in [DVec3::X, DVec3::Z] {
            let moved = Block { center: body.center + way * along * SPEED * dt, ..body };
            let on_floor = moved.center.abs().max_element() < 19.5;
            if on_floor && !blocks.iter().any(|block| block.overlaps(&moved)) {
                body = moved;
            }
        }
        let heading = (way != DVec3::ZERO).then(|| way.x.atan2(way.z).to_degrees());
        facing = director.facing().or(heading).unwrap_or(facing);

        let mut subject = Subject::at(body.center.to_array());
        subject.facing = Some(facing);
        let before = std::mem::replace(&mut pointer, mq::mouse_position().into());
        let dragging = mq::is_mouse_button_down(mq::MouseButton::Left);
        let drag = if dragging { pointer - before } else { mq::Vec2::ZERO };
        director.camera_mut().set_aspect(f64::from(mq::screen_width() / mq::screen_height()));
        director.update(dt, &subject, &controls(drag), &obstacles);

        draw(&director, &blocks, body, facing);
        mq::next_frame().await;
    }
}
