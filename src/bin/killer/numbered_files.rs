//! A folder of files whose numbers sort in order.
//!
//! A stream's length is known only at its end, so the short names are padded then.

use crate::output;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub struct NumberedFiles {
    folder: PathBuf,
    extension: &'static str,
    /// The width of the numbers, if the user has fixed it.
    figures: Option<usize>,
    /// Where each number's file is until the end.
    written: Mutex<BTreeMap<usize, PathBuf>>,
}

impl NumberedFiles {
    pub fn create(
        folder: &Path,
        extension: &'static str,
        figures: Option<usize>,
    ) -> Result<Self, String> {
        let failed = |error| format!("cannot create {}: {error}", folder.display());
        fs::create_dir_all(folder).map_err(failed)?;
        Ok(Self { folder: folder.into(), extension, figures, written: Mutex::default() })
    }

    fn path(&self, number: usize, figures: usize) -> PathBuf {
        self.folder.join(format!("{number:0figures$}.{}", self.extension))
    }

    pub fn write(&self, number: usize, text: &str) -> Result<(), String> {
        let mut path = self.path(number, self.figures.unwrap_or(1));
        // The name may yet be padded, and then the file that has it now must stay.
        if self.figures.is_none() && path.is_file() {
            path.as_mut_os_string().push(".part");
        }
        fs::write(&path, text).map_err(|error| cannot_write(&path, error))?;
        self.written.lock().expect("a panic ends the program").insert(number, path);
        Ok(())
    }

    pub fn finish(self) -> Result<(), String> {
        let written = self.written.lock().expect("a panic ends the program");
        let Some(last) = written.keys().last() else { return Ok(()) };
        let figures = self.figures.unwrap_or(last.to_string().len());
        for (&number, path) in written.iter() {
            let padded = self.path(number, figures);
            fs::rename(path, &padded).map_err(|error| cannot_write(&padded, error))?;
        }
        if let older @ 1.. = self.count_numbered().saturating_sub(written.len()) {
            let folder = self.folder.display();
            output::complain(&format!("{folder} still has {older} of its older numbered pictures"));
        }
        Ok(())
    }

    fn count_numbered(&self) -> usize {
        let is_numbered = |path: &PathBuf| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            stem.parse::<usize>().is_ok() && path.extension().is_some_and(|it| it == self.extension)
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(is_numbered).count()
    }
}

fn cannot_write(path: &Path, error: std::io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
