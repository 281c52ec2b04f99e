//! Files on disk.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

use directories::ProjectDirs;

use super::{MAX_BYTES, Store};

const LOCK_FILE: &str = ".lock";
pub(super) const TEMP_PREFIX: &str = ".saving-";
/// A copy of the game that is frozen while it saves must not stall this one for ever.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// A folder, created when something is first saved in it.
pub struct Folder {
    root: PathBuf,
    tidied: Once,
}

impl Folder {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self {
            root: root.into(),
            tidied: Once::new(),
        }
    }

    /// The platform's usual place for the game's data. `None` if the user has no home folder.
    pub fn platform() -> Option<Self> {
        ProjectDirs::from("", "", "mancala").map(|dirs| Self::new(dirs.data_dir()))
    }

    pub fn path(&self) -> &Path {
        &self.root
    }

    /// With the lock held, a temporary file can only be left from a crash.
    fn remove_temporary_files(&self) {
        for name in self.list("").unwrap_or_default() {
            if name.starts_with(TEMP_PREFIX) {
                // A temporary file that stays does no harm.
                let _ = fs::remove_file(self.root.join(name));
            }
        }
    }
}

impl Store for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.root.join(name);
        match if_found(path.metadata())? {
            None => return Ok(None),
            // Opening a pipe would wait for a writer.
            Some(metadata) if !metadata.is_file() => return Err(ErrorKind::InvalidInput.into()),
            Some(_) => {}
        }
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        Ok(if_found(read)?.map(|_| bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.join(name);
        let folder = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new()
            .prefix(TEMP_PREFIX)
            .tempfile_in(&self.root)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        // This carries the rename through a power cut, where a folder can be synced at all.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = if_found(fs::read_dir(self.root.join(folder)))?;
        let entries = entries.into_iter().flatten();
        entries
            .filter_map(|entry| {
                entry
                    .map(|entry| entry.file_name().into_string().ok())
                    .transpose()
            })
            .collect()
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.root.join(name), self.root.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.root.join(name);
        if_found(fs::remove_file(&path))?;
        // Only an empty folder can be removed, so this stops at the first that holds anything.
        let mut folders = path
            .ancestors()
            .skip(1)
            .take_while(|&folder| folder != self.root);
        let _ = folders.try_for_each(fs::remove_dir);
        Ok(())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.root)?;
        let file = File::create(self.root.join(LOCK_FILE))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => {
                    self.tidied.call_once(|| self.remove_temporary_files());
                    return Ok(Box::new(file));
                }
                // Some network drives have no locks. Each write is still whole.
                Err(TryLockError::Error(_)) => return Ok(Box::new(())),
                Err(busy) if start.elapsed() > LOCK_PATIENCE => return Err(busy.into()),
                Err(_) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    fn locate(&self, name: &str) -> String {
        let mut path = self.root.clone();
        path.extend(name.split('/'));
        path.display().to_string()
    }
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
