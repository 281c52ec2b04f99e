//! Hints, review, lessons and puzzles.
