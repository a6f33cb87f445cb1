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
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, name::current(), &mut script);
        output::print(script);
        Status::Ok
    }
}
