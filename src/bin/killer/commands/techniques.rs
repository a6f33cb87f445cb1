use crate::messages::Wording;
use crate::output;
use crate::status::Status;
use killer::logic::Technique;
use serde_json::json;

/// Name and explain each technique of the hints, the easiest first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer techniques
  killer techniques --json --language zh-Hans")]
pub struct Techniques {
    /// Print a line of JSON for each technique
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    wording: Wording,
}

impl Techniques {
    pub fn run(&self) -> Status {
        let words = self.wording.translation();
        for technique in Technique::easiest_first() {
            let (name, title) = (technique.name(), technique.title(words));
            let explanation = technique.explanation(words);
            output::print(if self.json {
                output::json_line(
                    &json!({"technique": name, "title": title, "explanation": explanation}),
                )
            } else {
                format!("{title} ({name})\n  {explanation}\n")
            });
        }
        Status::Ok
    }
}
