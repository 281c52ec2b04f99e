//! The choreography, without a window.
