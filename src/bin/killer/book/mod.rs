//! Lays out a book: the title and rules, the puzzles, and their answers.

mod design;
mod font;
mod paper;
mod pdf;
mod rules;

pub use design::Design;

use killer::Puzzle;
use killer::logic::Difficulty;
use killer::render::Look;
use killer::render::drawing::Drawing;
use paper::{Area, MILLIMETRE};
use pdf::{Document, Type};

const TITLE: Type = Type { size: 28.0, is_bold: true, is_users: true };
const SECTION: Type = Type { size: 15.0, is_bold: true, is_users: false };
const RULES: Type = Type { size: 11.5, is_bold: false, is_users: true };
const PAGE_NUMBER: Type = Type { size: 9.0, is_bold: false, is_users: false };
const PUZZLE_HEADING: f32 = 11.0;
const ANSWER_HEADING: f32 = 8.0;
/// The height of a line, and of a heading with the space under it, as parts of their size.
const LEADING: f32 = 1.4;
const HEADING_ROOM: f32 = 1.6;
const GAP: f32 = 6.0 * MILLIMETRE;
/// The outer line of a grid may reach this far beyond it, in a drawing's units.
const OUTER_LINE: f32 = 4.0;
/// In a smaller cell a sum is under 3 points.
const SMALLEST_CELL: f32 = 3.5 * MILLIMETRE;
/// Answers go as many to a page as keep their cells this large.
const ANSWER_CELL: f32 = 4.5 * MILLIMETRE;
const ANSWERS_PER_PAGE: [usize; 5] = [12, 6, 4, 2, 1];

/// A puzzle that is proven unique.
pub struct Entry {
    pub puzzle: Puzzle,
    /// From [`Book::name`].
    pub name: String,
    pub solution: Vec<u8>,
    pub level: Difficulty,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Answers,
}

pub struct Book<'a> {
    design: &'a Design,
    document: Document<'a>,
}

impl<'a> Book<'a> {
    /// Refuses a design that no puzzles could mend, so that none is solved in vain.
    pub fn new(design: &'a Design, font: Option<&'a [u8]>) -> Result<Self, String> {
        let book = Self { design, document: Document::new(design.paper, font)? };
        if book.body().square_under(TITLE.size) < 2.0 * TITLE.size {
            return Err("the margins leave no room on the page".into());
        }
        book.settable(&design.title, "the title")?;
        book.settable(design.rules.as_deref().unwrap_or_default(), "the text of the rules")?;
        Ok(book)
    }

    pub fn print(mut self, entries: &[Entry]) -> Result<Vec<u8>, String> {
        self.front_matter(entries);
        self.part(Part::Puzzles, entries, self.design.per_page.into())?;
        let fits = |&count: &usize| {
            let side = entries.iter().map(|entry| entry.puzzle.side()).max().unwrap_or(1);
            let slot = self.slots(Part::Answers, count)[0];
            slot.square_under(HEADING_ROOM * ANSWER_HEADING) >= ANSWER_CELL * side as f32
        };
        let usual = ANSWERS_PER_PAGE.into_iter().find(fits).unwrap_or(1);
        match self.design.answers_per_page.map_or(usual, usize::from) {
            0 => {}
            count => self.part(Part::Answers, entries, count)?,
        }
        self.document.finish(&one_line(&self.design.title))
    }

    /// A puzzle's title and author, if they can be set.
    pub fn name(&self, puzzle: &Puzzle) -> Result<String, String> {
        let description = puzzle.description();
        let names = [&description.title, &description.author].into_iter().flatten();
        self.settable(&Vec::from_iter(names.cloned()).join(", by "), "its title or author")
    }

    /// A user's text on one line, if it can be set.
    fn settable(&self, text: &str, name: &str) -> Result<String, String> {
        let text = one_line(text);
        for style in [TITLE, RULES] {
            self.document
                .font(style)
                .check(&text)
                .map_err(|cause| format!("{name} has {cause}"))?;
        }
        Ok(text)
    }

    /// The page being drawn, inside its margins and above its number.
    fn body(&self) -> Area {
        let Design { paper, margin, gutter, .. } = *self.design;
        let left = if self.document.page_number() % 2 == 1 { gutter } else { 0.0 };
        let foot = margin + 2.0 * PAGE_NUMBER.size;
        paper.inset([margin + left, margin, margin + gutter - left, foot])
    }

    fn end_page(&mut self) {
        let (body, number) = (self.body(), self.document.page_number());
        let at =
            [body.left + body.width / 2.0, self.design.paper.height - self.design.margin - 1.0];
        if number > 1 {
            self.document.text(&number.to_string(), PAGE_NUMBER, at, 0.5);
        }
        self.document.end_page();
    }

