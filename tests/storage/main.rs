//! Settings, progress and the library of runs, on real files that things go wrong with.

mod files;
mod hand_edits;
mod home;
mod library;
#[cfg(unix)]
mod mishaps;
mod released;
