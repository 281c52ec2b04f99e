// Lets sound start with the first tap, and stops it while the page is hidden.
//
// The game shows its AudioContext to nobody, so the class itself is replaced. That must happen
// before game.js is imported, which takes its own copy of the name.

if ("AudioContext" in window) {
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
