//! A puzzle or an answer in its slot, with the words above and below it.

use super::chapters::Entry;
use super::notes::NARROWEST_NOTES;
use super::pages::{LEADING, Pages};
use super::paper::{Area, MILLIMETRE};
use super::pdf::{LEFT, RIGHT};
use super::typeface::Type;
use super::words::numbers;
use killer::render::Look;
use killer::render::drawing::Drawing;

/// In a smaller cell a sum is under 3 points.
const SMALLEST_CELL: f32 = 3.5 * MILLIMETRE;
const SMALLEST_TYPE: f32 = 6.0;
/// A puzzle's title and author are cut short after this many lines.
const CREDIT_LINES: usize = 3;
/// Between a grid and the notes beside it, as a part of the text's size.
const NOTES_GAP: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Puzzles,
    Answers,
}

pub struct Placing<'a> {
    pub entry: &'a Entry,
    pub number: u64,
    /// That of a puzzle's answer, or of an answer's puzzle.
    pub other_page: Option<usize>,
    pub slot: Area,
}

/// The type above and below a grid, which grows with its slot.
pub struct Lettering {
    heading: Type,
    small: Type,
    /// The height of the heading and the space under it.
    pub above: f32,
}

impl Part {
    pub fn lettering(self, slot: Area) -> Lettering {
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
    pub fn answer(&mut self, placing: Placing) -> Result<(), String> {
        let Placing { entry, number, other_page, slot } = placing;
        let lettering = Part::Answers.lettering(slot);
        let room = slot.inset([0.0, lettering.above, 0.0, 0.0]);
        let (frame, _) = self.grid(Part::Answers, entry, room, false)?;
        let page = other_page.map_or("Answer".into(), |page| format!("page {page}"));
        let aside = Type::plain(lettering.small.size.max(0.85 * lettering.heading.size));
        self.grid_heading(number, lettering.heading, &page, aside, Area { top: slot.top, ..frame });
        Ok(())
    }

    pub fn puzzle(&mut self, placing: Placing) -> Result<(), String> {
        let Placing { entry, number, other_page, slot } = placing;
        let Lettering { heading, small, above } = Part::Puzzles.lettering(slot);
        let pointer = other_page.map(|page| format!("Answer on page {page}")).unwrap_or_default();
        // The credit's lines change the grid's size a little, so they keep to a safe width.
        let width = slot.square_under(above + (CREDIT_LINES + 1) as f32 * LEADING * small.size);
        let (credit, lines) = self.credit_lines(&entry.credit, &pointer, small, width);
        let below = if lines == 0 { 0.0 } else { (lines as f32 * LEADING + 0.2) * small.size };
        let is_ruled = !self.design.grids_only;
        let (frame, bottom) =
            self.grid(Part::Puzzles, entry, slot.inset([0.0, above, 0.0, below]), is_ruled)?;

        let level = self.design.level_name(entry.level);
        let aside = Type::plain((0.7 * heading.size).max(SMALLEST_TYPE));
        self.grid_heading(number, heading, &level, aside, Area { top: slot.top, ..frame });
        let baseline = |line: usize| bottom + (line as f32 * LEADING - 0.1) * small.size;
        // Rules in words under a grid may have left it narrower than its credit.
        let fitted = Type::plain(small.size * (frame.width / width).min(1.0));
        for (line, text) in (1..).zip(&credit) {
            self.document.text(text, fitted, [frame.left, baseline(line)], LEFT);
        }
        self.document.text(&pointer, fitted, [frame.right(), baseline(lines)], RIGHT);
        if is_ruled {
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
    /// `leaves_space` at its side that is worth having. Gives its frame, and where its rules in words end.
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
        // The last line of words has letters that hang below it.
        let (width, words) = (span + 2.0 * edge, 1.2 * below);
        let scale = (room.width / width).min(room.height / (width + words));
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
        Ok((frame, room.top + scale * (width + words)))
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
}
