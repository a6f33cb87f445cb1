//! The choices about how a picture for print looks.

/// How [`svg_with`](super::svg_with) draws. The default is what [`svg`](super::svg) does.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// Every line and digit is pure black, for printing with one ink. Tints, and the clues that
    /// lie behind the digits, are grey.
    pub black: bool,
    /// Cages are shaded, so that those which touch differ.
    pub tinted: bool,
    /// A line to go under the grid. It is cut to 160 characters.
    pub caption: Option<String>,
}

/// Red, green and blue.
pub type Color = [u8; 3];

pub const BLACK: Color = [0; 3];
pub const WHITE: Color = [255; 3];
const TINTS: [Color; 5] =
    [[255, 243, 196], [217, 234, 252], [221, 243, 217], [252, 224, 224], [234, 224, 248]];
const GREY_TINTS: [Color; 5] = [[246; 3], [232; 3], [218; 3], [204; 3], [190; 3]];
/// Grey clues show against these.
const PALE_TINTS: [Color; 5] = [[254; 3], [246; 3], [238; 3], [230; 3], [222; 3]];

impl Look {
    pub(super) fn ink(&self, color: Color) -> Color {
        if self.black { BLACK } else { color }
    }

    /// The shade for one of the [`cage_colors`](super::cage_colors).
    pub(super) fn tint(&self, number: usize, is_behind_clues: bool) -> Color {
        let greys = if is_behind_clues { PALE_TINTS } else { GREY_TINTS };
        let tints = if self.black { greys } else { TINTS };
        tints[number % tints.len()]
    }
}
