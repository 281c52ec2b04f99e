//! Files that last only as long as the process.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::Store;

/// Clones share their files.
#[derive(Clone, Default)]
pub struct Memory(Arc<Shared>);

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    unlocked: Condvar,
}

#[derive(Default)]
struct State {
    files: BTreeMap<String, Vec<u8>>,
    locked: bool,
    full: bool,
    times_listed: usize,
}

struct Lock(Memory);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.state().locked = false;
        self.0.0.unlocked.notify_one();
    }
}

impl Memory {
    /// While full, every write and rename fails.
    #[cfg(test)]
    pub fn set_full(&self, full: bool) {
        self.state().full = full;
    }

    #[cfg(test)]
    pub fn times_listed(&self) -> usize {
        self.state().times_listed
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn writable(&self) -> io::Result<MutexGuard<'_, State>> {
        let state = Some(self.state()).filter(|state| !state.full);
        state.ok_or(ErrorKind::StorageFull.into())
    }
}

impl Store for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.state().files.get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.writable()?.files.insert(name.into(), bytes.into());
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.state().times_listed += 1;
        let inside = |name: &String| {
            let (parent, file) = name.rsplit_once('/').unwrap_or(("", name));
            (parent == folder).then(|| file.to_owned())
        };
        Ok(self.state().files.keys().filter_map(inside).collect())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let files = &mut self.writable()?.files;
        let bytes = files.remove(name).ok_or(ErrorKind::NotFound)?;
        files.insert(new_name.into(), bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.state().files.remove(name);
        Ok(())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        let free = self
            .0
            .unlocked
            .wait_while(self.state(), |state| state.locked);
        free.unwrap_or_else(PoisonError::into_inner).locked = true;
        Ok(Box::new(Lock(self.clone())))
    }
}
