// The palette. A page can override each entry as `--mazelab-NAME`.

/** Light, then dark. Blue against amber carries the search, which holds up under colour blindness. */
export const PALETTE = {
  background: ["#ffffff", "#141821"],
  panel: ["#f2f4f8", "#1e2431"],
  border: ["#d5dae4", "#343d50"],
  text: ["#1c2230", "#e9edf5"],
  muted: ["#566074", "#a3aec2"],
  accent: ["#1f5fd0", "#8ab8ff"],
  error: ["#b3261e", "#ff9a90"],
  floor: ["#fdfcf9", "#0e1118"],
  wall: ["#323a4e", "#7f879b"],
  grid: ["#8791a838", "#8791a82b"],
  terrain: ["#b3854a", "#86632f"],
  free: ["#a5dcae", "#1f5c3a"],
  ice: ["#b5ecf2", "#1c5566"],
  shine: ["#ffffff", "#6db4c4"],
  fire: ["#ee5a1f", "#ff7a3d"],
  early: ["#dfedfc", "#16294a"],
  late: ["#74aeec", "#1f62b0"],
  backward: ["#62c4a4", "#17745c"],
  repeat: ["#b78ae8", "#7a45b8"],
  frontier: ["#ffc233", "#ffc233"],
  thread: ["#8a5200", "#6e4200"],
  route: ["#cf1360", "#ff6fa8"],
  best: ["#00705a", "#4be3b5"],
  start: ["#0a7a55", "#0c8a60"],
  goal: ["#cf1360", "#d92470"],
  guard: ["#9c3412", "#c2491d"],
  a: ["#7038d8", "#8654e8"],
  b: ["#08718c", "#0b7f9c"],
  c: ["#b8430b", "#c54c10"],
  d: ["#44740c", "#4d8210"],
  e: ["#a21caf", "#b433c0"],
};

/** @typedef {Record<keyof typeof PALETTE, string>} Colours */

/**
 * @param {(name: string, variants: string[]) => string} pick
 * @returns {Colours}
 */
export const coloursBy = (pick) =>
  /** @type {Colours} */ (
    Object.fromEntries(Object.entries(PALETTE).map(([name, variants]) => [name, pick(name, variants)]))
  );

/** For SVG inside the shadow tree, which follows the theme by itself. */
export const LIVE_COLOURS = coloursBy((name) => `var(--${name})`);

export const LIGHT_COLOURS = coloursBy((_, [light]) => light);

/** @param {string} colour As `#rrggbb` or `#rrggbbaa`, which is how a board takes every colour. */
export const rgbOf = (colour) => Number.parseInt(colour.slice(1, 7), 16);

/** @type {(colour: string, alpha: string) => string} `alpha` is two hexadecimal digits. */
export const translucent = (colour, alpha) => colour.slice(0, 7) + alpha;

/**
 * The five letters of the palette, and for the rest hues that lie far from their neighbours in the alphabet.
 * @param {number} letter From 0.
 * @param {Colours} colours
 */
export function letterColour(letter, { a, b, c, d, e }) {
  const hue = Math.round(letter * 137.5) % 360;
  // Blue looks darker than yellow, and every one must carry white text and show on a dark floor.
  const lightness = Math.round(39 + 13 * Math.cos(((hue - 270) * Math.PI) / 180));
  return [a, b, c, d, e][letter] ?? `hsl(${hue} 65% ${lightness}%)`;
}
