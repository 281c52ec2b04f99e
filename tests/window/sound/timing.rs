//! Measures how far each click of a whole game is from the frame in which its bowl's count rises.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::server::{Server, route_alsa_to_server};
use crate::desktop::{Desktop, wait_for};

/// No music, no bounces and nothing drawn over the counts.
const SETTINGS: &str = "format = 1\nmusic = 0\npreviews = false\nreduced-motion = true";
const FLAGS: &str =
    "--window 640x360 --mode local --stones 3 --theme contrast --speed slow --seed 1";
const BOWLS: usize = 14;
/// A click this near belongs to the landing: under half the time from one stone to the next.
const NEAR_MS: i64 = 130;
/// A landing on stones is two pips, which this takes as one click.
const CLICK_MS: i64 = 80;

/// Times are milliseconds from `began`.
struct Recording {
    began: Instant,
    ended: AtomicBool,
    clicks: Mutex<Vec<i64>>,
    /// When a bowl's count was redrawn.
    changes: Mutex<Vec<(usize, i64)>>,
}

/// The corner of a 12-pixel square on a bowl's count. Bowls are numbered in sowing order.
fn count_of(bowl: usize) -> (i16, i16) {
    match bowl as i16 {
        pit @ 0..6 => (151 + 65 * pit, 253),
        6 => (551, 253),
        13 => (77, 93),
        pit => (151 + 65 * (12 - pit), 93),
    }
}

impl Recording {
    fn now(&self) -> i64 {
        self.began.elapsed().as_millis() as i64
    }

    fn listen(&self, server: &mut Server) {
        let (mut recent, mut since_click) = ([0; 20], 0);
        while !self.ended.load(Ordering::Relaxed) {
            let level = server.level();
            // A tone takes a few milliseconds to swell, so the latest are left out.
            let before = recent[..16].iter().max().unwrap();
            since_click += 1;
            if level > 200 && level / 2 > *before && since_click > CLICK_MS {
                since_click = 0;
                self.clicks.lock().unwrap().push(self.now());
            }
            recent[0] = level;
            recent.rotate_left(1);
        }
    }

    fn watch(&self, display: &str) {
        let (server, screen) = x11rb::connect(Some(display)).unwrap();
        let root = x11rb::connection::Connection::setup(&server).roots[screen].root;
        let mut seen = vec![Vec::new(); BOWLS];
        while !self.ended.load(Ordering::Relaxed) {
            let asked = Vec::from_iter(
                (0..BOWLS)
                    .map(count_of)
                    .map(|(x, y)| server.get_image(ImageFormat::Z_PIXMAP, root, x, y, 12, 12, !0)),
            );
            for (bowl, answer) in asked.into_iter().enumerate() {
                let pixels = answer.unwrap().reply().unwrap().data;
                if std::mem::replace(&mut seen[bowl], pixels) != seen[bowl] {
                    self.changes.lock().unwrap().push((bowl, self.now()));
                }
            }
            sleep(Duration::from_millis(3));
        }
    }

    fn wait_until_still(&self) {
        wait_for("the stones to rest", || {
            let last = self.changes.lock().unwrap().last()?.1;
            (self.now() > last + 2500).then_some(())
        });
    }

    /// Plays the mover's fullest pit, and returns when each of its stones was seen to land.
    fn play(&self, desktop: &Desktop, position: &str) -> Vec<i64> {
        let (counts, mover) = position.split_once(' ').unwrap();
        let counts = Vec::from_iter(counts.split([',', '/']).map(|it| it.parse().unwrap()));
        let (row, other_store) = if mover == "S" { (0..6, 13) } else { (7..13, 6) };
        let pit = row.max_by_key(|&pit| counts[pit]).unwrap();
        let mut time = self.now();
        desktop.xdotool(&format!("key {}", if pit < 6 { pit + 1 } else { 13 - pit }));
        sleep(Duration::from_secs(1));
        self.wait_until_still();
        let changes = self.changes.lock().unwrap();
        let bowls = (pit + 1..).map(|bowl| bowl % BOWLS);
        let sown = bowls.filter(|&bowl| bowl != other_store).take(counts[pit]);
        Vec::from_iter(sown.map(|bowl| {
            let change = changes.iter().find(|it| it.0 == bowl && it.1 > time);
            time = change.expect("the count rises").1;
            time
        }))
    }
}

/// Ends the recording even when the game cannot be played out.
struct Ending<'a>(&'a Recording);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.ended.store(true, Ordering::Relaxed);
    }
}

#[test]
#[ignore = "a measurement, which takes four minutes"]
fn clicks_beside_the_picture() {
    let desktop = Desktop::new("640x360");
    route_alsa_to_server(&desktop);
    std::fs::write(desktop.file("settings.toml"), SETTINGS).unwrap();
    let mut server = Server::start(&desktop);
    let _game = desktop.launch(FLAGS);
    let recording = Recording {
        began: Instant::now(),
        ended: AtomicBool::new(false),
        clicks: Mutex::default(),
        changes: Mutex::default(),
    };
    let mut landings = Vec::new();
    scope(|threads| {
        let _ending = Ending(&recording);
        threads.spawn(|| recording.listen(&mut server));
        threads.spawn(|| recording.watch(&desktop.display));
        let position = || wait_for("the game", || desktop.saved_position());
        position();
        sleep(Duration::from_secs(3));
        recording.wait_until_still();
        while !position().ends_with('-') {
            landings.extend(recording.play(&desktop, &position()));
        }
    });

    let clicks = recording.clicks.into_inner().unwrap();
    let mut delays = Vec::new();
    for &seen in &landings {
        let offsets = clicks.iter().map(|heard| heard - seen);
        match Vec::from_iter(offsets.filter(|offset| offset.abs() < NEAR_MS))[..] {
            [delay] => delays.push(delay),
            ref others => println!("the landing at {seen} ms has sounds at {others:?} ms"),
        }
    }
    delays.sort_unstable();
    println!(
        "{} of {} landings clicked once",
        delays.len(),
        landings.len()
    );
    println!("milliseconds after the picture: {delays:?}");
}
