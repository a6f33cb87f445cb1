//! Translations that are loaded from gettext files, and repairs and techniques in other languages.

use killer::logic::{Extent, Technique};
use killer::message::{Language, Translation};
use killer::{Cage, Error, Puzzle, Solver};
use rand::{RngExt, SeedableRng};

const TEMPLATE: &str = include_str!("../src/message/catalogues/killer.pot");
const CHINESE: &str = include_str!("../src/message/catalogues/zh_Hans.po");
const EXAMPLE: &str = include_str!("../examples/puzzle.txt");

fn header(fields: &str) -> String {
    format!("msgid \"\"\nmsgstr \"\"\n\"MIME-Version: 1.0\\n\"\n\"{fields}\\n\"\n\n")
}

fn entry(key: &str, words: &str) -> String {
    format!("msgctxt \"{key}\"\nmsgid \"-\"\nmsgstr \"{words}\"\n")
}

fn plural(key: &str, forms: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let forms = (0..).zip(forms).map(|(index, form)| format!("msgstr[{index}] \"{form}\"\n"));
    format!("msgctxt \"{key}\"\nmsgid \"-\"\nmsgid_plural \"-\"\n{}", String::from_iter(forms))
}

fn path_in(translation: impl AsRef<Translation>) -> Vec<String> {
    let (puzzle, mut solver) = (EXAMPLE.parse::<Puzzle>().unwrap(), Solver::new());
    solver.set_translation(translation);
    let steps = solver.clone().hint(&puzzle, puzzle.givens(), None, Extent::Path).unwrap();
    steps.into_iter().map(|step| step.message).collect()
}

/// What a file makes of "The 3-cage at r1c1 already totals 4."
fn mistake_in(file: &str) -> String {
    let puzzle: Puzzle = "size: 4\n3: r1c1 r1c2".parse().unwrap();
    let mut entries = [0; 16];
    entries[0] = 4;
    let cause = &puzzle.violations(&entries).unwrap()[0].cause;
    cause.sentence(&puzzle, Translation::from_po(file).unwrap())
}

#[test]
fn the_catalogues_load_and_say_what_the_built_in_languages_do() {
    let chinese = path_in(Language::SimplifiedChinese);
    let as_saved = format!("\u{feff}#\r\n{}", CHINESE.replace("\n\n", "\n").replace('\n', " \r\n"));
    for file in [CHINESE, &as_saved] {
        assert_eq!(path_in(Translation::from_po(file).unwrap()), chinese);
    }
    assert_eq!(path_in(Translation::from_po(TEMPLATE).unwrap()), path_in(Language::English));
}

#[test]
fn a_message_that_is_missing_empty_fuzzy_or_obsolete_is_wholly_in_english() {
    let names = entry("cage", "сумма {sum} в {cell}") + &entry("sentence", "{text}!");
    let message = entry("sum_exceeded", "{cages} уже \\\"{total}\\\"");
    let obsolete: String = message.lines().map(|line| format!("#~ {line}\n")).collect();
    let (fuzzy, later) = (format!("#, c-format\n#, fuzzy\n{message}"), entry("later_key", "{any}"));
    for lacking in ["", &entry("sum_exceeded", ""), &fuzzy, &obsolete, &later] {
        assert_eq!(mistake_in(&(names.clone() + lacking)), "The 3-cage at r1c1 already totals 4.");
    }
    let wrapped = message.replace(" уже", "\"\n\" уже");
    let file = format!("{names}#, fuzzy\n{obsolete}\n#| msgid \"old\"\n{wrapped}");
    assert_eq!(mistake_in(&file), "Сумма 3 в r1c1 уже \"4\"!");
}

#[test]
fn a_sentence_gets_the_capital_of_its_language() {
    for (language, words, sentence) in
        [("fr", "été", "Été."), ("tr", "iki", "İki."), ("it", "il", "Il."), ("ka", "ორი", "ორი.")]
    {
        let file = header(&format!("Language: {language}")) + &entry("sum_exceeded", words);
        assert_eq!(mistake_in(&file), sentence);
    }
}

