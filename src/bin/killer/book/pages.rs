//! What every page has: its margins, running head and number, and text that flows onto the next.

use super::design::Design;
use super::paper::Area;
use super::pdf::{CENTRE, Document, LEFT, RIGHT, Stroke};
use super::typeface::{Type, Typeface};

/// The height of a line, as a part of its type's size.
pub const LEADING: f32 = 1.45;
/// The thinnest line that prints, in grey.
pub const HAIRLINE: Stroke = Stroke { width: 0.0, grey: 0.55, is_round: false };

/// The end of a line or the curve of a letter may stand out this far.
const OVERHANG: f32 = 1.0;

/// What a page has outside its body.
pub enum Furniture<'a> {
    /// As on a title page or a blank one.
    None,
    /// As on the first page of a section, whose heading is enough.
    Folio,
    /// The book's title on a left-hand page, and this name on a right-hand one.
    Section(&'a str),
    /// The same on both, for pages that a reader leafs through.
    Guide(&'a str),
}

pub struct Pages<'a> {
    pub design: &'a Design,
    pub document: Document<'a>,
    /// The size of running text, from which the other sizes follow. It suits the paper.
    pub em: f32,
    /// How far down the page the text has come.
    pub y: f32,
}

impl<'a> Pages<'a> {
    pub fn new(design: &'a Design, typeface: Typeface<'a>) -> Self {
        let Design { paper, margin, gutter, .. } = *design;
        let inside = paper.inset([margin + gutter, margin, margin, margin]);
        let em = (inside.width / 32.0).min(inside.height / 45.0).clamp(6.0, 12.0);
        let mut pages = Self { design, document: Document::new(paper, typeface), em, y: 0.0 };
        pages.y = pages.body().top;
        pages
    }

    pub fn number(&self) -> usize {
        self.document.page
    }

    fn is_recto(&self) -> bool {
        self.number() % 2 == 1
    }

    fn inside_margins(&self) -> Area {
        let Design { paper, margin, gutter, .. } = *self.design;
        let left = if self.is_recto() { gutter } else { 0.0 };
        paper.inset([margin + left, margin, margin + gutter - left, margin]).inset([OVERHANG; 4])
    }

    /// The part of this page between its running head and its number.
    pub fn body(&self) -> Area {
        let em = if self.design.grids_only { 0.0 } else { self.em };
        self.inside_margins().inset([0.0, 2.4 * em, 0.0, 1.8 * em])
    }

    pub fn end(&mut self, furniture: Furniture) {
        let (area, style) = (self.inside_margins(), Type::plain(0.8 * self.em));
        let head = match furniture {
            Furniture::Section(_) if !self.is_recto() => Some(&self.design.title[..]),
            Furniture::Section(name) | Furniture::Guide(name) => Some(name),
            Furniture::None | Furniture::Folio => None,
        };
        if let Some(head) = head {
            let head = self.document.typeface.abridge(head, style, area.width, 1).concat();
            self.document.text(&head, style, [area.middle(), area.top + style.size], CENTRE);
            self.rule(area, area.top + 1.3 * self.em);
        }
        if !matches!(furniture, Furniture::None) {
            let (x, anchor) =
                if self.is_recto() { (area.right(), RIGHT) } else { (area.left, LEFT) };
            self.document.text(&self.number().to_string(), style, [x, area.bottom()], anchor);
        }
        self.document.end_page();
        self.y = self.body().top;
    }

    /// Leaves a left-hand page blank.
    pub fn turn_to_recto(&mut self) {
        if !self.is_recto() {
            self.end(Furniture::None);
        }
    }

    /// A hairline across an area.
    pub fn rule(&mut self, area: Area, y: f32) {
        self.document.lines([[[area.left, y], [area.right(), y]]], HAIRLINE);
    }

    /// The height that is left on this page.
    pub fn room(&self) -> f32 {
        self.body().bottom() - self.y
    }

    /// Moves on to another page unless this one has that height left.
    fn make_room(&mut self, height: f32) {
        if height > self.room() && self.y > self.body().top {
            self.end(Furniture::Folio);
        }
    }

    pub fn heading(&mut self, text: &str) {
        let body = self.body();
        let style = self.document.typeface.shrink(text, Type::bold(2.0 * self.em), body.width);
        self.y += style.size;
        self.document.text(text, style, [body.left, self.y], LEFT);
        self.rule(body, self.y + self.em);
        self.y += 2.0 * self.em;
    }

    pub fn paragraph(&mut self, text: &str, style: Type) {
        for line in self.document.typeface.wrap(text, style, self.body().width) {
            self.make_room(LEADING * style.size);
            self.document.text(line, style, [self.body().left, self.y + style.size], LEFT);
            self.y += LEADING * style.size;
        }
    }
}
