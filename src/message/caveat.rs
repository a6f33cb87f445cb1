//! What a verdict must add when the puzzle may have rules that were not used.

use super::{Key, Message, Translation, Voice};
use crate::Puzzle;
use crate::format::UnusedRules;

impl Puzzle {
    /// A clause to show with a verdict of no solution or several, if the text that the puzzle was
    /// read from had drawings or rules in words. The messages of [`Error::NoSolution`] and of a
    /// [`Conflict`](crate::Conflict) end with it already.
    ///
    /// ```
    /// use killer::{Puzzle, message::Language};
    ///
    /// let puzzle: Puzzle = r#"{"cages": [], "meta": {"ruleset": "Knights differ"}}"#.parse()?;
    /// assert!(puzzle.caveat(Language::English).unwrap().contains("rules in words"));
    /// # Ok::<(), killer::Error>(())
    /// ```
    ///
    /// [`Error::NoSolution`]: crate::Error::NoSolution
    pub fn caveat(&self, language: impl AsRef<Translation>) -> Option<String> {
        let voice = Voice::new(self, language.as_ref());
        caveat(self).map(|message| voice.clause(&message))
    }
}

pub fn caveat(puzzle: &Puzzle) -> Option<Message> {
    let UnusedRules { words, drawings } = UnusedRules::of(puzzle);
    let key = match (words.is_some(), !drawings.is_empty()) {
        (false, false) => return None,
        (true, false) => Key::UnusedWords,
        (false, true) => Key::UnusedDrawings,
        (true, true) => Key::UnusedWordsAndDrawings,
    };
    Some(Message::new(key, []))
}
