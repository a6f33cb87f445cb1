//! Every format reads the same after Windows, an editor or a forum has passed it on.

use super::samples::{self, Sample, wrap};
use super::{read_all, rules};
use crate::support::random;
use killer::format;

fn for_each_sample(is_wanted: fn(&Sample) -> bool, test: impl Fn(&Sample)) {
    let all = (0..12).flat_map(|seed| samples::all(&mut random::rng(seed)));
    let wanted: Vec<Sample> = all.filter(is_wanted).collect();
    assert!(!wanted.is_empty());
    wanted.iter().for_each(test);
}

#[track_caller]
fn reads_the_same(sample: &Sample, change: &str, bytes: impl AsRef<[u8]>) {
    let context =
        format!("{}, {change}:\n{}", sample.name, String::from_utf8_lossy(bytes.as_ref()));
    let expected = Ok(rules(&sample.puzzle));
    assert_eq!(format::parse(&bytes).as_ref().map(rules), expected, "{context}");
    assert_eq!(read_all(&bytes).len(), 1, "{context}");
}

#[test]
fn encodings_line_ends_and_blank_space() {
    let any = |_: &Sample| true;
    for_each_sample(any, |sample| {
        let text = &sample.text;
        let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{text}\r\n").encode_utf16().flat_map(bytes).collect()
        };
        reads_the_same(sample, "clean", text);
        reads_the_same(sample, "BOM", format!("\u{feff}{text}"));
        reads_the_same(sample, "UTF-16LE", utf16(u16::to_le_bytes));
        reads_the_same(sample, "UTF-16BE", utf16(u16::to_be_bytes));
        reads_the_same(sample, "CRLF", text.replace('\n', "\r\n") + "\r\n");
        reads_the_same(sample, "CR", text.replace('\n', "\r") + "\r");
        reads_the_same(sample, "blank lines", format!("\n\n{}\n\n", text.replace('\n', "\n\n")));
        reads_the_same(sample, "indented", format!(" \t{} \u{a0}", text.replace('\n', "  \n \t")));
        reads_the_same(sample, "comments", format!("# From a forum\n{text}\n// The end"));
        reads_the_same(sample, "fenced", format!("```text\n{text}\n```"));
        reads_the_same(sample, "code block", format!("[code]\n{text}\n[/code]"));
    });
}

#[test]
fn one_line_formats_may_be_wrapped_or_quoted() {
    let is_one_line = |sample: &Sample| !sample.text.contains('\n');
    for_each_sample(is_one_line, |sample| {
        let text = &sample.text;
        for width in [60, 72, 76, 80, 81, 100] {
            reads_the_same(sample, "wrapped", wrap(text, width).replace('\n', "\r\n"));
        }
        if !text.starts_with('{') {
            reads_the_same(sample, "quoted", format!("\"{text}\""));
            reads_the_same(sample, "in tags", format!("[code]{text}[/code]"));
        }
    });
}

#[test]
fn a_line_of_prose_on_top_is_the_title() {
    let is_untitled = |sample: &Sample| sample.puzzle.description().title.is_none();
    for_each_sample(is_untitled, |sample| {
        let puzzle = format::parse(format!("Sunday killer 12\n\n{}", sample.text));
        let puzzle = puzzle.unwrap_or_else(|error| panic!("{}: {error}", sample.name));
        assert_eq!(rules(&puzzle), rules(&sample.puzzle));
        assert_eq!(puzzle.description().title.as_deref(), Some("Sunday killer 12"));
    });
}

#[test]
fn a_code_is_found_in_a_post() {
    let is_code = |sample: &Sample| {
        !sample.text.contains('\n') && sample.text.len() > 81 && !sample.text.starts_with('{')
    };
    for_each_sample(is_code, |sample| {
        let text = &sample.text;
        for post in [
            format!(
                "Here is a new one.\nIt took 3 hours (see https://example.org/notes).\nCode: {text}\nEnjoy."
            ),
            format!("Try this: {text} and have fun!\n\n-----\nScore: 1.50"),
            format!("Box 5 is the way in.\n[code]{}[/code]\nAny help is welcome", wrap(text, 72)),
        ] {
            reads_the_same(sample, "in a post", post);
        }
    });
}

#[test]
fn links_as_browsers_and_forms_pass_them_on() {
    let is_payload = |sample: &Sample| sample.name == "payload";
    for_each_sample(is_payload, |sample| {
        let payload = &sample.text;
        for link in [
            format!("http://f-puzzles.com/?load={}", payload.replace('+', " ")),
            format!(
                "www.f-puzzles.com/?load={}%3D",
                payload.replace('+', "%2B").replace('/', "%2f")
            ),
            format!("<https://sudokupad.app/fpuzzles{payload}==>"),
            format!("https://sudokupad.app/fpuz{payload}?setting-nogrid=1"),
            format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}&x=1"),
            format!("fpuz{payload}\\"),
            format!("https://example.org/play/#fpuzzles{payload}"),
            format!("https://example.org/solve?theme=dark&puzzle={payload}&x=1"),
            wrap(payload, 50).replace('\n', "\u{200b}"),
        ] {
            reads_the_same(sample, "link", link);
        }
    });
}
