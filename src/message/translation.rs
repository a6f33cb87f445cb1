//! The words that messages are put in: those of a built-in language, or of a file.

use super::po::{self, Catalogue};
use super::{Key, Language};
use crate::Result;
use std::sync::Arc;

/// The words for every message: those of a [`Language`], or of a gettext file. A clone is cheap.
///
/// ```
/// use killer::message::Translation;
///
/// let french = Translation::from_po(
///     r#"msgctxt "sum_exceeded"
///        msgid "{cages} already totals {total}"
///        msgstr "{cages} fait déjà {total}"
///
///        msgctxt "cage"
///        msgid "the {sum}-cage at {cell}"
///        msgstr "la cage de {sum} en {cell}""#,
/// )?;
/// let puzzle: killer::Puzzle = "size: 4\n3: r1c1 r1c2".parse()?;
/// let mut entries = [0; 16];
/// entries[0] = 4;
/// let cause = &puzzle.violations(&entries)?[0].cause;
/// assert_eq!(cause.sentence(&puzzle, &french), "La cage de 3 en r1c1 fait déjà 4.");
/// # Ok::<(), killer::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Translation {
    language: Language,
    /// Whatever this lacks is said in `language`.
    loaded: Option<Arc<Catalogue>>,
}

impl Translation {
    /// The most bytes that [`from_po`](Self::from_po) takes.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a translation of `killer.pot`, in UTF-8. A message is found by its `msgctxt`. One that
    /// is missing, empty or fuzzy is said in English, and one that this version lacks is passed over.
    ///
    /// Any other fault is an [`Error::BadText`](crate::Error::BadText) that starts with its line.
    pub fn from_po(file: impl AsRef<[u8]>) -> Result<Self> {
        let loaded = Some(Arc::new(po::read(file.as_ref())?));
        Ok(Self { language: Language::English, loaded })
    }

    /// The language of any message that no file has given.
    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// A line of the `killer` command, whose key is `command_` and then `name`. Its argument, if a
    /// number, chooses the plural form.
    #[doc(hidden)]
    pub fn command_line(&self, name: &str, argument: &str) -> String {
        let key = Key::named(&format!("command_{name}")).expect("a key of the catalogue");
        self.fill(key, argument.parse().unwrap_or(1), |_, _| argument.into())
    }

    /// Two clauses as one line of the `killer` command.
    #[doc(hidden)]
    pub fn command_clauses(&self, clauses: [&str; 2]) -> String {
        self.phrase(Key::Clauses, &clauses)
    }

    /// These words if they have the key, and otherwise English, so that no clause mixes two languages.
    pub(crate) fn for_clause(&self, key: Key, count: usize) -> &Self {
        match &self.loaded {
            Some(loaded) if loaded.template(key, count).is_none() => self.language.as_ref(),
            _ => self,
        }
    }

    /// The words for a key, with what `argument` gives for an index and a style in each `{slot}`.
    pub(super) fn fill(
        &self,
        key: Key,
        count: usize,
        argument: impl Fn(usize, &str) -> String,
    ) -> String {
        let mut pieces = self.template(key, count).split(['{', '}']);
        let mut text = String::from(pieces.next().unwrap_or_default());
        while let Some((slot, after)) = pieces.next().zip(pieces.next()) {
            let (name, style) = slot.split_once(':').unwrap_or((slot, ""));
            let index = key.arguments().position(|own| own == name);
            text.extend(index.map(|index| argument(index, style)));
            text += after;
        }
        text
    }

    fn template(&self, key: Key, count: usize) -> &str {
        let loaded = self.loaded.as_ref().and_then(|loaded| loaded.template(key, count));
        loaded.unwrap_or_else(|| key.template(self.language, count))
    }

    pub(crate) fn phrase(&self, key: Key, parts: &[&str]) -> String {
        self.fill(key, 1, |index, _| parts[index].into())
    }

    /// The text with a capital. A cell's name keeps its small letter.
    pub(crate) fn capitalised(&self, mut text: String) -> String {
        let mut letters = text.chars();
        let (Some(first), second) = (letters.next(), letters.next()) else { return text };
        let capital = match first {
            _ if second.is_some_and(char::is_numeric) => return text,
            // Georgian has capitals, but does not start a sentence with one.
            'ა'..='ჿ' => return text,
            'i' if self.loaded.as_ref().is_some_and(|loaded| loaded.has_dotted_i) => "İ".into(),
            _ => first.to_uppercase().to_string(),
        };
        text.replace_range(..first.len_utf8(), &capital);
        text
    }
}

impl AsRef<Translation> for Translation {
    fn as_ref(&self) -> &Translation {
        self
    }
}

impl AsRef<Translation> for Language {
    fn as_ref(&self) -> &Translation {
        self.translation()
    }
}

impl Language {
    pub(crate) fn translation(self) -> &'static Translation {
        static ALL: [Translation; Language::ALL.len()] = [
            Translation { language: Language::English, loaded: None },
            Translation { language: Language::SimplifiedChinese, loaded: None },
        ];
        &ALL[self as usize]
    }
}
