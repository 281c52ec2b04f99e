//! Keeps the default audio device playing, on a thread that opens it again whenever it fails.

use std::num::NonZero;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::cpal::{BufferSize, StreamError};
use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, SampleRate, Source};

use super::stream::Stream;
use crate::sound::SAMPLE_RATE;

const RATE: SampleRate = NonZero::new(SAMPLE_RATE).unwrap();
/// 21 ms. The device holds two of these, which is about as long as a frame takes to be seen.
const PERIOD_FRAMES: u32 = 1024;
/// The shortest time from one attempt to the next.
const RETRY_GAP: Duration = Duration::from_secs(3);
/// A failure after this much sound is a new one, and gets its own warning.
const HEALTHY: Duration = Duration::from_secs(60);

pub fn play(app: &mut App, stream: Stream) {
    #[cfg(target_os = "linux")]
    silence_alsa();
    let (drawn, frames) = crossbeam_channel::bounded(1);
    app.add_systems(Last, move || _ = drawn.try_send(()));
    std::thread::spawn(move || {
        let (mut warned, mut missing_since) = (false, Instant::now());
        loop {
            let began = Instant::now();
            let cause = match play_until_failure(stream.resume()) {
                Ok(failure) => {
                    missing_since = Instant::now();
                    failure.to_string()
                }
                Err(refusal) => refusal.to_string(),
            };
            if !warned || began.elapsed() > HEALTHY {
                warn!("there is no sound until the audio device answers: {cause}");
                warned = true;
            }
            // An attempt costs more than all else that a waiting game does, so its gaps double.
            frames.recv_timeout(missing_since.elapsed()).ok();
            std::thread::sleep(RETRY_GAP.saturating_sub(began.elapsed()));
        }
    });
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

fn play_until_failure(stream: Stream) -> Result<StreamError, DeviceSinkError> {
    let (report, failures) = crossbeam_channel::bounded(1);
    let mut repeats = 0;
    let on_error = move |error| {
        // cpal mends these itself.
        if !matches!(error, StreamError::BufferUnderrun) {
            report.try_send(error).ok();
            if cfg!(target_os = "linux") {
                repeats += 1;
                restrain_alsa_thread(repeats);
            }
        }
    };
    let sink = DeviceSinkBuilder::from_default_device()?
        .with_sample_rate(RATE)
        .with_buffer_size(BufferSize::Fixed(PERIOD_FRAMES))
        .with_error_callback(on_error)
        .open_sink_or_fallback()?;
    sink.mixer().add(stream);
    Ok(failures.recv().unwrap_or(StreamError::DeviceNotAvailable))
}

/// cpal 0.17 repeats a failed ALSA call without a pause, and a failed write even once its stream is
/// being dropped. Unwinding ends that thread, and unlike a panic prints nothing. It must come well
/// after the drop has begun, which would otherwise panic.
fn restrain_alsa_thread(repeats: u32) {
    std::thread::sleep(Duration::from_millis(50));
    if repeats > 40 {
        std::panic::resume_unwind(Box::new(()));
    }
}

/// alsa-lib prints several lines of its own at each failed attempt.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: no other thread uses ALSA yet. The handler is passed printf's arguments, which stable
    // Rust cannot declare; it reads none, and in C's convention the caller clears them away.
    unsafe { snd_lib_error_set_handler(ignore) };
}
