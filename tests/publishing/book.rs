//! Books, which Poppler reads back.

use super::*;
use crate::support::{needs, symmetry};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

fn book(name: &str, options: &[&str], puzzles: &str) -> (Run, PathBuf) {
    let path = folder(name).join("book.pdf");
    (run_lines(&[&["book", "--out", path.to_str().unwrap()], options].concat(), &[puzzles]), path)
}

/// What one of Poppler's programs prints. It must have no complaint.
fn poppler(program: &str, options: &str, pdf: &Path, last: Option<&str>) -> Option<Vec<u8>> {
    let mut command = Command::new(needs::program(program)?);
    let output = command.args(words(options)).arg(pdf).args(last).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    Some(output.stdout)
}

fn printed(name: &str, options: &str, puzzles: &str) -> PathBuf {
    let (made, path) = book(name, &words(options), puzzles);
    assert_eq!((made.code, made.err.as_str()), (0, ""), "{options}");
    path
}

/// The words of each page, in the order in which they were drawn. Page 1 is at index 1.
fn pages(pdf: &Path) -> Option<Vec<String>> {
    let text = String::from_utf8(poppler("pdftotext", "-raw", pdf, Some("-"))?).unwrap();
    let pages = [""].into_iter().chain(text.split_terminator('\x0c'));
    Some(pages.map(|page| words(page).join(" ")).collect())
}

fn bookmarks(pdf: &Path) -> Vec<(String, usize)> {
    let xml =
        String::from_utf8(poppler("pdftohtml", "-xml -stdout -i", pdf, None).unwrap()).unwrap();
    let items = xml.lines().filter_map(|line| {
        let (page, title) = line.strip_prefix("<item page=\"")?.split_once("\">")?;
        Some((title.strip_suffix("</item>")?.into(), page.parse().unwrap()))
    });
    items.collect()
}

fn titled(puzzle: &str, title: &str) -> String {
    puzzle.replacen('{', &format!("{{\"title\":{},", json!(title)), 1)
}

/// 6x6 puzzles with the titles A to E: hard, three that are easy, and hard.
fn mingled() -> Vec<String> {
    let options = ["hard", "easy --count 3", "hard --index 1"];
    let all = options.map(|it| generated(&format!("--size 6 --difficulty {it}"))).concat();
    all.lines().zip('A'..).map(|(line, it)| titled(line, &format!("({it}ë\\"))).collect()
}

#[test]
fn a_book_has_chapters_that_rise_and_true_page_numbers() {
    let mut lines = mingled();
    let options = "--title Ψ&co --per-page 1 --answers-per-page 2 --first-number 4,998 \
        --level-names hard=Tödlich";
    let path = printed("whole", options, &lines.join("\n"));
    let Some(pages) = pages(&path) else { return };
    assert_eq!(pages[1], "5 Ψ&co 5 puzzles, from Easy to Tödlich");
    let contents = "Contents Rules 4 Cage combinations 5 Easy Nos. 4,998–5,000 7 \
        Tödlich Nos. 5,001–5,002 11 Answers Nos. 4,998–5,002 15 3";
    assert_eq!(pages[3], contents);
    assert_eq!(Vec::from_iter((1..pages.len()).filter(|&it| pages[it].is_empty())), [2, 6, 14]);
    assert_eq!(pages.len() - 1, 18);
    let marks = bookmarks(&path);
    assert_eq!(marks.len(), 6 + 5 + 3);
    assert!(marks.iter().all(|(title, page)| pages[*page].contains(title)), "{marks:?}");

    let score = |line: &String| Solver::new().grade(&line.parse().unwrap()).unwrap().score;
    lines.sort_by(|one, other| score(one).total_cmp(&score(other)));
    let numbers = ["4,998", "4,999", "5,000", "5,001", "5,002"];
    let places = [(8, 16), (9, 16), (10, 17), (12, 17), (13, 18)];
    for ((line, number), (page, answer_page)) in lines.iter().zip(numbers).zip(places) {
        let puzzle = format::parse(line).unwrap();
        let title = puzzle.description().title.as_ref().unwrap();
        let level = if page < 11 { "Easy" } else { "Tödlich" };
        let head = if page % 2 == 0 { "Ψ&co" } else { level };
        let said = format!(
            "No. {number} {level} {title} Answer on page {answer_page} Notes {head} {page}"
        );
        assert!(pages[page].ends_with(&said), "{}", pages[page]);
        let digits: String = oracle::solutions(&puzzle, 1)[0].iter().map(u8::to_string).collect();
        let answer = format!("{digits}No.{number}page{page}");
        assert!(pages[answer_page].replace(' ', "").contains(&answer), "{answer}");
    }
    let fonts = String::from_utf8(poppler("pdffonts", "", &path, None).unwrap()).unwrap();
    assert!(
        fonts.lines().count() == 4 && fonts.lines().skip(2).all(|it| it.contains("yes yes yes"))
    );
}

