use crate::messages::Wording;
use crate::name;
use crate::output::{self, Json};
use crate::question::{Answer, Options, Question};
use crate::status::Status;
use killer::format::{self, Format};
use killer::generate::Suggestion;
use killer::{Puzzle, Solver, Verdict};
use serde::Serialize;

/// Offer small changes that give a draft exactly one solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer repair draft.txt
  killer repair --json draft.txt | jq -c '.suggestions[0].puzzle' > mended.json")]
pub struct Repair {
    #[command(flatten)]
    pub options: Options,
    /// Each seed chooses anew among equally good changes
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    wording: Wording,
}

#[derive(Default, Serialize)]
pub struct Facts {
    verdict: Option<&'static str>,
    differing: Vec<usize>,
    suggestions: Vec<JsonSuggestion>,
    complete: bool,
    #[serde(skip)]
    heading: String,
}

#[derive(Serialize)]
struct JsonSuggestion {
    message: String,
    cells: Vec<usize>,
    puzzle: Json,
}

fn json(Suggestion { message, cells, puzzle, .. }: Suggestion) -> killer::Result<JsonSuggestion> {
    let puzzle = output::raw_json(format::write(&puzzle, Format::Json)?);
    Ok(JsonSuggestion { message, cells, puzzle })
}

impl Question for Repair {
    type Facts = Facts;

    fn wording(&self) -> Option<&Wording> {
        Some(&self.wording)
    }

    fn is_doubtful(answer: &Answer<Facts>) -> bool {
        answer.facts.verdict.is_some_and(|verdict| verdict != Status::Unique.name())
    }

    fn ask(&self, draft: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let repair = solver.repair(draft, self.seed)?;
        let verdict = match repair.verdict {
            Verdict::Unique(_) => Status::Unique,
            Verdict::None(_) => Status::None,
            Verdict::Multiple(..) => Status::Multiple,
        };
        let mut message = repair.message;
        let advice = if !repair.complete && solver.limits_mut().guesses.is_none() {
            Some("--guess-limit 10000000".into())
        } else {
            let is_stuck = verdict == Status::None && repair.suggestions.is_empty();
            is_stuck.then(|| format!("{} explain", name::current()))
        };
        if let Some(advice) = advice {
            let advice = self.wording.line_with("try", advice);
            message = self.wording.translation().command_clauses([&message, &advice]);
        }
        let suggestions = repair.suggestions.into_iter().map(json).collect::<Result<_, _>>()?;
        let heading = self.wording.line("suggestions");
        let facts = Facts {
            verdict: Some(verdict.name()),
            differing: repair.differing,
            suggestions,
            complete: repair.complete,
            heading,
        };
        Ok(Answer::ok(facts, message))
    }

    fn brief(answer: &Answer<Facts>) -> String {
        answer.facts.suggestions.first().map_or(&answer.message, |best| &best.message).clone()
    }

    fn display(facts: &Facts, draft: &Puzzle) -> killer::Result<String> {
        let mut text = String::new();
        if !facts.differing.is_empty() {
            let mark = |cell| if facts.differing.contains(&cell) { "?" } else { "." }.to_string();
            text +=
                &output::columns(&Vec::from_iter((0..draft.cell_count()).map(mark)), draft.side());
        }
        if !facts.suggestions.is_empty() {
            text += &format!("{}\n", facts.heading);
        }
        for (number, suggestion) in (1..).zip(&facts.suggestions) {
            text += &format!("{number}. {}\n", suggestion.message);
        }
        Ok(text)
    }
}
