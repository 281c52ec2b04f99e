//! A private X server and data folder, and the game running on them.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// This limit only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(180);

/// Software rendering takes every core, so the tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Running {
    /// Starts a process with nothing printed.
    pub fn quietly(command: &mut Command) -> Self {
        let child = command.stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    pub fn terminate(&mut self) -> ExitStatus {
        output(Command::new("sh").args(["-c", &format!("kill -TERM {}", self.0.id())]));
        wait_for("the game to end", || self.0.try_wait().unwrap())
    }
}

pub struct Desktop {
    pub display: String,
    pub folder: TempDir,
    _server: Running,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new(size: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &format!("{size}x24"),
        ]);
        let mut server = Running(
            xvfb.stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed; scripts/test does that"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            display: format!(":{}", number.trim()),
            folder: TempDir::new().unwrap(),
            _server: server,
            _turn: turn,
        }
    }

    /// The command reaches none of the user's own servers: no sound, no dialogs and no compositor.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("ALSA_CONFIG_PATH", self.file("alsa.conf"))
            .env("PULSE_SERVER", self.file("pulse-socket"))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// The game runs in the data folder, where there are no assets to fall back on.
    pub fn game(&self, flags: &str) -> Command {
        let mut game = self.command(env!("CARGO_BIN_EXE_mancala"));
        game.current_dir(self.folder.path())
            .args(["--data-dir", ".", "--lang", "en"])
            .args(flags.split_whitespace());
        game
    }

    pub fn launch(&self, flags: &str) -> Running {
        Running::quietly(&mut self.game(flags))
    }

    pub fn xdotool(&self, words: &str) -> String {
        output(self.command("xdotool").args(words.split_whitespace()))
    }

    pub fn set_resolution(&self, width: u32, height: u32) {
        let mode = format!("{width}x{height}");
        for words in [
            format!("--newmode {mode} 0 {width} 0 0 0 {height} 0 0 0"),
            format!("--addmode screen {mode}"),
            format!("-s {mode}"),
        ] {
            output(self.command("xrandr").args(words.split(' ')));
        }
    }

    pub fn click(&self, (x, y): (u32, u32)) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    /// The game takes quicker clicks on one place for drumming, which presses nothing new.
    pub fn click_and_pause(&self, at: (u32, u32)) {
        self.click(at);
        std::thread::sleep(Duration::from_millis(700));
    }

    /// What ImageMagick's `format` makes of the screen.
    pub fn measure(&self, format: &str) -> String {
        let mut import = self.command("import");
        output(import.args(["-window", "root", "-depth", "8", "-format", format, "info:"]))
    }

    pub fn wait_for_picture(&self) {
        let colours = || self.measure("%k").parse::<u32>().unwrap();
        wait_for("a picture", || (colours() > 3000).then_some(()));
    }

    pub fn window(&self) -> String {
        self.xdotool("search --name ^Mancala$")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The saved game's position, as the engine reads it. `None` until there is one.
    pub fn saved_position(&self) -> Option<String> {
        let file = self.file("current.ogn");
        file.exists().then(|| {
            output(
                Command::new(env!("CARGO_BIN_EXE_mancala-engine"))
                    .arg("replay")
                    .arg(file),
            )
        })
    }
}

#[track_caller]
pub fn output(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}
