// The Share dialog.

import { costInWords } from "../../core/words.js";
import "../../messages/en/challenge.js";
import { encodeLink } from "../../library/link.js";
import { workOf } from "../../library/places.js";
import { byId, downloadText, onClick, say, setUpCopy, setUpDialog } from "../ui.js";

/** Discord cuts a message here. */
const LONG_LINK = 2000;
/** Firefox opens no address past 1 MiB. */
const LONGEST_LINK = 1_000_000;

/** @param {import("../playground.js").Playground} playground */
export function setUpShare(playground) {
  const { workspace, session } = playground;
  const [field, advice] = [byId("link", HTMLInputElement), byId("link-advice", HTMLElement)];
  const [copy, file] = [byId("copy-link", HTMLButtonElement), byId("share-file", HTMLButtonElement)];
  setUpDialog("share-dialog", async () => {
    workspace.readTyped();
    session.player.pause();
    [field.value, advice.textContent, copy.disabled] = ["", "", true];
    // A quiz is shared from its first question, and a drawing plays its search.
    const { hidesAnswer, showsSearch } = session.mode;
    const work = workOf(workspace, hidesAnswer ? 0 : showsSearch ? session.player.step : undefined);
    const { walk } = /** @type {import("../../core/modes/play.js").PlayMode} */ (session.modes.play);
    const won = session.settings.mode === "play" && walk?.isWon && walk;
    if (won) work.challenge = { case: work.case, cost: won.cost };
    const link = new URL(await encodeLink(work), location.href).href;
    const [isLong, isTooLong] = [link.length > LONG_LINK, link.length > LONGEST_LINK];
    [field.hidden, copy.hidden, copy.disabled, file.hidden] = [isTooLong, isTooLong, false, !isLong];
    copy.classList.toggle("primary", !isLong);
    field.value = isTooLong ? "" : link;
    field.select();
    const keys = [workspace.error && "link.boardOnly", isLong && (isTooLong ? "link.tooLong" : "link.long")];
    advice.textContent = keys.flatMap((key) => (key ? say(key, link.length) : [])).join("\n");
    if (won && !isTooLong) advice.prepend(`${say("challenge.link", costInWords(won, playground.summary))}\n`);
  });
  setUpCopy("copy-link", () => field.value);
  onClick("share-file", () => downloadText(workspace.name, playground.maze.judge_input()));
}
