use crate::arguments::side;
use crate::output;
use crate::status::Status;
use killer::{Cage, Puzzle};
use serde_json::json;

/// List the sets of different digits that a cage of some size and sum can hold
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer combinations 3 15
  killer combinations 4 40 --size 16 --json")]
pub struct Combinations {
    /// The number of cells in the cage
    cells: u8,
    /// The cage's sum
    sum: u32,
    /// The side of the grid, from 4 to 16, as 6 or 6x6
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = side)]
    size: usize,
    /// Print a line of JSON
    #[arg(long)]
    json: bool,
}

impl Combinations {
    pub fn run(&self) -> Result<Status, String> {
        let mut grid = Puzzle::with_side(self.size).map_err(|error| error.to_string())?;
        let sets = grid.sum_combinations(self.cells.into(), self.sum);
        let sets: Vec<Vec<u8>> = sets.into_iter().map(|set| set.iter().collect()).collect();
        if self.json {
            output::print(output::json_line(&json!({ "combinations": sets })));
        } else {
            let line = |digits: &Vec<u8>| {
                digits.iter().map(u8::to_string).collect::<Vec<_>>().join("+") + "\n"
            };
            output::print(sets.iter().map(line).collect::<String>());
        }
        if usize::from(self.cells) > self.size {
            let (cells, size) = (self.cells, self.size);
            output::complain(&format!(
                "{cells} cells cannot hold different digits from 1 to {size}"
            ));
            return Ok(Status::None);
        }
        // With no set there is no such cage, and the library's refusal of one has the reason.
        let Err(refusal) = grid.add_cage(Cage::new(0..self.cells.into(), self.sum)) else {
            return Ok(Status::Ok);
        };
        let message = refusal.to_string();
        output::complain(message.split_once(": ").map_or(&message, |(_, reason)| reason));
        Ok(Status::None)
    }
}
