//! Files of many puzzles.

use super::samples::{self, Sample};
use super::{one_error, read_all, read_as, rules};
use crate::support::random;
use killer::format::{self, Entry, Reader};
use std::io::{self, BufReader, Read};

const GOOD: &str = r#"{"id":"}]\"[{","cages":[{"sum":3,"cells":[0,1]}]}"#;

/// The line of each entry, and whether it parses.
fn outline(file: impl AsRef<[u8]>) -> Vec<(usize, bool)> {
    read_all(file).into_iter().map(|(line, result)| (line, result.is_ok())).collect()
}

#[test]
fn arrays_and_objects_split_wherever_their_lines_break() {
    let array = format!("[{GOOD},{GOOD}]");
    assert_eq!(outline(&array), [(1, true), (1, true)]);
    assert_eq!(outline(samples::pretty(&array)), [(2, true), (14, true)]);
    assert_eq!(outline(format!("[\n{GOOD},\n7,\n{GOOD}\n]")), [(2, true), (3, false), (4, true)]);
    assert_eq!(
        outline(format!("{GOOD}\t{GOOD},\n{GOOD} # a note")),
        [(1, true), (1, true), (2, true)]
    );
    assert_eq!(outline("{\"cages\":[\n{\"sum\":1,\"cells\":[0]}\n]}"), [(1, true)]);
    assert_eq!(outline(format!("[{GOOD},")), [(1, true), (1, false)]);
    assert_eq!(outline("[ ]\n\n# nothing"), []);
}

#[test]
fn an_error_has_the_line_and_column_of_the_file() {
    let read = read_all(format!("{GOOD}\r\n\r\n[{GOOD}, {{\"cages\":[],\"size\":3}}]"));
    let message = read[2].1.as_ref().unwrap_err().to_string();
    assert!(message.starts_with(&format!("line 3, column {}:", GOOD.len() + 23)), "{message}");
}

#[test]
fn a_bad_line_is_one_failing_entry_in_any_one_line_format() {
    let long = [format!("{{\"id\":\"{}\"}}", "x".repeat(1 << 20)), "x".repeat(1 << 21)];
    let bad_lines =
        ["{\"cages\":[", "{\"id\":\"cut", "{\"cages\":[]} and", "[1, 2]", "[1,", "}", "\0"];
    let mut samples = samples::all(&mut random::rng(1));
    samples.retain(|sample| !sample.text.contains('\n'));
    assert!(!samples.is_empty());
    for sample in samples {
        let (good, half) = (&sample.text, sample.text.chars().take(50).collect::<String>() + "~");
        for bad in bad_lines.into_iter().chain(long.iter().map(String::as_str)) {
            let expected = [(1, false), (2, true), (3, false), (4, true), (5, false)];
            let found = outline([bad, good, bad, good, bad].join("\n"));
            assert_eq!(found, expected, "{}: {:.40}", sample.name, bad);
        }
        assert_eq!(outline(format!("{half}\n{good}")), [(1, false), (2, true)], "{}", sample.name);
    }
}

#[test]
fn formats_may_follow_each_other_and_arrive_a_byte_at_a_time() {
    for seed in 0..10 {
        let mut samples = samples::all(&mut random::rng(seed));
        samples.retain(|sample| sample.name != "iss lines");
        let file: String = samples.iter().map(|sample| format!("{}\r\n", sample.text)).collect();
        let reader = Reader::new(BufReader::with_capacity(1, file.as_bytes()));
        let read: Vec<_> = reader.map(|entry| entry.unwrap().parse().map(|p| rules(&p))).collect();
        let expected: Vec<_> = samples.iter().map(|sample| Ok(rules(&sample.puzzle))).collect();
        assert_eq!(read, expected, "{file}");
    }
}

#[test]
fn words_are_a_bad_line_in_a_file_of_json_and_otherwise_a_title() {
    assert_eq!(outline(format!("{GOOD}\noops\nsorry\n{GOOD}")), [(1, true), (2, false), (4, true)]);
    let mut samples = samples::all(&mut random::rng(2));
    samples.retain(|sample| sample.name != "iss lines");
    for Sample { name, text, puzzle } in samples {
        let read =
            read_all(format!("Monday 1st\n{text}\nGood luck.\n\nTuesday\n\n{text}\n\nThe end"));
        assert_eq!(read.len(), 2, "{name}");
        for ((_, result), title) in read.into_iter().zip(["Monday 1st", "Tuesday"]) {
            let result = result.unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(rules(&result), rules(&puzzle), "{name}");
            let own = puzzle.description().title.as_deref().filter(|own| !own.is_empty());
            assert!(
                own.is_some()
                    || result
                        .description()
                        .title
                        .as_deref()
                        .is_some_and(|it| it == title || it.is_empty()),
                "{name}"
            );
        }
    }
}

#[test]
fn a_heading_starts_a_puzzle_only_if_the_cages_start_again() {
    assert_eq!(outline("First\n3: r1c1 r1c2\nSecond\n4: r1c1 r2c1"), [(1, true), (3, true)]);
    assert_eq!(outline("Top half\n3: r1c1 r1c2\nLower half\n4: r8c1 r9c1"), [(1, false)]);
}

