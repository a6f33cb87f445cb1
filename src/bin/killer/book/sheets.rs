//! How many grids go on each page, and where.

use super::chapters::Run;
use super::grids::{Part, Placing};
use super::pages::Pages;
use super::paper::{Area, MILLIMETRE};

/// The grids of one page.
pub struct Sheet<'a> {
    pub run: Run<'a>,
    /// The grids that it has room for.
    capacity: usize,
}

impl Pages<'_> {
    fn slots(&self, count: usize) -> Vec<Area> {
        let gap = self.em * if count <= 6 { 1.4 } else { 3.0 / (count as f32).sqrt() };
        self.body().slots(count, gap, 2.0 * self.em)
    }

    /// Deals a run onto pages.
    pub fn sheets<'a>(&self, part: Part, mut run: Run<'a>) -> Vec<Sheet<'a>> {
        let chosen = match part {
            Part::Puzzles => self.design.per_page.or(self.design.grids_only.then_some(1)),
            Part::Answers => self.design.answers_per_page,
        };
        let mut sheets = Vec::new();
        while !run.entries.is_empty() && chosen != Some(0) {
            let capacity = chosen.map_or_else(|| self.usual_capacity(part, run), usize::from);
            sheets.push(Sheet { run: run.take(capacity), capacity });
        }
        sheets
    }

    /// As many of the next grids as keep their cells wide enough. A page of puzzles is always full.
    fn usual_capacity(&self, part: Part, run: Run) -> usize {
        let (counts, cell, most) = match part {
            Part::Puzzles => (&[6, 4, 2][..], 12.5 * MILLIMETRE, run.entries.len()),
            Part::Answers => (&[12, 6, 4, 2][..], 4.5 * MILLIMETRE, usize::MAX),
        };
        let fits = |&count: &usize| {
            let slot = self.slots(count)[0];
            let room = slot.square_under(part.lettering(slot).above + 1.5 * self.em);
            run.entries.iter().take(count).all(|it| it.puzzle.side() as f32 * cell <= room)
        };
        counts.iter().copied().filter(|&count| count <= most).find(fits).unwrap_or(1)
    }

    /// `other_page` finds that of a [`Placing`] by its number.
    pub fn sheet(
        &mut self,
        part: Part,
        Sheet { run, capacity }: &Sheet,
        other_page: impl Fn(u64) -> Option<usize>,
    ) -> Result<(), String> {
        let slots = self.slots(*capacity);
        for ((entry, slot), number) in run.entries.iter().zip(slots).zip(run.first_number..) {
            let placing = Placing { entry, number, other_page: other_page(number), slot };
            let drawn = match part {
                Part::Puzzles => self.puzzle(placing),
                Part::Answers => self.answer(placing),
            };
            drawn.map_err(|cause| format!("puzzle {}: {cause}", entry.place))?;
        }
        Ok(())
    }
}
