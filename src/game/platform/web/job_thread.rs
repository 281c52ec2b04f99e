//! Runs jobs in a Web Worker, through `web/src/helpers.js`.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use crate::jobs::{Job, wire};

#[wasm_bindgen(raw_module = "./helpers.js")]
extern "C" {
    #[wasm_bindgen(js_name = createHelper)]
    fn create_helper() -> u32;
    #[wasm_bindgen(js_name = removeHelper)]
    fn remove_helper(helper: u32);
    /// Returns a new ticket.
    fn start(helper: u32, job: Vec<u8>, paints: bool) -> u32;
    fn cancel(ticket: u32);
}

type Post = Box<dyn Fn(&[u8])>;

thread_local!(static POSTS: RefCell<BTreeMap<u32, Post>> = RefCell::default());

#[wasm_bindgen]
pub fn answer(ticket: u32, answer: &[u8]) {
    POSTS.with_borrow(|posts| posts.get(&ticket).map(|post| post(answer)));
}

pub struct JobThread(u32);

impl Default for JobThread {
    fn default() -> Self {
        Self(create_helper())
    }
}

impl JobThread {
    /// Starts a job and cancels the one before.
    pub fn start<J: Job>(&mut self, job: J, post: impl Fn(J::Answer) + 'static) -> Ticket {
        let ticket = start(self.0, wire::encode_job(&job), wire::is_painting::<J>());
        let post = Box::new(move |answer: &[u8]| post(wire::decode_answer::<J>(answer)));
        POSTS.with_borrow_mut(|posts| posts.insert(ticket, post));
        Ticket(ticket)
    }
}

impl Drop for JobThread {
    fn drop(&mut self) {
        remove_helper(self.0);
    }
}

/// Dropping it cancels its job.
pub struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        POSTS.with_borrow_mut(|posts| posts.remove(&self.0));
        cancel(self.0);
    }
}
