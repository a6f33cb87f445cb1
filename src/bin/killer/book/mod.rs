//! Lays out a book: the front matter, a chapter of puzzles for each level, and their answers.

mod bookmarks;
mod chapters;
mod combinations;
mod design;
mod font;
mod front;
mod grids;
mod notes;
mod openers;
mod pages;
mod paper;
mod pdf;
mod rules;
mod sheets;
mod typeface;
mod words;

pub use chapters::{Entry, repeats};
pub use design::Design;
pub use words::Imprint;

use bookmarks::Bookmark;
use chapters::{Chapter, Run};
use combinations::COMBINATIONS;
use front::{CONTENTS, Listing, RULES};
use grids::Part;
use killer::Puzzle;
use pages::{Furniture, Pages};
use sheets::Sheet;
use std::collections::HashMap;
use typeface::Typeface;

const ANSWERS: &str = "Answers";
/// In points. No grid could be read in a smaller square.
const SMALLEST_BODY: f32 = 45.0;

/// The page that each puzzle's number is on.
type Index = HashMap<u64, usize>;

pub struct Book<'a> {
    design: &'a Design,
    imprint: Vec<String>,
    pages: Pages<'a>,
    listings: Vec<Listing>,
    bookmarks: Vec<Bookmark>,
}

impl<'a> Book<'a> {
    /// Refuses a design that no puzzles could mend, so that none is solved in vain.
    pub fn new(
        design: &'a Design,
        imprint: Option<Imprint>,
        font: Option<&'a [u8]>,
    ) -> Result<Self, String> {
        let typeface = Typeface::new(font)?;
        typeface.check(&design.title, "the title")?;
        let rules = words::one_line(design.rules.as_deref().unwrap_or_default());
        typeface.check(&rules, "the text of the rules")?;
        for (level, name) in &design.level_names {
            typeface.check(name, &format!("the name for {level}"))?;
        }
        if let Some(Imprint { file, lines }) = &imprint {
            for (number, line) in (1..).zip(lines) {
                typeface.check(line, &format!("{file}: line {number}"))?;
            }
        }
        let pages = Pages::new(design, typeface);
        if pages.body().square_under(0.0) < SMALLEST_BODY {
            return Err("the margins leave no room on the page".into());
        }
        let imprint = imprint.map(|imprint| imprint.lines).unwrap_or_default();
        Ok(Self { design, imprint, pages, listings: Vec::new(), bookmarks: Vec::new() })
    }

    /// A puzzle's title and author, if they can be set.
    pub fn credit(&self, puzzle: &Puzzle) -> Result<String, String> {
        let description = puzzle.description();
        let credit = words::one_line(&match (&description.title, &description.author) {
            (Some(title), Some(author)) => format!("{title}, by {author}"),
            (None, Some(author)) => format!("By {author}"),
            (title, None) => title.clone().unwrap_or_default(),
        });
        self.pages.document.typeface.check(&credit, "its title or author")?;
        Ok(credit)
    }

    /// The entries come in the file's order.
    pub fn print(mut self, mut entries: Vec<Entry>) -> Result<Vec<u8>, String> {
        let Design { title, first_number, keep_order, grids_only, .. } = self.design;
        if !keep_order && !grids_only {
            entries.sort_by(|one, other| one.score.total_cmp(&other.score));
        }
        let all = Run { entries: &entries, first_number: (*first_number).into() };
        if *grids_only { self.loose_grids(all) } else { self.bound_book(all) }?;
        self.pages.document.finish(title, &self.bookmarks, !grids_only)
    }

    fn loose_grids(&mut self, all: Run) -> Result<(), String> {
        let [puzzles, answers] =
            [Part::Puzzles, Part::Answers].map(|it| self.pages.sheets(it, all));
        self.bookmarks = self.draw(Part::Puzzles, &puzzles, "", &Index::new())?;
        let page = self.pages.number();
        let children = self.draw(Part::Answers, &answers, "", &Index::new())?;
        if !children.is_empty() {
            self.bookmarks.push(Bookmark { children, ..Bookmark::new(ANSWERS, page) });
        }
        Ok(())
    }

