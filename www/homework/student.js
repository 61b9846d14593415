// The student's views: their ID, then one question at a time, then the code to hand in.

import { nameOf } from "../core/search.js";
import { h, set, setText } from "../view/dom.js";
import { letterOf, questionsFor } from "./assignment.js";
import { writeCode } from "./code.js";
import { figure, legend, placeIn, rule } from "./figure.js";
import { LONGEST_ID, normalId } from "./id.js";
import { ownLinks, withOwnTitle } from "./own.js";
import { button, card, copyLine, describe, form, go, hint, say, titleOf } from "./page.js";
import { worksheet } from "./sheets.js";
import { storage } from "./storage.js";

/** @typedef {import("./assignment.js").Assignment} Assignment */
/** @typedef {import("./page.js").View} View */

/** @type {(assignment: Assignment) => View} */
export function idView(assignment) {
  const { link } = assignment;
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", dir: "auto" };
  const input = h("input", { type: "text", value: storage.get(`${link}/id`), ...plain });
  const error = h("p", { class: "bad", role: "alert" });
  const submit = () => {
    const id = normalId(input.value);
    if (!id) return setText(error, say("homework.noId"));
    if ([...id].length > LONGEST_ID) return setText(error, say("homework.longId", LONGEST_ID));
    storage.set(`${link}/id`, id);
    go(assignment, { id });
  };
  const field = h("label", {}, say("homework.idLabel"), input);
  const start = h("button", { class: "primary" }, say("homework.start"));
  const mark = button("homework.markOwn", () => go(withOwnTitle(assignment), { isTeacher: true }));
  return {
    nodes: [
      h("h1", {}, titleOf(assignment)),
      h("p", { class: "lead" }, describe(assignment)),
      h("div", { class: "card narrow" }, form(submit, field, hint("homework.idAbout"), error, start)),
      ownLinks().includes(link) ? h("p", { class: "line" }, say("homework.own"), mark) : "",
      hint("homework.practice"),
    ],
  };
}

/** @type {(assignment: Assignment, id: string, index?: number) => View} */
export function studentView(assignment, id, first) {
  const { link, tag, count } = assignment;
  const questions = questionsFor(assignment, id);
  const keyOf = (/** @type {number} */ index) => `${link}/picks/${id}/${index + 1}`;
  const picks = () =>
    questions.map(({ choices }, index) => choices.findIndex((_, at) => storage.get(keyOf(index)) === `${at + 1}`) + 1);
  const steps = [...questions.keys(), count].map((index) => {
    const label = index < count ? `${index + 1}` : say("homework.handIn");
    return h("button", { type: "button", onclick: () => show(index) }, label);
  });
  const stage = h("div");
  let updateStage = () => {};

  // The second half of a double tap lands on the next question, and would answer it or pass over it.
  let hasTurned = false;
  const ignoreRepeat = (/** @type {MouseEvent} */ event) => {
    hasTurned &&= event.detail > 1;
    if (!hasTurned) return;
    event.preventDefault();
    event.stopPropagation();
  };
  stage.addEventListener("click", ignoreRepeat, true);

  function refresh() {
    for (const [index, pick] of picks().entries()) {
      const label = say(pick ? "homework.stepAnswered" : "homework.stepOpen", index + 1);
      set(steps[index], { "aria-label": label, "data-answered": pick > 0 });
    }
    updateStage();
  }

  /** @param {number} index */
  function ask(index) {
    const question = questions[index];
    const onPick = (/** @type {number} */ choice) => {
      storage.set(keyOf(index), `${choice}`);
      refresh();
    };
    const radios = question.choices.map(({ cell }, at) => {
      const label = say("homework.choice", letterOf(at + 1), placeIn(question, cell));
      return h("input", { type: "radio", name: "pick", "aria-label": label, onchange: () => onPick(at + 1) });
    });
    const board = h("div", { class: "board" });
    updateStage = () => {
      const pick = picks()[index];
      for (const [at, radio] of radios.entries()) radio.checked = at + 1 === pick;
      board.replaceChildren(figure(question, { pick, onPick }));
    };
    const title = say("homework.question", index + 1, nameOf(question.algorithm));
    const letters = radios.map((radio, at) => h("label", {}, radio, letterOf(at + 1)));
    const back = button("homework.back", () => show(index - 1));
    back.disabled = index === 0;
    const next = button("homework.next", () => show(index + 1), "primary");
    return h(
      "section",
      { class: "card question" },
      h("h2", {}, title),
      board,
      h("div", { class: "letters", role: "radiogroup", "aria-label": title }, ...letters),
      h("div", { class: "line turn" }, back, next),
      h("div", { class: "rules" }, rule(question.algorithm), hint("homework.conventions"), legend([question])),
    );
  }

  function handIn() {
    const [code, state] = [h("code", { id: "code", class: "copy" }), h("p")];
    updateStage = () => {
      const blank = picks().flatMap((pick, index) => (pick ? [] : index + 1));
      setText(code, writeCode({ tag, id, picks: picks() }));
      setText(state, blank.length ? say("homework.blank", blank.length, blank) : say("homework.allAnswered"));
      state.className = blank.length ? "bad" : "";
    };
    const about = h("p", {}, say("homework.codeAbout"));
    return card("homework.handIn", state, about, code, copyLine("homework.copyCode", code));
  }

  /** @param {number} index `count` is the code. */
  function show(index) {
    history.replaceState({ id, index }, "");
    hasTurned = true;
    for (const [at, step] of steps.entries()) set(step, { "aria-current": at === index && "step" });
    stage.replaceChildren(index < count ? ask(index) : handIn());
    refresh();
    const title = stage.querySelector("h2");
    if (!title?.isConnected) return;
    title.tabIndex = -1;
    title.focus({ preventScroll: true });
    // On a short screen the question comes first, and its buttons if they fit.
    for (const part of [stage.querySelector(".turn"), title]) part?.scrollIntoView({ block: "nearest" });
  }

  // A new tab goes on from the first question that has no answer.
  show(first ?? [...picks(), 0].indexOf(0));
  const change = button("homework.changeId", () => go(assignment, {}), "quiet");
  const who = h("span", { class: "who" }, say("homework.who", id));
  return {
    nodes: [
      h("div", { class: "line title" }, h("h1", {}, titleOf(assignment)), who, change),
      h("nav", { class: "line steps", "aria-label": say("homework.countLabel") }, ...steps),
      stage,
      hint("homework.practice"),
    ],
    refresh,
    sheets: () => [worksheet(assignment, id)],
  };
}
