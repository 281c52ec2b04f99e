// Runs the game's slow jobs in Web Workers.

import { answer } from "./game.js";
import { restart } from "./page.js";

/** Without shared memory, which needs special headers, a job that outlasts its cancelling by this many milliseconds can only be ended with its worker. */
const GRACE = 700;
/** A worker gives its memory back only by ending, which it does after this many milliseconds without a job. */
const REST = 50_000;

/** @typedef {{ ticket: number, job: Uint8Array, paints: boolean, slices: number }} Task */

/** One helper either paints or searches. */
class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Task | undefined} */
  #running;
  /**
   * The task to finish: the running one, or the one after it.
   * @type {Task | undefined}
   */
  wanted;
  /** @type {number | undefined} */
  #ending;

  /** @param {Task | undefined} task */
  want(task) {
    this.wanted = task;
    if (this.#running) this.#ending ??= setTimeout(() => this.endWorker(), GRACE);
    else this.#proceed();
  }

  endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#proceed();
  }

  #proceed() {
    clearTimeout(this.#ending);
    this.#ending = undefined;
    this.#running = this.wanted?.paints || modules.jobs ? this.wanted : undefined;
    if (this.#running) (this.#worker ??= this.#spawn(this.#running)).postMessage(this.#running);
    else if (this.#worker) this.#ending = setTimeout(() => this.endWorker(), REST);
  }

  /** A search may have been waiting for its module. */
  resume() {
    if (!this.#running) this.#proceed();
  }

  /** @param {Task} task */
  #spawn({ paints }) {
    const worker = new Worker(new URL(paints ? "paint-worker.js" : "worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => worker === this.#worker && this.#hear(event.data);
    worker.onerror = (event) => restart(event.message ?? "a Web Worker could not be started");
    worker.postMessage(paints ? modules.painter : modules.jobs);
    return worker;
  }

  /** @param {Uint8Array | { again: boolean }} news An answer, or the end of a slice. */
  #hear(news) {
    const task = this.#running;
    if (!task) return;
    if (news instanceof Uint8Array) return answer(task.ticket, news);
    task.slices += 1;
    if (task === this.wanted && !news.again) this.wanted = undefined;
    this.#proceed();
  }
}

/** @type {{ painter?: WebAssembly.Module, jobs?: WebAssembly.Module }} */
const modules = {};
/** @type {Map<number, Helper>} */
const helpers = new Map();
let lastNumber = 0;

/** @param {typeof modules} arrived */
export function supply(arrived) {
  Object.assign(modules, arrived);
  for (const helper of helpers.values()) helper.resume();
}

/** @returns {number} */
export function createHelper() {
  helpers.set(++lastNumber, new Helper());
  return lastNumber;
}

/** @param {number} number */
export function removeHelper(number) {
  helpers.get(number)?.want(undefined);
  helpers.get(number)?.endWorker();
  helpers.delete(number);
}

/**
 * @param {number} number
 * @param {Uint8Array} job
 * @param {boolean} paints
 * @returns {number} Its ticket.
 */
export function start(number, job, paints) {
  helpers.get(number)?.want({ ticket: ++lastNumber, job, paints, slices: 0 });
  return lastNumber;
}

/** @param {number} ticket */
export function cancel(ticket) {
  for (const helper of helpers.values()) {
    if (helper.wanted?.ticket === ticket) helper.want(undefined);
  }
}
