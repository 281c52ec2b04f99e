//! The real game in a real window, under Xvfb and driven by xdotool.
#![cfg(target_os = "linux")]

mod clocks;
mod desktop;
mod errors;
mod exhibit;
mod killing;
mod playing;
mod sharing;
mod sound;
mod wayland;
