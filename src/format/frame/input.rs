//! A window of decoded text that slides over a stream, with every line ending as `\n`.

use super::decoder::Decoder;
use crate::format::error::Position;
use crate::format::limits::MAX_TEXT;
use crate::format::unknown;
use std::io::{self, BufRead};

/// The most bytes decoded at once, since a slice offers all of itself.
const CHUNK: usize = 1 << 14;

pub struct Input<R> {
    stream: R,
    /// `None` once the stream has ended.
    decoder: Option<Decoder>,
    window: String,
    /// How much of the window has been passed.
    passed: usize,
    position: Position,
    /// The last character decoded, as it came.
    last: char,
}

impl<R: BufRead> Input<R> {
    pub fn new(stream: R) -> Self {
        Self {
            stream,
            decoder: Some(Decoder::new()),
            window: String::new(),
            passed: 0,
            position: Position::START,
            last: '\n',
        }
    }

    /// What has been read and not yet passed. Offsets count from its start.
    pub fn text(&self) -> &str {
        &self.window[self.passed..]
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn pass(&mut self, length: usize) {
        self.position = self.position.after(&self.text()[..length]);
        self.passed += length;
    }

    /// Passes the characters that meet `test`, and returns the next, if there is one.
    pub fn pass_while(&mut self, test: impl Fn(char) -> bool) -> io::Result<Option<char>> {
        loop {
            self.pass(self.text().len() - self.text().trim_start_matches(&test).len());
            let next = self.text().chars().next();
            if next.is_some() || !self.fill()? {
                return Ok(next);
            }
        }
    }

    /// Passes the rest of the line, however long, up to its line break.
    pub fn pass_line(&mut self) -> io::Result<()> {
        self.pass_while(|symbol| symbol != '\n').map(drop)
    }

    /// The first character from `offset` that meets `test`, and where it is. The search gives up
    /// after [`MAX_TEXT`] bytes.
    pub fn find(
        &mut self,
        offset: usize,
        test: impl Fn(char) -> bool,
    ) -> io::Result<Option<(usize, char)>> {
        let mut searched = offset;
        loop {
            if let Some((at, symbol)) = self.text()[searched..].char_indices().find(|it| test(it.1))
            {
                return Ok(Some((searched + at, symbol)).filter(|it| it.0 - offset <= MAX_TEXT));
            }
            searched = self.text().len();
            if searched - offset > MAX_TEXT || !self.fill()? {
                return Ok(None);
            }
        }
    }

    /// The end of the line at `offset`, after its break. A line that is too long ends at some point
    /// past [`MAX_TEXT`].
    pub fn line_end(&mut self, offset: usize) -> io::Result<usize> {
        Ok(self.find(offset, |symbol| symbol == '\n')?.map_or(self.text().len(), |(at, _)| at + 1))
    }

    /// If the first line shows that the stream is not text, ends it there and says why.
    pub fn refuse_binary(&mut self) -> io::Result<Option<&'static str>> {
        let end = self.line_end(0)?;
        let cause = unknown::binary_cause(&self.text()[..end]);
        if cause.is_some() {
            (self.passed, self.decoder) = (self.window.len(), None);
        }
        Ok(cause)
    }

    /// Reads on, unless the stream has ended. Its last line always gets a break.
    pub fn fill(&mut self) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else {
            return Ok(false);
        };
        let bytes = match self.stream.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            bytes => bytes?,
        };
        let length = bytes.len().min(CHUNK);
        let decoded = decoder.decode(&bytes[..length]);
        self.stream.consume(length);
        self.append(&decoded);
        if length == 0 {
            self.decoder = None;
            self.window.extend((!matches!(self.last, '\n' | '\r')).then_some('\n'));
        }
        Ok(true)
    }

    fn append(&mut self, decoded: &str) {
        self.window.drain(..std::mem::take(&mut self.passed));
        let rest = decoded.strip_prefix('\n').filter(|_| self.last == '\r').unwrap_or(decoded);
        if rest.contains('\r') {
            self.window += &rest.replace("\r\n", "\n").replace('\r', "\n");
        } else {
            self.window += rest;
        }
        self.last = decoded.chars().next_back().unwrap_or(self.last);
    }
}
