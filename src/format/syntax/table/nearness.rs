//! How near a reading of a table comes to a Killer. A far one is more likely no reading of the file
//! at all, and to offer it would blame numbers that mean something else.

use super::proposal::{Form, ListedCage, Proposal};
use crate::puzzle::sum_range;

/// The cells that one slip of the pen can put off the grid or list twice.
const MOST_STRAY_CELLS: usize = 2;

/// From the nearest to the farthest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    /// One slip would explain it: this many cells are wrong, and the total is out by so much.
    Near {
        wrong_cells: usize,
        wrong_total: usize,
    },
    /// The cages are sound, but cover only a part of some grid.
    Partial,
    Far,
}

pub fn judge(proposal: &Proposal) -> Nearness {
    if proposal.times_covered().is_some() || proposal.first_surplus().is_some() {
        return Nearness::Near { wrong_cells: 1, wrong_total: 0 };
    }
    let (side, (counts, off_grid)) = (proposal.side, proposal.coverage());
    let stray = off_grid + counts.iter().map(|count| count.saturating_sub(1)).sum::<usize>();
    let missing = counts.iter().filter(|&&count| count == 0).count();
    let (wrong_cells, wrong_total) = (stray + missing, wrong_total(proposal));
    let impossible =
        |side| proposal.cages.iter().filter(|it| possible_sum(it, side) != it.sum).count();
    // Any numbers make a map, but a list that names each cell once is no accident.
    let is_whole_list = wrong_cells == 0 && matches!(proposal.form, Form::List { .. });
    let is_one_slip = stray <= MOST_STRAY_CELLS
        && missing <= side
        && impossible(side) <= 1
        && wrong_total <= side * (missing.abs_diff(stray) + 2);
    let has_cages = counts.len() - missing >= 2 * proposal.cages.len();
    if is_whole_list || is_one_slip {
        Nearness::Near { wrong_cells, wrong_total }
    } else if stray == 0 && missing > 0 && has_cages && impossible(side.max(9)) == 0 {
        Nearness::Partial
    } else {
        Nearness::Far
    }
}

/// A sum that no cage can have counts as the nearest that one can, so that it is only one slip.
fn wrong_total(proposal: &Proposal) -> usize {
    let side = proposal.side;
    let total: usize = proposal.cages.iter().map(|cage| possible_sum(cage, side)).sum();
    total.abs_diff(proposal.needed_total())
}

fn possible_sum(cage: &ListedCage, side: usize) -> usize {
    let range = sum_range(cage.cells.len().min(side), side, false);
    cage.sum.clamp(*range.start() as usize, *range.end() as usize)
}
