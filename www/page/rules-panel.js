// The question, and the rules that the maze is played by. Rust lists the rules and their settings.
// Under a judge's problem, only what its input gives can be changed.

import { changeSetting, dropUnsuited } from "../core/questions.js";
import "../messages/en/problems.js";
import "../messages/en/rule-panel.js";
import { isDefined } from "../messages/index.js";
import { settings, switches } from "../pkg/mazelab.js";
import { h, menu, rebuilder, set } from "../view/dom.js";
import { boundProblem } from "./problem-picker.js";
import { attempt, byId, say } from "./ui.js";

/** @typedef {import("../pkg/mazelab.js").Summary} Summary */
/** @typedef {{ element: HTMLElement, show(summary: Summary): void }} Control */

/** @type {(summary: Summary, name: string) => string | undefined} Undefined at its default. */
const changeOf = ({ changes }, name) => changes.find(([changed]) => changed === name)?.[1];

/**
 * A menu for a setting with choices, and otherwise a field. An empty field is the default.
 * @param {string} name
 * @param {(name: string, value: string) => unknown} onChange
 * @returns {Control}
 */
function controlFor(name, onChange, words = `rule.${name}`) {
  const { choices = [], default: usual = "" } = settings().find((setting) => setting.name === name) ?? {};
  if (choices.length) {
    const { element, show } = menu(say(words), (value) => onChange(name, value));
    const textOf = (/** @type {string} */ value) => say(`${words}.${value}`);
    return { element, show: (summary) => show(changeOf(summary, name) ?? usual, choices, textOf) };
  }
  const isText = isDefined(`${words}.hint`);
  const element = h("input", isText ? { type: "text", spellcheck: "false" } : { type: "number", min: 0 });
  set(element, { "aria-label": say(words), placeholder: usual === "any" ? say("rule.any") : usual });
  element.addEventListener(
    "change",
    () => element.reportValidity() && onChange(name, element.value.replace(/\s/g, "") || usual),
  );
  const show = (/** @type {Summary} */ summary) => {
    element.value = changeOf(summary, name) ?? (/^\d/.test(usual) ? usual : "");
  };
  return { element, show };
}

/** @param {import("./playground.js").Playground} playground */
export function setUpRulesPanel(playground) {
  const { session, workspace } = playground;
  const { editor } = playground.draw;
  const panel = byId("rule-panel", HTMLDetailsElement);
  /** @type {Control[]} */
  const controls = [];

  /** @param {string} name */
  function row(name) {
    const control = controlFor(name, (name, value) => attempt(element, () => changeSetting(session, name, value)));
    const hint = isDefined(`rule.${name}.hint`) ? [h("p", { class: "hint" }, say(`rule.${name}.hint`))] : [];
    const element = h(
      "div",
      {},
      h("label", { class: "grow" }, h("span", {}, say(`rule.${name}`)), control.element),
      ...hint,
    );
    controls.push(control);
    return element;
  }

  /** @param {import("../pkg/mazelab.js").SwitchInfo} rule */
  function switchFor({ name, settings, brush }) {
    const box = h("input", { type: "checkbox", value: name, "aria-describedby": `about-rule-${name}` });
    const rows = h("div", { class: "settings" }, ...settings.map(row));
    const line = h("p", { id: `about-rule-${name}`, class: "hint" }, say(`switch.${name}.line`));
    const element = h("div", { class: "rule" }, h("label", {}, box, say(`switch.${name}`)), line, rows);
    box.addEventListener("change", () => {
      const isOn = box.checked;
      attempt(element, () => {
        if (brush && isOn) editor.choose({ kind: brush });
        else if (brush) editor.offered.delete(brush);
        session.edit((maze) => maze.set_switch(name, isOn));
        dropUnsuited(session);
      }).finally(update);
    });
    const show = (/** @type {Summary} */ { switches }) => {
      box.checked = switches.includes(name) || Boolean(brush && editor.kinds.includes(brush));
      set(rows, { hidden: !box.checked });
    };
    controls.push({ element, show });
    return element;
  }

  const [moves, doors, win] = ["moves", "doors", "win"].map(row);
  panel.append(moves, doors, win, ...switches().map(switchFor));

  const question = controlFor("question", (name, value) => changeSetting(session, name, value), "ask");
  question.element.id = "question";
  byId("modes", HTMLElement).after(question.element);

  const parameters = h("div", { id: "parameter" });
  const rebuildParameters = rebuilder(parameters);
  panel.before(parameters);

  /** @param {import("../pkg/mazelab.js").ProblemParameter} parameter */
  function given({ rule, name }) {
    const input = h("input", { type: "number", min: 0, max: 2 ** 32 - 1, required: "", name: rule });
    const change = () => session.edit((maze) => maze.set_setting(rule, `${input.valueAsNumber}`));
    input.addEventListener("change", () => input.reportValidity() && attempt(input, change));
    const words = isDefined(`parameter.${rule}`) ? `parameter.${rule}` : `rule.${rule}`;
    return h("label", { class: "grow" }, h("span", {}, say("parameter.named", say(words), name)), input);
  }

  function update() {
    const { summary } = playground;
    const { hasDoors, needsStates } = summary;
    const problem = boundProblem(summary);
    for (const element of [panel, question.element]) set(element, { hidden: Boolean(problem) });
    set(parameters, { hidden: !problem?.parameters.length });
    rebuildParameters(problem?.id, () => problem?.parameters.map(given) ?? []);
    for (const input of parameters.querySelectorAll("input"))
      input.value = changeOf(summary, input.name) ?? settings().find(({ name }) => name === input.name)?.default ?? "";
    for (const control of [question, ...controls]) control.show(summary);
    set(doors, { hidden: !hasDoors && !changeOf(summary, "doors") });
    set(win, { hidden: summary.question !== "route" });
    // Such a maze has no switch of space, so the choice of cells could not be taken back.
    if (needsStates && session.settings.space === "cells") queueMicrotask(() => session.configure({ space: "states" }));
  }
  session.on("change", update);

  /** @type {unknown} */
  let shown;
  workspace.addEventListener("change", () => {
    if (workspace.shown === shown) return;
    shown = workspace.shown;
    editor.offered.clear();
    update();
  });
}
