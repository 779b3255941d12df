//! Linux: the protocol of `PulseAudio`, which `PipeWire` speaks too.

use std::error::Error;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::mixer::Mixer;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// From asking for a sound to hearing it: 40 ms.
const LATENCY_BYTES: u32 = RATE / 25 * SAMPLE_BYTES as u32;
const PATIENCE: Duration = Duration::from_secs(3);

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, Box<dyn Error>> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn connect() -> Result<Self, Box<dyn Error>> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no server")?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let welcome: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(welcome.version);
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(names()))?;
        Ok(server)
    }
}

fn names() -> protocol::Props {
    let mut names = protocol::Props::new();
    names.set(protocol::Prop::ApplicationName, c"Hanoi");
    names.set(protocol::Prop::MediaName, c"Hanoi");
    names
}

/// Returns when the mixer rests.
pub fn run(mixer: &mut Mixer<'_>) -> Result<(), Box<dyn Error>> {
    let mut server = Server::connect()?;
    let format = protocol::SampleFormat::Float32Le;
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 1, sample_rate: RATE },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props: names(),
            ..protocol::PlaybackStreamParams::default()
        }))?;
    let mut wanted = stream.requested_bytes;
    while let Some(samples) = mixer.next_samples(wanted.min(RATE) as usize / SAMPLE_BYTES, RATE) {
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        wanted -= bytes.len() as u32;
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        } else if let (_, Command::Request(request)) =
            protocol::read_command_message(&mut server.socket, server.version)?
        {
            wanted = wanted.saturating_add(request.length);
        }
    }
    Ok(())
}
