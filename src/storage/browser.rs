//! Files in the browser's storage, which `web/src/files.js` keeps.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use super::Store;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn read(key: &str) -> Option<String>;
    fn write(key: &str, text: &str) -> bool;
    fn remove(key: &str);
    fn keys() -> Vec<String>;
}

/// The keys that begin with one path.
pub struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    pub fn platform() -> Option<Self> {
        Some(Self::new("mancala"))
    }

    pub fn path(&self) -> &Path {
        &self.root
    }

    fn key(&self, name: &str) -> String {
        self.root.join(name).display().to_string()
    }
}

impl Store for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(read(&self.key(name)).map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        let stored = write(&self.key(name), text).then_some(());
        stored.ok_or(io::ErrorKind::StorageFull.into())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{}/", self.key(folder).trim_end_matches('/'));
        let inside = |key: &String| {
            let file = key.strip_prefix(&prefix)?;
            (!file.contains('/')).then(|| file.to_owned())
        };
        Ok(keys().iter().filter_map(inside).collect())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &self.read(name)?.ok_or(io::ErrorKind::NotFound)?)?;
        remove(&self.key(name));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(&self.key(name));
        Ok(())
    }

    /// A browser has no lock that can be waited for. Each write is still whole.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
