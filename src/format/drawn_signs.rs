//! Signs between cages, in the formats that can only draw them: as text on the edge between two cells.
//!
//! The same marks may compare two digits, and a `V` may be a total of 5. So they are read only if
//! the cages, the stated solution and the rules in words settle it. In doubt they stay drawings.

use super::error::Result;
use super::json_object::{self, member, unquoted};
use super::names;
use super::stated_rules::StatedRules;
use crate::{Puzzle, Rule, RuleKind};

/// The signs that point right, down, left and up, each a quarter turn from the last.
const POINTERS: [&str; 4] = [">＞›❯˃⟩〉ᐳ", "v∨˅⌄⋁ᐯV", "<＜‹❮˂⟨〈ᐸ", "^∧˄⌃⋀ᐱΛʌˆ＾"];
const EQUALS: &str = "=＝";
const SIGN_WORDS: [&str; 6] = ["sign", "symbol", "inequality", "inequalitie", "greater", "chevron"];
const CAGE_WORDS: [&str; 4] = ["cage", "sum", "total", "killer"];

/// One character that is drawn on an edge.
pub struct Mark<'a> {
    /// The drawing, as JSON.
    pub json: &'a str,
    /// The neighbours on either side, in reading order.
    cells: [usize; 2],
    symbol: char,
}

impl<'a> Mark<'a> {
    /// The mark that a drawing on the edge between `cells` makes, if its text is one character.
    pub fn new(json: &'a str, text_key: &str, mut cells: [usize; 2]) -> Option<Self> {
        let text = json_object::text(member(json, text_key)?);
        let mut symbols = text.trim().chars();
        cells.sort_unstable();
        Some(Self { json, cells, symbol: symbols.next().filter(|_| symbols.next().is_none())? })
    }

    fn pointer(&self) -> Option<usize> {
        POINTERS.iter().position(|symbols| symbols.contains(self.symbol))
    }

    fn is_letter(&self) -> bool {
        self.symbol.eq_ignore_ascii_case(&'v')
    }

    /// What it says as a sign between cages, if it is `=` or points at one of its cells.
    pub fn sign(&self) -> Option<Rule> {
        let [first, second] = self.cells;
        if EQUALS.contains(self.symbol) {
            return Some(Rule::new(RuleKind::CageEqual, self.cells));
        }
        let degrees: i32 = member(self.json, "angle").map_or("0", unquoted).parse().ok()?;
        let turns = (degrees % 90 == 0).then_some((degrees / 90).rem_euclid(4) as usize)?;
        match ((self.pointer()? + turns) % 4, second == first + 1) {
            (0, true) | (1, false) => Some(Rule::new(RuleKind::CageGreater, [first, second])),
            (2, true) | (3, false) => Some(Rule::new(RuleKind::CageGreater, [second, first])),
            _ => None,
        }
    }
}

/// The character to draw for a sign, which [`Mark::sign`] reads back.
pub fn symbol(sign: &Rule) -> char {
    let (greater, smaller) = (sign.cells()[0], sign.cells()[1]);
    match (greater < smaller, greater.abs_diff(smaller) == 1) {
        _ if sign.kind() == RuleKind::CageEqual => '=',
        (true, true) => '>',
        (true, false) => 'v',
        (false, true) => '<',
        (false, false) => '^',
    }
}

/// States the marks that are signs between cages, and gives their drawings. The puzzle has its
/// cages and any solution by now, and `words` are its rules in words.
pub fn take<'a>(
    marks: &[Mark<'a>],
    words: &str,
    puzzle: &Puzzle,
    rules: &mut StatedRules<'a>,
) -> Result<Vec<&'a str>> {
    let (evidence, mut taken) = (Evidence::new(words, puzzle), Vec::new());
    let has_letter_signs = evidence.letters_are_signs(marks);
    let marks = marks.iter().filter(|mark| match mark.is_letter() {
        true => has_letter_signs,
        false => mark.pointer().is_some() || EQUALS.contains(mark.symbol),
    });
    let signs: Option<Vec<Rule>> = marks.clone().map(Mark::sign).collect();
    for (mark, sign) in marks.zip(signs.filter(|it| evidence.compare_cages(it)).unwrap_or_default())
    {
        rules.push(mark.json, sign)?;
        taken.push(mark.json);
    }
    Ok(taken)
}

struct Evidence<'a> {
    puzzle: &'a Puzzle,
    /// The stated solution, if it is whole.
    solution: Option<&'a [u8]>,
    /// Whether a sentence about signs speaks of cages or totals, if there is any about signs.
    words_say_cages: Option<bool>,
}

impl<'a> Evidence<'a> {
    fn new(words: &str, puzzle: &'a Puzzle) -> Self {
        let is_on_signs = |it: &&str| it.contains(['<', '>']) || names::has(it, &SIGN_WORDS);
        let sentences = words.split(['.', '\n']).filter(is_on_signs);
        let words_say_cages = sentences.map(|sentence| names::has(sentence, &CAGE_WORDS)).max();
        let solution = puzzle.description().solution.as_deref().filter(|grid| !grid.contains(&0));
        Self { puzzle, solution, words_say_cages }
    }

    /// Whether `v` and `V` point down, and are not the V of XV.
    fn letters_are_signs(&self, marks: &[Mark]) -> bool {
        let mut letters = marks.iter().filter(|mark| mark.is_letter());
        let misses_five = |mark: &Mark| {
            self.solution.is_some_and(|grid| grid[mark.cells[0]] + grid[mark.cells[1]] != 5)
        };
        let expects_signs = self.words_say_cages == Some(true)
            || marks.iter().any(|mark| !mark.is_letter() && mark.sign().is_some());
        !marks.iter().any(|mark| mark.symbol.eq_ignore_ascii_case(&'x'))
            && (letters.clone().any(misses_five)
                || expects_signs && letters.all(|it| it.symbol == 'v'))
    }

    /// A sign between two sums says nothing of cages, so unless the solution shows that the signs
    /// do not compare digits, each must be beside a cage with no sum, and the words must agree.
    fn compare_cages(&self, signs: &[Rule]) -> bool {
        let cages = |sign| {
            let pair = self.puzzle.cages_of_sign(sign).filter(|[first, second]| first != second)?;
            Some(pair.map(|index| &self.puzzle.cages()[index]))
        };
        let Some(pairs) = signs.iter().map(cages).collect::<Option<Vec<_>>>() else { return false };
        let fits_cages = signs.iter().zip(&pairs).all(|(sign, [first, second])| {
            self.holds(sign, first.cells(), second.cells()) != Some(false)
        });
        let refutes_digits =
            |sign: &Rule| self.holds(sign, &sign.cells()[..1], &sign.cells()[1..]) == Some(false);
        let are_all_needed = pairs.iter().all(|pair| pair.iter().any(|cage| cage.sum().is_none()));
        let seem_meant = are_all_needed && self.words_say_cages != Some(false);
        fits_cages && (seem_meant || signs.iter().any(refutes_digits))
    }

    /// Whether the totals of two groups of cells keep a sign in the solution.
    fn holds(&self, sign: &Rule, first: &[usize], second: &[usize]) -> Option<bool> {
        let grid = self.solution?;
        let total = |cells: &[usize]| cells.iter().map(|&cell| u32::from(grid[cell])).sum::<u32>();
        let (first, second) = (total(first), total(second));
        Some(if sign.kind() == RuleKind::CageEqual { first == second } else { first > second })
    }
}
