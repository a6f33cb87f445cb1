//! Pictures of a puzzle, and help for apps that draw their own.
//!
//! A cage's sum is printed in its head, which is the first of its [`cells`](crate::Cage::cells).
//!
//! ```
//! use killer::{Cage, Puzzle, render};
//!
//! let mut puzzle = Puzzle::new();
//! puzzle.add_cage(Cage::new([0, 1], 17))?;
//! assert!(render::svg(&puzzle, None)?.contains(">17<"));
//! println!("{}", render::text(&puzzle, None)?);
//! # Ok::<(), killer::Error>(())
//! ```

mod caption;
mod clues;
mod colors;
mod corners;
/// For the command's PDF. It is no part of the interface, and may change in any release.
#[doc(hidden)]
pub mod drawing;
mod geometry;
mod labels;
mod look;
#[doc(hidden)]
mod mark;
mod outline;
mod pens;
mod scene;
mod shading;
mod spelling;
mod svg;
mod text;
mod text_clues;

pub use colors::cage_colors;
pub use corners::cage_outline;
pub use look::Look;
pub use svg::{svg, svg_with};
pub use text::text;
