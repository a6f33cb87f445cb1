//! A rule as a line of the plain form: its kind, any value, and any cells after a colon.
//!
//! ```text
//! anti_knight
//! cage_greater: r1c3 r1c2
//! little_killer 22: r1c3 r2c2 r3c1
//! ```

use super::error::Result;
use super::grid;
use super::source::{self, is_blank, trim, words};
use super::stated_rules::StatedRules;
use crate::puzzle::{Shape, wording};
use crate::{Puzzle, Rule, RuleKind};

const ON: [&str; 4] = ["true", "yes", "on", "1"];
const OFF: [&str; 5] = ["false", "no", "off", "none", "0"];
/// What may stand between the words of a kind's name.
const JOINERS: [char; 3] = ['_', '-', ' '];
const NO_SUCH_RULE: &str = "no rule has this name; write one such as \"anti_knight\" on each \
    line, or put \"title:\" before a title";

#[derive(Clone, Copy)]
pub struct RuleLine<'a> {
    line: &'a str,
    kind: RuleKind,
    /// What follows the name, without any comment.
    rest: &'a str,
}

impl<'a> RuleLine<'a> {
    /// The rule that a trimmed line states, if it has the look of one.
    pub fn find(line: &'a str) -> Option<Self> {
        RuleKind::ALL.iter().find_map(|&kind| {
            let rest = source::without_comment(after_name(line, kind)?);
            Some(Self { line, kind, rest }).filter(Self::fits)
        })
    }

    /// Whether a line such as `Windoku` names a rule just as a title would.
    pub fn looks_like_title(line: &str) -> bool {
        line.starts_with(char::is_uppercase)
            && !line.contains('_')
            && RuleLine::find(line).is_some_and(|rule| rule.rest.is_empty())
    }

    /// Whether a line was probably meant as a rule with no cells, as `anti_knigt` was. As a title it
    /// would be lost.
    pub fn is_slip(line: &str) -> bool {
        const STEM: usize = 6;
        if !line.starts_with(char::is_lowercase) || line.contains(char::is_numeric) {
            return false;
        }
        let written = letters(line);
        let kinds = RuleKind::ALL.iter().filter(|kind| kind.shape() == Shape::Grid);
        let mut names = kinds.map(|kind| letters(kind.name()));
        ["anti_", "all_"].iter().any(|start| line.starts_with(start))
            || names.any(|name| written.starts_with(&name[..STEM.min(name.len())]))
    }

    fn fits(&self) -> bool {
        // Without its colon, `x` or `v` is the label of a cage.
        let is_label = self.kind.name().len() == 1 && !self.rest.starts_with(':');
        let mut words = words(self.rest).skip_while(|word| source::number::<u32>(word).is_some());
        self.switch().is_some() || !is_label && words.next().is_some_and(grid::is_cell_name)
    }

    /// Whether it does not switch its rule off.
    pub fn is_on(self) -> bool {
        self.switch() != Some(false)
    }

    /// Whether a rule that has no cells is on.
    fn switch(&self) -> Option<bool> {
        let value = trim(self.rest.trim_start_matches([':', '=']).trim_end_matches([',', ';']));
        let is_one_of = |words: &[&str]| words.iter().any(|word| value.eq_ignore_ascii_case(word));
        // "Windoku 1" is a title.
        let is_title = self.rest.starts_with(char::is_numeric);
        let is_on = value.is_empty() || is_one_of(&ON);
        (self.kind.shape() == Shape::Grid && !is_title && (is_on || is_one_of(&OFF)))
            .then_some(is_on)
    }

    /// A kind that takes one cell may list several, and is then a rule for each.
    pub fn read(self, side: usize, rules: &mut StatedRules<'a>) -> Result<()> {
        let Self { line, kind, rest } = self;
        if let Some(is_on) = self.switch() {
            return if is_on { rules.push(line, Rule::new(kind, [])) } else { Ok(()) };
        }
        if kind.shape() == Shape::Line && lists_several_lines(rest) {
            let cause = format!("this may be more than one {kind}; give each a line of its own");
            return Err(rules.source.fault(line, cause));
        }
        let value = words(rest).next().and_then(source::number::<u32>);
        let mut cells = Vec::new();
        for word in words(rest).skip(value.is_some().into()).take(Puzzle::MAX_RULES + 1) {
            grid::add_named_cells(rules.source, word, side, &mut cells)?;
        }
        let length = if kind.shape() == Shape::Cell { 1 } else { cells.len() };
        let rule = |cells: &[usize]| Rule::new(kind, cells.to_vec()).with_value(value);
        cells.chunks(length).try_for_each(|cells| rules.push(line, rule(cells)))
    }
}

/// Whether semicolons part lists of cells, and not single cells.
fn lists_several_lines(cells: &str) -> bool {
    let is_list = |part: &&str| words(part).filter(|word| grid::is_cell_name(word)).count() > 1;
    cells.split(';').filter(is_list).count() > 1
}

fn letters(text: &str) -> String {
    text.replace(|symbol: char| !symbol.is_alphabetic(), "").to_lowercase()
}

/// What follows a kind's name at the start of `text`, however its words are joined.
fn after_name(text: &str, kind: RuleKind) -> Option<&str> {
    // Every line of a file passes here, and most fail at their first letter.
    source::strip_prefix(text, &kind.name()[..1])?;
    let mut parts = kind.name().split('_');
    let rest = parts.try_fold(text, |rest, part| {
        source::strip_prefix(rest.trim_start_matches(JOINERS), part)
    })?;
    rest.chars().next().is_none_or(|next| is_blank(next) || ":=,;#".contains(next)).then_some(rest)
}

/// How to write the rule that a line which is no [`RuleLine`] seems to mean, as `thermo: ...` does.
pub fn advice(line: &str) -> Option<String> {
    const SHORTEST_STEM: usize = 5;
    let head = line.split([':', '=']).next()?;
    let name =
        letters(&words(head).take_while(|word| !grid::is_cell_name(word)).collect::<String>());
    if name.starts_with("kropki") {
        return Some("write this rule as \"white_dot: r1c1 r1c2\", or as black_dot".into());
    }
    let name = name.trim_start_matches("german");
    let kind = RuleKind::ALL.iter().find(|kind| {
        let own = letters(kind.name());
        let is_stem = name.len() >= SHORTEST_STEM && own.starts_with(name);
        own.len() > 1 && (is_stem || [name, name.trim_end_matches('s')].contains(&&*own))
    });
    let Some(kind) = kind else {
        return (RuleLine::is_slip(line) && head == line).then(|| NO_SUCH_RULE.into());
    };
    let form = match kind.shape() {
        Shape::Grid => "",
        Shape::Cell => ": r1c1",
        Shape::Border => ": r1c1 r1c2",
        Shape::House | Shape::Line => ": r1c1 r1c2 ...",
        Shape::Diagonal => " 22: r1c3 r2c2 r3c1",
        Shape::Terms => " 12: r1c1 r1c2 r1c2",
    };
    Some(format!("write this rule as \"{kind}{form}\""))
}

pub fn write(rule: &Rule, side: usize) -> String {
    let value = rule.value().map(|value| format!(" {value}")).unwrap_or_default();
    let colon = if rule.cells().is_empty() { "" } else { ":" };
    let cells = rule.cells().iter().map(|&cell| format!(" {}", wording::cell_name(cell, side)));
    format!("{}{value}{colon}{}", rule.kind(), cells.collect::<String>())
}
