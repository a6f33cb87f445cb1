//! The languages that messages come in.

use crate::puzzle::wording;
use crate::{Error, Result};
use std::fmt;
use std::str::FromStr;

/// A language for hints, mistakes and conflicts. It displays as its tag, and parses from it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English = 0,
    /// `zh-Hans`, which is model-translated. `zh`, `zh-CN` and `zh-SG` parse as it too.
    SimplifiedChinese = 1,
}

impl Language {
    /// Every language, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::English, Self::SimplifiedChinese];

    /// The BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::SimplifiedChinese => "zh-Hans",
        }
    }

    /// The catalogue's `Plural-Forms` rule.
    pub(super) fn plural_form(self, count: usize) -> usize {
        match self {
            Self::English => usize::from(count != 1),
            Self::SimplifiedChinese => 0,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

/// Takes a locale as systems give it, such as `en-GB` or `zh_CN.UTF-8`.
impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self> {
        let lower = tag.to_ascii_lowercase();
        match lower.split(['-', '_', '.']).collect::<Vec<_>>()[..] {
            ["en", ..] => Ok(Self::English),
            ["zh"] | ["zh", "hans" | "cn" | "sg", ..] => Ok(Self::SimplifiedChinese),
            _ => {
                let known = wording::join(Self::ALL, "or");
                Err(Error::BadArgument(format!("there are no messages in {tag:?}; choose {known}")))
            }
        }
    }
}
