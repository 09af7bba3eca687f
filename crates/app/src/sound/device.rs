//! The way out to the platform's audio device. Sound goes on for as long as the `Device` is kept.

pub use platform::{Device, open};

/// Frames mixed at a time: about 12 ms.
const BLOCK: usize = 512;

#[cfg(all(target_os = "linux", feature = "devices"))]
mod platform {
    use std::thread;
    use std::time::Duration;

    use alsa::pcm::{Access, Format, HwParams, PCM};
    use alsa::{Direction, Output, ValueOr};

    use super::super::{mixer::Mixer, tone::RATE};
    use super::BLOCK;

    pub struct Device;

    /// Opening a device can take a while, so that too is left to the thread.
    pub fn open(mixer: Mixer) -> Device {
        let _ = thread::Builder::new().name("sound".into()).spawn(|| play(mixer));
        Device
    }

    fn play(mut mixer: Mixer) -> alsa::Result<()> {
        // Without this, ALSA prints its complaints on the terminal.
        let _complaints = Output::local_error_handler()?;
        let pcm = PCM::new("default", Direction::Playback, false)?;
        let format = HwParams::any(&pcm)?;
        format.set_channels(2)?;
        format.set_rate(RATE, ValueOr::Nearest)?;
        format.set_format(Format::s16())?;
        format.set_access(Access::RWInterleaved)?;
        format.set_period_size_near(BLOCK as _, ValueOr::Nearest)?;
        format.set_buffer_size_near(4 * BLOCK as alsa::pcm::Frames)?;
        pcm.hw_params(&format)?;
        let output = pcm.io_i16()?;
        let mut samples = [0.0; 2 * BLOCK];
        while mixer.fill(&mut samples) {
            if let Err(error) = output.writei(&samples.map(|level| (level * 32_767.0) as i16)) {
                pcm.try_recover(error, true)?;
            }
            // A null device takes samples without waiting, which would keep a core busy.
            thread::sleep(Duration::from_millis(2));
        }
        Ok(())
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod platform {
    use tinyaudio::{OutputDevice, OutputDeviceParameters, run_output_device};

    use super::super::{mixer::Mixer, tone::RATE};
    use super::BLOCK;

    pub type Device = Option<OutputDevice>;

    pub fn open(mut mixer: Mixer) -> Device {
        let format = OutputDeviceParameters {
            sample_rate: RATE as usize,
            channels_count: 2,
            // There are only two buffers, so each is long enough to ride out a late wake-up.
            channel_sample_count: 4 * BLOCK,
        };
        run_output_device(format, move |samples| {
            mixer.fill(samples);
        })
        .ok()
    }
}

/// The page asks for each block: see `web/sound.js`.
#[cfg(target_arch = "wasm32")]
mod platform {
    use std::cell::RefCell;

    use super::super::{mixer::Mixer, tone::RATE};

    thread_local! {
        static MIXER: RefCell<Option<Mixer>> = const { RefCell::new(None) };
        static SAMPLES: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
    }

    pub struct Device;

    pub fn open(mixer: Mixer) -> Device {
        MIXER.set(Some(mixer));
        Device
    }

    #[unsafe(no_mangle)]
    extern "C" fn leadroom_sample_rate() -> u32 {
        RATE
    }

    /// The samples stay where they are until the next call.
    #[unsafe(no_mangle)]
    extern "C" fn leadroom_mix(frames: usize) -> *const f32 {
        SAMPLES.with_borrow_mut(|samples| {
            samples.resize(2 * frames, 0.0);
            MIXER.with_borrow_mut(|mixer| mixer.as_mut().map(|mixer| mixer.fill(samples)));
            samples.as_ptr()
        })
    }
}

#[cfg(not(any(
    windows,
    target_os = "macos",
    target_arch = "wasm32",
    all(target_os = "linux", feature = "devices")
)))]
mod platform {
    pub struct Device;

    pub fn open(_: super::super::mixer::Mixer) -> Device {
        Device
    }
}
