//! The monkey's long runs.

use std::time::Duration;

use bevy::math::{DVec3, dvec3};
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;

use super::megabytes;
use super::trend::Trend;
use crate::game::platform::{Awake, Failure};
use crate::game::windowed_app;
use crate::harness::household::Household;
use crate::harness::monkey::{Holdings, Monkey};
use crate::harness::season::Season;
use crate::harness::{DataFolder, Robot, launch};

const PERIODS: usize = 6;
/// Samples that lie close together are not independent, so the line is fitted to the means of these
/// parts of the run.
const BATCHES: usize = 30;
const DAY: f64 = 86_400.0;

#[derive(clap::Args)]
pub struct Args {
    /// Run for this many real minutes in a real window
    #[arg(long, conflicts_with_all = ["hours", "games"])]
    minutes: Option<f64>,
    /// With no window, run for at least this many simulated hours
    #[arg(long, default_value_t = 24.0)]
    hours: f64,
    /// With no window, also run until the monkey has finished this many games
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// With no window, run a kiosk with opening hours for this many simulated days, across a clock change and a full disk
    #[arg(long, conflicts_with_all = ["minutes", "hours", "games", "household"], value_parser = parse_days)]
    days: Option<Duration>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Run two copies on one folder, fill its disk, and check what is stored against a model
    #[arg(long, conflicts_with_all = ["minutes", "games"], requires = "flags")]
    household: bool,
    /// Destroy the GPU device a quarter of a minute in, to see the game recover
    #[arg(long, requires = "minutes")]
    lose_gpu: bool,
    /// The game's flags
    #[arg(
        long,
        allow_hyphen_values = true,
        default_value = "--kiosk --window 640x420"
    )]
    flags: String,
}

fn parse_days(text: &str) -> Result<Duration, &'static str> {
    let days = text
        .parse()
        .ok()
        .filter(|days| (0.01..=3660.0).contains(days));
    days.map(|days: f64| Duration::from_secs_f64(days * DAY))
        .ok_or("it takes a number from 0.01 to 3660")
}

/// The sixths of the run. The first is the warm-up.
#[derive(Default)]
struct Periods {
    sixths: [Period; PERIODS],
    /// The sums of 1, the day and the megabytes, over the samples.
    batches: [DVec3; BATCHES],
}

#[derive(Default)]
struct Period {
    most_held: Holdings,
    most_megabytes: f64,
    total_megabytes: f64,
    samples: u32,
}

impl Period {
    fn mean_megabytes(&self) -> f64 {
        self.total_megabytes / f64::from(self.samples)
    }
}

impl Periods {
    fn note(&mut self, world: &World, progress: f64) {
        let part = |parts: usize| ((progress * parts as f64) as usize).min(parts - 1);
        let period = &mut self.sixths[part(PERIODS)];
        // Pages of the program's own file come and go as the system pleases, so they are left out.
        let memory = megabytes("RssAnon:");
        period.most_held = period.most_held.max(Holdings::of(world));
        period.most_megabytes = period.most_megabytes.max(memory);
        period.total_megabytes += memory;
        period.samples += 1;
        let day = world.resource::<Time<Real>>().elapsed_secs_f64() / DAY;
        self.batches[part(BATCHES)] += dvec3(1.0, day, memory);
    }

