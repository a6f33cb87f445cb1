use crate::question::{Answer, Options, Question};
use killer::{Puzzle, Solver, render};
use serde::Serialize;

/// List the corners of each cage's outline, for an app that draws for itself
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer outlines puzzle.txt --inset 0.1 --json")]
pub struct Outlines {
    #[command(flatten)]
    pub options: Options,
    /// How far inside the cage to run, from 0 to below 0.5 of a cell
    #[arg(long, value_name = "CELLS", default_value_t = 0.0)]
    inset: f64,
}

#[derive(Default, Serialize)]
pub struct Facts {
    /// For each cage, its loops.
    outlines: Vec<Vec<Vec<[f64; 2]>>>,
}

impl Facts {
    /// The data of an SVG path for each cage.
    fn paths(&self) -> Vec<String> {
        let points = |corners: &Vec<[f64; 2]>| {
            let points: Vec<String> = corners.iter().map(|[x, y]| format!("{x},{y}")).collect();
            format!("M{}Z", points.join(" "))
        };
        self.outlines.iter().map(|loops| loops.iter().map(points).collect()).collect()
    }
}

impl Question for Outlines {
    type Facts = Facts;

    fn ask(&self, puzzle: &Puzzle, _: &mut Solver) -> killer::Result<Answer<Facts>> {
        let cages = 0..puzzle.cages().len();
        let outlines = cages.map(|cage| render::cage_outline(puzzle, cage, self.inset));
        let facts = Facts { outlines: outlines.collect::<killer::Result<_>>()? };
        Ok(Answer::ok(facts, format!("cages: {}", puzzle.cages().len())))
    }

    fn brief(answer: &Answer<Facts>) -> String {
        answer.facts.paths().join(" ")
    }

    fn display(facts: &Facts, _: &Puzzle) -> killer::Result<String> {
        Ok(facts.paths().into_iter().map(|path| path + "\n").collect())
    }
}
