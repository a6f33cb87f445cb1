//! The rule of 45: sums that follow from laying the cages over a group of whole houses.

use super::candidates::each_bit;
use super::geometry::{Geometry, Unit};
use super::model::Model;
use super::rule_sums::offer_shortened;
use super::shortest::Shortest;
use crate::memory::Table;
use crate::puzzle::{Boxes, CellSet, Puzzle, SignedSum, Tile};
use std::collections::TryReserveError;

/// One for each way of treating the cages that straddle a region's edge.
const SUMS_PER_REGION: usize = 3;
/// More boxes than this have too many groups to try them all.
const MOST_BOXES_TO_GROUP: usize = 9;
/// A sum that is too long by more cells than this is not worth shortening by the sums of rules.
const MOST_ELIMINATED: usize = 3;
/// The groups of that many boxes, which are more than the runs or pairs of any houses.
const MOST_REGIONS: usize = 1 << MOST_BOXES_TO_GROUP;

/// How far to look for sums. Each reach costs several times the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Single boxes, and the runs of lines from an edge.
    Near,
    /// Every run of lines, and pairs of boxes.
    Middle,
    /// Every group of boxes as well.
    Far,
}

impl Reach {
    /// The most open cells of a sum that is kept as a cage.
    pub fn longest_cage(self) -> usize {
        match self {
            Self::Near => 5,
            Self::Middle => 5,
            Self::Far => 6,
        }
    }

    /// The most open cells of a sum that is kept as an endgame or an equation.
    pub fn longest_equation(self) -> usize {
        match self {
            Self::Near => 0,
            Self::Middle => 6,
            Self::Far => 9,
        }
    }
}

/// What the houses of a family are, which decides how they are grouped.
#[derive(Clone, Copy)]
enum Shape {
    /// Rows, columns or a lone house: neighbours are taken in runs.
    Lines,
    Boxes,
}

/// The sums within `reach` that are short enough to keep. One with no cells is a contradiction.
#[inline(always)]
pub fn derive(
    puzzle: &Puzzle,
    model: &Model,
    open: CellSet,
    reach: Reach,
    others: &[SignedSum],
) -> Result<Shortest, TryReserveError> {
    let pieces = Pieces::new(puzzle, model.candidates(), open)?;
    let mut found = Shortest::up_to(reach.longest_cage().max(reach.longest_equation()))?;
    let mut regions = [0; MOST_REGIONS];
    others.iter().for_each(|&sum| found.offer(sum));
    let rules = offer_rule_sums(puzzle, model, open, &mut found)?;
    let mut family = Family::new(&pieces);
    for (shape, houses) in families(puzzle, &model.geometry) {
        family.load(houses, puzzle.house_total());
        // The groups of boxes are too many to try each with the rules.
        let rules =
            if matches!((shape, reach), (Shape::Boxes, Reach::Far)) { &[] } else { &rules[..] };
        for &region in list_regions(houses.len(), shape, reach, &mut regions) {
            family.sums(region, reach, rules, &mut found);
        }
    }
    Ok(found)
}

/// Offers the sums of the rules over the `open` cells, alone and with the cages that they cross.
#[inline(never)]
fn offer_rule_sums(
    puzzle: &Puzzle,
    model: &Model,
    open: CellSet,
    found: &mut Shortest,
) -> Result<Table<SignedSum>, TryReserveError> {
    let open_part = |sum: SignedSum| sum.among(open, |cell| model.digit(cell)).upright();
    let rules = Table::try_collect(model.rule_sums.iter().copied().map(open_part))?;
    for (index, rule) in rules.iter().enumerate() {
        if rule.is_exact() {
            found.offer(rule.normalised());
        }
        offer_shortened(*rule, &rules[..index], found);
    }
    for cage in puzzle.cages().iter().take_while(|_| !rules.is_empty()) {
        if let Some(sum) = cage.sum() {
            offer_shortened(
                open_part(SignedSum::plain(cage.cell_set(), sum as i32)),
                &rules,
                found,
            );
        }
    }
    Ok(rules)
}

