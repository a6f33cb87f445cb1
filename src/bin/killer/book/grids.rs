//! The pages of puzzles and of answers.

use super::chapters::{Entry, Run};
use super::pages::{HAIRLINE, LEADING, Pages};
use super::paper::{Area, MILLIMETRE};
use super::pdf::{LEFT, RIGHT, Stroke};
use super::typeface::Type;
use super::words::numbers;
use killer::render::Look;
use killer::render::drawing::Drawing;

/// In a smaller cell a sum is under 3 points.
const SMALLEST_CELL: f32 = 3.5 * MILLIMETRE;
const SMALLEST_TYPE: f32 = 6.0;
/// A puzzle's title and author are cut short after this many lines.
const CREDIT_LINES: usize = 3;
/// The lines on which a solver works out sums.
const RULING: Stroke = Stroke { grey: 0.7, ..HAIRLINE };
const RULING_PITCH: f32 = 7.0 * MILLIMETRE;
/// Between a grid and the notes beside it, as a part of the text's size.
const NOTES_GAP: f32 = 1.5;
/// No narrower space is ruled.
const NARROWEST_NOTES: f32 = 22.0 * MILLIMETRE;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Puzzles,
    Answers,
}

/// The grids of one page.
pub struct Sheet<'a> {
    pub run: Run<'a>,
    /// The grids that it has room for.
    capacity: usize,
}

/// The type above and below a grid, which grows with its slot.
struct Lettering {
    heading: Type,
    small: Type,
    /// The height of the heading and the space under it.
    above: f32,
}

impl Part {
    /// The usual numbers to a page, and the narrowest cell that they may leave.
    fn usual(self) -> (&'static [usize], f32) {
        match self {
            Self::Puzzles => (&[6, 4, 2], 12.5 * MILLIMETRE),
            Self::Answers => (&[12, 6, 4, 2], 4.5 * MILLIMETRE),
        }
    }

    fn lettering(self, slot: Area) -> Lettering {
        let largest = if self == Self::Puzzles { 22.0 } else { 10.0 };
        let size = (slot.square_under(0.0) / 18.0).clamp(SMALLEST_TYPE, largest);
        let small = Type::plain((0.3 * size + 2.5).max(SMALLEST_TYPE));
        Lettering { heading: Type::bold(size), small, above: 1.45 * size }
    }

    fn drawing(self, entry: &Entry, look: &Look, scale: f32) -> Result<Drawing, String> {
        let drawing = match self {
            Self::Puzzles => Drawing::for_press(&entry.puzzle, None, look, scale.into()),
            Self::Answers => Drawing::answer(&entry.puzzle, &entry.solution, look, scale.into()),
        };
        drawing.map_err(|error| error.to_string())
    }
}