#[test]
fn the_files_order_can_be_kept_with_or_without_a_book_round_it() {
    let lines = mingled();
    let read = |options, lines: &[String]| pages(&printed("order", options, &lines.join("\n")));
    let order = |pages: &[String]| -> String {
        pages.concat().split('(').skip(1).map(|rest| &rest[..1]).collect()
    };
    let Some(kept) = read("--keep-order", &lines) else { return };
    assert!(order(&kept) == "ABCDE" && kept[3].contains("Puzzles Nos. 1–5 7"));
    let grouped = read("--keep-order", &lines[..4]).unwrap();
    assert!(order(&grouped) == "ABCD" && grouped[3].contains("Hard No. 1 7 Easy Nos. 2–4 9"));

    let options = "--grids-only --paper 90x100mm --margin 0 --answers-per-page 0 --first-number 7";
    let loose = read(options, &lines).unwrap();
    assert!(order(&loose) == "ABCDE" && loose.len() == 1 + 5);
    assert!(loose[1].ends_with("No. 7 Hard (Aë\\"), "{}", loose[1]);
}

#[test]
fn a_puzzle_that_comes_twice_is_named_however_it_is_turned() {
    let two = generated("--size 6 --count 2");
    let second = format::parse(two.lines().nth(1).unwrap()).unwrap();
    let copies = (0..8).map(|which| {
        format::write(&symmetry::turned(&second, which), format::Format::Json)
            .unwrap()
            .trim()
            .to_string()
            + "\n"
    });
    let folder = folder("twice");
    fs::write(folder.join("old.pdf"), "older").unwrap();
    let out = folder.join("old.pdf");
    let puzzles = two.clone() + "\n" + &String::from_iter(copies);
    let refused = run_lines(&["book", "--out", out.to_str().unwrap()], &[&puzzles]);
    for place in 3..=10 {
        let said = format!("puzzle {place} (line {}) repeats puzzle 2 (line 2)", place + 1);
        assert!(refused.err.contains(&said), "{}", refused.err);
    }
    assert_eq!((refused.code, refused.err.matches("turned").count()), (4, 7));
    assert_eq!(fs::read_to_string(out).unwrap(), "older");
}

#[test]
fn an_imprint_is_printed_whole_however_it_was_saved() {
    let (file, puzzle) = (folder("imprint").join("imprint.txt"), generated("--size 4"));
    let print = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        book("imprinted", &["--imprint", file.to_str().unwrap(), "--paper", "a5"], &puzzle)
    };
    let text = "© Zoë\n\nISBN 0\n";
    let clean = fs::read(print(text.as_bytes()).1).unwrap();
    let windows = format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [windows.as_bytes(), &wide] {
        assert!(fs::read(print(saved).1).unwrap() == clean);
    }
    for (saved, cause) in [
        (&b"a\n\xA9 b"[..], "line 2: save this text as UTF-8"),
        ("a\n\n数独".as_bytes(), "line 3 has the characters '数' (U+6570), '独' (U+72EC)"),
    ] {
        let (refused, path) = print(saved);
        assert!(refused.code == 4 && refused.err.contains(cause) && !path.exists(), "{cause}");
    }
    let (_, path) = print("word ".repeat(1500).as_bytes());
    let Some(pages) = pages(&path) else { return };
    assert_eq!(pages[2..5].concat().matches("word").count(), 1500);
    assert!(pages[5].starts_with("Contents Rules 6"));
}

