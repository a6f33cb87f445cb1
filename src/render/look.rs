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
/// A press may lose a grey that has less than a tenth of ink, so the first is bare paper.
pub const GREY_TINTS: [Color; 5] = [WHITE, [229; 3], [215; 3], [201; 3], [187; 3]];

/// By enough to show against any of the grey tints.
pub fn darker(grey: Color) -> Color {
    grey.map(|part| part.saturating_sub(40))
}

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
