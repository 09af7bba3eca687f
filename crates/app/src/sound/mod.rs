//! Sound effects, synthesised as they play.

// A build with no way to reach a device still has the mixer, so that its tests always run.
#![cfg_attr(
    not(any(windows, target_os = "macos", all(target_os = "linux", feature = "devices"))),
    allow(dead_code)
)]

mod device;
mod mixer;
mod recipes;
mod tone;

use std::sync::mpsc::{SyncSender, sync_channel};

use mixer::{Mixer, Order};
pub use recipes::Sound;

/// Tiles from the middle of the view within which a sound is at full strength.
const NEAR: f64 = 16.0;
/// Tiles beyond which it is not heard.
const FAR: f64 = 48.0;
/// Even a sound far to one side keeps some strength in the other ear.
const WIDEST_PAN: f64 = 0.7;

/// Plays sounds on the default device. Where there is none it does nothing, and says nothing.
pub struct Speaker {
    orders: SyncSender<Order>,
    volume: f32,
    _device: device::Device,
}

impl Speaker {
    /// Opens the device, at full volume.
    pub fn new() -> Self {
        let (orders, inbox) = sync_channel(mixer::MOST_VOICES);
        Self { orders, volume: 1.0, _device: device::open(Mixer::new(inbox)) }
    }

    /// Sets the volume of the sounds played from now on, from 0 (silent) to 1.
    pub fn set_volume(&mut self, volume: f32) {
        self.volume = if volume.is_nan() { 0.0 } else { volume.clamp(0.0, 1.0) };
    }

    /// Plays a sound in the middle.
    pub fn play(&self, sound: Sound) {
        self.play_at(sound, [0.0; 2]);
    }

    /// Plays a sound that is `offset` tiles from the middle of the view.
    pub fn play_at(&self, sound: Sound, offset: [f64; 2]) {
        let gains = gains(self.volume, offset);
        if gains.iter().any(|&gain| gain > 0.0) {
            // With no device, or one that has stalled, the sound is dropped: the game never waits.
            let _ = self.orders.try_send(Order { sound, gains });
        }
    }
}

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}

/// The strength in the left and right ears.
fn gains(volume: f32, [x, y]: [f64; 2]) -> [f32; 2] {
    let nearness = ((FAR - x.hypot(y)) / (FAR - NEAR)).clamp(0.0, 1.0);
    let pan = (x / NEAR).clamp(-1.0, 1.0) * WIDEST_PAN;
    // Squared, so that equal steps of the volume sound about equal.
    [1.0 - pan, 1.0 + pan].map(|side| volume * volume * (nearness * side.sqrt()) as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_is_louder_on_its_own_side_and_fades_with_distance() {
        assert_eq!(gains(1.0, [0.0, 0.0]), [1.0, 1.0]);
        let [left, right] = gains(1.0, [10.0, 0.0]);
        assert!(0.0 < left && left < right);
        assert!(gains(1.0, [30.0, 0.0])[1] < right);
        assert_eq!(gains(1.0, [0.0, 60.0]), [0.0, 0.0]);
    }

    #[test]
    fn the_volume_scales_a_sound_down_to_nothing() {
        assert_eq!(gains(0.5, [0.0, 0.0]), [0.25, 0.25]);
        assert_eq!(gains(0.0, [0.0, 0.0]), [0.0, 0.0]);
    }

    #[test]
    fn sounds_that_nothing_takes_do_not_hold_up_the_game() {
        let (orders, inbox) = sync_channel(2);
        let (_, unused) = sync_channel(0);
        let speaker = Speaker { orders, volume: 1.0, _device: device::open(Mixer::new(unused)) };
        speaker.play_at(Sound::Hurt, [f64::NAN, 0.0]);
        (0..1000).for_each(|_| speaker.play(Sound::Jump));
        let heard: Vec<_> = inbox.try_iter().map(|order| order.sound).collect();
        assert_eq!(heard, [Sound::Jump; 2]);
    }
}
