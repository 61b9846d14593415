// A student's ID in the one form that decides their mazes, however it was typed.

export const LONGEST_ID = 63;

const isDigit = (/** @type {number} */ point) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** @param {string} digit Of any script. Unicode keeps each script's ten in a row, from zero. */
function asciiDigit(digit) {
  let before = 0;
  while (isDigit(Number(digit.codePointAt(0)) - before - 1)) before++;
  return `${before % 10}`;
}

/** @param {string} typed */
export const normalId = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/[\s\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[•‧・]/g, "·")
    // Lower case first, so that ẞ and ß both end as SS.
    .toLowerCase()
    .toUpperCase()
    // Turkish has a dotted capital.
    .replaceAll("I\u0307", "I")
    .normalize("NFKC");
