//! `--check-kiosk`: says which files the kiosk would read, or what is wrong with them.

use super::ledger::Ledger;
use super::{Config, Folders, exhibit};
use crate::game::platform;
use crate::storage::Document;

/// Returns a line for each file that was read, or else a line for each fault.
pub fn check(folders: &Folders) -> Result<String, String> {
    let settings = Config::load(folders);
    let (pages, page_faults) = exhibit::describe(folders.pages());
    let mut faults = [settings.faults, page_faults].concat();
    if let Some(folder) = &folders.exhibit {
        let has = |name| platform::exhibit_file(folder, name, 0).is_ok_and(|it| it.is_some());
        if faults.is_empty() && pages.is_none() && !has(super::config::FILE) {
            let folder = folder.display();
            faults.push(format!(
                "{folder}: there is no exhibit.toml or kiosk.toml there"
            ));
        }
        if has(Ledger::NAME) {
            faults.push(format!(
                "{}: this file has a machine's PIN and counts; take it out of the exhibit",
                folder.join(Ledger::NAME).display()
            ));
        }
    }
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    let mut lines = Vec::from_iter(pages.iter().cloned().chain(settings.sources));
    if !lines.is_empty() {
        lines.push("These files are fine.".into());
    }
    if pages.is_none() {
        let folder = folders.pages().display();
        lines.push(format!(
            "There is no exhibit.toml in {folder}, so the only pages are the maps."
        ));
    }
    Ok(lines.join("\n"))
}
