//! Colours for cages, by the proof of the five-colour theorem: colour the cages with the fewest
//! neighbours last, and swap two colours along a Kempe chain when that frees one.

use crate::puzzle::CellSet;
use crate::puzzle::adjacency::Neighbours;
use crate::{Cage, Puzzle};

/// Every map on a plane has a country with at most this many neighbours.
const PLANAR_DEGREE: usize = 5;
const UNCOLORED: usize = usize::MAX;

/// A colour number for each cage, from 0, such that cages which share an edge or a cell differ.
///
/// If every cage is in one piece and none overlaps, five colours always suffice and four nearly
/// always do. Otherwise there may be as many colours as cages.
pub fn cage_colors(puzzle: &Puzzle) -> Vec<usize> {
    let touching = touching_cages(puzzle);
    let mut map = Map { colors: vec![UNCOLORED; touching.len()], touching };
    for cage in map.fewest_neighbors_first().into_iter().rev() {
        map.colors[cage] = map.choose_color(cage);
    }
    map.colors
}

fn touching_cages(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let sets: Vec<CellSet> = puzzle.cages().iter().map(Cage::cell_set).collect();
    let neighbours = Neighbours::new(puzzle.side());
    let touching = |(cage, &cells): (usize, &CellSet)| {
        let reach = cells | neighbours.around(cells);
        (0..sets.len()).filter(|&other| other != cage && sets[other].meets(reach)).collect()
    };
    sets.iter().enumerate().map(touching).collect()
}

struct Map {
    touching: Vec<Vec<usize>>,
    colors: Vec<usize>,
}

impl Map {
    /// The order in which the cages go if the one with the fewest neighbours left always goes next.
    fn fewest_neighbors_first(&self) -> Vec<usize> {
        let mut degrees: Vec<usize> = self.touching.iter().map(Vec::len).collect();
        let mut order: Vec<usize> = (0..degrees.len()).collect();
        for gone in 0..order.len() {
            let next = (gone..order.len()).min_by_key(|&place| degrees[order[place]]);
            order.swap(gone, next.unwrap_or(gone));
            self.touching[order[gone]].iter().for_each(|&other| degrees[other] -= 1);
        }
        order
    }

    fn choose_color(&mut self, cage: usize) -> usize {
        let colored = |other: &usize| self.colors[*other] != UNCOLORED;
        let around: Vec<usize> = self.touching[cage].iter().copied().filter(colored).collect();
        let mut taken = vec![false; self.colors.len()];
        around.iter().for_each(|&other| taken[self.colors[other]] = true);
        let lowest = taken.iter().take_while(|&&taken| taken).count();
        if around.len() > PLANAR_DEGREE {
            return lowest;
        }
        let mut palettes = 4..=lowest;
        palettes.find_map(|palette| self.free_a_color(&around, palette)).unwrap_or(lowest)
    }

    /// Recolours the map so that none of `around` has some colour below `palette`.
    fn free_a_color(&mut self, around: &[usize], palette: usize) -> Option<usize> {
        let pairs = (0..palette).flat_map(|other| (0..other).map(move |color| (color, other)));
        for (color, other) in pairs {
            let chain = self.chain(around, color, other);
            if !around.iter().any(|&cage| chain[cage] && self.colors[cage] == other) {
                for cage in (0..chain.len()).filter(|&cage| chain[cage]) {
                    self.colors[cage] = color + other - self.colors[cage];
                }
                return Some(color);
            }
        }
        None
    }

    /// Marks the cages reached through the two colours from those of `around` that have `color`.
    fn chain(&self, around: &[usize], color: usize, other: usize) -> Vec<bool> {
        let mut chain = vec![false; self.colors.len()];
        let mut pending = around.to_vec();
        pending.retain(|&cage| self.colors[cage] == color);
        while let Some(cage) = pending.pop() {
            if !chain[cage] && [color, other].contains(&self.colors[cage]) {
                chain[cage] = true;
                pending.extend(&self.touching[cage]);
            }
        }
        chain
    }
}
