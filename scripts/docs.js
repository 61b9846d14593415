// Builds the Markdown in docs/ into the site, each page in the frame that www/docs/index.html gives.
//
// - A `maze` fence becomes a live figure. Attributes may follow the word, and `answer="..."` is for the tests.
// - An `html live` fence is shown, and then put in the page.
// - Links are written to work on GitHub. Those into www/ lead to the site's pages.
// - The README's table of pages gives the menu's order, and what each page covers. Failing that, its first sentence does.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import highlighter from "highlight.js";
import { Marked, Renderer } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";
import { filesIn, root } from "./shell.js";

/** @typedef {{ path: string, title: string, lead: string, html: string, sections: { id: string, text: string }[] }} Page */

const INDEX = "docs/index.html";
/** @type {Record<string, string>} */
const GRAMMARS = { console: "shell", text: "plaintext", "": "plaintext" };

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {string} source From the project's root. Gives its place in the site, if it has one. */
function publishedAs(source) {
  if (source === "README.md") return INDEX;
  if (source === "CHANGELOG.md") return "docs/changelog.html";
  return /^(docs|www)\//.test(source) ? source.replace(/^www\//, "").replace(/\.md$/, ".html") : null;
}

/** @type {(from: string, to: string) => string} */
const between = (from, to) => posix.relative(posix.dirname(from), to);

/** @param {import("marked").Tokens.Code} fence */
function renderFence({ text, lang = "" }) {
  const [, language, rest] = /^(\S*)\s*(.*)$/.exec(lang) ?? [];
  if (language === "maze") {
    const attributes = rest.replace(/\banswer=("[^"]*"|\S+)/, "").trim();
    const answer = escaped(/\banswer="?((?<=")[^"]*|\S+)/.exec(rest)?.[1] ?? "");
    const code = escaped(`${attributes}\n${text}`.replace(/^\n/, ""));
    return `<div class="figure" data-answer="${answer}"><pre><code class="language-maze">${code}</code></pre></div>\n`;
  }
  const grammar = GRAMMARS[language] ?? language;
  const code = highlighter.getLanguage(grammar)
    ? highlighter.highlight(text, { language: grammar }).value
    : escaped(text);
  const file = /\bfile=(\S+)/.exec(rest)?.[1];
  const block = `<div class="code">${file ? `<p>${escaped(file)}</p>` : ""}<pre tabindex="0"><code>${code}</code></pre></div>\n`;
  return rest === "live" ? `${block}<div class="figure">${text.replace(/<script.*?<\/script>/gs, "")}</div>\n` : block;
}

/** @param {string} source @returns {Page} */
function readPage(source) {
  const path = publishedAs(source) ?? source;
  /** @param {string} href Null for a file that is only in the repository. */
  const moved = (href) => {
    if (/^(\w+:|#)/.test(href)) return href;
    const [, file, rest] = /^([^#?]*)(.*)$/.exec(href) ?? [];
    const target = publishedAs(posix.join(posix.dirname(source), file));
    return target && between(path, target) + (target === INDEX ? "" : rest);
  };
  const marked = new Marked(gfmHeadingId(), {
    renderer: {
      code: renderFence,
      link(token) {
        const href = moved(token.href);
        return href ? Renderer.prototype.link.call(this, { ...token, href }) : this.parser.parseInline(token.tokens);
      },
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
    },
  });
  const html = marked.parse(readFileSync(join(root, source), "utf8"), { async: false });
  const headings = getHeadingList();
  const opening = /<p>(.*?)<\/p>/s.exec(html)?.[1].replace(/<[^>]*>/g, "") ?? "";
  const lead = /^.*?[.?](?=\s|$)/s.exec(opening)?.[0] ?? opening.replace(/:$/, ".");
  return { path, html, lead, title: headings[0].text, sections: headings.filter(({ level }) => level === 2) };
}

/** @typedef {[heading: string, pages: Page[]][]} Contents */

/** @type {(contents: Contents, current: Page) => string} */
function menuOf(contents, current) {
  const sections = current.sections.map(({ id, text }) => `<li><a href="#${id}">${text}</a></li>`).join("");
  const item = (/** @type {Page} */ { path, title }) =>
    path === current.path
      ? `<li><a href="#" aria-current="page">${title}</a>${sections && `<ul>${sections}</ul>`}</li>`
      : `<li><a href="${between(current.path, path)}">${title}</a></li>`;
  return contents.map(([heading, pages]) => `<p>${heading}</p><ul>${pages.map(item).join("")}</ul>`).join("\n");
}

/** @param {Contents} contents @returns {Page} */
function indexOf(contents) {
  const card = (/** @type {Page} */ { path, title, lead }) =>
    `<li><a href="${between(INDEX, path)}">${title}</a><p>${lead}</p></li>`;
  const lists = contents.map(
    ([heading, pages]) => `<h2>${heading}</h2><ul class="cards">${pages.map(card).join("")}</ul>`,
  );
  const lead = "The guides each take one task from start to end. The reference is for looking things up.";
  return { path: INDEX, title: "Docs", lead, html: `<h1>Docs</h1><p>${lead}</p>${lists.join("\n")}`, sections: [] };
}

/** @param {string} site Its pages are built already. */
export function buildDocs(site) {
  const files = filesIn("docs").map((path) => path.replaceAll(sep, "/"));
  for (const file of files.filter((path) => !path.endsWith(".md"))) cpSync(join(root, file), join(site, file));

  const readme = readFileSync(join(root, "README.md"), "utf8");
  const rank = (/** @type {string} */ source) => readme.lastIndexOf(`(${source})`) + 1 || readme.length;
  const sources = files.filter((path) => path.endsWith(".md")).sort((one, other) => rank(one) - rank(other));
  const pages = [...sources, "CHANGELOG.md"].map((source) => {
    const [page, covers] = [readPage(source), /^ *\| *([^|]+?) *\|/.exec(readme.split(`(${source})`).at(-1) ?? "")];
    return covers ? { ...page, lead: new Marked().parseInline(covers[1], { async: false }) } : page;
  });
  const isGuide = (/** @type {Page} */ { path }) => path.startsWith("docs/guides/");
  /** @type {Contents} */
  const contents = [
    ["Guides", pages.filter(isGuide)],
    ["Reference", pages.filter((page) => !isGuide(page))],
  ];

  const frame = readFileSync(join(site, INDEX), "utf8");
  for (const page of [...pages, indexOf(contents)]) {
    const html = frame
      .replace(/(?<= (?:href|src)=")[^"#]+/g, (href) => between(page.path, posix.join("docs", href)))
      .replace(/(?<=<title>)Docs/, () => page.title.replace(/<[^>]*>/g, ""))
      .replace("<!-- menu -->", () => menuOf(contents, page))
      .replace("<!-- page -->", () => page.html);
    mkdirSync(dirname(join(site, page.path)), { recursive: true });
    writeFileSync(join(site, page.path), html);
  }
}