    /// The contents are drawn last, when the pages of everything else are known.
    fn bound_book(&mut self, all: Run) -> Result<(), String> {
        let chapters = chapters::divide(all, self.design);
        self.pages.title_page(&chapters);
        self.pages.imprint(&self.imprint);
        self.pages.turn_to_recto();
        let contents = self.pages.number();
        self.bookmarks.push(Bookmark::new(CONTENTS, contents));
        self.pages.document.page += 1;
        self.instructions(all.entries).map_err(|error| error.to_string())?;
        self.chapters_and_answers(&chapters, all)?;
        // A printer binds whole leaves.
        self.pages.turn_to_recto();
        self.pages.document.page = contents;
        self.pages.contents(&self.listings);
        Ok(())
    }

    fn instructions(&mut self, entries: &[Entry]) -> killer::Result<()> {
        let puzzles = Vec::from_iter(entries.iter().map(|entry| &entry.puzzle));
        let tables = combinations::tables(&puzzles);
        let mut rules = match &self.design.rules {
            Some(text) => words::lines(text),
            None => rules::paragraphs(&puzzles, &self.design.look()),
        };
        rules.retain(|paragraph| !paragraph.is_empty());
        if !rules.is_empty() {
            self.list(RULES, String::new());
            self.pages.rules(&rules);
            if self.design.rules.is_none() && puzzles.iter().copied().any(rules::is_like_example) {
                self.pages.example()?;
            }
            self.pages.end(Furniture::Folio);
        }
        if !tables.is_empty() {
            self.list(COMBINATIONS, String::new());
            self.pages.combinations(&tables);
        }
        Ok(())
    }

    /// A puzzle names the page of its answer, so all their pages are counted before one is drawn.
    fn chapters_and_answers(&mut self, chapters: &[Chapter], all: Run) -> Result<(), String> {
        let sheets =
            Vec::from_iter(chapters.iter().map(|it| self.pages.sheets(Part::Puzzles, it.run)));
        let answers = self.pages.sheets(Part::Answers, all);
        let mut page = self.pages.number();
        let puzzle_pages = Index::from_iter(sheets.iter().flat_map(|it| index(it, &mut page)));
        let answer_pages = index(&answers, &mut page);
        for ((number, chapter), sheets) in (1..).zip(chapters).zip(&sheets) {
            let number = if chapters.len() > 1 { format!("{number}") } else { String::new() };
            self.open(&chapter.name, &number, chapter.run);
            let children = self.draw(Part::Puzzles, sheets, &chapter.name, &answer_pages)?;
            self.bookmarks.last_mut().expect("the chapter's").children = children;
        }
        if !answers.is_empty() {
            self.open(ANSWERS, "", all);
            let children = self.draw(Part::Answers, &answers, ANSWERS, &puzzle_pages)?;
            self.bookmarks.last_mut().expect("the chapter's").children = children;
        }
        Ok(())
    }

    fn open(&mut self, name: &str, number: &str, run: Run) {
        self.pages.turn_to_recto();
        self.list(name, run.numbers());
        self.pages.opener(name, 3.0 * self.pages.em, number, &run.numbers());
    }

    /// Puts the page being drawn in the contents and the bookmarks.
    fn list(&mut self, name: &str, detail: String) {
        let page = self.pages.number();
        self.listings.push(Listing { name: name.into(), detail, page });
        self.bookmarks.push(Bookmark::new(name, page));
    }

    /// Draws pages of grids, and gives a bookmark for each.
    fn draw(
        &mut self,
        part: Part,
        sheets: &[Sheet],
        chapter: &str,
        others: &Index,
    ) -> Result<Vec<Bookmark>, String> {
        let mut bookmarks = Vec::new();
        for sheet in sheets {
            bookmarks.push(Bookmark::new(sheet.run.numbers(), self.pages.number()));
            self.pages.sheet(part, sheet, |number| others.get(&number).copied())?;
            let guide = format!("{chapter}, {}", sheet.run.numbers());
            self.pages.end(match part {
                _ if self.design.grids_only => Furniture::None,
                Part::Puzzles => Furniture::Section(chapter),
                Part::Answers => Furniture::Guide(&guide),
            });
        }
        Ok(bookmarks)
    }
}

/// Where a chapter's grids will be if it opens on the first right-hand page from `page`, which is
/// moved on past them.
fn index(sheets: &[Sheet], page: &mut usize) -> Index {
    let first = (*page | 1) + 1;
    *page = first + sheets.len();
    let pages = sheets.iter().zip(first..).flat_map(|(Sheet { run, .. }, page)| {
        (run.first_number..).take(run.entries.len()).map(move |number| (number, page))
    });
    pages.collect()
}
