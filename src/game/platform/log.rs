//! No message can flood the log, whichever crate repeats it.

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::Mutex;
use std::time::Duration;

use bevy::log::tracing::callsite::Identifier;
use bevy::log::tracing::field::Field;
use bevy::log::tracing::{Event, Subscriber};
use bevy::log::tracing_subscriber::layer::{Context, Layer};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::default;
use web_time::Instant;

/// One line of code may warn this often in each [`PERIOD`].
const ALLOWANCE: u32 = 5;
const PERIOD: Duration = Duration::from_secs(3600);

pub fn plugin() -> LogPlugin {
    LogPlugin {
        level: Level::WARN,
        filter: "wgpu=error,winit=error,arboard=error".into(),
        custom_layer: |_| Some(Box::new(LogRateLimit::default())),
        ..default()
    }
}

/// For each origin, when its period began and how many messages it has had since.
#[derive(Default)]
struct LogRateLimit(Mutex<HashMap<Origin, (Instant, u32)>>);

/// Messages from the `log` crate share their call sites, and name their true place in fields.
type Origin = (Identifier, String);

fn origin_of(event: &Event) -> Origin {
    let mut place = String::new();
    event.record(&mut |field: &Field, value: &dyn Debug| {
        if ["log.target", "log.line"].contains(&field.name()) {
            place += &format!("{value:?}");
        }
    });
    (event.metadata().callsite(), place)
}

impl<S: Subscriber> Layer<S> for LogRateLimit {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        // Whoever asks for more with RUST_LOG wants all of it.
        if *event.metadata().level() > Level::WARN {
            return true;
        }
        let (origin, now) = (origin_of(event), Instant::now());
        self.0.lock().is_ok_and(|mut origins| {
            let (began, count) = origins.entry(origin).or_insert((now, 0));
            if now - *began > PERIOD {
                (*began, *count) = (now, 0);
            }
            *count = count.saturating_add(1);
            *count <= ALLOWANCE
        })
    }
}

#[cfg(test)]
mod tests {
    use bevy::log::tracing_subscriber::prelude::*;
    use bevy::log::tracing_subscriber::{fmt, registry};
    use bevy::log::{info, tracing, warn};

    use super::*;

    #[test]
    fn a_repeated_warning_is_rationed_and_hides_no_other() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let log = registry()
            .with(LogRateLimit::default())
            .with(fmt::layer().with_writer(file.reopen().unwrap()));
        tracing::subscriber::with_default(log, || {
            for attempt in 0..100 {
                warn!("repeated {attempt}");
                warn!(log.line = attempt % 2, "bridged");
                info!("asked for");
            }
            warn!("single");
        });
        let text = std::fs::read_to_string(file.path()).unwrap();
        let counts = ["repeated", "bridged", "asked for", "single"];
        assert_eq!(counts.map(|it| text.matches(it).count()), [5, 10, 100, 1]);
    }
}
