//! The one way in which the program writes a file: whole or not at all, and never over an input.

use crate::interrupts;
use atomic_write_file::AtomicWriteFile;
use same_file::Handle;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

#[derive(Default)]
pub struct Files {
    /// Each file that is being read, with what it is to the user.
    inputs: Vec<(Handle, &'static str)>,
}

impl Files {
    /// Protects an input under every name that it has. `-` is standard input.
    pub fn sparing(mut self, input: &Path, role: &'static str) -> Self {
        let handle = if input == Path::new("-") { Handle::stdin().ok() } else { identify(input) };
        self.inputs.extend(handle.map(|handle| (handle, role)));
        self
    }

    /// Refuses a path that names an input.
    pub fn check(&self, path: &Path) -> Result<(), String> {
        let target = identify(path);
        match self.inputs.iter().find(|(input, _)| Some(input) == target.as_ref()) {
            Some((_, role)) => Err(format!("{} is {role}; write to another place", path.display())),
            None => Ok(()),
        }
    }

    pub fn save(&self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        self.check(path)?;
        replace(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))
    }
}

pub fn create_folder(folder: &Path) -> Result<(), String> {
    fs::create_dir_all(folder)
        .map_err(|error| format!("cannot create {}: {error}", folder.display()))
}

/// Only an ordinary file is opened, since opening a named pipe would wait for its other end.
fn identify(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match path.metadata() {
        // A device or a pipe has no contents to lose, and must not be replaced by a file.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    // A symbolic link stays, and the file that it names is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    interrupts::deferred(|| {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    })
}
