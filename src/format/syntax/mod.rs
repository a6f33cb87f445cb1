//! The formats, a file each. Each has a `SPEC`, which is one line of the table in `known`.

pub mod arrows;
pub mod classic;
pub mod dailykiller;
pub mod forum;
pub mod fpuzzles;
pub mod iss;
pub mod json;
pub mod letter_map;
pub mod plain;
pub mod solo;
pub mod sudokumaker;
pub mod sudokupad;
pub mod sudokuwiki;
pub mod sumocue;
pub mod table;
