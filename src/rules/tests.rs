//! The rules against reference data and their invariants.
