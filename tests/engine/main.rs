//! Drives the real `mancala-engine`.

mod apply;
mod levels;
mod lines;
mod records;
mod run;
mod solve;
