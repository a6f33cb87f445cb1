use crate::files::{self, Files};
use crate::output;
use crate::status::Status;
use std::path::PathBuf;

/// Print the manual page
#[derive(clap::Args)]
pub struct Man {
    /// Write that page and one for each subcommand to this folder instead
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
}

impl Man {
    pub fn run(&self, program: clap::Command) -> Result<Status, String> {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        let Some(folder) = &self.out_dir else {
            output::print(page(&program).1);
            return Ok(Status::Ok);
        };
        files::create_folder(folder)?;
        let subcommands = program.get_subcommands().filter(|command| !command.is_hide_set());
        for (name, text) in subcommands.chain([&program]).map(page) {
            Files::default().save(&folder.join(name), &text)?;
        }
        Ok(Status::Ok)
    }
}

/// The name of a command's page, and its text.
fn page(command: &clap::Command) -> (String, Vec<u8>) {
    let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
    page.render(&mut text).expect("writing to memory cannot fail");
    (page.get_filename(), text)
}
