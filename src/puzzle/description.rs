//! What a file says about a puzzle, beside its rules.

/// What is said about a puzzle. It is kept for writing out, and affects no answer, except that a
/// repair prefers the stated solution, and a verdict has a [caveat](crate::Puzzle::caveat) if `meta`
/// has drawings or rules in words.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// The puzzle's name in a collection.
    pub id: Option<String>,
    /// Its title.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// The published solution, as a grid. Nothing checks it, and editing the rules leaves it as it is.
    pub solution: Option<Vec<u8>>,
    /// Anything else, as the text of a JSON object.
    pub meta: Option<String>,
}
