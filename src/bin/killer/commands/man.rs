use crate::output;
use crate::status::Status;
use std::path::PathBuf;
use std::{fs, io};

/// Print the manual page
#[derive(clap::Args)]
pub struct Man {
    /// Write that page and one for each subcommand to this folder instead
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
}

impl Man {
    pub fn run(&self, program: clap::Command) -> Result<Status, String> {
        self.write(program).map_err(|error| format!("cannot write the manual: {error}"))?;
        Ok(Status::Ok)
    }

    fn write(&self, program: clap::Command) -> io::Result<()> {
        let command = program.disable_help_subcommand(true);
        if let Some(folder) = &self.out_dir {
            fs::create_dir_all(folder)?;
            return clap_mangen::generate_to(command, folder);
        }
        let mut page = Vec::new();
        clap_mangen::Man::new(command).render(&mut page)?;
        output::print(page);
        Ok(())
    }
}
