//! Parts a puzzle from the words around it, and from any grids of digits there.

use super::quotes::without_sequel;
use crate::Puzzle;
use crate::format::error::Result;
use crate::format::notes::Notes;
use crate::format::rule_line::RuleLine;
use crate::format::source::{self, Source, offset_in};
use crate::format::{digit_grid, json_object, metadata, names, prose, settings};
use std::ops::Range;

const SET_IT_THERE: &str =
    "cannot be set beside this format; convert the puzzle to the plain form, and set it there";

pub struct Page<'a> {
    pub body: Source<'a>,
    whole: Source<'a>,
    above: &'a str,
    below: &'a str,
    /// The last line above runs on into the body, so it is no title.
    has_lead: bool,
}

impl<'a> Page<'a> {
    /// `body` is where a code or JSON is, or `None` for typed lines.
    pub fn new(source: Source<'a>, body: Option<Range<usize>>) -> Self {
        let text = source.text;
        let body = body.map_or_else(|| typed_body(text), |body| without_sequel(&text[body]));
        let start = offset_in(text, body);
        let (above, below) = (&text[..start], &text[start + body.len()..]);
        let has_lead = !above.trim_end_matches(' ').ends_with('\n');
        Self { body: source.part(body), whole: source, above, below, has_lead }
    }

    /// Gives the puzzle its title and grids, where its own text had none, and notes the rest.
    pub fn describe(&self, puzzle: &mut Puzzle, notes: &mut Notes) -> Result<()> {
        let mut above = self.whole.gather(source::lines(self.above))?;
        let mut below = self.whole.gather(source::lines(self.below))?;
        // A grid in a walkthrough is a position on the way, unless a key says otherwise.
        let first_step = below.iter().position(|line| prose::is_step(line));
        let mut walkthrough = below.split_off(first_step.unwrap_or(below.len()));
        let mut grids = digit_grid::take(&mut above);
        grids.extend(digit_grid::take(&mut below));
        grids.extend(digit_grid::take_under("givens", &mut walkthrough));
        grids.extend(digit_grid::take_under("solution", &mut walkthrough));
        digit_grid::add_all(grids, self.whole, puzzle)?;
        let title = &mut puzzle.description_mut().title;
        if title.is_none() && is_title(&above[..above.len().saturating_sub(self.has_lead.into())]) {
            *title = Some(json_object::text(above.remove(0)));
        }
        [above, below, walkthrough].concat().iter().try_for_each(|it| self.note(it, puzzle, notes))
    }

    fn note(&self, line: &str, puzzle: &mut Puzzle, notes: &mut Notes) -> Result<()> {
        if RuleLine::find(line).is_some_and(RuleLine::is_on) && !RuleLine::looks_like_title(line) {
            let cause = format!("the rule {} {SET_IT_THERE}", source::quote(line));
            return Err(self.whole.unsupported(line, cause));
        }
        if let Some(rule) = names::switch(line) {
            return Err(self.whole.unknown_rule(line, rule));
        }
        let description = puzzle.description_mut();
        match settings::key_of(line).filter(|_| line.contains(':')) {
            Some(("title", title)) if description.title.is_none() => {
                description.title = Some(title.into())
            }
            Some(("author", name)) if description.author.is_none() => {
                description.author = Some(name.into())
            }
            Some(("givens" | "solution", "")) => {}
            Some(("id" | "title" | "author" | settings::RULE, _)) => notes.text(line),
            Some((key, _))
                if !prose::is_remark(line) && source::trim(&line[key.len()..]).starts_with(':') =>
            {
                return Err(self.whole.fault(line, format!("{key} {SET_IT_THERE}")));
            }
            _ => match metadata::rules_in_words(line) {
                Some(rules) => metadata::add_rules(self.whole, puzzle, rules)?,
                None => notes.text(line),
            },
        }
        Ok(())
    }
}

/// Whether the first of the lines above a puzzle is its title, and not a sentence or column heads.
fn is_title(lines: &[&str]) -> bool {
    let Some(first) = lines.first() else { return false };
    let is_sentence = lines.len() > 1 && first.ends_with(['.', ',', '!', '?']);
    let is_columns = first.contains([',', ';', '\t']) && !first.contains(' ');
    let has_key = first.ends_with(':')
        || settings::key_of(first).is_some() && !RuleLine::looks_like_title(first)
        || names::switch(first).is_some()
        || metadata::rules_in_words(first).is_some();
    first.len() <= prose::LONGEST_TITLE && !is_sentence && !is_columns && !has_key
}

/// Typed lines without the headings on top and the remarks at the foot.
fn typed_body(text: &str) -> &str {
    let (Some(first), Some(last)) =
        (first_data(source::lines(text)), first_data(source::lines(text).rev()))
    else {
        return text;
    };
    text.get(offset_in(text, first)..offset_in(text, last) + last.len()).unwrap_or(text)
}

fn first_data<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    loop {
        let (from_here, line) = (lines.clone(), lines.next()?);
        let is_blank_row = digit_grid::blank_row_width(line).is_some_and(|width| {
            lines.clone().next().and_then(digit_grid::dashed_width) == Some(width)
        });
        if is_blank_row
            || RuleLine::looks_like_title(line)
            || !prose::is_ruling(line) && (!prose::is_heading(line) || prose::is_row(from_here))
        {
            return Some(line);
        }
    }
}