/// The rows, the columns, the boxes if there are any, and each other house alone.
#[inline(always)]
fn families<'a>(
    puzzle: &Puzzle,
    geometry: &'a Geometry,
) -> impl Iterator<Item = (Shape, &'a [Unit])> {
    let side = geometry.side;
    let (lines, rest) = geometry.houses.split_at(2 * side);
    let (boxes, others) = rest.split_at(if *puzzle.boxes() == Boxes::None { 0 } else { side });
    (lines.chunks(side).map(|houses| (Shape::Lines, houses)))
        .chain(boxes.chunks(side).map(|houses| (Shape::Boxes, houses)))
        .chain(others.chunks(1).map(|house| (Shape::Lines, house)))
}

/// The groups of houses to try, each as a bit per house.
fn list_regions(count: usize, shape: Shape, reach: Reach, room: &mut [u16]) -> &[u16] {
    let pairs = (0..count).flat_map(|first| (first..count).map(move |last| (first, last)));
    let mut len = 0;
    let add = |region: u16| {
        room[len] = region;
        len += 1;
    };
    match (shape, reach) {
        (Shape::Boxes, Reach::Near) => (0..count).map(|house| 1 << house).for_each(add),
        (Shape::Boxes, Reach::Far) if count <= MOST_BOXES_TO_GROUP => (1..1 << count).for_each(add),
        (Shape::Boxes, _) => pairs.map(|(first, last)| 1 << first | 1 << last).for_each(add),
        (Shape::Lines, Reach::Near) => (0..count).map(|last| run(0, last)).for_each(add),
        (Shape::Lines, _) => pairs.map(|(first, last)| run(first, last)).for_each(add),
    }
    &room[..len]
}

#[inline(always)]
fn run(first: usize, last: usize) -> u16 {
    ((2_u32 << last) - (1 << first)) as u16
}

/// The open parts of the cages, leaving out any that overlap an earlier one.
struct Pieces {
    open: CellSet,
    /// The open cells in no piece.
    loose: CellSet,
    heads: CellSet,
    /// The piece of each cell, as an index into `cells`, whose first entry is empty.
    piece_of: [u16; Puzzle::MAX_CELLS],
    cells: Table<CellSet>,
    /// Each piece's sum at its head, and each solved cell's digit. Over whole pieces and solved
    /// cells, these total what the digits do.
    known: [i16; Puzzle::MAX_CELLS],
}

impl Pieces {
    #[inline(always)]
    fn new(puzzle: &Puzzle, candidates: &[u16], open: CellSet) -> Result<Self, TryReserveError> {
        let mut cells = Table::default();
        cells.make_room(puzzle.cages().len() + 1)?;
        cells.push(CellSet::EMPTY);
        let (piece_of, known) = ([0; Puzzle::MAX_CELLS], [0; Puzzle::MAX_CELLS]);
        let mut pieces = Self { open, loose: open, heads: CellSet::EMPTY, piece_of, cells, known };
        let solved = CellSet::all(puzzle.cell_count()) - open;
        for cell in solved {
            pieces.known[cell] = candidates[cell].trailing_zeros() as i16 + 1;
        }
        pieces.loose = puzzle.for_each_tile(open, solved, |tile| pieces.add(puzzle, tile));
        Ok(pieces)
    }

    #[inline(always)]
    fn add(&mut self, puzzle: &Puzzle, tile: Tile) {
        let (mut sum, piece) = (tile.sum as i16, self.cells.len() as u16);
        for &cell in puzzle.cages()[tile.cage].cells() {
            sum -= self.known[cell];
            self.piece_of[cell] = if tile.cells.contains(cell) { piece } else { 0 };
        }
        let head = tile.cells.first().expect("a tile has cells");
        self.known[head] = sum;
        self.heads.insert(head);
        self.cells.push(tile.cells);
    }

    #[inline(always)]
    fn at(&self, cell: usize) -> CellSet {
        self.cells[usize::from(self.piece_of[cell])]
    }

    #[inline(always)]
    fn known_in(&self, cells: CellSet) -> i32 {
        (cells & self.heads).iter().map(|cell| i32::from(self.known[cell])).sum()
    }
}

/// One house, or several that share no cell.
#[derive(Debug, Clone, Copy, Default)]
struct HouseGroup {
    /// Its open cells.
    cells: CellSet,
    /// The cells of the pieces that touch it.
    touched: CellSet,
    /// Its total, less the known values in it.
    unknown: i32,
}

