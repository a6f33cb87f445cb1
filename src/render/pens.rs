//! The weights of a picture's lines and sums, which for a press depend on its printed size.

/// In points. Printers on demand promise no finer line.
pub const THINNEST_LINE: f64 = 0.75;
/// In points, where a cell is neither too small nor too large for it.
const PRINTED_SUM: f64 = 9.0;
/// A smaller sum is bold, or it would be lost among the dashes.
const SMALLEST_PLAIN_SUM: f64 = 6.5;

/// Lengths are in a drawing's units.
#[derive(Clone, Copy)]
pub struct Pens {
    /// The width of the lines round cells and cages, and the least for any line.
    pub line: f64,
    pub box_line: f64,
    /// How far a cage's outline is inside its cells.
    pub inset: f64,
    pub sum_size: f64,
    pub is_sum_bold: bool,
    /// A press cannot make a line faint by making it thin, so it prints it grey.
    pub is_press: bool,
}

impl Pens {
    /// For a picture that may be shown at any size.
    pub const SCALABLE: Self = Self {
        line: 1.0,
        box_line: 3.0,
        inset: 5.5,
        sum_size: 18.0,
        is_sum_bold: true,
        is_press: false,
    };

    /// `scale` is the points to a unit.
    pub fn press(scale: f64) -> Self {
        let line = (THINNEST_LINE / scale).max(0.8);
        let box_line = (2.0 * line).max(3.2);
        let inset = (box_line / 2.0 + 1.7 * line).max(Self::SCALABLE.inset);
        let sum_size = (PRINTED_SUM / scale).clamp(12.0, 20.0);
        let is_sum_bold = sum_size * scale < SMALLEST_PLAIN_SUM;
        Self { line, box_line, inset, sum_size, is_sum_bold, is_press: true }
    }
}
