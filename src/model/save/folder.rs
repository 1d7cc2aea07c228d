//! The save as files in a folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{Slot, Store};
use crate::model::text::Phrase;

pub struct Folder(pub PathBuf);

impl Folder {
    fn path(&self, suffix: &str) -> PathBuf {
        self.0.join(format!("save.json{suffix}"))
    }
}

/// A rename is all or nothing, and the sync keeps a power cut from renaming an empty file.
pub fn replace_file(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create(draft).and_then(|mut file| file.write_all(bytes).and_then(|()| flush(file)));
    written.and_then(|()| fs::rename(draft, path)).inspect_err(|_| drop(fs::remove_file(draft)))
}

impl Store for Folder {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, Phrase> {
        unless_missing(fs::read(self.path(&slot.suffix())))
    }

    fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), Phrase> {
        let path = self.path(&slot.suffix());
        let Some(bytes) = bytes else { return unless_missing(fs::remove_file(path)).map(drop) };
        fs::create_dir_all(&self.0).and_then(|()| replace_file(&path, &self.path(".new"), bytes)).map_err(Phrase::from)
    }

    fn lock(&mut self) -> Option<File> {
        fs::create_dir_all(&self.0).ok()?;
        File::create(self.path(".lock")).ok().filter(|file| file.lock().is_ok())
    }
}

#[cfg(not(target_os = "macos"))]
fn flush(file: File) -> io::Result<()> {
    file.sync_data()
}

/// There `sync_data` also empties the drive's own cache, which takes longer than a frame. Once `fsync` has handed
/// the bytes to the drive only a power cut can lose them, so the rest is left to another thread.
#[cfg(target_os = "macos")]
fn flush(file: File) -> io::Result<()> {
    rustix::fs::fsync(&file)?;
    std::thread::spawn(move || file.sync_data());
    Ok(())
}

fn unless_missing<T>(outcome: io::Result<T>) -> Result<Option<T>, Phrase> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some).map_err(Phrase::from),
    }
}
