//! What `generate` and `fill` may ask of a grade.

use crate::arguments::{difficulty, one_of};
use clap::builder::TypedValueParser;
use killer::Puzzle;
use killer::generate::{Settings, Symmetry};
use killer::logic::{Difficulty, Technique};
use std::ops::RangeInclusive;

#[derive(clap::Args)]
pub struct Wishes {
    /// The grade that each puzzle must get [default: the one that --require needs, or else
    /// medium, or easy on a 4x4]
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// The range that its score must be in, such as 40-45, in the place of a difficulty
    #[arg(long, value_name = "LOW-HIGH", value_parser = scores, conflicts_with = "difficulty")]
    score: Option<RangeInclusive<u32>>,
    /// Techniques that its grade must list, such as x-wing,innie-outie
    #[arg(long, value_name = "TECHNIQUES", value_delimiter = ',')]
    require: Vec<Technique>,
    /// Techniques that its grade must not list
    #[arg(long, value_name = "TECHNIQUES", value_delimiter = ',')]
    forbid: Vec<Technique>,
    /// The most steps by trial that an extreme puzzle may need; above 3, they may be searches
    /// [default: 3]
    #[arg(long, value_name = "N")]
    max_trials: Option<usize>,
}

fn scores(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let ends = ["..=", "..", "-", "–", ":", ","].iter().find_map(|dash| text.split_once(dash));
    let range =
        ends.and_then(|(low, high)| Some(low.trim().parse().ok()?..=high.trim().parse().ok()?));
    range.ok_or("expected two whole numbers, such as 40-45")
}

pub fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    one_of(Symmetry::ALL.iter().map(|it| it.name()))
}

impl Wishes {
    /// The settings for these wishes alone.
    pub fn settings(&self, grid: &Puzzle) -> Settings {
        let finds_difficulty = self.difficulty.is_none() && !self.require.is_empty();
        self.over(if finds_difficulty {
            Settings::requiring(&[])
        } else {
            Settings::for_grid(grid)
        })
    }

    pub fn over(&self, mut settings: Settings) -> Settings {
        settings.difficulty = self.difficulty.unwrap_or(settings.difficulty);
        settings.required.extend(&self.require);
        settings.forbidden.extend(&self.forbid);
        settings.scores = self.score.clone().or(settings.scores);
        settings.max_trials = self.max_trials;
        settings
    }

    /// The wishes that were made, besides the difficulty, as keys for `meta`.
    pub fn record(&self, settings: &Settings, meta: &mut serde_json::Value) {
        if let Some(scores) = &settings.scores {
            meta["score_range"] = [*scores.start(), *scores.end()].into();
        }
        for (key, list) in [("require", &self.require), ("forbid", &self.forbid)] {
            if !list.is_empty() {
                meta[key] = list.iter().map(|it| it.name()).collect();
            }
        }
        if let Some(most) = self.max_trials {
            meta["max_trials"] = most.into();
        }
    }
}
