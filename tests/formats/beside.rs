//! What stands beside the cages goes with the right puzzle, or is refused: never half read.

use super::tables::{pairs, rows, whole, write};
use super::{Rules, notes, one_error, read_all, rules, unsupported};
use crate::support::random;
use killer::format::{self, Format, NoteKind, Reader};
use killer::{Cage, Puzzle};
use std::io::BufReader;

/// A whole Killer, bare and with some givens, and its parts as text.
struct Killer {
    bare: Puzzle,
    with_givens: Puzzle,
    givens: String,
    solution: String,
    table: String,
    plain: String,
    /// A JSON array of the cages.
    array: String,
}

fn killer(seed: u64, side: usize) -> Killer {
    let (bare, solution) = whole(&mut random::rng(seed), side);
    let mut with_givens = bare.clone();
    (0..side * side)
        .step_by(7)
        .for_each(|cell| with_givens.set_given(cell, solution[cell]).unwrap());
    let grid = |digits: &[u8]| rows(digits.iter().map(|&digit| digit.into()), side, " ").join("\n");
    let lines = |record: &dyn Fn(u32, &[usize]) -> String| write(&bare, "", record, "\n", "");
    let object = |sum, cells: &[usize]| format!(r#"{{"sum":{sum},"cells":{cells:?}}}"#);
    Killer {
        givens: grid(with_givens.givens()),
        solution: grid(&solution),
        table: lines(&|sum, cells| format!("{sum} {}", pairs(cells, side, 1, ",").join(" "))),
        plain: lines(&|sum, cells| format!("{sum}: r{}", pairs(cells, side, 1, "c").join(" r"))),
        array: write(&bare, "[", object, ",", "]"),
        bare,
        with_givens,
    }
}

/// Asserts that a file holds just these puzzles, also when it arrives a byte at a time.
#[track_caller]
fn holds(text: &str, puzzles: &[&Puzzle]) {
    let expected: Vec<killer::Result<Rules>> = puzzles.iter().map(|it| Ok(rules(it))).collect();
    for capacity in [1, 1 << 16] {
        let reader = Reader::new(BufReader::with_capacity(capacity, text.as_bytes()));
        let entries = reader.map(Result::unwrap);
        let read: Vec<_> = entries.map(|entry| entry.parse().map(|it| rules(&it))).collect();
        assert!(
            read == expected,
            "{text}\n{:?}",
            read_all(text).iter().map(|it| (it.0, it.1.as_ref().err())).collect::<Vec<_>>()
        );
    }
}

#[test]
fn givens_go_with_the_cages_beside_them() {
    let Killer { bare, with_givens, givens, solution, table, array, .. } = killer(1, 9);
    let line = givens.replace([' ', '\n'], "");
    let ruled = format!("+---+\n{}\n+---+", givens.replace('\n', "\n+---+\n"));
    let worded = |sum, cells: &[usize]| {
        format!("cage sum {sum} cells {}", rows(cells.iter().copied(), 9, " ").concat())
    };
    let code = format::write(&bare, Format::ThreeByThreeK).unwrap();
    let cells = with_givens.givens().iter().enumerate().filter(|&(_, &digit)| digit != 0);
    let named: String =
        cells.map(|(cell, digit)| format!(" r{}c{}={digit}", cell / 9 + 1, cell % 9 + 1)).collect();
    for text in [
        format!("{line}\n{table}"),
        format!("givens: {line}\n{table}"),
        format!("{givens}\n{}", write(&bare, "", worded, "\n", "")),
        format!("{givens}\n{array}"),
        format!("Monday\n{line}\nCages\n{array}\n{solution}"),
        format!("{array}\n\n{givens}"),
        format!("{givens}\nsize = 9\n{table}"),
        format!("size: 9\n{table}\n{line}"),
        format!("givens:{named}\n{table}"),
        format!("{code}\nGivens:\n{givens}\nSolution:\n{solution}"),
        format!("Monday\n{table}\nTo start with\n{ruled}"),
        format!(r#"{{"name":"A","startingGrid":"{line}","cages":{array}}}"#),
        format!(r#"{{"level":1,"puzzle":{{"initial":"{line}","cages":{array}}}}}"#),
    ] {
        holds(&text, &[&with_givens]);
    }
    assert!(one_error(&format!("{givens}\n{givens}\n{table}")).contains("second grid of givens"));
    let unsure = format!(r#"{{"name":"A","state":"{line}","cages":{array}}}"#);
    assert!(one_error(&unsure).contains("givens or a player's digits"));
}

#[test]
fn each_of_several_puzzles_keeps_its_own_givens() {
    for side in [6, 9] {
        let (one, two) = (killer(2, side), killer(3, side));
        for (first, second) in [(&one.table, &two.table), (&one.plain, &two.plain)] {
            let (above, below) =
                (format!("{}\n{first}", one.givens), format!("{}\n{second}", two.givens));
            let both = [&one.with_givens, &two.with_givens];
            assert!(one_error(&format!("{above}\n{below}")).contains("put a title above each"));
            holds(&format!("Monday\n{above}\n\nTuesday\n{below}"), &both);
            if side == 9 {
                holds(&format!("Monday\n{first}\n\nTuesday\n{below}"), &[&one.bare, both[1]]);
                let under = format!("Monday\n{first}\nGivens\n{}\nTuesday\n{second}", one.givens);
                holds(&under, &[both[0], &two.bare]);
            }
        }
    }
}

#[test]
fn a_title_line_directly_above_the_size_goes_with_it() {
    let read =
        read_all("title: A\nsize: 4\n3: r1c1 r1c2\ntitle: B\nauthor: C\nsize: 6\n3: r1c1 r1c2");
    let title =
        |(_, puzzle): (usize, killer::Result<Puzzle>)| puzzle.unwrap().description().title.clone();
    assert_eq!(read.into_iter().filter_map(title).collect::<Vec<_>>(), ["A", "B"]);
}

#[test]
fn a_title_may_have_dates_brackets_and_quotes() {
    let code = format::write(&killer(4, 9).bare, Format::ThreeByThreeK).unwrap();
    for title in [
        "Killer 12 (March 3, 2024)",
        "Puzzle #3 (9x9, level 2)",
        "Times 2024-01-05 12.30",
        "Killer 2008 04 25",
    ] {
        for body in ["3: r1c1 r1c2", &code, &killer(4, 9).table] {
            let puzzle = format::parse(format!("{title}\n{body}")).expect(title);
            assert_eq!(puzzle.description().title.as_deref(), Some(title));
        }
    }
    for (line, title) in
        [("\"Quoted\"", "Quoted"), ("Set 1 2 3 4 5 (6, 7)", "Set 1 2 3 4 5 (6, 7)")]
    {
        let puzzle = format::parse(format!("{line}\n3: r1c1 r1c2")).expect(line);
        assert_eq!(puzzle.description().title.as_deref(), Some(title));
    }
}

#[test]
fn a_part_with_another_rule_fails_the_whole_puzzle() {
    let Killer { table, plain, .. } = killer(5, 9);
    for text in [
        format!("Monday\n{plain}\nLittle killer clue\n12: r1c1 r2c2 overlaps repeats"),
        format!("Monday\n{plain}\nWhispers\nr1c1 r1c2 r1c3"),
        format!("Monday\n{table}\nThermos\n{}", "1,1 1,2 1,3 1,4 1,5\n".repeat(4)),
        format!("Monday\n{table}\nEqual pairs\n1,1 5,5\n2,2 7,7"),
    ] {
        one_error(&text);
    }
}

#[test]
fn a_rule_that_is_stated_as_data_is_refused() {
    let Killer { bare, table, array, .. } = killer(6, 9);
    let code = format::write(&bare, Format::ThreeByThreeK).unwrap();
    for (text, rule) in [
        (format!("rules: anti-king\n{table}"), "anti"),
        (format!("variant: X\n{table}"), "variant"),
        (format!("use_diagonals = 1\n{table}"), "use_diagonals"),
        (format!("given 9,3 = 7\n{table}"), "given"),
        (format!("odd {table}"), "odd"),
        (format!("hyper: true\n{code}"), "hyper"),
        (array.replace('}', r#","unique":false}"#), "unique"),
        (format!(r#"{{"name":"A","cages":{array},"constraints":["antiking"]}}"#), "antiking"),
    ] {
        assert!(unsupported(&text).contains(&format!("\"{rule}\"")), "{text}");
    }
    one_error(&format!(r#"{{"name":"A","givens":[[3,3,7]],"cages":{array}}}"#));
    for lead in ["variant: killer", "use_diagonals = 0", "Atlantic: cold"] {
        holds(&format!("{lead}\n{table}"), &[&bare]);
        assert!(notes(&format!("{lead}\n{table}")).contains(&NoteKind::Text), "{lead}");
    }
}

#[test]
fn a_box_shape_is_kept_or_refused() {
    let Killer { bare, table, array, .. } = killer(7, 6);
    for (keys, (rows, cols)) in [
        (r#""box":[3,2]"#, (3, 2)),
        (r#""box":null"#, (1, 6)),
        (r#""boxHeight":3,"boxWidth":2"#, (3, 2)),
        (r#""block_cols":3"#, (2, 3)),
    ] {
        let mut expected = Puzzle::with_boxes(rows, cols).unwrap();
        bare.cages().iter().for_each(|cage| expected.add_cage(cage.clone()).unwrap());
        holds(&format!(r#"{{"name":"A",{keys},"cages":{array}}}"#), &[&expected]);
    }
    holds(&format!("6 2 3\n{table}"), &[&bare]);
    assert!(one_error(&format!("6 3 2\n{table}")).contains("box: 3x2 or box: 2x3"));
    let ours = format!(r#"{{"size":6,"diagonals":true,"name":"A","cages":{array}}}"#);
    assert!(one_error(&ours).contains("name"));
}

#[test]
fn json_cages_may_have_other_programs_keys() {
    let Killer { bare, array, .. } = killer(8, 9);
    let from_one = |sum, cells: &[usize]| {
        format!(
            r#"{{"sum":{sum},"cells":{:?}}}"#,
            cells.iter().map(|it| it + 1).collect::<Vec<_>>()
        )
    };
    let script = |sum, cells: &[usize]| format!("{{ id: 7, sum: {sum}, cells: {cells:?} }},");
    let named =
        |sum, cells: &[usize]| format!(r#""cage{}":{{"sum":{sum},"cells":{cells:?}}}"#, cells[0]);
    for text in [
        array.replace("sum", "value"),
        array.replace("sum", "cageSum"),
        format!(r#"{{"cages":{}}}"#, array.replace('}', r##","color":"#a1b2c3"}"##)),
        write(&bare, r#"{"cages":["#, from_one, ",", "]}"),
        write(&bare, "", script, "\n", ""),
        write(&bare, "{", named, ",", "}"),
    ] {
        holds(&text, &[&bare]);
    }
    assert_eq!(format::parse(r#"{"cages":[[3,[0,1]]]}"#).unwrap().cages(), [Cage::new([0, 1], 3)]);
    let wrapped = format!(r#"{{"puzzles":[{{"cages":{array}}},{{"cages":{array}}}]}}"#);
    assert!(one_error(&wrapped).contains("\"puzzles\" holds puzzles"));
}

#[test]
fn the_rest_of_a_post_is_neither_a_puzzle_nor_an_error() {
    let Killer { bare, solution, .. } = killer(9, 9);
    let code = format::write(&bare, Format::ThreeByThreeK).unwrap();
    let steps =
        "1. Innies r1c12 = 3 = {12}\n1a. r1c3 = 4\n-> r2c3 = 5\n2. Cage 17(2) at r4c1 = {89}";
    for post in [
        format!("The last one is at\nhttps://example.org/forum/viewtopic.php?t=12\n{code}"),
        format!("{code}\nSee my site\nhttps://example.org/killers/"),
        format!("2024-01-05\n{code}\nRating\n1.25"),
        format!("Solution:\n{solution}\nAnd the code\n{code}"),
        format!("{code}\nMy walkthrough\n{steps}\nThe rest is singles."),
    ] {
        holds(&post, &[&bare]);
        holds(&format!("{post}\n\nAnother\n{code}"), &[&bare, &bare]);
    }
    let links = read_all(format!("{code}\nhttps://example.org/killers/\n{code}"));
    assert!(links[1].1.as_ref().unwrap_err().to_string().contains("holds no puzzle"));
}

#[test]
fn a_walkthrough_gives_no_givens_and_hides_no_puzzle() {
    let Killer { bare, givens, plain, .. } = killer(9, 9);
    let code = format::write(&bare, Format::ThreeByThreeK).unwrap();
    let post = format!("{code}\n1. Innies r1c1 r2c1 r3c1 r4c1 r5c1 r6c2 r7c3 = 10");
    holds(&format!("{post}\nPosition so far\n{givens}"), &[&bare]);
    holds(&format!("{post}\n\nAnother puzzle\n{plain}"), &[&bare, &bare]);
}

#[test]
fn grids_with_a_key_are_read_below_numbered_lines() {
    let Killer { bare, with_givens, givens, solution, .. } = killer(9, 9);
    let code = format::write(&bare, Format::ThreeByThreeK).unwrap();
    let rules_in_words = format!("{code}\n1. Normal rules apply\n2. Some digits are given");
    let walkthrough = format!("{code}\n1. Innies r1c1 r2c1 r3c1 r4c1 r5c1 r6c2 r7c3 = 10");
    let line = givens.replace([' ', '\n'], "");
    for post in [&rules_in_words, &walkthrough] {
        for stated in [format!("\n{givens}"), format!("\n{line}"), format!(" {line}")] {
            let text = format!("{post}\n\nGivens:{stated}\n3. Have fun with it\n{code}");
            holds(&text, &[&with_givens, &bare]);
        }
        assert!(format::parse(format!("{post}\ngivens: 1 2 3")).is_err());
    }

    let read = format::parse(format!("{walkthrough}\n{givens}\nSolution:\n{solution}")).unwrap();
    let digits = solution.split_whitespace().map(|digit| digit.parse().unwrap()).collect();
    assert_eq!((rules(&read), &read.description().solution), (rules(&bare), &Some(digits)));
}

#[test]
fn many_words_beside_a_puzzle_change_nothing() {
    let Killer { bare, plain, .. } = killer(9, 9);
    let [code, json] =
        [Format::ThreeByThreeK, Format::Json].map(|it| format::write(&bare, it).unwrap());
    for count in [2, 129, 1000] {
        let lines = ["some words here\n", "and a longer line of words\n"].into_iter().cycle();
        let words: String = lines.take(count).collect();
        assert!(format::parse(&words).is_err());
        for text in [format!("{plain}\n{words}"), format!("{code}\n{words}"), words + &json] {
            holds(&text, &[&bare]);
        }
    }
}

#[test]
fn iss_text_after_a_link_is_another_puzzle() {
    let Killer { bare, .. } = killer(10, 9);
    let text = |format| format::write(&bare, format).unwrap();
    for link in [Format::FPuzzles, Format::SudokuPad] {
        holds(&format!("{}\n{}", text(link), text(Format::Iss)), &[&bare, &bare]);
    }
}

#[test]
fn a_setting_beside_a_code_fails_its_puzzle() {
    let code = format::write(&killer(4, 9).bare, Format::ThreeByThreeK).unwrap();
    for setting in ["diagonals: both", "box: none", "givens: r1c1=4"] {
        for text in [format!("{code}\n{setting}"), format!("{setting}\n{code}")] {
            assert!(one_error(&text).contains("cannot be set beside this format"), "{text}");
        }
    }
}

#[test]
fn titled_puzzles_of_every_typed_kind_are_told_apart() {
    let (one, two) = (killer(2, 9), killer(3, 9));
    let (map, small) =
        ("aabb\naabb\nccdd\nccdd\na=10 b=10 c=10 d=10", "size: 4\n10: r1c1 r1c2 r1c3 r1c4");
    let (lettered, sized) = (format::parse(map).unwrap(), format::parse(small).unwrap());
    let kinds =
        [(&*one.table, &one.bare), (&two.plain, &two.bare), (map, &lettered), (small, &sized)];
    for (first, second) in kinds.iter().flat_map(|first| kinds.iter().map(move |it| (first, it))) {
        holds(&format!("Monday\n{}\n\nTuesday\n{}", first.0, second.0), &[first.1, second.1]);
    }
}

#[test]
fn what_stands_under_a_title_goes_with_it() {
    let (one, two) = (killer(2, 9), killer(3, 9));
    let code = format::write(&one.bare, Format::ThreeByThreeK).unwrap();
    let walkthrough = format!("{code}\n1. Innies r1c1 r2c1 = 10");
    let mut crossed = two.bare.clone();
    crossed.set_diagonals(killer::Diagonals::Both);
    for first in [&one.table, &one.plain, &one.array, &code, &walkthrough] {
        for cages in [&two.table, &two.plain] {
            for (top, second) in [
                ("diagonals: both".into(), &crossed),
                (two.givens.clone(), &two.with_givens),
                (format!("givens:\n{}", two.givens), &two.with_givens),
            ] {
                holds(&format!("Monday\n{first}\n\nTuesday\n{top}\n{cages}"), &[&one.bare, second]);
            }
        }
    }
    holds(&format!("givens:\n{}\n{code}", one.givens), &[&one.with_givens]);
}

#[test]
fn a_numbered_title_starts_no_walkthrough() {
    let Killer { bare, givens, table, .. } = killer(2, 9);
    let (code, classic) =
        (format::write(&bare, Format::ThreeByThreeK).unwrap(), givens.parse().unwrap());
    holds(&format!("1. Easy one\n{givens}\n2. Hard one\n{givens}"), &[&classic, &classic]);
    holds(&format!("1. Monday\n{code}\n2. Tuesday\n{table}"), &[&bare, &bare]);
}
