//! The list by which a reader of the PDF jumps to a chapter or a puzzle.

use pdf_writer::{Pdf, Ref, TextStr};
use std::collections::BTreeMap;

pub struct Bookmark {
    pub title: String,
    pub page: usize,
    pub children: Vec<Bookmark>,
}

impl Bookmark {
    pub fn new(title: impl Into<String>, page: usize) -> Self {
        Self { title: title.into(), page, children: Vec::new() }
    }
}

pub struct Outline<'a> {
    pub pdf: &'a mut Pdf,
    pub next: &'a mut Ref,
    pub pages: &'a BTreeMap<usize, Ref>,
}

impl Outline<'_> {
    pub fn write(mut self, bookmarks: &[Bookmark]) -> Ref {
        let root = self.next.bump();
        if let Some([first, last]) = self.siblings(bookmarks, root) {
            self.pdf.outline(root).first(first).last(last).count(bookmarks.len() as i32);
        }
        root
    }

    /// Gives the first and the last, if there are any.
    fn siblings(&mut self, bookmarks: &[Bookmark], parent: Ref) -> Option<[Ref; 2]> {
        let ids = Vec::from_iter(bookmarks.iter().map(|_| self.next.bump()));
        for (index, Bookmark { title, page, children }) in bookmarks.iter().enumerate() {
            let ends = self.siblings(children, ids[index]);
            let mut item = self.pdf.outline_item(ids[index]);
            item.title(TextStr(title)).parent(parent).dest().page(self.pages[page]).fit();
            if let Some(&previous) = ids[..index].last() {
                item.prev(previous);
            }
            if let Some(&next) = ids.get(index + 1) {
                item.next(next);
            }
            if let Some([first, last]) = ends {
                // A count below zero starts the list folded.
                item.first(first).last(last).count(-(children.len() as i32));
            }
        }
        Some([*ids.first()?, *ids.last()?])
    }
}
