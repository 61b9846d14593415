// The homework that has been set or marked in this browser.

import { readLink } from "./assignment.js";
import { storage } from "./storage.js";

/** @typedef {import("./assignment.js").Assignment} Assignment */

/** Latest first. */
export const ownLinks = () => storage.get("set").split(" ").filter(Boolean);

/** @type {(assignment: Assignment) => Assignment} A link may have been sent before its title was changed. */
export const withOwnTitle = (assignment) => ({
  ...assignment,
  title: storage.get(`${assignment.link}/title`) || assignment.title,
});

/** A newer mazelab's link stays stored, for that mazelab to list. */
export const ownAssignments = () =>
  ownLinks().flatMap((link) => {
    try {
      return withOwnTitle(readLink(link));
    } catch {
      return [];
    }
  });

/** @param {Assignment} assignment */
export function keep({ link, title }) {
  storage.set("set", [...new Set([link, ...ownLinks()])].join(" "));
  storage.set(`${link}/title`, title);
}

/** @param {Assignment} assignment A student who shares the browser keeps their picks. */
export function forget({ link }) {
  for (const part of ["title", "codes", "roster"]) storage.set(`${link}/${part}`, "");
  const others = ownLinks().filter((it) => it !== link);
  storage.set("set", others.join(" "));
}
