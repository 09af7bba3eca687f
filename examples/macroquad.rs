//! The camera in a plain macroquad game that is measured in pixels: `cargo run --example macroquad`.

use leadroom::{Camera, Error, Subject, Tree, Units};
use macroquad::prelude::*;

const TILE: f32 = 32.0;

#[macroquad::main("Arrows run, Space jumps")]
async fn main() -> Result<(), Error> {
    let mut camera = Camera::new(Tree::builtin("foresight")?);
    camera.set_units(Units::per_tile(TILE.into()));
    let (mut player, mut velocity) = (Vec2::ZERO, Vec2::ZERO);

    loop {
        let dt = get_frame_time().min(0.05);
        let stick = f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left));
        velocity = vec2(stick * 10.0 * TILE, velocity.y + 60.0 * TILE * dt);
        if player.y == 0.0 {
            velocity.y = if is_key_pressed(KeyCode::Space) { -20.0 * TILE } else { 0.0 };
        }
        player += velocity * dt;
        player.y = player.y.min(0.0);

        camera.set_aspect((screen_width() / screen_height()).into());
        let subject = Subject::at(player.as_dvec2().to_array()).on_ground(player.y == 0.0);
        let view = camera.update(dt.into(), &subject);
        let [center, size] = [view.center, view.size].map(|pair| DVec2::from(pair).as_vec2());
        set_camera(&Camera2D { target: center, zoom: 2.0 / size, ..Camera2D::default() });

        clear_background(SKYBLUE);
        draw_rectangle(center.x - size.x, TILE, 2.0 * size.x, size.y, DARKGREEN);
        let nearest_post = (center.x / (4.0 * TILE)) as i32;
        for post in nearest_post - 20..=nearest_post + 20 {
            let height = TILE * (2 + post.rem_euclid(3)) as f32;
            draw_rectangle(post as f32 * 4.0 * TILE, TILE - height, TILE / 3.0, height, BROWN);
        }
        draw_rectangle(player.x - TILE / 2.0, player.y - TILE, TILE, 2.0 * TILE, ORANGE);
        next_frame().await;
    }
}
