//! A PDF that is drawn a page at a time. Each is compressed as it ends, which bounds the memory.
//! Lengths are in points, from the top left of the page.

use super::bookmarks::{Bookmark, Outline};
use super::paper::Area;
use super::typeface::{Type, Typeface};
use killer::render::drawing::{Drawing, Mark, Point, Shape, THINNEST_LINE};
use pdf_writer::types::{LineCapStyle, PageLayout, PageMode};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use std::collections::BTreeMap;

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const FONT_NAMES: [Name; 3] = [Name(b"R"), Name(b"B"), Name(b"U")];
/// A quick level of deflate.
const COMPRESSION: u8 = 3;

/// The share of a text that lies to the left of the point where it is set.
pub const LEFT: f32 = 0.0;
pub const CENTRE: f32 = 0.5;
pub const RIGHT: f32 = 1.0;

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub width: f32,
    /// From 0 for black to 1 for white.
    pub grey: f32,
    /// Round ends, which make a line of no length a dot.
    pub is_round: bool,
}

pub struct Document<'a> {
    pub typeface: Typeface<'a>,
    /// The number of the page being drawn, from 1. Pages may be drawn in any order.
    pub page: usize,
    pdf: Pdf,
    next: Ref,
    paper: Area,
    pages: BTreeMap<usize, Ref>,
    content: Content,
}

impl<'a> Document<'a> {
    pub fn new(paper: Area, typeface: Typeface<'a>) -> Self {
        let (next, content) = (Ref::new(PAGE_TREE.get() + 1), Content::new());
        Self { typeface, page: 1, pdf: Pdf::new(), next, paper, pages: BTreeMap::new(), content }
    }

    /// In PDF's own terms, where y runs up the page.
    fn place(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x, self.paper.height - y].map(|it| (it * 100.0).round() / 100.0)
    }

    /// With `y` as its baseline. It is black, except in a drawing.
    pub fn text(&mut self, text: &str, style: Type, [x, y]: [f32; 2], anchor: f32) {
        let [x, y] = self.place([x - anchor * self.typeface.width(text, style), y]);
        let characters = Vec::from_iter(text.chars());
        let font_for = |character: &char| self.typeface.font_for(*character, style);
        let runs = characters.chunk_by(|one, other| font_for(one) == font_for(other));
        let runs = Vec::from_iter(runs.map(|run| (font_for(&run[0]), run)));
        self.content.begin_text().next_line(x, y);
        for (font, run) in runs {
            self.content.set_font(FONT_NAMES[font], style.size);
            self.content.show(Str(&self.typeface.fonts[font].encode(run)));
        }
        self.content.end_text();
    }

    /// Every line in the book is drawn here, so none is too thin to print.
    pub fn lines(&mut self, ends: impl IntoIterator<Item = [[f32; 2]; 2]>, stroke: Stroke) {
        let ends = Vec::from_iter(ends.into_iter().map(|ends| ends.map(|at| self.place(at))));
        if ends.is_empty() {
            return;
        }
        let cap = match stroke.is_round {
            true => LineCapStyle::RoundCap,
            false => LineCapStyle::ProjectingSquareCap,
        };
        self.content.set_line_width(stroke.width.max(THINNEST_LINE as f32));
        self.content.set_stroke_gray(stroke.grey).set_line_cap(cap);
        for [[x, y], [end_x, end_y]] in ends {
            self.content.move_to(x, y).line_to(end_x, end_y);
        }
        self.content.stroke();
    }

    /// Draws in greys, with the grid's top left corner at `[left, top]`.
    pub fn drawing(&mut self, drawing: &Drawing, [left, top]: [f32; 2], scale: f32) {
        let at = |&[x, y]: &Point| [left + scale * x as f32, top + scale * y as f32];
        let long = |length: &f64| scale * *length as f32;
        self.content.save_state();
        for Mark { color: [grey, ..], shape, .. } in &drawing.marks {
            let grey = f32::from(*grey) / 255.0;
            self.content.set_fill_gray(grey);
            match shape {
                Shape::Lines { width, ends } | Shape::RoundLines { width, ends } => {
                    let is_round = matches!(shape, Shape::RoundLines { .. });
                    let ends = ends.iter().map(|[from, to]| [at(from), at(to)]);
                    self.lines(ends, Stroke { width: long(width), grey, is_round });
                }
                Shape::Discs { radius, centres } => {
                    centres.iter().for_each(|centre| self.circle(at(centre), long(radius)));
                    self.content.fill_nonzero();
                }
                Shape::Squares { size, corners } => {
                    for corner in corners {
                        let [x, y] = self.place(at(corner));
                        self.content.rect(x, y, long(size), -long(size));
                    }
                    self.content.fill_nonzero();
                }
                Shape::Words { size, is_bold, is_centred, texts } => {
                    let style = Type { size: long(size), is_bold: *is_bold, is_in_grid: true };
                    let anchor = if *is_centred { CENTRE } else { LEFT };
                    texts
                        .iter()
                        .for_each(|(start, text)| self.text(text, style, at(start), anchor));
                }
            }
        }
        self.content.restore_state();
    }

    /// PDF has no circle, so this is four Bézier curves.
    fn circle(&mut self, centre: [f32; 2], radius: f32) {
        const HANDLE: f32 = 0.5523;
        let [x, y] = self.place(centre);
        self.content.move_to(x + radius, y);
        for [a, b] in [[radius, 0.0], [0.0, radius], [-radius, 0.0], [0.0, -radius]] {
            let (start, end) = ([x + a, y + b], [x - b, y + a]);
            let first = [start[0] - HANDLE * b, start[1] + HANDLE * a];
            let second = [end[0] + HANDLE * a, end[1] + HANDLE * b];
            self.content.cubic_to(first[0], first[1], second[0], second[1], end[0], end[1]);
        }
    }

    pub fn end_page(&mut self) {
        let content = std::mem::replace(&mut self.content, Content::new()).finish();
        let (page, stream) = (self.next.bump(), self.next.bump());
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&content, COMPRESSION);
        self.pdf.stream(stream, &packed).filter(Filter::FlateDecode);
        let size = Rect::new(0.0, 0.0, self.paper.width, self.paper.height);
        self.pdf.page(page).parent(PAGE_TREE).media_box(size).contents(stream);
        self.pages.insert(self.page, page);
        self.page += 1;
    }

    /// A bound book opens in spreads, with its odd pages on the right.
    pub fn finish(
        mut self,
        title: &str,
        bookmarks: &[Bookmark],
        is_bound: bool,
    ) -> Result<Vec<u8>, String> {
        let (pdf, next) = (&mut self.pdf, &mut self.next);
        let mut fonts = Vec::new();
        for (font, name) in self.typeface.fonts.iter().zip(FONT_NAMES) {
            if font.is_used() {
                fonts.push((name, font.embed(pdf, next)?));
            }
        }
        let outline = Outline { pdf, next, pages: &self.pages }.write(bookmarks);
        let (count, pages) = (self.pages.len() as i32, self.pages.into_values());
        pdf.pages(PAGE_TREE).kids(pages).count(count).resources().fonts().pairs(fonts);
        pdf.catalog(CATALOG)
            .pages(PAGE_TREE)
            .outlines(outline)
            .page_mode(PageMode::UseOutlines)
            .page_layout(if is_bound { PageLayout::TwoPageRight } else { PageLayout::OneColumn });
        let producer = concat!("killer ", env!("CARGO_PKG_VERSION"));
        pdf.document_info(next.bump()).title(TextStr(title)).producer(TextStr(producer));
        Ok(self.pdf.finish())
    }
}
