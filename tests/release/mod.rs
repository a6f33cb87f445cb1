//! What each release promised about its files and its command. `guard` checks the libraries.

#[cfg(feature = "cli")]
mod commands;
mod files;
