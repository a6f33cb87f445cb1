//! One unbiased guess at the number of solutions, by stochastic enumeration (Rubinstein).
//!
//! A descent goes down the search tree a level at a time, and follows only about `width` of the
//! branches at each. A node that is kept stands for those that were not: its weight is one over
//! its chance of being reached. So the weights of the solutions total their number, on average.
//! Unlike a lone path (Knuth), a descent outlives dead ends, as other nodes take their places.
//!
//! A node is a copy of the model's masks. The links are not used, since they hold one node only.

use crate::limits::{Meter, Stop};
use crate::puzzle::{CellSet, DigitSet, Puzzle};
use crate::solver::pruner::Model;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// What a cell's blame starts from. Each dead end adds one.
const FIRST_BLAME: f64 = 8.0;
/// A node's importance is the product of its cells' numbers of candidates, under this many square
/// roots. Sums make the product a poor guide, which would starve nodes that hold many solutions.
const ROOTS_WITH_FEW_CAGES: usize = 3;
const ROOTS_WITH_MANY_CAGES: usize = 5;

#[derive(Debug, Clone, Copy)]
struct Node {
    /// How many nodes this one stands for.
    weight: f64,
    /// Its branches are followed in proportion to this and the weight.
    importance: f64,
    /// The cell to branch on, and its candidates.
    cell: usize,
    digits: DigitSet,
}

/// The nodes kept at one depth, with their masks end to end.
#[derive(Debug, Clone, Default)]
struct Level {
    nodes: Vec<Node>,
    masks: Vec<u16>,
}

impl Level {
    fn push(&mut self, node: Node, masks: &[u16]) {
        self.nodes.push(node);
        self.masks.extend(masks);
    }

    fn iter(&self) -> impl Iterator<Item = (&Node, &[u16])> {
        self.nodes.iter().zip(self.masks.chunks(self.masks.len() / self.nodes.len()))
    }

    fn clear(&mut self) {
        self.nodes.clear();
        self.masks.clear();
    }
}

pub struct Descent<'a> {
    model: &'a mut Model,
    root: Vec<u16>,
    width: f64,
    rng: Pcg64,
    /// For each cell, the dead ends that branching there has met. Meeting them early wastes less.
    blame: Vec<f64>,
    /// Only these cells take blame. The others are best filled in order, which keeps nodes alike.
    caged: CellSet,
    /// A cell's factor in an importance, by its number of candidates.
    importances: [f64; Puzzle::MAX_SIDE + 1],
}

impl<'a> Descent<'a> {
    /// Prepares to descend from where a pruned `model` stands.
    pub fn new(model: &'a mut Model, puzzle: &Puzzle, width: u64, seed: u64) -> Self {
        let caged = puzzle.cages().iter().fold(CellSet::EMPTY, |all, cage| all | cage.cell_set());
        let has_few_cages = caged.len() < puzzle.cell_count() / 4;
        let roots = if has_few_cages { ROOTS_WITH_FEW_CAGES } else { ROOTS_WITH_MANY_CAGES };
        let importance = |count| (0..roots).fold(count as f64, |root, _| root.sqrt());
        Self {
            root: model.masks.to_vec(),
            model,
            width: width as f64,
            rng: Pcg64::seed_from_u64(seed),
            blame: vec![FIRST_BLAME; puzzle.cell_count()],
            caged,
            importances: std::array::from_fn(importance),
        }
    }

    /// Descends once, and returns the total weight of the solutions met.
    pub fn run(&mut self, meter: &mut Meter) -> Result<f64, Stop> {
        let (mut level, mut below) = (Level::default(), Level::default());
        self.model.return_to(&self.root);
        let mut solutions = self.keep(1.0, &mut level);
        while !level.nodes.is_empty() {
            solutions += self.step(&level, &mut below, meter)?;
            std::mem::swap(&mut level, &mut below);
            below.clear();
        }
        Ok(solutions)
    }

    /// Follows some of a level's branches, and returns the weight of those that are solutions.
    fn step(&mut self, level: &Level, below: &mut Level, meter: &mut Meter) -> Result<f64, Stop> {
        let share = |node: &Node| node.weight * node.importance;
        let total: f64 =
            level.nodes.iter().map(|node| share(node) * node.digits.len() as f64).sum();
        // Systematic sampling: chances add up from a random start, and each whole one is a pick.
        // That spreads the picks evenly over the tree.
        let mut credit = self.random_fraction();
        let mut solutions = 0.0;
        for (node, masks) in level.iter() {
            let chance = (self.width * share(node) / total).min(1.0);
            for digit in self.rotated(node.digits) {
                credit += chance;
                if credit >= 1.0 {
                    credit -= 1.0;
                    meter.guess()?;
                    if self.try_digit(masks, node.cell, digit) {
                        solutions += self.keep(node.weight / chance, below);
                    }
                }
            }
        }
        Ok(solutions)
    }

    /// From 0 up to 1, straight from the stream: the ranges of `rand` may change with its version.
    fn random_fraction(&mut self) -> f64 {
        f64::from(self.rng.next_u32()) / (1_u64 << 32) as f64
    }

    /// The digits from a random one on, so that evenly spaced picks do not all fall on one digit.
    fn rotated(&mut self, digits: DigitSet) -> impl Iterator<Item = u8> + use<> {
        let first = (self.random_fraction() * digits.len() as f64) as usize;
        digits.iter().skip(first).chain(digits.iter().take(first))
    }

    /// Moves the model to one branch of the node with these `masks`. False is a dead end.
    fn try_digit(&mut self, masks: &[u16], cell: usize, digit: u8) -> bool {
        self.model.return_to(masks);
        let holds = self.model.place_digit(cell, digit).is_ok();
        if !holds && self.caged.contains(cell) {
            self.blame[cell] += 1.0;
        }
        holds
    }

    /// Adds the model's node to a `level`, unless it is a solution. Returns the weight if it is.
    fn keep(&self, weight: f64, level: &mut Level) -> f64 {
        let Some(node) = self.node(weight) else {
            return weight;
        };
        level.push(node, &self.model.masks);
        0.0
    }

    /// The model's node, to branch where blame is high and candidates are few, if a cell is open.
    fn node(&self, weight: f64) -> Option<Node> {
        let masks = self.model.candidates();
        let (mut importance, mut best, mut best_score) = (1.0, None, 0.0);
        for cell in self.model.open_cells() {
            let count = DigitSet(masks[cell]).len();
            importance *= self.importances[count];
            let score = self.blame[cell] / count.pow(4) as f64;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best.map(|cell| Node { weight, importance, cell, digits: DigitSet(masks[cell]) })
    }
}