    fn front_matter(&mut self, entries: &[Entry]) {
        let rules = match &self.design.rules {
            Some(text) => text.lines().map(one_line).filter(|line| !line.is_empty()).collect(),
            None => {
                let puzzles = Vec::from_iter(entries.iter().map(|entry| &entry.puzzle));
                rules::paragraphs(&puzzles, &self.design.look())
            }
        };
        let mut y = self.body().top + self.body().height / 6.0;
        self.paragraph(&one_line(&self.design.title), TITLE, 0.5, &mut y);
        y += 2.0 * TITLE.size;
        if !rules.is_empty() {
            self.paragraph("Rules", SECTION, 0.0, &mut y);
        }
        rules.iter().for_each(|rule| self.paragraph(rule, RULES, 0.0, &mut y));
        self.end_page();
    }

    /// Sets wrapped lines below `y`, and on further pages if it must.
    fn paragraph(&mut self, text: &str, style: Type, anchor: f32, y: &mut f32) {
        for line in self.document.font(style).wrap(text, style.size, self.body().width) {
            if *y + LEADING * style.size > self.body().bottom() {
                self.end_page();
                *y = self.body().top;
            }
            *y += LEADING * style.size;
            let x = self.body().left + anchor * self.body().width;
            self.document.text(line, style, [x, *y], anchor);
        }
        *y += style.size / 2.0;
    }

    fn slots(&self, part: Part, count: usize) -> Vec<Area> {
        let banner = if part == Part::Answers { HEADING_ROOM * SECTION.size } else { 0.0 };
        self.body().inset([0.0, banner, 0.0, 0.0]).slots(count, GAP, HEADING_ROOM * part.heading())
    }

    fn part(&mut self, part: Part, entries: &[Entry], per_page: usize) -> Result<(), String> {
        for (page, entries) in entries.chunks(per_page).enumerate() {
            if part == Part::Answers {
                let at = [self.body().left, self.body().top + SECTION.size];
                self.document.text("Answers", SECTION, at, 0.0);
            }
            let numbers = page * per_page + 1..;
            for ((entry, slot), number) in
                entries.iter().zip(self.slots(part, per_page)).zip(numbers)
            {
                self.grid(part, entry, number, slot)
                    .map_err(|it| format!("puzzle {number}: {it}"))?;
            }
            self.end_page();
        }
        Ok(())
    }

    /// Draws a grid under its heading, as large as the slot allows and in its middle.
    fn grid(&mut self, part: Part, entry: &Entry, number: usize, slot: Area) -> Result<(), String> {
        let drawing =
            part.drawing(entry, &self.design.look()).map_err(|error| error.to_string())?;
        let room = HEADING_ROOM * part.heading();
        let edge = OUTER_LINE.max(drawing.margin as f32);
        let width = drawing.span as f32 + 2.0 * edge;
        // The last line of notes has letters that hang below it.
        let height = width + 1.2 * drawing.below as f32;
        let scale = (slot.width / width).min((slot.height - room) / height);
        if scale * (Drawing::CELL as f32) < SMALLEST_CELL {
            let option = if part == Part::Answers { "--answers-per-page" } else { "--per-page" };
            return Err(format!(
                "its cells would be too small to read; try larger paper or a lower {option}"
            ));
        }
        let (spare_x, spare_y) = (slot.width - scale * width, slot.height - room - scale * height);
        let area = slot.inset([spare_x, spare_y, spare_x, spare_y].map(|spare| spare / 2.0));
        self.heading(part, entry, number, area);
        let corner = [area.left, area.top + room].map(|start| start + scale * edge);
        self.document.drawing(&drawing, corner, scale);
        Ok(())
    }

    /// The number, and over a puzzle its level and as much of its title as fits.
    fn heading(&mut self, part: Part, entry: &Entry, number: usize, area: Area) {
        let plain = Type { size: part.heading(), is_bold: false, is_users: false };
        let (bold, users) = (Type { is_bold: true, ..plain }, Type { is_users: true, ..plain });
        let (number, y) = (number.to_string(), area.top + plain.size);
        self.document.text(&number, bold, [area.left, y], 0.0);
        if part == Part::Answers {
            return;
        }
        let level = entry.level.name();
        let level = level[..1].to_uppercase() + &level[1..];
        self.document.text(&level, plain, [area.right(), y], 1.0);

        let name = entry.name.clone();
        let left = area.left + self.document.font(bold).width(&number, bold.size) + plain.size;
        let width = area.right() - self.document.font(plain).width(&level, plain.size) - left;
        let shown =
            match self.document.font(users).wrap(&name, users.size, width - 2.0 * plain.size)[..] {
                _ if width < 3.0 * plain.size => String::new(),
                [start, _, ..] => format!("{start}..."),
                _ => name,
            };
        self.document.text(&shown, users, [left, y], 0.0);
    }
}

impl Part {
    fn heading(self) -> f32 {
        if self == Self::Answers { ANSWER_HEADING } else { PUZZLE_HEADING }
    }

    fn drawing(self, entry: &Entry, look: &Look) -> killer::Result<Drawing> {
        let mut puzzle = entry.puzzle.clone();
        *puzzle.description_mut() = Default::default();
        match self {
            Self::Puzzles => Drawing::new(&puzzle, None, look),
            Self::Answers => Drawing::answer(&puzzle, &entry.solution, look),
        }
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
