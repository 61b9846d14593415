// The dialog that asks how a text is to be read, over a preview. Nothing changes until it is accepted.

import { toFault } from "../../core/fault.js";
import { readText } from "../../core/text.js";
import { titleOf } from "../../problems/words.js";
import { h, rebuilder, set, setText } from "../../view/dom.js";
import { isLongText } from "../jobs/run.js";
import { Runner } from "../jobs/runner.js";
import { warn } from "../message.js";
import { offersAmong } from "../problem-picker.js";
import { attempt, say } from "../ui.js";
import { Answers } from "./answers.js";
import { encodingField, placeFields, symbolFields } from "./fields.js";
import { drawPreview, openCellAt } from "./preview.js";

const PREVIEW_SHARE_OF_WINDOW = 0.38;
const GAP_BETWEEN_READINGS = 30;

/**
 * @param {{ text: string, read: import("./answers.js").ReadOptions, file?: File }} subject
 * @param {import("../../view/view.js").View} view
 * @param {(text: string, read: import("./answers.js").ReadOptions, isRecognised: boolean) => void} accept
 */
export function openAsking({ text, read, file }, view, accept) {
  const runner = new Runner({ isLong: isLongText(text), label: "job.reading" });
  let answers = new Answers(text, runner);
  /** The readings that are under way, one after another, and whether an answer has changed since the last began. */
  let [turn, isStale] = [Promise.resolve(), false];
  /** @type {import("../../pkg/mazelab.js").MazeEditor | null} */
  let maze = null;
  /** @type {("start" | "goal")[]} */
  let missing = [];
  let [clicks, showPlaces] = [0, () => {}];

  const [encoding, symbols, numbers, offers] = [0, 1, 2, 3].map(() => h("div", { class: "part" }));
  const [title, prompt] = [h("h2", { id: "asking-title" }), h("p", { id: "asking-prompt", role: "status" })];
  const [previews, places] = [h("div", { class: "previews" }), h("div", { class: "places" })];
  const error = h("p", { class: "error", role: "alert" });
  const submit = h("button", { class: "primary", autofocus: "" }, say("asking.accept"));
  const cancel = h("button", { type: "button", onclick: () => dialog.close() }, say("asking.cancel"));
  const finish = (/** @type {import("./answers.js").ReadOptions} */ chosen) => {
    dialog.close();
    accept(answers.text, chosen, answers.isRecognised);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    // The answers may be newer than what is shown of them.
    inTurn(async () => {
      if (dialog.open && !submit.disabled) finish(answers.read);
    });
  };
  const onclose = () => {
    runner.stop();
    maze?.free();
    maze = null;
    dialog.remove();
  };
  const [regions, fill] = ["regions", "fill"].map((question) => {
    const onclick = () => finish({ ...answers.read, rules: Object.assign({}, answers.read.rules, { question }) });
    return h("button", { type: "button", onclick }, say(question === "fill" ? "asking.fill" : "asking.regions"));
  });
  const parts = [offers, title, encoding, symbols, numbers, prompt, previews, places, error];
  const form = h(
    "form",
    { onsubmit, novalidate: "" },
    ...parts,
    h("div", { class: "line end" }, regions, fill, cancel, submit),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { id: "asking-dialog", "aria-labelledby": "asking-title", onclose }, form);
  const rebuildPlaces = rebuilder(places);

  /** @param {() => Promise<void>} action If the reading is cancelled, or cannot be done, there is nothing to ask. */
  function inTurn(action) {
    turn = turn.then(action).catch((cause) => {
      dialog.close();
      if (toFault(cause).code !== "cancelled") warn(say(toFault(cause)));
    });
  }

  /** @param {string} text Builds what depends on it alone. */
  async function build(text) {
    submit.disabled = regions.hidden = fill.hidden = true;
    answers = await new Answers(text, runner).begin(read);
    const fitting = offersAmong(await runner.run("problemsFitting", text), titleOf, ({ id }) =>
      finish({ problem: id }),
    );
    symbols.replaceChildren(...symbolFields(answers, update));
    const buttons = fitting.map(({ label, run }) =>
      h("button", { type: "button", class: "primary", onclick: run }, label),
    );
    const line = h("div", { class: "line" }, ...buttons);
    offers.replaceChildren(...(buttons.length ? [h("h2", {}, say("asking.problems")), line] : []));
    await readAndShow();
  }

  function update() {
    if (!isStale) inTurn(readAndShow);
    isStale = true;
  }

  async function readAndShow() {
    isStale = false;
    const needsEncoding = answers.isMisdecoded;
    const reading = await answers.tryReading(answers.read);
    // An end that is outside the maze should not take the maze away.
    const found = reading.maze ?? (await answers.tryReading(answers.readWith({ ends: {} }))).maze;
    const summary = found?.summary();
    const lacking = summary?.cases === 1 && !needsEncoding ? await answers.missing() : [];
    /** @type {(typeof maze)[]} */
    const others = [];
    for (const other of answers.readings) {
      const read = answers.readWith({ swap: other.swap, ends: answers.endsUnder(other) });
      others.push(other === answers.chosen ? null : (await answers.tryReading(read)).maze);
    }
    // Where an answer has changed meanwhile, the next turn shows that.
    if (isStale || !dialog.open) found?.free();
    else {
      maze?.free();
      [maze, missing] = [found, lacking];
      show(reading, others);
    }
    for (const other of others) other?.free();
  }

  /**
   * @param {Awaited<ReturnType<Answers["tryReading"]>>} reading Under all the answers.
   * @param {(typeof maze)[]} others Under each reading that is not chosen.
   */
  function show(reading, others) {
    const [summary, needsEncoding] = [maze?.summary(), answers.isMisdecoded];
    answers.ends = Object.fromEntries(Object.entries(answers.ends).filter(([end]) => missing.some((it) => it === end)));
    const next = missing.find((end) => !answers.ends[end]);
    const inWall = summary?.notes.find(({ code }) => missing.some((end) => code === `no_${end}` && answers.ends[end]));

    const hasNumbers = answers.readings.some(({ counting }) => counting);
    const topic = needsEncoding
      ? "encoding"
      : answers.legend
        ? "symbols"
        : answers.mayBeSwapped && !hasNumbers
          ? "readings"
          : "ends";
    setText(title, say(`asking.title.${maze && topic === "ends" && !missing.length ? "ready" : topic}`));
    symbols.hidden = needsEncoding;
    const request = missing.length ? say(`asking.click.${next ?? "again"}`) : "";
    setText(prompt, needsEncoding ? say("asking.badBytes") : request);
    const objection = maze && reading.error ? "asking.outside" : (reading.error ?? inWall);
    setText(error, objection && !needsEncoding ? say(objection) : "");
    submit.disabled = !reading.maze || needsEncoding || Boolean(next);
    // A map with no goal may be meant for a question that needs none.
    regions.hidden = !reading.maze || !missing.includes("goal") || Boolean(answers.ends.goal);
    fill.hidden = regions.hidden || next === "start";

    numbers.replaceChildren(...(hasNumbers ? [h("p", {}, say("asking.numbers", ...answers.numbers))] : []));
    rebuildPlaces(`${missing} ${answers.text.length}`, () => {
      const fields = placeFields(answers, missing, update);
      showPlaces = fields.show;
      return fields.elements;
    });
    showPlaces();
    const focused = previews.contains(document.activeElement);
    previews.replaceChildren(
      ...(needsEncoding
        ? []
        : answers.readings.length > 1
          ? answers.readings.map((it, index) => readingCard(it, it === answers.chosen ? maze : others[index]))
          : preview(maze, 1)),
    );
    if (focused) /** @type {HTMLElement | null} */ (previews.querySelector(":checked"))?.focus();
  }

  /**
   * @param {typeof maze} shown
   * @param {number} count How many share the width.
   */
  function preview(shown, count) {
    if (!shown) return [];
    const width = form.clientWidth / count - (count > 1 ? GAP_BETWEEN_READINGS : 2);
    const height = (innerHeight * PREVIEW_SHARE_OF_WINDOW) / Math.ceil(answers.readings.length / 2);
    const canvas = drawPreview(shown, view.colours, { width, height });
    const { rows, cols } = shown.summary();
    set(canvas, { role: "img", "aria-label": say("asking.preview", rows, cols) });
    if (shown === maze && missing.length) {
      canvas.classList.add("picking");
      canvas.addEventListener("click", pick);
    }
    return [canvas];
  }

  /** @param {MouseEvent} event */
  function pick(event) {
    const place = maze && openCellAt(event, maze);
    if (!place) return setText(error, say("asking.wall.clicked"));
    const end = missing.find((it) => !answers.ends[it]) ?? missing[clicks++ % missing.length];
    answers.ends = { ...answers.ends, [end]: place };
    update();
    inTurn(async () => offerToAccept());
  }

  function offerToAccept() {
    if (!submit.disabled) submit.focus();
  }

  /**
   * @param {import("./answers.js").Reading} reading
   * @param {typeof maze} shown
   */
  function readingCard(reading, shown) {
    const [{ swap, counting }, isChosen] = [reading, reading === answers.chosen];
    const onchange = () => {
      answers.choose(reading);
      update();
    };
    const words = [
      answers.mayBeSwapped && say(swap ? "asking.onesAreFloor" : "asking.onesAreWalls"),
      counting && say(counting.isColumnFirst ? "asking.columnFirst" : "asking.rowFirst", counting.from),
    ].flatMap((line) => (line ? [h("span", {}, line)] : []));
    const radio = Object.assign(h("input", { type: "radio", name: "reading", onchange }), { checked: isChosen });
    const name = h("span", { class: "check" }, radio, h("span", { class: "words" }, ...words));
    return h("label", { class: "reading" }, name, ...preview(shown, 2));
  }

  if (file && answers.text.includes("\ufffd")) {
    const choose = (/** @type {string} */ name) =>
      attempt(dialog, async () => {
        const decoded = await readText(file, name);
        inTurn(() => build(decoded));
      });
    encoding.append(encodingField("utf-8", choose));
  }
  document.body.append(dialog);
  dialog.showModal();
  setText(title, say("job.reading"));
  inTurn(() => build(text).then(offerToAccept));
}
