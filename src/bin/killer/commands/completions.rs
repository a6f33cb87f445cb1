use crate::status::Status;
use crate::{name, output};
use clap_complete::Shell;

/// Print a script that completes this program's arguments in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(killer completions bash)
  killer completions fish > ~/.config/fish/completions/killer.fish")]
pub struct Completions {
    /// The shell to write for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(&self, mut program: clap::Command) -> Status {
        // Given a name with a hyphen, clap_complete's script for bash completes no flags.
        let (stand_in, mut script) = (name::current().replace('-', "_"), Vec::new());
        clap_complete::generate(self.shell, &mut program, &stand_in, &mut script);
        output::print(String::from_utf8_lossy(&script).replace(&stand_in, name::current()));
        Status::Ok
    }
}
