// A problem's own texts, in the page's language where its file has that.

/** @typedef {import("../pkg/mazelab.js").ProblemInfo} ProblemInfo */

/** @type {(texts: Record<string, string>, language: string) => string} */
const inLanguage = (texts, language) =>
  texts[language.toLowerCase().split("-")[0]] || texts.en || Object.values(texts)[0] || "";

const pageLanguage = () => globalThis.document?.documentElement.lang ?? "en";

/** @param {ProblemInfo} problem */
export const titleOf = ({ title }, language = pageLanguage()) => inLanguage(title, language);

/** @param {ProblemInfo} problem */
export const statementOf = ({ statement }, language = pageLanguage()) => inLanguage(statement, language);
