//! Reads a translation from a gettext file.
//!
//! `lines` finds the entries and their lines, polib reads each, and `plural` works out the header's
//! `Plural-Forms`.

mod lines;
mod plural;

use super::voice::STYLES;
use super::{Key, Translation};
use crate::{Error, Result};
use lines::Entry;
use plural::PluralRule;
use polib::catalog::Catalog;
use polib::message::MessageView;

/// Messages are put into each other, so these two bound the length of a hint.
const LONGEST_MESSAGE: usize = 2000;
const MOST_USES_OF_AN_ARGUMENT: usize = 3;

/// The messages of a file.
#[derive(Debug)]
pub struct Catalogue {
    /// The forms of each key, by its index.
    forms: Vec<Vec<String>>,
    plural: PluralRule,
    /// Whether the capital of `i` is `İ`, as in Turkish.
    pub has_dotted_i: bool,
}

pub fn read(file: &[u8]) -> Result<Catalogue> {
    if file.len() > Translation::MAX_BYTES {
        let most = Translation::MAX_BYTES;
        return Err(Error::BadText(format!("a translation has at most {most} bytes")));
    }
    let (forms, plural) = (vec![Vec::new(); Key::count()], PluralRule::default());
    let mut catalogue = Catalogue { forms, plural, has_dotted_i: false };
    for (index, entry) in lines::entries(file)?.iter().enumerate() {
        if index == 0 && !entry.has_context() {
            catalogue.read_header(entry)?;
        } else {
            catalogue.read_message(entry)?;
        }
    }
    Ok(catalogue)
}

fn fault(line: usize, cause: impl std::fmt::Display) -> Error {
    Error::BadText(format!("line {line}: {cause}"))
}

impl Catalogue {
    /// The words for a key whose first argument has `count` items, if the file has them.
    pub fn template(&self, key: Key, count: usize) -> Option<&str> {
        let forms = self.forms.get(key.index())?;
        let form = if forms.len() > 1 { self.plural.form(count) } else { 0 };
        forms.get(form).map(String::as_str).filter(|form| !form.is_empty())
    }

    fn read_header(&mut self, entry: &Entry) -> Result<()> {
        let rule_line = entry.line_with("Plural-Forms");
        let line = rule_line.unwrap_or(entry.line());
        let header = parse(&entry.text()).map_err(|cause| match rule_line {
            Some(_) => fault(line, cause),
            None => fault(line, "this is no header, and has no msgctxt to give its key"),
        })?;
        let language = header.metadata.language.split(['_', '-']).next();
        self.has_dotted_i = matches!(language, Some("tr" | "az"));
        if rule_line.is_some() {
            let rules = header.metadata.plural_rules;
            self.plural = PluralRule::new(rules.nplurals, &rules.expr)
                .map_err(|cause| fault(line, format!("Plural-Forms {cause}")))?;
        }
        Ok(())
    }

    fn read_message(&mut self, entry: &Entry) -> Result<()> {
        let after_a_header = format!("msgid \"\"\nmsgstr \"-\"\n\n{}", entry.text());
        let parsed = parse(&after_a_header).map_err(|cause| fault(entry.line(), cause))?;
        let message = parsed.messages().next().filter(|it| it.msgctxt().is_some());
        let message = message.ok_or_else(|| fault(entry.line(), "no msgctxt gives this a key"))?;
        let (key, forms) = (message.msgctxt().and_then(Key::named), forms_of(message));
        let is_translated = !message.is_fuzzy() && forms.iter().any(|form| !form.is_empty());
        let Some(key) = key.filter(|_| is_translated) else { return Ok(()) };
        let blame = |line, cause: String| fault(line, format!("{} {cause}", key.name()));
        let (count, needed) = (forms.len(), self.plural.forms);
        if message.is_plural() && count != needed {
            let cause = format!("needs as many forms as Plural-Forms has: {needed}, not {count}");
            return Err(blame(entry.line(), cause));
        }
        for (form, line) in forms.iter().zip(entry.lines_of_forms()).filter(|it| !it.0.is_empty()) {
            check(key, form).map_err(|cause| blame(line, cause))?;
        }
        if !std::mem::replace(&mut self.forms[key.index()], forms).is_empty() {
            return Err(blame(entry.line(), "is translated twice".into()));
        }
        Ok(())
    }
}

fn parse(text: &str) -> Result<Catalog, polib::po_file::POParseError> {
    polib::po_file::parse_from_reader(text.as_bytes())
}

fn forms_of(message: &dyn MessageView) -> Vec<String> {
    let singular = || message.msgstr().into_iter().map(String::from).collect();
    message.msgstr_plural().cloned().unwrap_or_else(|_| singular())
}

/// Why these cannot be the words for a key, if they cannot.
fn check(key: Key, form: &str) -> Result<(), String> {
    if form.len() > LONGEST_MESSAGE {
        return Err(format!("is longer than {LONGEST_MESSAGE} bytes"));
    }
    if form.contains(char::is_control) {
        return Err("has a line break, a tab or another control character".into());
    }
    let braces: String = form.matches(['{', '}']).collect();
    if !braces.replace("{}", "").is_empty() || braces.contains("{{") {
        return Err("has a brace without its partner".into());
    }
    let slots = form.split(['{', '}']).skip(1).step_by(2);
    let names = slots.map(|slot| argument_in(key, slot)).collect::<Result<Vec<_>, _>>()?;
    // A message that joins others is applied to its own result, and must lose none of them.
    let is_joining = key.arguments().any(|name| name == "text");
    for name in key.arguments() {
        match names.iter().filter(|&&used| used == name).count() {
            1 => {}
            _ if is_joining => return Err(format!("must have {{{name}}} exactly once")),
            0..=MOST_USES_OF_AN_ARGUMENT => {}
            _ => return Err(format!("has {{{name}}} over {MOST_USES_OF_AN_ARGUMENT} times")),
        }
    }
    Ok(())
}

/// The name in a slot such as `digits:or`.
fn argument_in(key: Key, slot: &str) -> Result<&str, String> {
    let (name, style) = slot.split_once(':').map_or((slot, None), |(name, it)| (name, Some(it)));
    if !key.arguments().any(|own| own == name) {
        let own: Vec<_> = key.arguments().map(|own| format!("{{{own}}}")).collect();
        let own = if own.is_empty() { "none".into() } else { own.join(", ") };
        return Err(format!("has no argument {{{name}}}; it has {own}"));
    }
    match style.filter(|style| !STYLES.contains(style)) {
        Some(style) => Err(format!("has no style {style:?}; there are {}", STYLES.join(", "))),
        None => Ok(name),
    }
}