    fn report(&self, world: &World, monkey: &Monkey) {
        let hours = world.resource::<Time<Real>>().elapsed_secs_f64() / 3600.0;
        println!("{hours:.2} hours: {:?}", monkey.tally);
        println!("sixth\tentities\timages\tatlas MB\tmost MB\tmean MB");
        for (number, period) in (1..).zip(&self.sixths) {
            let Holdings {
                entities,
                images,
                atlas_bytes,
            } = period.most_held;
            let (atlas, most, mean) = (
                atlas_bytes >> 20,
                period.most_megabytes,
                period.mean_megabytes(),
            );
            println!("{number}\t{entities}\t{images}\t{atlas}\t{most:.1}\t{mean:.1}");
        }
        let [first, .., last] = &self.sixths;
        println!(
            "growth after warm-up: most {:+.1}%, mean {:+.1}%",
            100.0 * (last.most_megabytes / first.most_megabytes - 1.0),
            100.0 * (last.mean_megabytes() / first.mean_megabytes() - 1.0)
        );
        let sampled = self.batches[BATCHES / PERIODS..]
            .iter()
            .filter(|sums| sums.x > 0.0);
        let means = Vec::from_iter(sampled.map(|sums| (sums.y / sums.x, sums.z / sums.x)));
        if let Some(Trend { mean, slope, error }) = Trend::through(&means) {
            let [growth, growth_error] = [slope, error].map(|rate| 100.0 * 30.0 * rate / mean);
            println!(
                "slope after warm-up: {slope:+.3} ± {error:.3} MB a day, \
                 or {growth:+.1} ± {growth_error:.1}% of {mean:.1} MB in 30 days"
            );
        }
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let sizes = [
        vec2(640.0, 420.0),
        vec2(360.0, 700.0),
        vec2(800.0, 480.0),
        vec2(500.0, 500.0),
    ];
    if args.household {
        run_household(args, &sizes);
        return Ok(());
    }
    let (mut monkey, mut periods) = (Monkey::new(args.seed, &sizes), Periods::default());
    if let Some(length) = args.days {
        run_season(
            Season::new(&args.flags, length),
            monkey.unhurried(),
            periods,
        );
        return Ok(());
    }
    let Some(minutes) = args.minutes else {
        let mut robot = Robot::repeatable(&args.flags, DataFolder::default());
        for frame in 0_u64.. {
            monkey.drive(&mut robot);
            let hours = robot.get::<Time<Real>>().elapsed_secs_f64() / 3600.0;
            let progress =
                (hours / args.hours).min(monkey.tally.games_finished as f64 / args.games as f64);
            if frame % 20_000 == 0 {
                eprintln!("{hours:.1} hours, {} games", monkey.tally.games_finished);
            }
            if frame % 16 == 0 {
                periods.note(robot.world(), progress);
            }
            if progress >= 1.0 {
                break;
            }
        }
        periods.report(robot.world(), &monkey);
        return Ok(());
    };
    let folder = DataFolder::default();
    let mut app = windowed_app(launch(&args.flags, &folder))?;
    let length = Duration::from_secs_f64(minutes * 60.0);
    let mut doomed = args.lose_gpu;
    app.add_systems(Last, move |world: &mut World| {
        if doomed && world.resource::<Time<Real>>().elapsed_secs() > 15.0 {
            doomed = false;
            world.resource::<RenderDevice>().wgpu_device().destroy();
        }
        monkey.frame(world);
        world.resource_mut::<Awake>().tick();
        let progress = world
            .resource::<Time<Real>>()
            .elapsed()
            .div_duration_f64(length);
        periods.note(world, progress);
        if progress >= 1.0 && world.resource::<Messages<AppExit>>().is_empty() {
            periods.report(world, &monkey);
            world.write_message(AppExit::Success);
        }
    });
    app.run()
        .is_success()
        .then_some(())
        .ok_or("the game stopped on an error".into())
}

fn run_season(mut season: Season, mut monkey: Monkey, mut periods: Periods) {
    for frame in 0_u64.. {
        let (progress, midnights) = (season.progress(), season.seen.midnights);
        if progress >= 1.0 {
            break;
        }
        if frame % 16 == 0 {
            periods.note(season.robot.world(), progress);
        }
        season.drive(&mut monkey);
        if season.seen.midnights > midnights {
            eprintln!("{:.0}%: {:?}", 100.0 * progress, season.seen);
        }
    }
    season.audit();
    periods.report(season.robot.world(), &monkey);
    println!("{:?}; the ledger has every visit", season.seen);
}

fn run_household(args: &Args, sizes: &[Vec2]) {
    let mut household = Household::new(args.seed, &args.flags, sizes);
    for hour in 1..=args.hours.ceil() as u64 {
        while household.elapsed < Duration::from_hours(hour) {
            household.drive();
        }
        let audit = household.audit();
        println!(
            "hour {hour}: at least {} of each kind in {audit:?}",
            audit.fewest_of_a_kind()
        );
    }
    println!("disks filled: {}", household.disks_filled);
    println!("ways into play: {:?}", household.model.seen().entries);
    for (_, monkey) in &household.copies {
        println!("{:?}", monkey.tally);
    }
}
