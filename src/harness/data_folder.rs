//! A temporary data folder that copies of the game can share, on a disk that can be filled.

use std::any::Any;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::TempDir;

use crate::storage::Store;

#[derive(Clone)]
pub struct DataFolder(Arc<(TempDir, AtomicBool)>);

impl Default for DataFolder {
    fn default() -> Self {
        Self(Arc::new((
            TempDir::new().expect("a temporary folder"),
            false.into(),
        )))
    }
}

impl DataFolder {
    pub fn path(&self) -> &Path {
        self.0.0.path()
    }

    pub fn set_full(&self, full: bool) {
        self.0.1.store(full, Ordering::Relaxed);
    }

    /// `store`, but for the writes that a full disk refuses.
    pub fn fallible(&self, store: Box<dyn Store>) -> Box<dyn Store> {
        Box::new(Fallible(store, self.clone()))
    }
}

struct Fallible(Box<dyn Store>, DataFolder);

impl Store for Fallible {
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        match self.1.0.1.load(Ordering::Relaxed) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => self.0.write(name, bytes),
        }
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.0.rename(name, new_name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.0.lock()
    }

    fn locate(&self, name: &str) -> String {
        self.0.locate(name)
    }
}
