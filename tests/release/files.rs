//! Files that a release saved open whole. Never edit one: if this fails, the reader is wrong.

#[path = "0.1/puzzles.rs"]
mod v0_1;
#[path = "0.2/puzzles.rs"]
mod v0_2;

use killer::format::{self, Format, Reader};
use killer::{Description, Puzzle};

/// A puzzle, and the formats whose file has it.
pub type Saved = (Puzzle, &'static [Format]);

#[test]
fn what_0_1_saved_opens_whole() {
    for &format in v0_1::EVERY_FORMAT {
        check_file("0.1", format, v0_1::puzzles());
    }
}

#[test]
fn what_0_2_saved_opens_whole() {
    for &format in v0_2::SAVED_FORMATS {
        check_file("0.2", format, v0_2::puzzles());
    }
}

fn check_file(release: &str, format: Format, saved: Vec<Saved>) {
    let path = format!("tests/release/{release}/saved.{format}");
    let file = std::fs::read_to_string(&path).unwrap();
    let in_file = saved.into_iter().filter(|(_, formats)| formats.contains(&format));
    let expected: Vec<Puzzle> = in_file.map(|(puzzle, _)| as_saved(puzzle, format)).collect();

    let texts: Vec<&str> =
        file.split_terminator(if format == Format::Text { "\n\n" } else { "\n" }).collect();
    let entries: Vec<_> = Reader::new(file.as_bytes()).map(Result::unwrap).collect();
    assert_eq!((texts.len(), entries.len()), (expected.len(), expected.len()), "{path}");
    for ((text, entry), puzzle) in texts.iter().zip(entries).zip(expected) {
        assert_eq!(format::parse(text).as_ref(), Ok(&puzzle), "{path}, alone:\n{text}");
        assert_eq!(entry.parse().as_ref(), Ok(&puzzle), "{path}, among the others:\n{text}");
    }
}

/// The puzzle without the parts of its description that a format has no place for.
fn as_saved(mut puzzle: Puzzle, format: Format) -> Puzzle {
    let description = puzzle.description_mut();
    match format {
        Format::Json | Format::Text => {}
        Format::FPuzzles | Format::SudokuPad => {
            description.id = None;
            description.meta.take_if(|meta| meta != v0_1::RULE_TEXT_AND_DRAWINGS);
        }
        _ => *description = Description::default(),
    }
    puzzle
}
