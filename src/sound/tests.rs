//! What the stream sounds like, measured.
