// The real queue or stack, as a list. Both of its ends always show, with a count of what there is no room for between.
// The count is a button, which opens the list over the board.

import { hasShape, isEnd } from "../board/pieces.js";
import { coordinatesOf, pieceInWords } from "../core/words.js";
import "../messages/en/inspector.js";
import { h, set, setText } from "./dom.js";
import { badgeElement, badgesOf } from "./holding.js";

/** @typedef {import("../core/search.js").Search} Search */

/** Closed, and open. */
const MOST_AT_AN_END = [20, 500];
const MOST_KEYS_AN_ENTRY = 4;

/**
 * How many entries to show at the front and at the back, so that they and the count fill no more than the lines.
 * @param {number[]} widths Of each entry, with the gap after it.
 * @param {number} countWidth
 * @param {boolean} isWhole Whether these are all the entries. If not, those missing belong in the middle.
 * @param {{ width: number, lines: number }} room
 * @param {number} fresh How many at the back were just added. They come before a second entry at the front.
 */
export function endsThatFit(widths, countWidth, isWhole, { width, lines }, fresh) {
  const fits = (/** @type {number[]} */ shown) => {
    let [line, used] = [1, 0];
    for (const own of shown) [line, used] = used && used + own > width ? [line + 1, own] : [line, used + own];
    return line <= lines;
  };
  if (isWhole && (widths.length < 3 || fits(widths))) return [widths.length, 0];
  for (let shown = widths.length - Number(isWhole); ; shown--) {
    const back = Math.max(shown >> 1, Math.min(fresh, shown - 1, isWhole ? shown : widths.length / 2));
    const front = shown - back;
    if (shown <= 2 || fits([...widths.slice(0, front), countWidth, ...widths.slice(-back)])) return [front, back];
  }
}

/** @param {import("../core/session.js").Session} session */
export function createEntries(session) {
  const { say, cursor } = session;
  const element = h("ol", { class: "entries", part: "frontier", onpointerleave: () => cursor.point(-1) });
  let isOpen = false;
  // One button serves every step, or a press on it would be lost while the search plays.
  const toggle = h("button", { type: "button", onclick: () => setOpen(!isOpen) });
  const count = h("li", { class: "between" }, toggle);

  /** @param {boolean} opens */
  function setOpen(opens) {
    isOpen = opens;
    session.redraw(true);
    toggle.focus();
  }
  /** @type {unknown[]} */
  let built = [];

  /** @type {(search: Search, entry: import("../pkg/mazelab.js").FrontierEntry) => HTMLElement} */
  function itemFor({ descriptor, hasStates }, { cell, cost, priority, held, isNew }) {
    const { summary, maze } = session;
    const piece = maze?.piece(cell);
    const name = piece && hasShape(piece) && !isEnd(piece) && !hasStates ? pieceInWords(piece) : [];
    const number = descriptor?.rank ? Math.round(priority * 100) / 100 : descriptor?.frontier === "deque" ? cost : [];
    const extra = say("sentences", ...[name, number].flat());
    const badges = hasStates ? badgesOf(held, summary, say, MOST_KEYS_AN_ENTRY).map(badgeElement) : [];
    const item = h("li", { "data-cell": cell, onpointerenter: () => cursor.point(cell) });
    if (isNew) set(item, { class: "new", title: say("inspector.new") });
    if (held.isBackward) set(item, { class: `${item.className} backward`, title: say("legend.backward") });
    item.append(
      summary ? coordinatesOf(cell, summary, session.settings.origin).join(",") : "",
      ...badges,
      extra && h("b", {}, extra),
    );
    return item;
  }

  /** @type {(before: HTMLElement[], after: HTMLElement[]) => void} Puts entries on each side of the button. */
  function show(before, after) {
    for (const child of [...element.children]) if (child !== count) child.remove();
    if (!count.parentNode) element.append(count);
    count.before(...before);
    count.after(...after);
  }

  /** @type {(search: Search, size: number) => void} */
  function build(search, size) {
    const { run } = search;
    const most = MOST_AT_AN_END[Number(isOpen)];
    const [step, isWhole] = [session.player.step, size <= 2 * most];
    const listed = isWhole
      ? run.frontier(step, 0, size)
      : [0, size - most].flatMap((first) => run.frontier(step, first, most));
    const items = listed.map((entry) => itemFor(search, entry));
    setText(toggle, say(isOpen ? "inspector.fewer" : "inspector.more", size));
    set(toggle, { "aria-expanded": isOpen });
    element.className = isOpen ? "entries open" : "entries";
    if (isOpen && !isWhole)
      items.splice(most, 0, h("li", { class: "between" }, say("inspector.more", size - 2 * most)));
    show(items, []);
    if (isOpen) return;
    // Offsets ignore a slide's scaling, but are rounded, so each is given a pixel more.
    const gap = Number.parseFloat(getComputedStyle(element).columnGap) || 0;
    const [countWidth, ...widths] = [count, ...items].map(({ offsetWidth }) => offsetWidth + 1 + gap);
    const lines = Math.max(1, Math.floor((element.clientHeight + gap + 1) / (count.offsetHeight + gap)));
    const fresh = listed.length - 1 - listed.findLastIndex(({ isNew }) => !isNew);
    const [front, back] = endsThatFit(widths, countWidth, isWhole, { width: element.clientWidth + gap, lines }, fresh);
    setText(toggle, say("inspector.more", size - front - back));
    if (back) show(items.slice(0, front), items.slice(-back));
    else count.remove();
    // Two ends that are too wide even by themselves share the line.
    element.classList.toggle("tight", lines === 1);
  }

  return {
    element,
    /** @type {(search: Search | undefined, moment: ReturnType<Search["at"]> | undefined) => void} */
    update(search, moment) {
      const wanted = [
        moment,
        isOpen,
        session.settings.origin,
        ...(isOpen ? [] : [element.clientWidth, element.clientHeight]),
      ];
      if (wanted.some((part, at) => part !== built[at])) {
        if (moment && search) build(search, moment.frontier);
        else element.replaceChildren();
      }
      built = wanted;
      for (const entry of element.children)
        entry.classList.toggle("lit", entry.getAttribute("data-cell") === `${cursor.pointed}`);
    },
  };
}
