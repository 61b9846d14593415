// Choosing the algorithms, the order of neighbours, and the quiz.

import { ALGORITHMS } from "../element/model/algorithms.js";
import { MOST_BOARDS } from "../element/model/settings.js";
import { capitalised, orderInWords } from "../element/model/words.js";
import { h } from "../element/view/dom.js";
import { byId, tell } from "./ui.js";

/** @type {(letters: string[]) => string[]} */
const orderings = (letters) =>
  letters.length < 2
    ? letters
    : letters.flatMap((first) => orderings(letters.filter((other) => other !== first)).map((rest) => first + rest));

/** @param {import("./playground.js").Playground} playground */
export function setUpSearchPanel(playground) {
  const { element, lab } = playground;
  const boxes = Object.keys(ALGORITHMS).map((value) =>
    h("input", { type: "checkbox", value, onchange: () => toggle(value) }),
  );
  byId("algorithms", HTMLElement).append(...boxes.map((box) => h("label", {}, box, ALGORITHMS[box.value].name)));

  const order = byId("order", HTMLSelectElement);
  for (const value of orderings([..."URDL"])) {
    order.append(h("option", { value }, capitalised(orderInWords(value))));
  }
  order.addEventListener("change", () => element.setAttribute("order", order.value));
  const predict = byId("predict", HTMLInputElement);
  predict.addEventListener("change", () => {
    lab.player.pause();
    element.setAttribute("mode", predict.checked ? "predict" : "edit");
  });

  /** @param {string} algorithm */
  function toggle(algorithm) {
    // A link may name an algorithm that has no box to untick.
    const algorithms = lab.settings.algorithms.filter((name) => Object.hasOwn(ALGORITHMS, name));
    const chosen = algorithms.includes(algorithm)
      ? algorithms.filter((other) => other !== algorithm)
      : [...algorithms, algorithm];
    if (chosen.length > MOST_BOARDS) tell("Four is the most that fit. Untick one first.");
    else if (chosen.length === 0) tell("Tick another algorithm first: one must stay.");
    else element.setAttribute("algorithm", chosen.join(" "));
    update();
  }

  function update() {
    for (const box of boxes) box.checked = lab.settings.algorithms.includes(box.value);
    order.value = (lab.settings.order ?? "URDL").toUpperCase();
    predict.checked = lab.settings.mode === "predict";
  }
  playground.onSettings(update);
  update();
}
