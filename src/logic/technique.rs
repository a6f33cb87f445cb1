//! The kinds of step, and their stable names.

use crate::message::{Key, Translation};
use crate::puzzle::wording;
use crate::{Error, Result};
use std::fmt;
use std::str::FromStr;

/// Declares the enum, its list and its names from one table, so that they cannot drift apart.
macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $number:literal, $name:literal;)*) => {
        /// How a step was found, or the kind of mistake that it points out. Names and numbers
        /// never change, and say nothing of how hard a technique is.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant = $number,)*
        }

        impl Technique {
            /// Every technique, in the order of their numbers, which run from 1.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// A name for programs and translation tables, such as `naked_single`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// Its name for a player.
            pub(super) fn key(self) -> Key {
                match self {
                    $(Self::$variant => Key::$variant,)*
                }
            }

            pub(crate) fn c_name(self) -> &'static std::ffi::CStr {
                let name = match self {
                    $(Self::$variant => concat!($name, "\0"),)*
                };
                std::ffi::CStr::from_bytes_with_nul(name.as_bytes()).unwrap_or_default()
            }
        }
    };
}

techniques! {
    /// A mistake: entries break a rule.
    BrokenRule = 1, "broken_rule";
    /// A mistake: an entry is not the solution's digit.
    WrongEntry = 2, "wrong_entry";
    /// A mistake: a cell's pencil marks leave out the solution's digit.
    WrongMarks = 3, "wrong_marks";
    /// A cage has one empty cell.
    LastCell = 4, "last_cell";
    /// A cell has one candidate.
    NakedSingle = 5, "naked_single";
    /// A digit has one place in a house.
    HiddenSingle = 6, "hidden_single";
    /// A digit is in none of the combinations that make a cage's sum.
    CageSum = 7, "cage_sum";
    /// A cage's combinations are matched with the candidates of its cells.
    CageCandidates = 8, "cage_candidates";
    /// The rule of 45 leaves one cell, inside or outside one or several houses.
    InnieOutie = 9, "innie_outie";
    /// A digit that a cage must hold leaves the cells that see all its places there.
    RequiredDigit = 10, "required_digit";
    /// A digit's places in a box lie in one line.
    Pointing = 11, "pointing";
    /// A digit's places in a line lie in one other house.
    Claiming = 12, "claiming";
    /// Two to four cells of a house have only that many candidates between them.
    NakedSubset = 13, "naked_subset";
    /// Two to four digits have only that many places in a house.
    HiddenSubset = 14, "hidden_subset";
    /// A digit's places in a house lie in one cage, which must then hold it.
    ConfinedDigit = 15, "confined_digit";
    /// Two cages in a house, or a cage and a cell, cannot take the same digit.
    CompetingCages = 16, "competing_cages";
    /// Two digits fit in only two cages of a house, and one of those cannot hold both.
    HiddenKillerPair = 17, "hidden_killer_pair";
    /// A way to fill a cage would leave a house no place for a digit, or a cell no candidate.
    BlockedCombination = 18, "blocked_combination";
    /// The rule of 45 gives the sum of several cells, which then act as a cage.
    VirtualCage = 19, "virtual_cage";
    /// A part of a cage, real or virtual, has a known sum, and so the rest has too.
    CageSplit = 20, "cage_split";
    /// The rule of 45 gives the difference between cells inside and cells outside.
    InnieOutieDifference = 21, "innie_outie_difference";
    /// A cell sees every place that a digit has in a house.
    CommonPeer = 22, "common_peer";
    /// A digit's places in two rows lie in two columns, or the other way round.
    XWing = 23, "x_wing";
    /// A digit's places in three rows lie in three columns, or the other way round.
    Swordfish = 24, "swordfish";
    /// Whichever of its two candidates a cell takes, one of two others gets the same digit.
    XyWing = 25, "xy_wing";
    /// A candidate is tried, and a short run of forced digits ends in a contradiction.
    Trial = 26, "trial";
    /// No short trial is found, so a digit is taken from the solution that a full search found.
    Search = 27, "search";
    /// The rule of 45 leaves many cells, whose least and greatest totals bound each of them.
    TotalBounds = 28, "total_bounds";
    /// A digit fits in only two cages of a house, so a combination without it gives it to the other.
    LockingOutCages = 29, "locking_out_cages";
    /// Two or three cages in a house, real or virtual, are filled together.
    CombinedCages = 30, "combined_cages";
    /// A candidate leads, by one link after another and with no branch, to its own contradiction.
    Chain = 31, "chain";
    /// A run of singles and last cells, which a walkthrough gives as one step.
    Singles = 32, "singles";
    /// A rule allows a cell only some digits, as odd and even do.
    AllowedDigits = 33, "allowed_digits";
    /// A rule relates two cells, as a dot or a thermometer does, and a digit has no partner.
    RelatedCells = 34, "related_cells";
    /// A clue, such as a sign between cages, an arrow or an X, fixes or bounds a total.
    ClueSum = 35, "clue_sum";
    /// A renban line has few runs of digits left.
    DigitRun = 36, "digit_run";
    /// The total from a clue is added to or taken from a cage, another clue or the rule of 45.
    CombinedSums = 37, "combined_sums";
}

impl Technique {
    /// Its name for a player, with a capital, in a [`Language`](crate::message::Language) or a
    /// [`Translation`].
    pub fn title(self, language: impl AsRef<Translation>) -> String {
        let words = language.as_ref().for_clause(self.key(), 1);
        words.capitalised(words.phrase(self.key(), &[]))
    }

    /// A sentence or two that teach it to a player.
    ///
    /// ```
    /// use killer::{logic::Technique, message::Language::English};
    ///
    /// assert_eq!(Technique::InnieOutie.title(English), "Innie or outie");
    /// assert!(Technique::InnieOutie.explanation(English).contains("rule of 45"));
    /// ```
    pub fn explanation(self, language: impl AsRef<Translation>) -> String {
        let key = Key::named(&format!("about_{self}"));
        key.map(|key| language.as_ref().phrase(key, &[])).unwrap_or_default()
    }

    /// Whether a step by `other` counts as one of this kind.
    pub(super) fn includes(self, other: Self) -> bool {
        self == other || self == Self::Singles && other.is_single()
    }

    pub(super) fn is_single(self) -> bool {
        matches!(self, Self::LastCell | Self::NakedSingle | Self::HiddenSingle)
    }

    /// Whether a step of this kind points out a mistake in the position, and deduces nothing.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::BrokenRule | Self::WrongEntry | Self::WrongMarks)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Parses a [`name`](Technique::name) in any letter case, with `-` or a space for `_` if need be.
impl FromStr for Technique {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let plain = name.trim().replace(['-', ' '], "_");
        let technique = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(&plain));
        technique.copied().ok_or_else(|| {
            let names = wording::join(Self::ALL.iter().filter(|it| !it.is_mistake()), "or");
            Error::BadArgument(format!("{name:?} is not a technique; choose {names}"))
        })
    }
}
