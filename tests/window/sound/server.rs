//! A private PulseAudio server whose speaker can be recorded.

use std::io::Read;
use std::process::Stdio;

use crate::desktop::{Desktop, Running, wait_for};

/// Samples in a millisecond of a recording.
const MILLISECOND: usize = 48;

/// Sends the sound of games started after this to the server, whether or not it runs.
pub fn route_alsa_to_server(desktop: &Desktop) {
    std::fs::write(desktop.file("alsa.conf"), "pcm.!default { type pulse }").unwrap();
}

pub struct Server {
    recorder: Running,
    _server: Running,
}

impl Server {
    pub fn start(desktop: &Desktop) -> Self {
        let socket = desktop.file("pulse-socket");
        let door = format!("module-native-protocol-unix auth-anonymous=1 socket={socket:?}");
        let server = Running::quietly(
            desktop
                .command("pulseaudio")
                .env("HOME", desktop.folder.path())
                .args("-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no".split(' '))
                .args(["-L", "module-null-sink rate=48000 norewinds=1", "-L", &door]),
        );
        wait_for("the sound server", || {
            let answer = desktop.command("pactl").arg("info").output().unwrap();
            answer.status.success().then_some(())
        });
        let recorder = Running::quietly(
            desktop
                .command("parec")
                .args("--device=null.monitor --latency-msec=4".split(' '))
                .args("--format=s16le --rate=48000 --channels=1".split(' '))
                .stdout(Stdio::piped()),
        );
        Self {
            recorder,
            _server: server,
        }
    }

    /// The peak of the next millisecond of sound.
    pub fn level(&mut self) -> u16 {
        let mut bytes = [[0; 2]; MILLISECOND];
        let recording = self.recorder.0.stdout.as_mut().unwrap();
        recording.read_exact(bytes.as_flattened_mut()).unwrap();
        let levels = bytes.map(|sample| i16::from_le_bytes(sample).unsigned_abs());
        levels.into_iter().max().unwrap()
    }
}