#[test]
fn the_combinations_are_those_of_the_grids_in_the_book() {
    let path = printed(
        "table",
        "--paper 6x9in",
        &["--size 6", "--difficulty easy"].map(generated).concat(),
    );
    let Some(pages) = pages(&path) else { return };
    for (side, text) in [(6, pages[5].clone()), (9, pages[6..8].join(" "))] {
        let text = text.split_once("either order.").unwrap().1;
        let text =
            (2..10).fold(text.to_string(), |it, cells| it.replace(&format!("{cells} cells"), ""));
        let numbers = words(&text).into_iter().filter(|it| it.parse::<u32>().is_ok());
        let sum = |set: &str| set.bytes().map(|digit| u32::from(digit - b'0')).sum::<u32>();
        let (mut total, mut sets) = (0, BTreeSet::new());
        for number in numbers {
            let is_rising = number.as_bytes().is_sorted_by(|a, b| a < b);
            match number.len() > 1 && is_rising && sum(number) == total {
                true => assert!(sets.insert(number) && number.bytes().all(|it| it <= b'0' + side)),
                false => total = number.parse().unwrap(),
            }
        }
        assert_eq!(sets.len(), (1 << side) - 1 - usize::from(side));
    }

    let large =
        self::pages(&printed("table", "", &generated("--size 10 --difficulty easy"))).unwrap();
    assert!(large[5].contains(" 11 1+10 2+9 3+8 4+7 5+6 ") && large[5].contains("left out"));
    let sumless = with_rules(json!([])).replace(r#""sum":3"#, r#""sum":null"#);
    let sumless = self::pages(&printed("table", "", &sumless)).unwrap();
    assert!(!sumless[3].contains("combinations") && !sumless[4].contains("add up"));
}

/// Each number that stands before one of these operators, in any page's instructions.
fn operands(pdf: &Path, operators: &[&str]) -> Vec<f64> {
    let bytes = fs::read(pdf).unwrap();
    let starts = (7..bytes.len()).filter(|&at| bytes[..at].ends_with(b"stream\n"));
    let streams = starts.flat_map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&bytes[at..]));
    let text = String::from_utf8_lossy(&Vec::from_iter(streams).concat()).into_owned();
    let pairs = text.lines().filter_map(|line| line.rsplit_once(' '));
    let wanted = pairs.filter(|(_, operator)| operators.contains(operator));
    wanted.map(|(operand, _)| operand.parse().unwrap()).collect()
}

#[test]
fn no_line_is_too_thin_and_no_grey_too_pale_to_print() {
    let rule = |kind: &str, cells: &[u8]| json!({"kind": kind, "cells": cells});
    let clues = json!([
        rule("house", &[0, 3, 13, 14]),
        rule("house", &[0, 1, 4, 5]),
        rule("odd", &[0]),
        rule("thermometer", &[0, 1, 2]),
        rule("arrow", &[3, 2, 6]),
        rule("whisper", &[0, 4]),
        rule("white_dot", &[0, 1]),
        rule("maximum", &[12]),
        rule("cage_greater", &[2, 1]),
    ]);
    let puzzles =
        with_rules(clues) + &with_rules(little_killers()) + &generated("--size 6 --diagonals");
    for options in [
        "--paper 6x9in",
        "--paper letter --tint",
        "--paper a5 --per-page 6 --answers-per-page 12 --tint",
        "--per-page 24 --answers-per-page 48",
    ] {
        let path = printed("weights", options, &puzzles);
        assert_eq!(operands(&path, &["cm", "rg", "RG", "k", "K"]), [0.0; 0]);
        let thinnest = operands(&path, &["w"]).into_iter().reduce(f64::min).unwrap();
        let greys = operands(&path, &["g", "G"]).into_iter().filter(|&grey| grey < 1.0);
        let palest = greys.reduce(f64::max).unwrap();
        assert!(
            thinnest == 0.75 && (0.85..=0.9).contains(&palest),
            "{options}: {thinnest} {palest}"
        );
    }
}

/// A unique 4x4 with more rules. Its rows are 1234, 3412, 2143 and 4321.
fn with_rules(rules: Value) -> String {
    let cages = json!([{"sum": 3, "cells": [0, 1]}, {"sum": null, "cells": [2, 3]}]);
    json!({"size": 4, "givens": "1...341221434321", "cages": cages, "rules": rules}).to_string()
        + "\n"
}

/// From the left, the top and both of the other edges.
fn little_killers() -> Value {
    let clue =
        |cells: &[u8], sum: u8| json!({"kind": "little_killer", "cells": cells, "value": sum});
    json!([clue(&[4, 1], 5), clue(&[0], 1), clue(&[11, 14], 5), clue(&[15, 10, 5, 0], 10)])
}

#[test]
fn the_rules_page_explains_the_clues_as_one_ink_shows_them() {
    let first = with_rules(json!([
        {"kind": "cage_greater", "cells": [2, 1]},
        {"kind": "renban", "cells": [0, 1, 2]},
        {"kind": "disjoint_groups"},
    ]));
    let second = with_rules(json!([{"kind": "whisper", "cells": [0, 4]}]));
    let front = |puzzles: &str| pages(&printed("rules", "--per-page 1 --keep-order", puzzles));
    let (Some(alone), Some(both)) = (front(&first), front(&(first.clone() + &second))) else {
        return;
    };
    for said in ["whole cages", "the smaller total", "wide grey line", "same place in their boxes"]
    {
        assert!(alone[4].contains(said) && both[4].contains(said), "{said}");
    }
    for said in ["dotted line", "Only where it says so"] {
        assert!(!alone[4].contains(said) && both[4].contains(said), "{said}");
    }
    assert!(["green", "purple", "only have to differ"].iter().all(|it| !both[4].contains(it)));
    let says_so = Vec::from_iter(both[8..].iter().map(|page| page.contains("same place")));
    assert_eq!(says_so, [true, false, false, false, false]);
}