#[test]
fn a_grid_of_digits_is_a_puzzle_alone_and_givens_beside_cages() {
    let line = format!("5.3{}9", ".".repeat(77));
    let (rows, cage) = (samples::wrap(&line, 9), "3: r2c1 r2c2");
    assert_eq!(outline([&*rows; 5].join("\n")), [1, 10, 19, 28, 37].map(|line| (line, true)));
    assert_eq!(
        outline([&line, "oops 1,2", &line[1..], &line].join("\n")),
        [(1, true), (2, false), (4, true)]
    );
    for junk in ["1 2 3 4 5 6 7 8 9 10", &"1 ".repeat(80)] {
        assert_eq!(outline([&line, junk, &line].join("\n")), [(1, true), (2, false), (3, true)]);
    }
    let json = format!(r#"{{"givens":"{line}","cages":[{{"sum":3,"cells":[9,10]}}]}}"#);
    for grid in [&line, &rows, &rows.replace('.', "0")] {
        read_as(
            &json,
            &[
                &format!("{grid}\n{cage}"),
                &format!("{cage}\n\n{grid}"),
                &format!("A title\n{grid}\nCages:\n{cage}"),
            ],
        );
    }
    let colours = samples::wrap(&"112233441".repeat(9), 9);
    assert!(one_error(&colours).contains("sums are missing"));
}

#[test]
fn iss_lines_over_the_same_cells_are_separate_puzzles() {
    let line = ".Cage~3~R1C1~R1C2.Cage~7~R2C1~R2C2";
    assert_eq!(outline([line, line].join("\n")), [(1, true), (2, true)]);
    assert_eq!(
        outline([line, &line.replace('C', "c").replace("c1", "c8").replace("c2", "c9")].join("\n")),
        [(1, true)]
    );
}

#[test]
fn parse_wants_exactly_one_puzzle() {
    for text in [format!("{GOOD}\n{GOOD}"), format!("[{GOOD},{GOOD}]"), "size: 4\nsize: 4".into()] {
        assert!(format::parse(text).unwrap_err().to_string().contains("several puzzles"));
    }
    for text in ["", " \n# nothing\n", "[]"] {
        assert_eq!(format::parse(text).unwrap_err().to_string(), "the text holds no puzzle");
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

#[test]
fn a_json_line_needs_nothing_after_it_and_an_io_error_ends_the_file() {
    let line = format!("{GOOD}\n");
    let mut reader = Reader::new(BufReader::new(line.as_bytes().chain(Broken)));
    let entry: Entry = reader.next().unwrap().unwrap();
    assert!(std::thread::spawn(move || entry.parse()).join().unwrap().is_ok());
    assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "broken");
    assert!(reader.next().is_none());
}

#[test]
fn without_a_look_ahead_a_line_is_answered_before_the_next_is_read() {
    let line = format!("5{}", ".".repeat(80));
    let list = r#"[{"sum":10,"cells":[0,1,2,3]},{"sum":10,"cells":[4,5,6,7]},
        {"sum":10,"cells":[8,9,10,11]},{"sum":10,"cells":[12,13,14,15]}]"#;
    for (sent, answers) in [
        (vec![&*line], 1),
        (vec![&line, &line], 2),
        (vec![&line, "# a note"], 1),
        (vec![list], 1),
        (vec![&line, GOOD, GOOD], 3),
        (vec!["oops", GOOD, GOOD], 2),
        (vec![&line, "oops", &line], 2),
    ] {
        let sent = sent.join("\n") + "\n";
        let reader =
            Reader::new(BufReader::new(sent.as_bytes().chain(Broken))).with_look_ahead(false);
        let parsed = reader.map_while(Result::ok).filter(|entry| entry.parse().is_ok());
        assert_eq!(parsed.count(), answers, "{sent}");
    }
}

#[test]
fn without_a_look_ahead_cages_under_a_line_of_givens_are_refused_however_they_arrive() {
    let line = format!("5{}", ".".repeat(80));
    for capacity in [1, 1 << 16] {
        let read = |text: String| -> Vec<_> {
            let reader = Reader::new(BufReader::with_capacity(capacity, text.as_bytes()));
            reader.with_look_ahead(false).map(|entry| entry.unwrap().parse()).collect()
        };
        let [Ok(_), Err(error)] = &read(format!("{line}\n3: r2c1 r2c2"))[..] else { panic!() };
        assert!(error.to_string().contains("put \"givens:\" before it"), "{error}");
        let [Ok(keyed)] = &read(format!("givens: {line}\n3: r2c1 r2c2"))[..] else { panic!() };
        assert_eq!((keyed.givens()[0], keyed.cages().len()), (5, 1));
    }
}

#[test]
fn saved_grids_with_no_cages_stay_apart() {
    let mut rng = random::rng(3);
    let without_cages = |side| {
        let (puzzle, solution) = random::puzzle(&mut rng, side);
        let mut bare = random::with_cages(&puzzle, []).unwrap();
        (0..side * side).for_each(|cell| bare.set_given(cell, 0).unwrap());
        (side * (side - 1)..side * side)
            .for_each(|cell| bare.set_given(cell, solution[cell]).unwrap());
        bare
    };
    let puzzles: Vec<_> = (4..=16).cycle().take(130).map(without_cages).collect();
    let saved = puzzles.iter().map(|it| format::write(it, format::Format::Text).unwrap() + "\n");
    let read = read_all(saved.collect::<String>()).into_iter().map(|(_, it)| it.unwrap());
    assert!(read.eq(puzzles));
}
