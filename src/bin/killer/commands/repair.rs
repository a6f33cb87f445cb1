use crate::name;
use crate::output::{self, Json, cell_names};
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
}

#[derive(Default, Serialize)]
pub struct Facts {
    verdict: Option<&'static str>,
    differing: Vec<usize>,
    suggestions: Vec<JsonSuggestion>,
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

/// The others give the sum of a cage that was left out, so only its cells show the slip.
fn nothing_to_repair(draft: &Puzzle) -> String {
    let is_caged = |cell: &usize| draft.cages().iter().any(|cage| cage.cells().contains(cell));
    let uncaged: Vec<usize> = (0..draft.cell_count()).filter(|cell| !is_caged(cell)).collect();
    if uncaged.is_empty() || uncaged.len() > draft.side() {
        return "nothing to repair: the solution is unique".into();
    }
    let cells = cell_names(&uncaged, draft.side());
    format!("nothing to repair: the solution is unique, though no cage covers {cells}")
}

impl Question for Repair {
    type Facts = Facts;

    fn is_doubtful(answer: &Answer<Facts>) -> bool {
        answer.facts.verdict.is_some_and(|verdict| verdict != Status::Unique.name())
    }

    fn ask(&self, draft: &Puzzle, solver: &mut Solver) -> killer::Result<Answer<Facts>> {
        let repair = solver.repair(draft, self.seed)?;
        let (verdict, message) = match repair.verdict {
            Verdict::Unique(_) => (Status::Unique, nothing_to_repair(draft)),
            Verdict::None(cause) if repair.suggestions.is_empty() => {
                let outcome = "found no change to one or two clues that mends it";
                (Status::None, format!("{cause}; {outcome}; try {} explain", name::current()))
            }
            Verdict::None(cause) => (Status::None, cause),
            Verdict::Multiple(..) => {
                let cells = cell_names(&repair.differing, draft.side());
                (Status::Multiple, format!("several solutions, which differ at {cells}"))
            }
        };
        let suggestions = repair.suggestions.into_iter().map(json).collect::<Result<_, _>>()?;
        let facts =
            Facts { verdict: Some(verdict.name()), differing: repair.differing, suggestions };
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
            text += "Any one of these makes it unique:\n";
        }
        for (number, suggestion) in (1..).zip(&facts.suggestions) {
            text += &format!("{number}. {}\n", suggestion.message);
        }
        Ok(text)
    }
}
