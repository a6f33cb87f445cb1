//! Whether the search has lately met more solutions than dead ends.
//!
//! Counting is like that. Hardly any guess then fails, so over the last cells the costly filters, a
//! careful choice and the links would all be work for nothing.

use crate::puzzle::CellSet;

/// More open cells than this still have dead ends that are worth seeing early.
const LAST_CELLS: usize = 32;
/// Two solutions are all that most calls seek, so the search coasts only once it is three ahead.
const LEAD_TO_COAST: u8 = 3;
const LONGEST_LEAD: u8 = 8;

/// How far the solutions lead the dead ends.
#[derive(Debug, Clone, Copy, Default)]
pub struct Density(u8);

impl Density {
    #[inline(always)]
    pub fn note_solution(&mut self) {
        self.0 = LONGEST_LEAD.min(self.0 + 1);
    }

    #[inline(always)]
    pub fn note_dead_end(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    #[inline(always)]
    pub fn is_high(self) -> bool {
        self.0 >= LEAD_TO_COAST
    }

    /// Whether to take no care over these `open` cells.
    #[inline(always)]
    pub fn is_coasting(self, open: CellSet) -> bool {
        self.is_high() && open.len() <= LAST_CELLS
    }
}
