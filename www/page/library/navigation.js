// The address and the browser's history. Each history entry remembers what was open in it, for Back and for a reload.

import { toFault } from "../../core/fault.js";
import { decodeLink, isLink } from "../../library/link.js";
import { placeOf, resume } from "../../library/places.js";
import { problemInAddress } from "../../problems/catalogue.js";
import { firstExample } from "../examples.js";
import { tell, warn } from "../message.js";
import { showExample } from "../problem-picker.js";
import { say } from "../ui.js";
import { isWelcoming, showScreen } from "../welcome.js";

/** @param {import("../playground.js").Playground} playground */
export async function startNavigation({ workspace, library }) {
  /** @type {import("../../library/document.js").OpenDocument | null} What the link in the address opened. */
  let linked = null;
  let arrivals = Promise.resolve();
  /** While one is under way, the workspace still shows the history entry that is being left. */
  let underWay = 0;

  /** @type {string | undefined} The document that this history entry is for. */
  let entered;

  function remember() {
    if (underWay || workspace.reading.isPending) return;
    // The first screen is not a place: a reload makes it anew, or opens work that has been saved since.
    const place = isWelcoming() ? {} : placeOf(workspace);
    const [left, here] = [entered, location.pathname + location.search];
    entered = isWelcoming() ? undefined : workspace.typed.record.id;
    if (left && left !== entered) return history.pushState(place, "", here);
    // Once the maze is changed the link no longer describes it, and a reload must bring back the changes.
    const isStale = isLink(location.hash) && (workspace.typed !== linked || Boolean(place.version));
    // Safari limits how often this may be called.
    if (isStale || JSON.stringify(place) !== JSON.stringify(history.state)) {
      history.replaceState(place, "", isStale ? here : location.href);
    }
  }

  /**
   * @param {import("../../library/types.js").Place | null} place
   * @param {string} fragment
   * @param {boolean} isFirst A link then opens over the visitor's own work, so that its message can lead back.
   */
  async function arrive(place, fragment, isFirst) {
    const refuse = (/** @type {unknown} */ error) => say("link.refused", say(toFault(error)));
    let problem = "";
    const isNewLink = isLink(fragment) && !place?.work;
    let work;
    try {
      if (isNewLink) work = await decodeLink(fragment);
    } catch (error) {
      problem = refuse(error);
    }
    let isNewcomer = false;
    if (isFirst || (place && !isNewLink)) {
      const [error] = await resume(workspace, place ?? {}, () => {
        isNewcomer = true;
        return firstExample();
      });
      const cause = error ? say(toFault(error)) : isFirst && library.unreadable.length > 0 && say("work.damaged");
      if (cause) problem ||= say("saving.unopened", cause);
    }
    const own = workspace.shown;
    linked = place?.work ? workspace.shown : null;
    try {
      if (work) workspace.showWork(work);
      if (work) linked = workspace.shown;
      if (work && own.version) tell(say("link.opened"), { label: say("link.back"), run: () => workspace.show(own) });
    } catch (error) {
      problem = refuse(error);
    }
    const named = problemInAddress();
    if (named) history.replaceState(null, "", location.pathname + location.search);
    if (named && !named.reference) showExample(workspace, named);
    showScreen(isNewcomer && !work && !named && workspace.typed === workspace.shown ? "welcome" : "working");
    if (problem) warn(problem);
  }

  /** @param {boolean} isFirst */
  function follow(isFirst) {
    const [place, fragment] = [history.state, location.hash];
    underWay++;
    entered = undefined;
    const arrival = arrivals.then(() => arrive(place, fragment, isFirst));
    arrivals = arrival.catch(() => {});
    return arrival.finally(() => underWay--).then(remember);
  }

  workspace.addEventListener("change", remember);
  // Unlike "hashchange", this also comes when the link that is open is followed again.
  addEventListener("popstate", () => follow(false));
  await follow(true);
}
