//! A folder of files whose numbers sort in order.
//!
//! A stream's length is known only at its end, so the short names are padded then.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub struct NumberedFiles {
    folder: PathBuf,
    extension: &'static str,
    /// The width of the numbers, if the user has fixed it.
    figures: Option<usize>,
    written: Mutex<Vec<usize>>,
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
        let path = self.path(number, self.figures.unwrap_or(1));
        fs::write(&path, text)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        if self.figures.is_none() {
            self.written.lock().expect("a panic ends the program").push(number);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), String> {
        let written = self.written.lock().expect("a panic ends the program");
        let figures = written.iter().max().map_or(1, |last| last.to_string().len());
        written.iter().try_for_each(|&number| {
            let padded = self.path(number, figures);
            let failed = |error| format!("cannot write {}: {error}", padded.display());
            fs::rename(self.path(number, 1), &padded).map_err(failed)
        })
    }
}
