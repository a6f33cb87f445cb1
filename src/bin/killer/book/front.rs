//! The pages of words at the front of a book.

use super::chapters::Chapter;
use super::pages::{Furniture, LEADING, Pages};
use super::pdf::{CENTRE, LEFT, RIGHT, Stroke};
use super::typeface::Type;
use super::words::with_commas;
use killer::render::drawing::Drawing;
use killer::{Puzzle, Solver};

pub const CONTENTS: &str = "Contents";
pub const RULES: &str = "Rules";
const EXAMPLE: &str = "size: 4
6: r1c1 r2c1 r3c1
5: r1c2 r2c2
9: r1c3 r1c4 r2c3
8: r2c4 r3c4 r4c4
9: r3c2 r4c1 r4c2
3: r3c3 r4c3";

/// A line of the contents.
pub struct Listing {
    pub name: String,
    /// Such as the numbers of a chapter's puzzles.
    pub detail: String,
    pub page: usize,
}

impl Pages<'_> {
    pub fn title_page(&mut self, chapters: &[Chapter]) {
        let count: usize = chapters.iter().map(|chapter| chapter.run.entries.len()).sum();
        let total = with_commas(count as u64);
        let remark = match chapters {
            [first, .., last] => format!("{total} puzzles, from {} to {}", first.name, last.name),
            _ if count > 1 => format!("{total} puzzles"),
            _ => String::new(),
        };
        self.opener(&self.design.title, 3.8 * self.em, &total, &remark);
    }

    /// At the foot of the title's back, or from its top and on further pages if it is long.
    pub fn imprint(&mut self, lines: &[String]) {
        let (style, width) = (Type::plain(0.85 * self.em), self.body().width);
        let text = lines.join("\n");
        let lines = text.trim().lines();
        let count =
            lines.clone().flat_map(|it| self.document.typeface.wrap(it, style, width)).count();
        let spare = self.room() - (count as f32 + 0.1) * LEADING * style.size;
        self.y += spare.max(0.0);
        lines.for_each(|line| self.paragraph(line, style));
        self.end(if spare < 0.0 { Furniture::Folio } else { Furniture::None });
    }

    pub fn contents(&mut self, listings: &[Listing]) {
        self.heading(CONTENTS);
        let (body, em) = (self.body(), self.em);
        let pitch = (2.8 * em).min(self.room() / listings.len() as f32);
        let size = (1.15 * em).min(pitch / LEADING);
        let small = Type::plain(0.8 * size);
        for Listing { name, detail, page } in listings {
            self.y += pitch;
            let (y, typeface) = (self.y - size / 2.0, &self.document.typeface);
            let style = Type { is_bold: !detail.is_empty(), ..Type::plain(size) };
            let detail_width =
                if detail.is_empty() { 0.0 } else { typeface.width(detail, small) + em };
            let end = body.right() - 3.0 * size;
            let style = typeface.shrink(name, style, (end - body.left - detail_width).max(em));
            let after_name = body.left + typeface.width(name, style);
            self.document.text(name, style, [body.left, y], LEFT);
            self.document.text(detail, small, [after_name + em, y], LEFT);
            self.document.text(&page.to_string(), Type::plain(size), [body.right(), y], RIGHT);
            let leader = (0..).map(|dot| end - dot as f32 * 0.5 * em);
            let leader = leader.take_while(|&x| x > after_name + detail_width + 0.7 * em);
            let dot = Stroke { width: 0.1 * em, grey: 0.0, is_round: true };
            self.document.lines(leader.map(|x| [[x, y]; 2]), dot);
        }
        self.end(Furniture::Folio);
    }

    pub fn rules(&mut self, paragraphs: &[String]) {
        self.heading(RULES);
        for paragraph in paragraphs {
            self.paragraph(paragraph, Type::plain(self.em));
            self.y += 0.7 * self.em;
        }
    }

    /// A small puzzle beside its answer, if this page has room for them.
    pub fn example(&mut self) -> killer::Result<()> {
        let (body, em) = (self.body(), self.em);
        let side = (0.42 * body.width).min(self.room() - 4.5 * em);
        if side < 9.0 * em {
            return Ok(());
        }
        let puzzle: Puzzle = EXAMPLE.parse()?;
        let solution = Solver::new().solve_unique(&puzzle)?.into_unique()?;
        let (scale, top) = (side / (4.0 * Drawing::CELL as f32), self.y + 2.0 * em);
        let figures =
            [(None, "An example, with the numbers 1 to 4"), (Some(&solution[..]), "Its answer")];
        for ((grid, caption), share) in figures.into_iter().zip([0.25, 0.75]) {
            let drawing = Drawing::for_press(&puzzle, grid, &self.design.look(), scale.into())?;
            let x = body.left + share * body.width;
            self.document.drawing(&drawing, [x - side / 2.0, top], scale);
            let style =
                self.document.typeface.shrink(caption, Type::plain(0.8 * em), body.width / 2.0);
            self.document.text(caption, style, [x, top + side + 1.6 * em], CENTRE);
        }
        Ok(())
    }
}
