//! Windows and macOS: the system's default output, through cpal.

use std::error::Error;
use std::sync::mpsc;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;

/// Samples go to the system's thread in pieces of this many a second, and so many wait there.
const PIECES_A_SECOND: u32 = 100;
const WAITING_PIECES: usize = 4;
const PATIENCE: Duration = Duration::from_secs(3);

/// Returns when the mixer rests.
pub fn run(mixer: &mut Mixer<'_>) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("no output")?;
    let config: cpal::StreamConfig = device.default_output_config()?.into();
    let rate = config.sample_rate;
    let channels = usize::from(config.channels).max(1);
    let (pieces, ready) = mpsc::channel::<Vec<f32>>();
    let (ask, asked) = mpsc::channel();
    (0..WAITING_PIECES).try_for_each(|_| ask.send(()))?;
    let mut piece = Vec::new().into_iter();
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for frame in frames.chunks_mut(channels) {
            if piece.len() == 0
                && let Ok(next) = ready.try_recv()
            {
                piece = next.into_iter();
                _ = ask.send(());
            }
            frame.fill(piece.next().unwrap_or(0.0));
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None)?;
    stream.play()?;
    while let Some(samples) = asked
        .recv_timeout(PATIENCE)
        .map(|()| mixer.next_samples((rate / PIECES_A_SECOND) as usize, rate))?
    {
        pieces.send(samples)?;
    }
    Ok(())
}