/// Houses that share no cell, such as all the rows.
struct Family<'a> {
    pieces: &'a Pieces,
    houses: [HouseGroup; Puzzle::MAX_SIDE],
    /// The cells of the pieces that touch the houses before each one, or after it. Those that reach
    /// beyond all of the houses count as before.
    touched_before: [CellSet; Puzzle::MAX_SIDE],
    touched_after: [CellSet; Puzzle::MAX_SIDE],
    /// The houses that were last chosen, which the next choice often extends.
    latest: (u16, HouseGroup),
}

impl<'a> Family<'a> {
    #[inline(always)]
    fn new(pieces: &'a Pieces) -> Self {
        let (houses, touched_before, touched_after, latest) = Default::default();
        Self { pieces, houses, touched_before, touched_after, latest }
    }

    #[inline(always)]
    fn load(&mut self, units: &[Unit], house_total: u32) {
        let (pieces, mut outside, mut after) = (self.pieces, self.pieces.open, CellSet::EMPTY);
        for (index, unit) in units.iter().enumerate().rev() {
            let cells = unit.cells & pieces.open;
            let mut house =
                HouseGroup { cells, touched: CellSet::EMPTY, unknown: house_total as i32 };
            for &cell in unit.list.iter() {
                house.touched |= pieces.at(usize::from(cell));
                house.unknown -= i32::from(pieces.known[usize::from(cell)]);
            }
            (self.houses[index], self.touched_after[index]) = (house, after);
            outside -= cells;
            after |= house.touched;
        }
        let mut before = outside.iter().fold(CellSet::EMPTY, |all, cell| all | pieces.at(cell));
        for (touched, house) in self.touched_before.iter_mut().zip(&self.houses[..units.len()]) {
            *touched = before;
            before |= house.touched;
        }
        self.latest = Default::default();
    }

    /// The `chosen` houses as one, and the cells of the pieces that straddle its edge.
    #[inline(always)]
    fn region(&mut self, chosen: u16) -> (HouseGroup, CellSet) {
        let (had, mut region) =
            if self.latest.0 & !chosen == 0 { self.latest } else { Default::default() };
        let house = |bit: u16| &self.houses[bit.trailing_zeros() as usize % Puzzle::MAX_SIDE];
        for house in each_bit(chosen & !had).map(house) {
            region.cells |= house.cells;
            region.touched |= house.touched;
            region.unknown += house.unknown;
        }
        self.latest = (chosen, region);
        let (first, last) = (chosen.trailing_zeros() as usize, chosen.ilog2() as usize);
        let outer = self.touched_before[first] | self.touched_after[last];
        let gaps = each_bit(run(first, last) & !chosen).map(house);
        (region, region.touched & gaps.fold(outer, |all, gap| all | gap.touched))
    }

    /// Subtracts from some of the houses the pieces wholly inside them, which leaves the innies, or
    /// all that touch them, which leaves the outies. Beyond the nearest reach it also tries those
    /// mostly inside, which leaves some of each.
    #[inline(always)]
    fn sums(&mut self, chosen: u16, reach: Reach, rules: &[SignedSum], found: &mut Shortest) {
        let mixed = reach != Reach::Near;
        let (region, straddling) = self.region(chosen);
        let loose = region.cells & self.pieces.loose;
        let longest = found.longest + if rules.is_empty() { 0 } else { MOST_ELIMINATED };
        // Each piece that straddles the edge leaves a cell at least.
        if (loose | (straddling & self.pieces.heads)).len() > longest {
            return;
        }
        let mut mostly_inside = CellSet::EMPTY;
        if mixed {
            for head in straddling & self.pieces.heads {
                let piece = self.pieces.at(head);
                mostly_inside |= piece.only_if(2 * (piece & region.cells).len() > piece.len());
            }
        }
        let ways: [CellSet; SUMS_PER_REGION] = [CellSet::EMPTY, straddling, mostly_inside];
        for &taken in &ways[..SUMS_PER_REGION - usize::from(!mixed)] {
            let (added, subtracted) =
                (loose | ((straddling - taken) & region.cells), taken - region.cells);
            let length = (added | subtracted).len();
            if length <= longest {
                let total =
                    region.unknown + self.pieces.known_in(added) - self.pieces.known_in(subtracted);
                let sum = SignedSum::new(added, subtracted, total).normalised();
                found.offer(sum);
                if !rules.is_empty() {
                    offer_shortened(sum, rules, found);
                }
            }
        }
    }
}
