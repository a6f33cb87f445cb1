//! The choices about how a picture for print looks.

/// How [`svg_with`](super::svg_with) draws. The default is what [`svg`](super::svg) does.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// Every line and digit is pure black, and tints are grey, for printing with one ink.
    pub black: bool,
    /// Cages are shaded, so that those which touch differ.
    pub tinted: bool,
    /// A line to go under the grid. It is cut to 160 characters.
    pub caption: Option<String>,
}

/// Red, green and blue.
pub type Color = [u8; 3];

pub const BLACK: Color = [0; 3];
const TINTS: [Color; 5] =
    [[255, 243, 196], [217, 234, 252], [221, 243, 217], [252, 224, 224], [234, 224, 248]];
const GREY_TINTS: [Color; 5] = [[246; 3], [232; 3], [218; 3], [204; 3], [190; 3]];

impl Look {
    pub(super) fn ink(&self, color: Color) -> Color {
        if self.black { BLACK } else { color }
    }

    /// The shade for one of the [`cage_colors`](super::cage_colors).
    pub(super) fn tint(&self, number: usize) -> Color {
        let tints = if self.black { GREY_TINTS } else { TINTS };
        tints[number % tints.len()]
    }
}
