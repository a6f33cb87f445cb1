//! The subcommands, a file each. The comment on a file's struct is its help.

mod book;
mod candidates;
mod check;
mod combinations;
mod completions;
mod convert;
mod count;
mod explain;
mod fill;
mod generate;
mod grade;
mod hint;
mod man;
mod marks;
mod outlines;
mod practice;
mod reduce;
mod render;
mod repair;
mod solutions;
mod solve;
mod techniques;

use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Solutions(solutions::Solutions),
    Count(count::Count),
    Candidates(candidates::Candidates),
    Explain(explain::Explain),
    Hint(hint::Hint),
    Marks(marks::Marks),
    Check(check::Check),
    Techniques(techniques::Techniques),
    Practice(practice::Practice),
    Grade(grade::Grade),
    Combinations(combinations::Combinations),
    Generate(generate::Generate),
    Fill(fill::Fill),
    Repair(repair::Repair),
    Reduce(reduce::Reduce),
    Convert(convert::Convert),
    Render(render::Render),
    Book(book::Book),
    Outlines(outlines::Outlines),
    Completions(completions::Completions),
    #[command(hide = true)]
    Man(man::Man),
}

impl Command {
    /// An error here ends the whole run. Those of single puzzles are in the status.
    /// `program` describes all the arguments, for the subcommands that print them.
    pub fn run(&self, program: fn() -> clap::Command) -> Result<Status, String> {
        match self {
            Self::Solve(solve) => solve.options.ask(solve),
            Self::Solutions(solutions) => solutions.options.ask(solutions),
            Self::Count(count) => count.options.ask(count),
            Self::Candidates(candidates) => candidates.options.ask(candidates),
            Self::Explain(explain) => explain.options.ask(explain),
            Self::Hint(hint) => hint.options.ask(hint),
            Self::Marks(marks) => marks.options.ask(marks),
            Self::Check(check) => check.options.ask(check),
            Self::Techniques(techniques) => Ok(techniques.run()),
            Self::Practice(practice) => practice.options.ask(practice),
            Self::Grade(grade) => grade.options.ask(grade),
            Self::Combinations(combinations) => combinations.run(),
            Self::Generate(generate) => generate.run(),
            Self::Fill(fill) => fill.options.ask(fill),
            Self::Repair(repair) => repair.options.ask(repair),
            Self::Reduce(reduce) => reduce.options.ask(reduce),
            Self::Book(book) => book.run(),
            Self::Convert(convert) => convert.run(),
            Self::Render(render) => render.run(),
            Self::Outlines(outlines) => outlines.options.ask(outlines),
            Self::Completions(completions) => Ok(completions.run(program())),
            Self::Man(man) => man.run(program()),
        }
    }
}
