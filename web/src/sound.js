// Lets sound start with the first tap, and stops it while the page is hidden.

/** Must come before the game makes its AudioContext, which it shows to nobody. */
export function watchSound() {
  if (!("AudioContext" in window)) return;
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      const follow = () => void (document.hidden ? this.suspend() : this.resume());
      // Browsers differ in which of these count as a gesture.
      for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
        addEventListener(type, follow, { capture: true });
      }
      document.addEventListener("visibilitychange", follow);
    }
  };
}
