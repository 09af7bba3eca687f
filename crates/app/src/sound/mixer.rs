//! Adds up the sounds that are playing. It runs on the device's thread.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::Sound;
use super::tone::Samples;

/// Past this many tones at once, the oldest gives way.
pub const MOST_VOICES: usize = 48;

/// A sound to start, with its strength in the left and right ears.
pub struct Order {
    pub sound: Sound,
    pub gains: [f32; 2],
}

pub struct Mixer {
    inbox: Receiver<Order>,
    voices: Vec<(Samples, [f32; 2])>,
    started: u64,
}

impl Mixer {
    pub fn new(inbox: Receiver<Order>) -> Self {
        Self { inbox, voices: Vec::with_capacity(MOST_VOICES), started: 0 }
    }

    /// Writes the next samples, left and right by turns. False once the speaker is gone.
    pub fn fill(&mut self, samples: &mut [f32]) -> bool {
        let wanted = loop {
            match self.inbox.try_recv() {
                Ok(order) => self.start(&order),
                Err(reason) => break reason == TryRecvError::Empty,
            }
        };
        samples.fill(0.0);
        self.voices.retain_mut(|(voice, gains)| {
            samples.chunks_exact_mut(2).all(|frame| {
                let Some(level) = voice.next() else { return false };
                frame[0] += level * gains[0];
                frame[1] += level * gains[1];
                true
            })
        });
        // A loud moment is squeezed rather than clipped.
        samples.iter_mut().for_each(|sample| *sample = sample.tanh());
        wanted
    }

    fn start(&mut self, order: &Order) {
        for tone in order.sound.tones() {
            if self.voices.len() == MOST_VOICES {
                self.voices.remove(0);
            }
            self.started += 1;
            self.voices.push((tone.samples(self.started), order.gains));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::super::tone::RATE;
    use super::*;

    /// Three seconds of the sounds, all started at once, asked for `block` samples at a time.
    fn heard(sounds: &[Sound], gains: [f32; 2], block: usize) -> Vec<f32> {
        let (orders, inbox) = channel();
        sounds.iter().for_each(|&sound| orders.send(Order { sound, gains }).unwrap());
        let mut mixer = Mixer::new(inbox);
        let mut samples = vec![9.0; RATE as usize * 6];
        samples.chunks_mut(block).for_each(|block| assert!(mixer.fill(block)));
        samples
    }

    fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
        samples.into_iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap()
    }

    #[test]
    fn every_sound_is_audible_and_starts_and_ends_without_a_click() {
        for &sound in Sound::ALL {
            let samples = heard(&[sound], [1.0; 2], 512);
            let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
            assert!((0.03..0.8).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
            assert!(end < samples.len() - 512, "{sound:?} goes on");
            assert!(peak(&samples[..4]) < 0.01 && peak(&samples[end - 4..]) < 0.01, "{sound:?}");
        }
    }

    #[test]
    fn a_din_stays_within_range() {
        assert!((0.9..=1.0).contains(&peak(&heard(&[Sound::Stomp; 200], [1.3; 2], 512))));
    }

    #[test]
    fn the_ears_are_separate() {
        let samples = heard(&[Sound::Shot], [0.0, 1.0], 512);
        assert_eq!(peak(samples.iter().step_by(2)), 0.0);
        assert!(peak(&samples) > 0.05);
    }

    #[test]
    fn the_size_of_the_devices_buffer_changes_nothing() {
        let sounds = [Sound::Collect, Sound::DoorClose];
        assert!(heard(&sounds, [1.0; 2], 62) == heard(&sounds, [1.0; 2], 4096));
    }

    #[test]
    fn the_mixer_stops_when_the_speaker_is_gone() {
        let (orders, inbox) = channel();
        drop(orders);
        assert!(!Mixer::new(inbox).fill(&mut [0.0; 8]));
    }
}
