//! The clues that must go together if a layout is to keep its symmetry.

use super::symmetry::Symmetry;
use crate::puzzle::{CellSet, Clue};
use crate::{Error, Puzzle, Result};
use std::mem::discriminant;

/// A clue and its images.
pub type Partners = Vec<Clue>;

/// The movements that the layout is to keep: by default, all that it has.
pub fn symmetries_kept(puzzle: &Puzzle, wished: Symmetry) -> Result<Vec<Symmetry>> {
    match wished {
        Symmetry::Auto => Ok(Symmetry::ALL.iter().copied().filter(|it| it.fits(puzzle)).collect()),
        _ if wished.fits(puzzle) => Ok(vec![wished]),
        _ => Err(Error::BadArgument(format!("the cages have no {wished} symmetry to keep"))),
    }
}

/// Divides the puzzle's clues. The givens, or the rules of one kind, follow a symmetry only if they
/// have it to begin with.
pub fn partners(puzzle: &Puzzle, symmetries: &[Symmetry]) -> Vec<Partners> {
    let kind = |clue: &Clue| match *clue {
        Clue::Rule(index) => (discriminant(clue), Some(puzzle.rules()[index].kind())),
        _ => (discriminant(clue), None),
    };
    let (clues, side) = (puzzle.clues(), puzzle.side());
    let mut groups: Vec<Partners> = Vec::new();
    for &clue in &clues {
        let is_free = |clue: &Clue| !groups.iter().flatten().any(|taken| taken == clue);
        if !is_free(&clue) {
            continue;
        }
        let alike = clues.iter().copied().filter(|other| kind(other) == kind(&clue));
        let shapes: Vec<CellSet> = alike.clone().map(|it| it.cells(puzzle)).collect();
        let followed: Vec<_> = symmetries.iter().filter(|it| it.keeps(&shapes, side)).collect();
        let holder = |shape| alike.clone().find(|it| it.cells(puzzle) == shape && is_free(it));
        groups.push(
            orbit(clue.cells(puzzle), &followed, side).into_iter().filter_map(holder).collect(),
        );
    }
    groups
}

/// A shape, and all that the movements make of it in any number of steps.
fn orbit(shape: CellSet, symmetries: &[&Symmetry], side: usize) -> Vec<CellSet> {
    let mut shapes = vec![shape];
    while let Some(image) = (shapes.iter())
        .flat_map(|&shape| symmetries.iter().map(move |it| it.moved(shape, side)))
        .find(|image| !shapes.contains(image))
    {
        shapes.push(image);
    }
    shapes
}
