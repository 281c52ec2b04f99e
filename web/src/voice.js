// Reads sentences aloud with the browser's own voices.

import { voicesFound } from "./game.js";

/** A browser may list its voices only some time after the page has loaded. */
export function watchVoices() {
  if (!("speechSynthesis" in window)) return;
  const tell = () => voicesFound(speechSynthesis.getVoices().map((voice) => voice.lang));
  speechSynthesis.onvoiceschanged = tell;
  queueMicrotask(tell);
}

/**
 * @param {string} text An empty text only stops the voice.
 * @param {string} language
 * @param {number} volume From 0 to 1.
 */
export function speak(text, language, volume) {
  speechSynthesis.cancel();
  if (text) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language, volume }));
}
