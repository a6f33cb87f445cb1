//! What a hint is made of.

use super::technique::Technique;
use crate::message::{Message, Voice};
use crate::{DigitSet, House};

/// How far a hint goes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Extent {
    /// One step toward a [`Placement`](Self::Placement), which may only remove candidates. For an
    /// app that keeps pencil marks.
    Step,
    /// The shortest explanation of any digit: a step that places it, after those that it needs.
    /// Past 600 words, or the time limit, it is a [`Technique::Search`] that gives only the digit.
    #[default]
    Placement,
    /// Every step to the solution, always the easiest next. This is the path that a grade measures.
    Path,
    /// The solution in few words, for a forum: only steps that are used, each under the name of its
    /// technique, with each sum derived once and each run of singles as one step.
    Walkthrough,
}

/// The part that a cell plays in a step, for highlighting.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The step fills it or takes candidates from it, or it is mistaken. This gives the answer away.
    Target = 1,
    /// An empty cell that the reason is about.
    Premise = 2,
    /// A filled cell whose digit the reason counts, or that rules out a candidate that it speaks of.
    Witness = 3,
    /// Any other cell of the cages, houses and rules that are used.
    Area = 4,
}

impl Role {
    /// `target`, `premise`, `witness` or `area`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Premise => "premise",
            Self::Witness => "witness",
            Self::Area => "area",
        }
    }
}

/// One deduction, or one mistake: its words, and the data for an app to highlight or translate.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How the step was found.
    pub technique: Technique,
    /// The reason and the answer, in the solver's [language](crate::Solver::set_language).
    pub message: String,
    /// Where to look, and with what technique. It names only houses, a rule, or a cage of several
    /// cells.
    pub nudge: Message,
    /// The reasoning, up to its conclusion. That of many cells at once may settle some on the way.
    /// A mistake has none.
    pub reason: Vec<Message>,
    /// The conclusion.
    pub answer: Vec<Message>,
    /// Each cell that plays a part, in reading order.
    pub roles: Vec<(usize, Role)>,
    /// The cells that the reasoning rests on, or that are mistaken, in reading order.
    pub cells: Vec<usize>,
    /// The cages used, as indexes into [`Puzzle::cages`](crate::Puzzle::cages).
    pub cages: Vec<usize>,
    /// The houses used.
    pub houses: Vec<House>,
    /// The rules used, as indexes into [`Puzzle::rules`](crate::Puzzle::rules).
    pub rules: Vec<usize>,
    /// Each cell that the step fills, with its digit. That digit also leaves the cells that see it,
    /// as in [`Puzzle::pencil_marks`](crate::Puzzle::pencil_marks); they are not listed as
    /// eliminations.
    pub placements: Vec<(usize, u8)>,
    /// Each cell that loses candidates, with those it loses, in reading order.
    pub eliminations: Vec<(usize, DigitSet)>,
    /// For a mistake, those of its cells whose entry or pencil marks are wrong.
    pub erasures: Vec<usize>,
}

impl Step {
    /// A step with its words, and no cells yet.
    pub(super) fn new(
        voice: Voice,
        technique: Technique,
        nudge: Message,
        reason: Vec<Message>,
        answer: Vec<Message>,
    ) -> Self {
        let message = voice.reasoning(&reason, &answer);
        let (roles, cells, cages, houses, rules, placements, eliminations) = Default::default();
        Self {
            technique,
            message,
            nudge,
            reason,
            answer,
            roles,
            cells,
            cages,
            houses,
            rules,
            placements,
            eliminations,
            erasures: Vec::new(),
        }
    }
}
