// The address's parameters as the game's flags, and what a reload must remember.

/**
 * @typedef {object} Visit
 * @property {boolean} [playing] Whether a game is on the board; unset until one has been.
 * @property {boolean} [restarted] The page reloaded itself after a failure.
 * @property {[string, string][]} [unsaved] The files that storage refused.
 */

/** Added to links by other sites. */
const TRACKERS = /^(utm_\w+|fbclid|gclid|msclkid|igshid|mc_[ce]id)$/;
/** They choose the first screen, which a reload must not do again. */
const OPENERS = new Set(["mode", "position", "first", "record", "continue"]);

export const parameters = new URLSearchParams(location.search);
export const isKiosk = parameters.has("kiosk");

/** @returns {Visit} */
export function visit() {
  return history.state ?? {};
}

/** @param {Visit} change */
export function remember(change) {
  history.replaceState({ ...visit(), ...change }, "");
}

/** @returns {string[]} */
export function flags() {
  const playing = isKiosk ? undefined : visit().playing;
  const kept = [...parameters].filter(
    ([name]) => !TRACKERS.test(name) && (playing === undefined || !OPENERS.has(name)),
  );
  const given = kept.map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
  return playing ? [...given, "--continue"] : given;
}