#[test]
fn plural_forms_follow_the_header() {
    let counts = [0, 1, 2, 5, 11, 12, 21, 22, 100, 101, 103, 111, 1001, 1012];
    let few = "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2";
    let arabic = "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5";
    for (language, count, formula, expected) in [
        ("Polish", 3, format!("(n==1 ? 0 : {few})"), "20122221221222"),
        ("Russian", 3, format!("n%10==1 && n%100!=11 ? 0 : {few}"), "20122201201202"),
        ("Arabic", 6, arabic.into(), "01234444553454"),
        ("French", 2, "(n > 1)".into(), "00111111111111"),
        ("Japanese", 1, "0".into(), "00000000000000"),
    ] {
        let header = header(&format!("Plural-Forms: nplurals={count}; plural={formula};"));
        let words = Translation::from_po(header + &plural("command_steps", 0..count)).unwrap();
        let forms = counts.map(|count| words.command_line("steps", &count.to_string()));
        assert_eq!(forms.concat(), expected, "{language}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    let rule = |rule: &str| header(&format!("Plural-Forms: {rule}"));
    let good = entry("cage", "{sum}");
    let bad_files = [
        (String::new(), "line 1: the file has no"),
        (EXAMPLE.replace('#', ""), "line 1: expected msgctxt"),
        ("\"stray\"".into(), "line 1: expected msgctxt"),
        ("msgid \"a\"\nmsgstr \"b\"".into(), "line 1: this is no header"),
        (format!("{good}\nmsgid \"a\"\nmsgstr \"b\""), "line 5: no msgctxt"),
        (format!("{good}msgctxt \"cell\"\nmsgid \"-\""), "line 5: no msgstr follows"),
        (format!("{good}msgstr \"again\""), "line 4: msgstr is out of place"),
        (good.replace("}\"", "}"), "line 3: the closing quote"),
        (good.repeat(2), "line 4: cage is translated twice"),
        (entry("cage", "a\"b"), "line 3: text follows"),
        (entry("cage", "\\q"), "line 3: a backslash"),
        (entry("cage", "\u{1b}[2J"), "line 3: cage has a line break"),
        (entry("cage", "{somme}"), "line 3: cage has no argument {somme}; it has {sum}, {cell}"),
        (entry("cage", "{sum:ou}"), "line 3: cage has no style \"ou\""),
        (entry("cage", "{sum"), "line 3: cage has a brace"),
        (entry("cage", &"{sum}".repeat(4)), "line 3: cage has {sum} over 3 times"),
        (entry("cage", &"a".repeat(2001)), "line 3: cage is longer"),
        (entry("list", "{text}{text}{more}"), "line 3: list must have {text} exactly once"),
        (plural("row", ["a", "{b}"]), "line 5: row has no argument {b}"),
        (plural("row", ["a", "b", "c"]), "line 1: row needs as many forms"),
        (rule("nplurals=INTEGER; plural=EXPRESSION;"), "line 4: "),
        (rule("nplurals=2; plural=n;"), "line 4: Plural-Forms gives form 2 for n = 2"),
        (rule("nplurals=2; plural=1/n;"), "line 4: Plural-Forms cannot be worked out for n = 0"),
        (rule(&format!("nplurals=2; plural={};", "(".repeat(600))), "line 4: Plural-Forms cannot"),
        (" ".repeat(Translation::MAX_BYTES + 1), "a translation has at most"),
    ];
    let latin = (b"#\n# caf\xe9".to_vec(), "line 2: this is not UTF-8");
    for (file, start) in bad_files.map(|(it, start)| (it.into(), start)).into_iter().chain([latin])
    {
        let Err(Error::BadText(message)) = Translation::from_po(file) else { panic!("{start}") };
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_damaged_file_loads_or_names_a_line() {
    let lines: Vec<&str> = CHINESE.split("\n\n").take(20).flat_map(str::lines).collect();
    let (mut rng, mut refused) = (rand_pcg::Pcg64::seed_from_u64(1), 0);
    for _ in 0..500 {
        let mut lines = lines.clone();
        let moved = rng.random_range(1..lines.len());
        lines.swap(moved - 1, moved);
        let mut file = lines.join("\n").into_bytes();
        let at = rng.random_range(0..file.len());
        file.splice(at..=at, b"\"\\#\n{ ".get(rng.random_range(0..8)).copied());
        if let Err(error) = Translation::from_po(file) {
            assert!(error.to_string().starts_with("line "), "{error}");
            refused += 1;
        }
    }
    assert!((100..500).contains(&refused), "{refused}");
}

#[test]
fn every_technique_has_a_title_and_an_explanation_in_each_language() {
    for &technique in Technique::ALL {
        assert!(technique.title(Language::English).starts_with(char::is_uppercase));
        let [english, chinese] =
            [Language::English, Language::SimplifiedChinese].map(|it| technique.explanation(it));
        assert!(english.ends_with('.') && chinese.ends_with('。'), "{technique}");
        assert_eq!(english.contains("rule of 45"), chinese.contains("45法则"), "{technique}");
    }
}

#[test]
fn a_repair_is_in_the_solvers_language() {
    let mut draft = Puzzle::with_boxes(2, 2).unwrap();
    let cages: [(u32, &[usize]); 6] = [
        (5, &[0, 1]),
        (9, &[2, 3, 7]),
        (7, &[4, 8]),
        (6, &[5, 6, 10]),
        (6, &[9, 12, 13]),
        (8, &[11, 14, 15]),
    ];
    for (sum, cells) in cages {
        draft.add_cage(Cage::new(cells.iter().copied(), sum)).unwrap();
    }
    let said_in = |language| {
        let mut solver = Solver::new();
        solver.set_language(language);
        let repair = solver.repair(&draft, 0).unwrap();
        Vec::from_iter(repair.suggestions.into_iter().map(|it| it.message).chain([repair.message]))
    };
    let [english, chinese] = [Language::English, Language::SimplifiedChinese].map(said_in);
    let at = english.iter().position(|it| it == "change the sum of the 8-cage at r3c4 to 7");
    assert_eq!(chinese[at.unwrap()], "把r3c4处和为8的笼改为和为7");
    assert_eq!(chinese.last().unwrap(), "无解：覆盖全盘的笼共计41，但全盘数字的总和是40");
}