impl Pages<'_> {
    fn slots(&self, count: usize) -> Vec<Area> {
        let gap = self.em * if count <= 6 { 1.4 } else { 4.0 / (count as f32).sqrt() };
        self.body().slots(count, gap, 2.0 * self.em)
    }

    /// Deals a run onto pages. Unless the publisher chose, each has as many as its grids allow,
    /// and no page of puzzles has an empty slot.
    pub fn sheets<'a>(&self, part: Part, mut run: Run<'a>) -> Vec<Sheet<'a>> {
        let chosen = match part {
            Part::Puzzles => self.design.per_page,
            Part::Answers => self.design.answers_per_page,
        };
        let (counts, cell) = part.usual();
        let mut sheets = Vec::new();
        while !run.entries.is_empty() && chosen != Some(0) {
            let fits = |&count: &usize| {
                let slot = self.slots(count)[0];
                let room = slot.square_under(part.lettering(slot).above + 1.5 * self.em);
                let is_full = count <= run.entries.len() || part == Part::Answers;
                is_full
                    && run
                        .entries
                        .iter()
                        .take(count)
                        .all(|it| it.puzzle.side() as f32 * cell <= room)
            };
            let capacity = chosen.map(usize::from).or_else(|| counts.iter().copied().find(fits));
            let capacity = capacity.unwrap_or(1);
            sheets.push(Sheet { run: run.take(capacity), capacity });
        }
        sheets
    }

    /// `other_page` gives the page of a puzzle's answer, or of an answer's puzzle, by its number.
    pub fn sheet(
        &mut self,
        part: Part,
        Sheet { run, capacity }: &Sheet,
        other_page: impl Fn(u64) -> Option<usize>,
    ) -> Result<(), String> {
        let slots = self.slots(*capacity);
        for ((entry, slot), number) in run.entries.iter().zip(slots).zip(run.first_number..) {
            let drawn = match part {
                Part::Puzzles => self.puzzle(entry, number, other_page(number), slot),
                Part::Answers => self.answer(entry, number, other_page(number), slot),
            };
            drawn.map_err(|cause| format!("puzzle {}: {cause}", entry.place))?;
        }
        Ok(())
    }

    fn answer(
        &mut self,
        entry: &Entry,
        number: u64,
        page: Option<usize>,
        slot: Area,
    ) -> Result<(), String> {
        let lettering = Part::Answers.lettering(slot);
        let room = slot.inset([0.0, lettering.above, 0.0, 0.0]);
        let (frame, _) = self.grid(Part::Answers, entry, room, false)?;
        let page = page.map(|page| format!("page {page}")).unwrap_or_default();
        let aside = Type::plain(lettering.small.size.max(0.85 * lettering.heading.size));
        self.grid_heading(number, lettering.heading, &page, aside, Area { top: slot.top, ..frame });
        Ok(())
    }

    fn puzzle(
        &mut self,
        entry: &Entry,
        number: u64,
        page: Option<usize>,
        slot: Area,
    ) -> Result<(), String> {
        let Lettering { heading, small, above } = Part::Puzzles.lettering(slot);
        let pointer = page.map(|page| format!("Answer on page {page}")).unwrap_or_default();
        // The credit's lines change the grid's size a little, so they keep to a safe width.
        let width = slot.square_under(above + (CREDIT_LINES + 1) as f32 * LEADING * small.size);
        let (credit, lines) = self.credit_lines(&entry.credit, &pointer, small, width);
        let below = if lines == 0 { 0.0 } else { (lines as f32 * LEADING + 0.2) * small.size };
        let has_notes = !self.design.grids_only;
        let (frame, bottom) =
            self.grid(Part::Puzzles, entry, slot.inset([0.0, above, 0.0, below]), has_notes)?;

        let level = self.design.level_name(entry.level);
        let aside = Type::plain((0.7 * heading.size).max(SMALLEST_TYPE));
        self.grid_heading(number, heading, &level, aside, Area { top: slot.top, ..frame });
        let baseline = |line: usize| bottom + (line as f32 * LEADING - 0.1) * small.size;
        for (line, text) in (1..).zip(&credit) {
            self.document.text(text, small, [frame.left, baseline(line)], LEFT);
        }
        self.document.text(&pointer, small, [frame.right(), baseline(lines)], RIGHT);
        if has_notes {
            let (top, left) = (bottom + below, frame.right() + NOTES_GAP * self.em);
            self.notes(Area { top, height: slot.bottom() - top, ..frame }, Type::bold(small.size));
            let beside = Area { left, width: slot.right() - left, ..frame };
            self.notes(beside, Type::bold(small.size));
        }
        Ok(())
    }

    /// The lines of a credit, and how many there are with the pointer, which may share the last.
    fn credit_lines(
        &self,
        credit: &str,
        pointer: &str,
        style: Type,
        width: f32,
    ) -> (Vec<String>, usize) {
        let typeface = &self.document.typeface;
        let mut lines = typeface.abridge(credit, style, width, CREDIT_LINES);
        lines.retain(|line| !line.is_empty());
        let is_shared = lines.last().is_some_and(|last| {
            typeface.width(last, style) + typeface.width(pointer, style) + style.size < width
        });
        let count = lines.len() + usize::from(!pointer.is_empty() && !is_shared);
        (lines, count)
    }

    /// Draws a grid as large as it can be, at the top of its room. It is centred, unless it
    /// `leaves_space` at its side that is worth having. Gives its frame, and where its notes end.
    fn grid(
        &mut self,
        part: Part,
        entry: &Entry,
        room: Area,
        leaves_space: bool,
    ) -> Result<(Area, f32), String> {
        // A first drawing gives the size, and the second has lines of the right weight for it.
        let most = room.square_under(0.0) / (entry.puzzle.side() as f32 * Drawing::CELL as f32);
        let trial = part.drawing(entry, &self.design.look(), 0.9 * most.max(0.1))?;
        let [span, edge, below] = [trial.span, trial.margin, trial.below].map(|it| it as f32);
        // The last line of notes has letters that hang below it.
        let (width, notes) = (span + 2.0 * edge, 1.2 * below);
        let scale = (room.width / width).min(room.height / (width + notes));
        if scale * (Drawing::CELL as f32) < SMALLEST_CELL {
            let option = if part == Part::Answers { "--answers-per-page" } else { "--per-page" };
            return Err(format!(
                "its cells would be too small to read; try larger paper or a lower {option}"
            ));
        }
        let spare = room.width - scale * width;
        let indent = if leaves_space && spare > NOTES_GAP * self.em + NARROWEST_NOTES {
            0.0
        } else {
            spare / 2.0
        };
        let side = scale * width;
        let frame = Area { left: room.left + indent, top: room.top, width: side, height: side };
        let corner = [frame.left, frame.top].map(|start| start + scale * edge);
        self.document.drawing(&part.drawing(entry, &self.design.look(), scale)?, corner, scale);
        Ok((frame, room.top + scale * (width + notes)))
    }

    /// A grid's number on the left, and an aside on the right.
    fn grid_heading(
        &mut self,
        number: u64,
        style: Type,
        aside: &str,
        aside_style: Type,
        line: Area,
    ) {
        let (number, typeface, y) =
            (numbers(number, 1), &self.document.typeface, line.top + style.size);
        let style = typeface.shrink(&number, style, 0.6 * line.width);
        let room = line.width - typeface.width(&number, style) - style.size / 2.0;
        let aside_style = typeface.shrink(aside, aside_style, room);
        self.document.text(&number, style, [line.left, y], LEFT);
        self.document.text(aside, aside_style, [line.right(), y], RIGHT);
    }

    /// Rules an area for notes, if it is large enough to write in.
    fn notes(&mut self, area: Area, style: Type) {
        let count = (area.height / RULING_PITCH).round();
        if count < 3.0 || area.width < NARROWEST_NOTES {
            return;
        }
        let level = |line: usize| area.top + line as f32 * area.height / count;
        self.document.text("Notes", style, [area.left, level(1) - style.size / 2.0], LEFT);
        let line = |line| [[area.left, level(line)], [area.right(), level(line)]];
        self.document.lines((1..=count as usize).map(line), RULING);
    }
}
