//! Runs another program within limits, and ends everything that it started.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::checker::{Ending, Execution};

/// The time between two looks at the program and the clock.
const LONGEST_PAUSE: Duration = Duration::from_millis(20);
/// A program whose output has closed is about to exit.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
/// A process that has left the group can keep the output open for ever.
const TIME_TO_DRAIN: Duration = Duration::from_secs(2);
/// So much is kept of each end of standard error, and of the output of a program that was stopped.
const KEPT_BYTES: usize = 8 << 10;

#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    /// On each of its two streams.
    pub bytes: u64,
}

/// `command` is the program and its arguments. None if `stop` was set meanwhile.
pub fn run(
    command: &[OsString],
    input: &str,
    allowance: Allowance,
    stop: &AtomicBool,
) -> Option<Execution> {
    try_run(command, input, allowance, stop).unwrap_or_else(|error| {
        Some(Execution { ending: Ending::NotStarted(error), stdout: vec![], stderr: vec![] })
    })
}

fn try_run(
    command: &[OsString],
    input: &str,
    allowance: Allowance,
    stop: &AtomicBool,
) -> io::Result<Option<Execution>> {
    let mut group = Group::start(command)?;
    // The input is closed after it, so that a program which asks for more fails instead of waiting.
    if let Some(mut stdin) = group.0.stdin().take() {
        // A program need not read it.
        _ = stdin.write_all(input.as_bytes());
    }
    let (sender, closings) = mpsc::channel();
    let stdout = Capture::start(group.0.stdout().take(), allowance.bytes, sender.clone())?;
    let stderr = Capture::start(group.0.stderr().take(), allowance.bytes, sender)?;
    let is_flooded =
        || [&stdout, &stderr].iter().any(|it| it.bytes().len() as u64 > allowance.bytes);

    let began = Instant::now();
    let mut pause = SHORTEST_PAUSE;
    let status = loop {
        let status = group.0.inner_mut().try_wait()?;
        if stop.load(Ordering::Relaxed) {
            return Ok(None);
        }
        if status.is_some() || is_flooded() || began.elapsed() > allowance.time {
            break status;
        }
        if closings.recv_timeout(LONGEST_PAUSE) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(pause);
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    };
    drop(group);
    drain(&closings);

    let ending = match status {
        _ if is_flooded() => Ending::Flooded(allowance.bytes),
        Some(status) => ending_of(status),
        None => Ending::TimedOut(allowance.time),
    };
    let stdout = if ending.is_own() { stdout.take() } else { both_ends(&stdout.take()) };
    Ok(Some(Execution { ending, stdout, stderr: both_ends(&stderr.take()) }))
}

/// A program and all that it starts: a process group, or on Windows a job object. They end with it.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    fn start(command: &[OsString]) -> io::Result<Self> {
        let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut wrapped = CommandWrap::with_new(program, |it| {
            it.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        wrapped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrapped.wrap(process_wrap::std::JobObject);
        wrapped.spawn().map(Self)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if nothing is left.
        _ = self.0.start_kill();
        _ = self.0.inner_mut().kill();
    }
}

/// A stream, read on a thread of its own until it closes or passes its limit.
#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    fn start(
        stream: Option<impl Read + Send + 'static>,
        limit: u64,
        closed: Sender<()>,
    ) -> io::Result<Self> {
        let stream = stream.ok_or(io::ErrorKind::BrokenPipe)?;
        let capture = Self::default();
        let mut writer = capture.clone();
        thread::Builder::new().spawn(move || {
            // What came before an error is all that there is.
            _ = io::copy(&mut stream.take(limit + 1), &mut writer);
            _ = closed.send(());
        })?;
        Ok(capture)
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self) -> Vec<u8> {
        std::mem::take(&mut self.bytes())
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn drain(closings: &Receiver<()>) {
    while closings.recv_timeout(TIME_TO_DRAIN).is_ok() {}
}

/// Whole lines, unless one is longer than all that is kept.
fn both_ends(bytes: &[u8]) -> Vec<u8> {
    if bytes.len() <= 2 * KEPT_BYTES {
        return bytes.to_vec();
    }
    let head = &bytes[..KEPT_BYTES];
    let tail = &bytes[bytes.len() - KEPT_BYTES..];
    let head_end = memchr::memrchr(b'\n', head).unwrap_or(head.len());
    let tail_start = memchr::memchr(b'\n', tail).map_or(0, |at| at + 1);
    [&head[..head_end], b"\n", &tail[tail_start..]].concat()
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signalled(signal);
    }
    match status.code() {
        Some(0) => Ending::Succeeded,
        code => Ending::Failed(code.unwrap_or(-1)),
    }
}
