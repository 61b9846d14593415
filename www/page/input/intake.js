// Mazes that arrive from outside: pasted anywhere, dropped, or picked as files. Each becomes a document of its own.

import { fault, toFault } from "../../core/fault.js";
import { readText } from "../../core/text.js";
import { isBackup } from "../../library/backup.js";
import "../../messages/en/input.js";
import { check_size, saved_text } from "../../pkg/mazelab.js";
import { setUpAsking } from "../asking/asking.js";
import { readIfLong } from "../jobs/run.js";
import { restoreBackup } from "../library/saving.js";
import { tell, warn } from "../message.js";
import { byId, onClick, say } from "../ui.js";
import { MOST_CHARACTERS_SHOWN } from "./text-box.js";
import { isProgram } from "./text-problem.js";

/** @param {File} file */
const nameOf = ({ name }) => name.replace(/(.)\.[^.]*$/, "$1");

/** @param {import("../playground.js").Playground} playground */
export function setUpIntake(playground) {
  const { workspace, library, view } = playground;
  workspace.reading.inBackground = readIfLong;
  /** Of the latest paste, drop or pick. The next one aborts it, so that a slow one never lands on a newer. */
  let arrival = new AbortController();
  const arrive = () => {
    arrival.abort();
    arrival = new AbortController();
    return arrival.signal;
  };
  const askIfUnclear = setUpAsking(playground);
  const closeDialogs = () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  };

  /**
   * Every text from outside comes through here. Returns whether it was read to the end, as a maze or not.
   * @param {string} text
   * @param {File} [file] That it was read from.
   */
  async function openText(text, file) {
    workspace.addText(text.replace(/^\ufeff/, ""), { name: file && nameOf(file) });
    if (!(await workspace.reading.whenDone())) return false;
    const { error } = workspace;
    const isStopped = error?.code === "cancelled";
    if (isStopped) tell(say("intake.stopped"));
    else if (isProgram(workspace)) tell(say("text.isCode"));
    else if ((await askIfUnclear(file)) || !error || error !== workspace.error) return true;
    else warn(say("intake.unread"));
    byId("text-problem", HTMLElement).scrollIntoView({ block: "nearest" });
    return !isStopped;
  }

  /**
   * @param {File} file
   * @param {AbortSignal} signal
   * @returns {Promise<"opened" | "passed" | "stopped">} A backup, or a picture whose dialog is cancelled, is passed.
   */
  async function openFile(file, signal) {
    if (isBackup(await readText(file.slice(0, 200)))) {
      const news = await restoreBackup(library, await readText(file));
      if (byId("library-dialog", HTMLDialogElement).open) byId("library-status", HTMLElement).textContent = news;
      else tell(news);
      return "passed";
    }
    check_size(file.size);
    const saved = /png|svg|html/.test(file.type) ? saved_text(new Uint8Array(await file.arrayBuffer())) : undefined;
    const text = saved ?? (file.type.startsWith("image/") ? null : await readText(file));
    if (signal.aborted) return "stopped";
    if (text?.trim() === "") throw fault("empty", "backup.empty");
    closeDialogs();
    if (text !== null) return (await openText(text, file)) ? "opened" : "stopped";
    const { openPicture } = await import("../picture/open.js");
    return (await openPicture(playground, file, { name: nameOf(file), arrive, signal })) ? "opened" : "passed";
  }

  /** @param {File[]} files */
  async function openFiles(files) {
    const [signal, problems] = [arrive(), /** @type {string[]} */ ([])];
    let opened = 0;
    for (const [index, file] of files.entries()) {
      try {
        const outcome = await openFile(file, signal);
        if (outcome === "stopped") {
          if (files.length > 1) warn([...problems, say("intake.notAll", index, files.length)].join("\n"));
          return;
        }
        if (outcome === "passed") continue;
        opened++;
        if (workspace.error && files.length > 1) problems.push(say("intake.refused", file.name, say(workspace.error)));
      } catch (error) {
        problems.push(say("intake.refused", file.name, say(toFault(error))));
      }
    }
    const slot = document.querySelector("dialog[open] .error");
    slot?.replaceChildren(problems.join("\n"));
    if (problems.length && slot) return;
    if (problems.length) warn(problems.join("\n"));
    else if (opened > 1) tell(say("intake.several", opened));
    if (opened && !workspace.error) view.focus();
  }

  /**
   * A field takes text as usual, unless that is a whole maze in place of the one in the text box.
   * @param {ClipboardEvent | DragEvent} event
   * @param {string} text
   */
  function isForField({ target, type }, text) {
    if (target instanceof HTMLInputElement) return !/^(checkbox|radio)$/.test(target.type);
    if (!(target instanceof HTMLTextAreaElement)) return false;
    if (target.id !== "text") return !target.readOnly;
    const { value, selectionStart, selectionEnd } = target;
    const kept = type === "paste" ? value.slice(0, selectionStart) + value.slice(selectionEnd) : value;
    return Boolean(kept.trim()) && text.length <= MOST_CHARACTERS_SHOWN;
  }

  /** @param {ClipboardEvent | DragEvent} event */
  function receive(event) {
    const transfer = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    const [text, files] = [transfer?.getData("text/plain") ?? "", [...(transfer?.files ?? [])]];
    // Spreadsheets put a picture of the cells beside their text, so text wins unless it only names the files.
    const lines = text.trim().split("\n", files.length + 1);
    const namesFiles = lines.length <= files.length && !lines.some((line) => line.includes("\t"));
    if (!namesFiles && (!text.trim() || isForField(event, text))) return;
    event.preventDefault();
    if (namesFiles) return openFiles(files);
    arrive();
    closeDialogs();
    openText(text);
  }

  document.addEventListener("paste", receive);
  document.addEventListener("drop", receive);
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  for (const type of ["dragleave", "drop"])
    document.addEventListener(type, () => document.body.classList.remove("dropping"));
  const picker = byId("file", HTMLInputElement);
  onClick("open-file", () => picker.click());
  picker.addEventListener("change", () => {
    openFiles([...(picker.files ?? [])]);
    picker.value = "";
  });
}
