// Draws the texts that the game's font lacks a letter for, with the browser's own fonts.

const LINE_HEIGHT = 1.2;
/** Tall letters reach this many ems beyond their lines. */
const MARGIN = 0.15;

/**
 * @param {number} size
 * @param {number} width
 * @param {number} height
 */
function pen(size, width, height) {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("there is no 2D canvas");
  const font = `bold ${size}px Nunito, system-ui, sans-serif`;
  return Object.assign(context, { font, fillStyle: "white", textAlign: "center", textBaseline: "middle" });
}

/**
 * @param {string} text
 * @returns {Float32Array} Its width and height, in ems.
 */
export function measure(text) {
  const [lines, context] = [text.split("\n"), pen(100, 1, 1)];
  const widest = Math.max(...lines.map((line) => context.measureText(line).width));
  return Float32Array.of(widest / 100 + MARGIN, lines.length * LINE_HEIGHT + MARGIN);
}

/**
 * @param {string} text
 * @param {number} width
 * @param {number} height
 * @returns {Uint8Array}
 */
export function draw(text, width, height) {
  const lines = text.split("\n");
  const size = height / (lines.length * LINE_HEIGHT + MARGIN);
  const context = pen(size, width, height);
  lines.forEach((line, index) =>
    context.fillText(line, width / 2, size * (MARGIN + LINE_HEIGHT * (index + 0.5)), width),
  );
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
