//! Records as we write them and as people type them.
