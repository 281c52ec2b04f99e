// The address's parameters as the game's flags, and what a reload must remember.

/**
 * @typedef {object} Visit
 * @property {boolean} [playing] Whether a game is on the board; unset until one has been.
 * @property {boolean} [restarted] The page reloaded itself after a failure.
 * @property {[string, string][]} [unsaved] The files that storage refused.
 */

/** The values of a switch, such as `kiosk`. */
const ON = /^(|1|true|yes|on)$/i;
const OFF = /^(0|false|no|off)$/i;
/** They choose the first screen, which a reload must not do again. */
const OPENERS = new Set(["mode", "position", "first", "record", "continue"]);

export const parameters = new URLSearchParams(location.search);
export const isKiosk = ON.test(parameters.get("kiosk") ?? "off");

/** @returns {Visit} */
export function visit() {
  return history.state ?? {};
}

/** @param {Visit} change */
export function remember(change) {
  history.replaceState({ ...visit(), ...change }, "");
}

/**
 * @param {(name: string) => boolean | undefined} takesValue Has no answer for what hosts and other sites add.
 * @returns {string[]}
 */
export function flags(takesValue) {
  const playing = isKiosk ? undefined : visit().playing;
  const kept = [...parameters].filter(
    ([name]) => takesValue(name) !== undefined && (playing === undefined || !OPENERS.has(name)),
  );
  const given = kept.flatMap(([name, value]) => {
    if (!takesValue(name) && OFF.test(value)) return [];
    return !value || (!takesValue(name) && ON.test(value)) ? `--${name}` : `--${name}=${value}`;
  });
  return playing ? [...given, "--continue"] : given;
}
