//! What the game keeps between runs: [`Saves`] knows the files, and a [`Store`] holds their bytes.

mod archive;
mod backup;
#[cfg(target_family = "wasm")]
mod browser;
mod document;
mod exports;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod games;
mod home;
mod in_play;
mod memory;
mod salvage;
mod saves;
#[cfg(test)]
mod tests;
mod text;

use std::any::Any;
use std::io;

pub use backup::Backup;
#[cfg(target_family = "wasm")]
pub use browser::Folder;
pub use document::Document;
pub use exports::safe_in_file_name;
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use in_play::ExternalChange;
pub use memory::Memory;
pub use saves::{Notice, Saves, Unusable};
pub use text::{NotUtf8, decode_utf8};

/// The size of the largest file that is read. None of our own comes near it.
const MAX_BYTES: usize = 1 << 20;

/// Named files. A name is `file`, `folder/file` and so on.
pub trait Store: Send + Sync {
    /// `None` if there is no such file. May stop reading once past the size limit of 1 MB.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the whole file or, on failure or a crash, none of it.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// The files in `folder`, without that prefix, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    /// Needs no free space. A file that is not there is no error.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Keeps other writers out until the result is dropped. Hold it for every change.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

    /// Where a player would look for the file.
    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }
}
