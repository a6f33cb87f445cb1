//! A PDF that is drawn a page at a time. Each is compressed as it ends, which bounds the memory.

use super::font::Font;
use super::paper::Area;
use killer::render::drawing::{Drawing, Mark, Point, Shape};
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const FONT_NAMES: [Name; 3] = [Name(b"R"), Name(b"B"), Name(b"U")];
/// A quick level of deflate.
const COMPRESSION: u8 = 3;
/// In points, however small the grid. A press loses a finer line, and a box must stand out.
const THINNEST_LINE: f32 = 0.25;
const THINNEST_BOX_LINE: f32 = 1.2;

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub is_bold: bool,
    /// Whether the words may be a user's, and so are in the user's font if there is one.
    pub is_users: bool,
}

pub struct Document<'a> {
    pdf: Pdf,
    next: Ref,
    paper: Area,
    pages: Vec<Ref>,
    content: Content,
    /// Regular, bold, and the user's.
    fonts: Vec<Font<'a>>,
}

impl<'a> Document<'a> {
    pub fn new(paper: Area, users_font: Option<&'a [u8]>) -> Result<Self, String> {
        // Its digits are as wide as those of Helvetica, for which a drawing leaves room.
        let own = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        let fonts = own.into_iter().chain(users_font).map(Font::new).collect::<Result<_, _>>()?;
        let (next, content) = (Ref::new(PAGE_TREE.get() + 1), Content::new());
        Ok(Self { pdf: Pdf::new(), next, paper, pages: Vec::new(), content, fonts })
    }

    /// That of the page being drawn, from 1.
    pub fn page_number(&self) -> usize {
        self.pages.len() + 1
    }

    fn font_index(&self, style: Type) -> usize {
        if style.is_users && self.fonts.len() == FONT_NAMES.len() {
            2
        } else {
            style.is_bold.into()
        }
    }

    pub fn font(&self, style: Type) -> &Font<'a> {
        &self.fonts[self.font_index(style)]
    }

    /// `anchor` is the share of the text that lies to the left of `x`. `y` is the baseline.
    pub fn text(&mut self, text: &str, style: Type, [x, y]: [f32; 2], anchor: f32) {
        let index = self.font_index(style);
        let left = x - anchor * self.fonts[index].width(text, style.size);
        self.content.begin_text().set_font(FONT_NAMES[index], style.size);
        self.content.next_line(left, self.paper.height - y);
        self.content.show(Str(&self.fonts[index].encode(text))).end_text();
    }

    /// Draws in greys, with the grid's top left corner at `[left, top]`.
    pub fn drawing(&mut self, drawing: &Drawing, [left, top]: [f32; 2], scale: f32) {
        // Inside, a point is in the drawing's own units, and y runs down the page as it does outside.
        let lift = self.paper.height * (1.0 - scale) - top;
        self.content.save_state().transform([scale, 0.0, 0.0, scale, left, lift]);
        self.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        drawing.marks.iter().for_each(|mark| self.mark(mark, scale));
        self.content.restore_state();
    }

    fn mark(&mut self, Mark { class, color: [grey, ..], shape }: &Mark, scale: f32) {
        let grey = f32::from(*grey) / 255.0;
        let thinnest = if *class == "boxes" { THINNEST_BOX_LINE } else { THINNEST_LINE } / scale;
        self.content.set_fill_gray(grey).set_stroke_gray(grey);
        match shape {
            Shape::Lines { width, ends } => self.lines(ends, (*width as f32).max(thinnest)),
            Shape::RoundLines { width, ends } => {
                self.content.save_state().set_line_cap(LineCapStyle::RoundCap);
                self.lines(ends, (*width as f32).max(thinnest));
                self.content.restore_state();
            }
            Shape::Discs { radius, centres } => {
                centres.iter().for_each(|centre| self.circle(centre, *radius as f32));
                self.content.fill_nonzero();
            }
            Shape::Squares { size, corners } => {
                for corner in corners {
                    let [x, y] = self.place(corner);
                    self.content.rect(x, y, *size as f32, -*size as f32);
                }
                self.content.fill_nonzero();
            }
            &Shape::Words { size, is_bold, is_centred, ref texts } => {
                let style = Type { size: size as f32, is_bold, is_users: false };
                for (at, text) in texts {
                    self.text(
                        text,
                        style,
                        at.map(|it| it as f32),
                        if is_centred { 0.5 } else { 0.0 },
                    );
                }
            }
        }
    }

    fn place(&self, &[x, y]: &Point) -> [f32; 2] {
        [x as f32, self.paper.height - y as f32].map(|it| (it * 10.0).round() / 10.0)
    }

    fn lines(&mut self, ends: &[[Point; 2]], width: f32) {
        self.content.set_line_width(width);
        for [from, to] in ends {
            let ([x, y], [end_x, end_y]) = (self.place(from), self.place(to));
            self.content.move_to(x, y).line_to(end_x, end_y);
        }
        self.content.stroke();
    }

    /// PDF has no circle, so this is four Bézier curves.
    fn circle(&mut self, centre: &Point, radius: f32) {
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
        self.pages.push(page);
    }

    pub fn finish(mut self, title: &str) -> Result<Vec<u8>, String> {
        let mut fonts = Vec::new();
        for (font, name) in self.fonts.iter().zip(FONT_NAMES).filter(|(font, _)| font.is_used()) {
            fonts.push((name, font.embed(&mut self.pdf, &mut self.next)?));
        }
        let count = self.pages.len() as i32;
        self.pdf.pages(PAGE_TREE).kids(self.pages).count(count).resources().fonts().pairs(fonts);
        self.pdf.catalog(CATALOG).pages(PAGE_TREE);
        let producer = concat!("killer ", env!("CARGO_PKG_VERSION"));
        self.pdf.document_info(self.next.bump()).title(TextStr(title)).producer(TextStr(producer));
        Ok(self.pdf.finish())
    }
}
