// What screen readers find: unseen copies of the canvas's buttons and texts, and a live region.

import { canvas, live, spoken, stage } from "./elements.js";
import { fieldEdited, press, reveal } from "./game.js";

const ANNOUNCEMENTS_KEPT = 4;

/** @type {Map<bigint, HTMLElement>} */
const copies = new Map();

/**
 * @param {bigint} key
 * @param {"button" | "p"} tag
 * @param {string} text
 * @returns {HTMLElement}
 */
function copy(key, tag, text) {
  const element = copies.get(key) ?? spoken.appendChild(document.createElement(tag));
  copies.set(key, element);
  if (element.textContent !== text) element.textContent = text;
  return element;
}

/**
 * @param {bigint} key
 * @param {string} id
 * @param {string} label
 * @param {Int32Array} area Left, top, width and height, in the canvas's pixels.
 * @param {boolean} enabled
 * @param {boolean | undefined} on
 */
export function showButton(key, id, label, area, enabled, on) {
  const [left, top, width, height] = Array.from(area, (pixels) => `${pixels * pixelSize()}px`);
  const [, maxLength] = id.split("text-field-");
  if (maxLength)
    return void Object.assign(textField(key, label, Number(maxLength)).style, { left, top, width, height });
  const button = copy(key, "button", label);
  button.dataset.id = id;
  // The game has a focus of its own, which the keyboard moves.
  button.tabIndex = -1;
  button.onclick = () => press(key);
  button.onfocus = () => reveal(key);
  button.setAttribute("aria-disabled", String(!enabled));
  if (on !== undefined) button.setAttribute("aria-pressed", String(on));
  Object.assign(button.style, { left, top, width, height });
}

/**
 * The one copy that is seen, since only a real field calls up a phone's keyboard.
 * @param {bigint} key
 * @param {string} text
 * @param {number} maxLength
 * @returns {HTMLElement}
 */
function textField(key, text, maxLength) {
  const known = copies.get(key);
  if (known) return known;
  const field = spoken.appendChild(document.createElement("input"));
  Object.assign(field, { value: text, maxLength, autocapitalize: "words", autocomplete: "off", enterKeyHint: "done" });
  field.oninput = () => fieldEdited(field.value);
  field.onkeydown = (event) => {
    if (event.key !== "Escape") event.stopPropagation();
    const done = spoken.querySelector("[data-id=done]");
    if (event.key === "Enter" && !event.isComposing && done instanceof HTMLElement) done.click();
  };
  copies.set(key, field);
  field.focus();
  return field;
}

/** The size of one of the canvas's pixels, in CSS pixels. Measuring the canvas would lay the page out again for each button. */
function pixelSize() {
  return Number(canvas.style.getPropertyValue("--stretch") || 1) / devicePixelRatio;
}

/**
 * @param {bigint} key
 * @param {string} text
 */
export function showText(key, text) {
  copy(key, "p", text);
}

/** @param {bigint} key */
export function forget(key) {
  const element = copies.get(key);
  if (element === document.activeElement && !stage.inert) canvas.focus();
  element?.remove();
  copies.delete(key);
}

/** @param {BigUint64Array} keys The copies' keys, in the order of the screen. */
export function arrange(keys) {
  keys.forEach((key, place) => {
    const element = copies.get(key);
    if (element && spoken.children[place] !== element) spoken.insertBefore(element, spoken.children[place] ?? null);
  });
}

/** @param {string} text An empty text wipes what has been said. */
export function announce(text) {
  if (!text) return live.replaceChildren();
  live.appendChild(document.createElement("p")).textContent = text;
  if (live.childElementCount > ANNOUNCEMENTS_KEPT) live.firstElementChild?.remove();
}

/**
 * The game hears only the canvas, and a screen reader moves the browser's focus to the buttons.
 * @param {KeyboardEvent} event
 */
function passKeyOn(event) {
  // These keys press the button itself.
  if (event.key === "Enter" || event.key === " ") return;
  if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  // Enter must now press what the game has in focus. Keys that are only held belong to the reader's own commands.
  if (event.type === "keydown" && !/^(Shift|Control|Alt|Meta|CapsLock|Insert)/.test(event.key)) canvas.focus();
}

spoken.addEventListener("keydown", passKeyOn);
spoken.addEventListener("keyup", passKeyOn);
