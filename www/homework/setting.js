// The first view: a teacher sets homework, or goes back to mark some.

import { toFault } from "../core/fault.js";
import { nameOf } from "../core/search.js";
import { homework_offer, homework_questions } from "../pkg/mazelab.js";
import { h } from "../view/dom.js";
import { readLink, SEED_BITS, writeLink } from "./assignment.js";
import { figure, legend, rule } from "./figure.js";
import { forget, keep, ownAssignments, withOwnTitle } from "./own.js";
import { button, card, describe, form, go, hint, openDialog, say, titleField, titleOf } from "./page.js";

/** @typedef {import("./assignment.js").Assignment} Assignment */

const DEFAULTS = { algorithms: ["bfs", "dfs"], count: 6 };
const SAMPLE_SEED = 1;

/** @param {Assignment} assignment */
function openAsTeacher(assignment) {
  keep(assignment);
  go(assignment, { isTeacher: true });
}

/** @type {(algorithm: string | undefined, size: number) => Node[]} */
function sampleQuestion(algorithm, size) {
  if (!algorithm) return [hint("homework.noAlgorithm")];
  const [question] = homework_questions([algorithm], size, 1, SAMPLE_SEED, "");
  return [
    h("b", {}, say("homework.question", 1, nameOf(algorithm))),
    figure(question),
    legend([question]),
    rule(algorithm),
  ];
}

function newHomework() {
  const offer = homework_offer();
  const last = ownAssignments().at(0);
  const boxes = offer.algorithms.map((value) => h("input", { type: "checkbox", value }));
  for (const box of boxes) box.checked = (last ?? DEFAULTS).algorithms.includes(box.value);
  const size = h("select", {}, ...offer.sizes.map((value) => h("option", { value }, say("homework.size", value))));
  const counts = Array.from({ length: offer.mostQuestions }, (_, index) => h("option", {}, `${index + 1}`));
  const count = h("select", {}, ...counts);
  count.value = `${(last ?? DEFAULTS).count}`;
  if (last) size.value = `${last.size}`;
  const error = h("p", { class: "bad", role: "alert" });
  const title = titleField("");
  const ticked = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);

  const sample = h("div", { id: "sample" });
  let sampled = "";
  /** The sample is of the algorithm that was ticked last. */
  const showSample = (preferred = sampled) => {
    sampled = ticked().includes(preferred) ? preferred : ticked()[0];
    sample.replaceChildren(...sampleQuestion(sampled, Number(size.value)));
  };
  for (const box of boxes) box.addEventListener("change", () => showSample(box.value));
  size.addEventListener("change", () => showSample());
  showSample();

  const submit = () => {
    const algorithms = ticked();
    const seed = crypto.getRandomValues(new Uint32Array(1))[0] % 2 ** SEED_BITS;
    if (!algorithms.length) error.textContent = say("homework.noAlgorithm");
    else if (Number(count.value) < algorithms.length) error.textContent = say("homework.tooFew", algorithms.length);
    else {
      const link = writeLink({ algorithms, size: Number(size.value), count: Number(count.value), seed });
      openAsTeacher({ ...readLink(link), title: title.input.value.trim() });
    }
  };
  const fields = form(
    submit,
    title.label,
    h(
      "fieldset",
      { class: "line" },
      h("legend", {}, say("homework.algorithms")),
      ...boxes.map((box) => h("label", { class: "tick" }, box, say(nameOf(box.value)))),
    ),
    h(
      "div",
      { class: "line" },
      h("label", {}, say("homework.sizeLabel"), size),
      h("label", {}, say("homework.countLabel"), count),
    ),
    error,
    h("button", { class: "primary" }, say("homework.make")),
  );
  return { fields, sample };
}

/** @type {(assignment: Assignment, onDeleted: () => void) => void} */
function askToDelete(assignment, onDeleted) {
  const confirm = button("homework.delete", () => {
    dialog.close();
    forget(assignment);
    onDeleted();
  });
  confirm.classList.add("bad");
  const title = say("homework.deleteTitle", titleOf(assignment));
  const dialog = openDialog(title, h("p", {}, say("homework.deleteAbout")), h("div", { class: "line" }, confirm));
  dialog.classList.add("narrow");
}

function earlierHomework() {
  const list = h("ul", { class: "own" });
  /** @param {Assignment} assignment */
  function item(assignment) {
    const open = h("button", { type: "button", onclick: () => openAsTeacher(assignment) }, titleOf(assignment));
    const remove = button("homework.delete", () => askToDelete(assignment, refresh), "quiet");
    remove.ariaLabel = say("homework.deleteNamed", titleOf(assignment));
    return h("li", { class: "line" }, open, h("span", { class: "hint" }, describe(assignment)), remove);
  }
  const refresh = () => list.replaceChildren(...ownAssignments().map(item));
  refresh();
  const input = h("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  const error = h("p", { class: "bad", role: "alert" });
  const submit = () => {
    try {
      openAsTeacher(withOwnTitle(readLink(input.value)));
    } catch (thrown) {
      error.textContent = say(toFault(thrown));
    }
  };
  const field = h("label", {}, say("homework.linkLabel"), input);
  const opening = form(submit, field, error, h("button", {}, say("homework.open")));
  return { refresh, element: card("homework.earlier", list, opening) };
}

/** @returns {import("./page.js").View} */
export function settingView() {
  const [{ fields, sample }, earlier] = [newHomework(), earlierHomework()];
  const cards = [card("homework.set", fields), card("homework.sample", sample), earlier.element];
  return {
    nodes: [
      h("h1", {}, say("homework.title")),
      h("p", { class: "lead" }, say("homework.about")),
      h("div", { class: "columns setting" }, ...cards),
      hint("homework.practice"),
    ],
    refresh: earlier.refresh,
  };
}
