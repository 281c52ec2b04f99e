//! The pictures, drawn by code.

pub mod geometry;
