//! What is written reads back as the same puzzle, or else is refused by name.

use super::{notes, on_a_small_stack, read_all, rules};
use crate::support::random::{self, Rng};
use killer::format::{self, Format, NoteKind};
use killer::{Cage, Diagonals, Error, Puzzle};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// Text that means something in one format or another.
const AWKWARD: [&str; 14] = [
    "",
    " padded ",
    "No. 7 # not a comment",
    "\"quoted\"",
    "two\nlines\r\nsize: 4",
    "back\\slash\\",
    "nul\0",
    "Größe 😀 \u{fffd}\u{2028}",
    "\u{feff}",
    "15: r1c1 r1c2",
    "{\"cages\":[]}",
    ": = ,",
    "</svg>&%41+",
    "3x3::k:",
];

fn described(rng: &mut Rng, side: usize) -> Puzzle {
    let (mut puzzle, solution) = random::puzzle(rng, side);
    let mut text = || rng.random_bool(0.7).then(|| AWKWARD.choose(rng).unwrap().to_string());
    let description = puzzle.description_mut();
    (description.id, description.title, description.author) = (text(), text(), text());
    let note = |text| format!(r#"{{"z":1.10,"a":[{}]}}"#, serde_json::Value::String(text));
    description.meta = text().map(note);
    description.solution = rng.random_bool(0.5).then_some(solution);
    puzzle
}

/// A puzzle that `format` can hold, with as many of the rules as it allows.
pub fn writable(rng: &mut Rng, format: Format) -> Puzzle {
    let side = rng.random_range(4..=16);
    let puzzle = described(rng, side);
    let cages = puzzle.cages().iter().cloned();
    match format {
        Format::FPuzzles | Format::SudokuPad => {
            random::with_cages(&puzzle, cages.filter(|cage| !cage.allows_repeats())).unwrap()
        }
        Format::Iss => random::with_cages(
            &puzzle,
            cages.filter(|cage| cage.sum().is_some() || !cage.allows_repeats()),
        )
        .unwrap(),
        Format::ThreeByThreeK => {
            let (mut plain, solution) = (Puzzle::new(), random::grid(rng, 3, 3));
            random::cover(rng, &mut plain, &solution, 1..=6);
            plain.set_diagonals(*[Diagonals::None, Diagonals::Both].choose(rng).unwrap());
            random::remove_cages(rng, &plain, side - 4)
        }
        _ => puzzle,
    }
}

#[test]
fn json_and_text_lose_nothing() {
    let rng = &mut random::rng(1);
    for _ in 0..300 {
        let puzzle = writable(rng, Format::Json);
        for format in [Format::Json, Format::Text] {
            let text = format::write(&puzzle, format).unwrap();
            assert_eq!(format::parse(&text), Ok(puzzle.clone()), "{text}");
        }
    }
}

#[test]
fn every_format_keeps_the_rules_of_several_puzzles_in_a_row() {
    let rng = &mut random::rng(2);
    for &format in Format::ALL {
        let mut puzzles: Vec<Puzzle> = (0..80).map(|_| writable(rng, format)).collect();
        puzzles.splice(3..3, [Puzzle::new(), Puzzle::new()]);
        let texts: Vec<String> =
            puzzles.iter().map(|p| format::write(p, format).unwrap()).collect();
        assert!(format == Format::Text || texts.iter().all(|text| !text.contains('\n')));
        let read = read_all(texts.join("\n"));
        assert_eq!(read.len(), puzzles.len(), "{format}");
        for ((_, result), (puzzle, text)) in read.into_iter().zip(puzzles.iter().zip(texts)) {
            assert_eq!(result.as_ref().map(rules), Ok(rules(puzzle)), "{text}");
        }
    }
}

#[test]
fn links_keep_the_title_author_solution_and_ruleset() {
    let rng = &mut random::rng(3);
    for title in &AWKWARD[1..] {
        let mut puzzle = writable(rng, Format::SudokuPad);
        let description = puzzle.description_mut();
        (description.id, description.title) = (None, Some(title.to_string()));
        description.author = Some("A setter".into());
        description.meta = Some(r#"{"ruleset":"Digits in a cage differ."}"#.into());
        let link = format::write(&puzzle, Format::SudokuPad).unwrap();
        assert!(link.starts_with("https://sudokupad.app/fpuzN4Ig"), "{link}");
        assert_eq!(format::parse(link).unwrap().description(), puzzle.description());
    }
}

#[test]
fn the_largest_puzzle_fits_on_a_small_stack() {
    let mut puzzle = Puzzle::with_side(16).unwrap();
    for _ in 0..Puzzle::MAX_CAGES {
        puzzle.add_cage(Cage::new(0..256, 2176).with_repeats(true).with_overlaps(true)).unwrap();
    }
    on_a_small_stack(move || {
        for format in [Format::Json, Format::Text, Format::Iss] {
            let read = format::parse(format::write(&puzzle, format).unwrap()).unwrap();
            assert_eq!(rules(&read), rules(&puzzle));
        }
    });
}

#[test]
fn a_rule_that_a_format_cannot_hold_is_named() {
    use Format::{FPuzzles, Iss, SudokuPad, ThreeByThreeK};
    for (format, text, what) in [
        (ThreeByThreeK, "size: 6", "a 6x6 grid"),
        (ThreeByThreeK, "size: 9\nbox: none", "a grid without boxes"),
        (ThreeByThreeK, "size: 9\ndiagonals: anti", "one diagonal without the other"),
        (ThreeByThreeK, "givens: r2c3=4", "givens: r2c3"),
        (ThreeByThreeK, "?: r1c1 r1c2", "a cage without a sum: cage 1 (r1c1, r1c2)"),
        (ThreeByThreeK, "2: r1c1 r5c5 repeats", "a cage that allows repeats: cage 1 (r1c1, r5c5)"),
        (ThreeByThreeK, "2: r1c1 overlaps\n2: r1c1", "a cage that overlaps another: cage 2 (r1c1)"),
        (Iss, "?: r1c1 repeats", "a cage that allows repeats and has no sum: cage 1 (r1c1)"),
        (FPuzzles, "2: r1c1 repeats", "a cage that allows repeats: cage 1 (r1c1)"),
        (SudokuPad, "2: r1c1 repeats", "a cage that allows repeats: cage 1 (r1c1)"),
    ] {
        let refusal = Error::Unsupported(format!("the {format} format cannot hold {what}"));
        assert_eq!(format::write(&format::parse(text).unwrap(), format), Err(refusal));
    }
}

#[test]
fn a_malformed_description_is_not_written() {
    let with = |change: &dyn Fn(&mut killer::Description)| {
        let mut puzzle = Puzzle::new();
        change(puzzle.description_mut());
        [Format::Json, Format::Text, Format::FPuzzles].map(|format| format::write(&puzzle, format))
    };
    let results = [
        with(&|description| description.meta = Some("[1]".into())),
        with(&|description| description.meta = Some("{},\"diagonals\":true".into())),
        with(&|description| description.solution = Some(vec![1; 80])),
        with(&|description| description.solution = Some(vec![10; 81])),
    ];
    assert!(results.iter().flatten().all(|result| matches!(result, Err(Error::BadArgument(_)))));
    let too_long = with(&|description| description.title = Some("x".repeat(1 << 20)));
    assert!(too_long.iter().all(|result| matches!(result, Err(Error::Unsupported(_)))));
}

#[test]
fn a_solution_that_breaks_the_rules_is_read_and_noted_but_not_written() {
    let text = "size: 4\nsolution: 1234341221434321\n3: r1c1 r1c2";
    let stale = format::parse(text.replace("3:", "4:")).unwrap();
    assert!(stale.description().solution.is_some());
    assert_eq!((notes(text), notes(&text.replace("3:", "4:"))), (vec![], vec![NoteKind::Solution]));
    for format in [Format::Json, Format::Text, Format::SudokuPad] {
        let keeps = |puzzle: &Puzzle| {
            format::parse(format::write(puzzle, format).unwrap())
                .unwrap()
                .description()
                .solution
                .is_some()
        };
        assert!(keeps(&text.parse().unwrap()) && !keeps(&stale));
    }
}

#[test]
fn links_state_the_rules_in_words() {
    let ruleset = |text: &str| {
        let link = format::write(&text.parse().unwrap(), Format::SudokuPad).unwrap();
        assert_eq!(notes(&link).is_empty(), !text.contains("meta"));
        let payload = format!("{}===", link.split_once("fpuz").unwrap().1.replace("%2F", "/"));
        let json = String::from_utf16(&lz_str::decompress_from_base64(&payload).unwrap()).unwrap();
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["ruleset"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let plain = ruleset("size: 6\n3: r1c1 r1c2");
    assert!(plain.contains("1 to 6") && plain.contains("cage") && !plain.contains("diagonal"));
    let own = ruleset("size: 6\ndiagonals: anti\nmeta: {\"ruleset\":\"Have fun.\"}");
    assert!(own.starts_with("Have fun.") && own.contains("diagonal from the bottom left"));
}

#[test]
fn controls_are_never_written_raw() {
    const CONTROLS: &str = "\u{1b}\u{7f}\u{9b}\u{61c}\u{200f}\u{202e}\u{2066}";
    let mut puzzle = Puzzle::new();
    let description = puzzle.description_mut();
    (description.id, description.title) = (Some(CONTROLS.into()), Some(format!("a{CONTROLS}b")));
    description.meta = Some(serde_json::json!({ "a": CONTROLS }).to_string());
    let pictures = [killer::render::svg(&puzzle, None), killer::render::text(&puzzle, None)];
    for text in Format::ALL.iter().map(|&format| format::write(&puzzle, format)).chain(pictures) {
        assert!(!text.unwrap().contains(|symbol| CONTROLS.contains(symbol)));
    }
    for format in [Format::Json, Format::Text] {
        let read = format::parse(format::write(&puzzle, format).unwrap()).unwrap();
        let meta: serde_json::Value =
            serde_json::from_str(read.description().meta.as_ref().unwrap()).unwrap();
        assert_eq!(
            (&read.description().title, meta["a"].as_str()),
            (&puzzle.description().title, Some(CONTROLS))
        );
    }
}

#[test]
fn formats_go_by_their_names() {
    let names: Vec<&str> = Format::ALL.iter().map(|format| format.name()).collect();
    assert_eq!(names, ["json", "text", "3x3k", "iss", "fpuzzles", "sudokupad"]);
    assert!(Format::ALL.iter().all(|&format| format.name().parse() == Ok(format)));
    let error = "svg".parse::<Format>().unwrap_err().to_string();
    assert!(error.starts_with("\"svg\" is not a format; choose json, text"), "{error}");
}
