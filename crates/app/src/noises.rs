//! Which sound each of the game's events makes.

use super::sound::{Sound, Speaker};
use leadroom_game::{EventKind, Game};

/// Plays what happened in the last step.
pub fn play(speaker: &Speaker, game: &Game) {
    for event in game.events() {
        if let Some(sound) = sound_of(event.kind) {
            let eye = game.view(1.0).eye;
            speaker.play_at(sound, [0, 1].map(|i| event.at[i] - eye[i]));
        }
    }
}

fn sound_of(event: EventKind) -> Option<Sound> {
    Some(match event {
        EventKind::Jump => Sound::Jump,
        EventKind::WallJump { .. } | EventKind::AirJump | EventKind::Dash { .. } => Sound::WallJump,
        EventKind::Land { hard: true, .. } => Sound::HardLand,
        EventKind::Land { .. } => Sound::Land,
        EventKind::Fire { .. } => Sound::Shot,
        EventKind::ShotHitWall { .. } => Sound::ShotHit,
        EventKind::EnemyHit => Sound::BossHit,
        EventKind::EnemyDefeated => Sound::EnemyDown,
        EventKind::BossWoke => Sound::Roar,
        EventKind::BossStomp => Sound::Stomp,
        EventKind::BossDefeated => Sound::BossDown,
        EventKind::Hurt => Sound::Hurt,
        EventKind::Died => Sound::Died,
        EventKind::Respawn => Sound::Respawn,
        EventKind::Collected => Sound::Collect,
        EventKind::Checkpoint => Sound::Checkpoint,
        EventKind::SwitchPressed | EventKind::SwitchReleased => Sound::Switch,
        EventKind::DoorOpening => Sound::DoorOpen,
        EventKind::DoorClosing => Sound::DoorClose,
        EventKind::Page => Sound::Talk,
        EventKind::Ending => Sound::Ending,
        EventKind::Footstep => Sound::Footstep,
        EventKind::Effect => Sound::Rumble,
        EventKind::BossLeap => return None,
    })
}
