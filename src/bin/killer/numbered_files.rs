//! A folder of files whose numbers sort in order.

use crate::files::{self, Files};
use crate::output;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct NumberedFiles {
    files: Files,
    folder: PathBuf,
    extension: &'static str,
    /// How many figures each number is padded to, once the user or the count of puzzles has said.
    pub figures: OnceLock<usize>,
    written: AtomicUsize,
}

impl NumberedFiles {
    pub fn create(files: Files, folder: &Path, extension: &'static str) -> Result<Self, String> {
        files::create_folder(folder)?;
        Ok(Self {
            files,
            folder: folder.into(),
            extension,
            figures: OnceLock::new(),
            written: 0.into(),
        })
    }

    pub fn write(&self, number: usize, text: &str) -> Result<(), String> {
        let figures = self.figures.get().copied().unwrap_or(1);
        let name = format!("{number:0figures$}.{}", self.extension);
        self.files.save(&self.folder.join(name), text.as_bytes())?;
        self.written.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    /// Pictures from an earlier run could be taken for a part of this one.
    pub fn mention_older(&self) {
        let written = self.written.load(Ordering::Relaxed);
        let older = self.count_numbered().saturating_sub(written);
        if written > 0 && older > 0 {
            let folder = self.folder.display();
            output::complain(&format!("{folder} still has {older} of its older numbered pictures"));
        }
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
