//! Finds the entries of a gettext file. polib gives no lines, passes over what it does not know and
//! panics on some of it, so it is given only lines that are well formed and in order.

use super::fault;
use crate::Result;

/// polib reads no longer line whole.
const LONGEST_LINE: usize = 1 << 15;

/// The parts of an entry, in the order in which they come.
#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    Context,
    Id,
    PluralId,
    Text,
    Form(u8),
}

impl Keyword {
    fn named(word: &str) -> Option<Self> {
        Some(match word.as_bytes() {
            b"msgctxt" => Self::Context,
            b"msgid" => Self::Id,
            b"msgid_plural" => Self::PluralId,
            b"msgstr" => Self::Text,
            [start @ .., form @ b'0'..=b'9', b']'] if start == b"msgstr[" => {
                Self::Form(form - b'0')
            }
            _ => return None,
        })
    }

    fn is_translation(self) -> bool {
        matches!(self, Self::Text | Self::Form(_))
    }

    fn may_follow(self, last: Option<Self>) -> bool {
        match (last, self) {
            (None, Self::Context | Self::Id) | (Some(Self::Context), Self::Id) => true,
            (Some(Self::Id), Self::PluralId | Self::Text) => true,
            (Some(Self::PluralId), Self::Form(0)) => true,
            (Some(Self::Form(last)), Self::Form(form)) => form == last + 1,
            _ => false,
        }
    }
}

/// A line with a string. One that has no keyword continues the string before it.
struct Line<'a> {
    number: usize,
    keyword: Option<Keyword>,
    word: &'a str,
    string: &'a str,
}

#[derive(Default)]
pub struct Entry<'a> {
    /// The comments that list its flags, such as `fuzzy`.
    flags: Vec<&'a str>,
    lines: Vec<Line<'a>>,
    last: Option<Keyword>,
}

impl Entry<'_> {
    pub fn line(&self) -> usize {
        self.lines[0].number
    }

    pub fn line_with(&self, words: &str) -> Option<usize> {
        self.lines.iter().find(|line| line.string.contains(words)).map(|line| line.number)
    }

    pub fn lines_of_forms(&self) -> impl Iterator<Item = usize> {
        let forms = self.lines.iter().filter(|it| it.keyword.is_some_and(Keyword::is_translation));
        forms.map(|line| line.number)
    }

    pub fn has_context(&self) -> bool {
        self.lines[0].keyword == Some(Keyword::Context)
    }

    /// The entry as gettext would write it.
    pub fn text(&self) -> String {
        let flags = self.flags.iter().map(|flags| format!("#, {flags},\n"));
        let line = |line: &Line| format!("{} {}\n", line.word, line.string).trim_start().to_owned();
        flags.chain(self.lines.iter().map(line)).collect()
    }

    fn is_complete(&self) -> bool {
        self.last.is_some_and(Keyword::is_translation)
    }
}

pub fn entries(file: &[u8]) -> Result<Vec<Entry<'_>>> {
    let text = str::from_utf8(file).map_err(|error| {
        let line = file[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        fault(line, "this is not UTF-8; save the file in that encoding")
    })?;
    let (mut entries, mut entry) = (Vec::new(), Entry::default());
    for (number, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        if text.len() > LONGEST_LINE {
            return Err(fault(number, format!("the line is longer than {LONGEST_LINE} bytes")));
        }
        let is_start = ["#,", "msgctxt", "msgid"].iter().any(|start| text.starts_with(start));
        if is_start && entry.is_complete() {
            entries.push(std::mem::take(&mut entry));
        }
        if let Some(flags) = text.strip_prefix("#,") {
            entry.flags.push(flags);
        } else if text.starts_with("#~") && entry.lines.is_empty() {
            // The flags were those of this obsolete entry.
            entry.flags.clear();
        } else if !text.is_empty() && !text.starts_with('#') {
            let line = line(number, text, entry.last).map_err(|cause| fault(number, cause))?;
            entry.last = line.keyword.or(entry.last);
            entry.lines.push(line);
        }
    }
    match entry.lines.last() {
        Some(last) if !entry.is_complete() => return Err(fault(last.number, "no msgstr follows")),
        Some(_) => entries.push(entry),
        None if entries.is_empty() => return Err(fault(1, "the file has no header or message")),
        None => {}
    }
    Ok(entries)
}

fn line(number: usize, text: &str, last: Option<Keyword>) -> Result<Line<'_>, String> {
    let (word, string) = text.split_at(text.find(['"', ' ', '\t']).unwrap_or(text.len()));
    let (keyword, string) = (Keyword::named(word), string.trim_start());
    match keyword {
        Some(keyword) if !keyword.may_follow(last) => {
            return Err(format!(
                "{word} is out of place; an entry has msgctxt, msgid, then msgstr"
            ));
        }
        None if !word.is_empty() || last.is_none() => {
            return Err("expected msgctxt, msgid, msgstr or a comment".into());
        }
        _ => check_quoting(string)?,
    }
    Ok(Line { number, keyword, word, string })
}

fn check_quoting(string: &str) -> Result<(), &'static str> {
    let mut rest = string.strip_prefix('"').ok_or("expected text in double quotes")?.chars();
    loop {
        match rest.next().ok_or("the closing quote is missing")? {
            '"' if rest.as_str().is_empty() => return Ok(()),
            '"' => return Err("text follows the closing quote; write \\\" for a quote"),
            '\\' if !matches!(rest.next(), Some('"' | '\\' | 'n' | 'r' | 't')) => {
                return Err("a backslash starts no known escape; write \\\\ for one");
            }
            _ => {}
        }
    }
}