#[test]
fn no_ink_is_in_the_margins() {
    let puzzles = ["--size 6", "--size 16", "--jigsaw --diagonals"].map(generated).concat()
        + &with_rules(little_killers());
    let options = words("--paper 6x9in --margin 0.5in --gutter 0.25in --tint");
    let (_, path) =
        book("margins", &[&options[..], &["--title", &"W".repeat(70)]].concat(), &puzzles);
    let Some(texts) = pages(&path) else { return };
    for (page, text) in texts.iter().enumerate().skip(1) {
        let options = format!("-gray -r 72 -f {page} -l {page}");
        let image = poppler("pdftoppm", &options, &path, None).unwrap();
        let pixels = image.strip_prefix(b"P5\n432 648\n255\n").unwrap();
        let left = if page % 2 == 1 { 54 } else { 36 };
        let inked = Vec::from_iter((0..pixels.len()).filter(|&at| pixels[at] < 255));
        let is_inside = |at: &usize| {
            (left..left + 342).contains(&(at % 432)) && (36..612).contains(&(at / 432))
        };
        assert!(inked.is_empty() == text.is_empty() && inked.iter().all(is_inside), "page {page}");
    }
}

#[test]
fn a_book_that_would_be_wrong_is_not_written() {
    let good = generated("--size 6");
    let titled = titled(&good, "数");
    let cases: [(&[&str], &str, i32, &str); 12] = [
        (&["--level-names", "easy=数"], &good, 4, "the name for easy has the character '数'"),
        (&["--level-names", "Gentle"], &good, 4, "such as easy=Gentle"),
        (&["--imprint", "nowhere.txt"], &good, 4, "cannot read nowhere.txt"),
        (&[], &(good.clone() + SEVERAL), 2, "puzzle 2 (draft): the puzzle has more than one"),
        (&[], &(good.clone() + "{\"cages\": 3}"), 4, "line 2"),
        (
            &[],
            &titled.repeat(2),
            4,
            "): its title or author has the character '数' (U+6570), which the font lacks",
        ),
        (&["--title", "数"], &good, 4, "the title has the character '数'"),
        (&["--title", "שלום"], &good, 4, "cannot typeset"),
        (&["--font", LAYOUT], &good, 4, "no TrueType or OpenType"),
        (&["--margin", "5in"], &good, 4, "no room"),
        (&["--paper", "6x9in", "--per-page", "24"], &good, 4, "too small to read"),
        (&["--many"], "", 4, "no puzzle"),
    ];
    for (options, puzzles, code, cause) in cases {
        let (refused, path) = book("refused", options, puzzles);
        assert!(
            refused.code == code && refused.err.contains(cause) && !path.exists(),
            "{}",
            refused.err
        );
    }
}

/// Runs a shell command in `folder`, with the program as `$0`.
fn shell(folder: &Path, command: &str) -> i32 {
    let output = Command::new("sh").args(["-c", command, KILLER]).current_dir(folder).output();
    output.unwrap().status.code().unwrap()
}

#[test]
fn a_book_never_spoils_a_file() {
    let (folder, puzzles) = (folder("own"), generated("--size 6"));
    fs::write(folder.join("puzzles"), &puzzles).unwrap();
    assert_eq!(shell(&folder, "$0 book puzzles --out ./puzzles"), 4);
    assert_eq!(shell(&folder, "$0 book --out puzzles < puzzles"), 4);
    assert_eq!(shell(&folder, "cat puzzles | $0 book --imprint puzzles --out puzzles"), 4);
    assert_eq!(fs::read_to_string(folder.join("puzzles")).unwrap(), puzzles);

    assert_eq!(shell(&folder, "$0 book puzzles --out - > old.pdf && ln -s old.pdf link.pdf"), 0);
    let old = fs::read(folder.join("old.pdf")).unwrap();
    let again = "$0 book puzzles --title New --out link.pdf";
    assert_eq!(shell(&folder, &format!("trap '' XFSZ; ulimit -f 1; {again}")), 4);
    assert!(old.starts_with(b"%PDF") && fs::read(folder.join("old.pdf")).unwrap() == old);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    assert_eq!(shell(&folder, again), 0);
    assert!(fs::read(folder.join("old.pdf")).unwrap() != old);
}

#[test]
fn a_users_font_sets_the_titles() {
    let font = folder("font").join("serif.ttf");
    fs::write(&font, dejavu::serif::regular()).unwrap();
    let (_, path) = book("serif", &["--font", font.to_str().unwrap()], &generated("--size 4"));
    let Some(fonts) = poppler("pdffonts", "", &path, None) else { return };
    assert!(String::from_utf8(fonts).unwrap().contains("+DejaVuSerif "));
}
