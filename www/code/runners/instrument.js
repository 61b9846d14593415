// Adds calls of `$trace`, a Tracer, to a learner's JavaScript. Every line stays where it is.

import { parse } from "./syntax.js";

/** @typedef {any} Node One of acorn's. */

/**
 * @typedef {object} Scope
 * @property {string} frame The expression for the call that it is in.
 * @property {Set<string>} hoisted That call's parameters and `var`s.
 * @property {string[]} names Its `let`s and `const`s that are in sight.
 */

const TOP = "$trace.top";
/** These do nothing themselves, or are given their steps from inside. */
const UNSTEPPED = /^(Block|Empty|Try|While|DoWhile)Statement$|^(Function|Class|Import|Export\w+)Declaration$/;

/** @type {(node: Node) => Node[]} */
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string")
    .sort((a, b) => a.start - b.start || b.end - a.end);

/** @type {(pattern: Node) => Node[]} The variables and members that a pattern assigns to. */
function targetsOf(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier" || pattern.type === "MemberExpression") return [pattern];
  const parts = pattern.elements ?? pattern.properties ?? [pattern.value ?? pattern.left ?? pattern.argument];
  return parts.flatMap(targetsOf);
}

/** @type {(patterns: Node[]) => string[]} */
const namesIn = (patterns) => patterns.flatMap(targetsOf).flatMap(({ name }) => name ?? []);

/** @type {(node: Node) => boolean} Wrapping such an expression would end its short circuit. */
const isOptional = (node) => Boolean(node && (node.optional || isOptional(node.object ?? node.callee)));

/**
 * The expressions whose value a statement may change, and the globals that are assigned and never declared.
 * @param {Node} program
 */
function survey(program) {
  const [touched, assigned, declared] = [new Set(), new Set(), new Set()];
  (function visit(/** @type {Node} */ node) {
    const { type, callee, left, argument, operator } = node;
    const isWrite = /^(AssignmentExpression|UpdateExpression|For(In|Of)Statement)$/.test(type) || operator === "delete";
    for (const target of isWrite ? targetsOf(left ?? argument) : [])
      if (target.name) assigned.add(target.name);
      else touched.add(target.object);
    for (const name of namesIn([node.id, node.param, ...(node.params ?? [])])) declared.add(name);
    if (type === "CallExpression" && callee.object) {
      touched.add(callee.object);
      // Such as `Object.assign`, or a function of lodash.
      if (/^(Object|_)$/.test(callee.object.name) && node.arguments[0]?.name) touched.add(node.arguments[0]);
    }
    childrenOf(node).forEach(visit);
  })(program);
  return { touched, globals: [...assigned].filter((name) => !declared.has(name)) };
}

/** @param {string} source Throws if it does not parse. */
export function instrument(source) {
  /** @type {Node} */
  const program = parse(source);
  const { touched, globals } = survey(program);
  const textOf = (/** @type {Node} */ node) => source.slice(node.start, node.end);

  /** @type {(scope: Scope) => string} */
  function readers({ frame, hoisted, names }) {
    const own = [...new Set([...hoisted, ...names])].map((name) => `${name}:()=>${name}`);
    const implicit = globals.map((name) => `${name}:()=>typeof ${name}=="undefined"?void 0:${name}`);
    return `{${[...own, ...(frame === TOP ? implicit : [])]}}`;
  }

  /** @type {(node: Node, scope: Scope) => string} */
  const step = (node, scope) => `$trace.step(${scope.frame},${node.loc.start.line},${readers(scope)})`;

  /** @type {(declaration: Node, scope: Scope) => void} */
  function declare(declaration, scope) {
    if (declaration?.type !== "VariableDeclaration") return;
    for (const name of namesIn(declaration.declarations.map((/** @type {Node} */ { id }) => id)))
      if (declaration.kind === "var") scope.hoisted.add(name);
      else scope.names.push(name);
  }

  /** @type {(node: Node, write: (child: Node) => string) => string} Its text, with each child written anew. */
  function rebuild(node, write) {
    let [text, at] = ["", node.start];
    // The key and the value of `{ a }` are one piece of text.
    for (const child of childrenOf(node))
      if (child.start >= at) [text, at] = [text + source.slice(at, child.start) + write(child), child.end];
    return text + source.slice(at, node.end);
  }

  /** @type {(node: Node, scope: Scope) => string} */
  function statement(node, scope) {
    declare(node.declaration ?? node, scope);
    const before = node.directive || UNSTEPPED.test(node.type) ? "" : `${step(node, scope)};`;
    return before + emit(node, scope);
  }

  /** @type {(node: Node, outer: Scope) => string} */
  function loop(node, outer) {
    const scope = { ...outer, names: [...outer.names] };
    const { test, update, body } = node;
    declare(node.init ?? node.left, scope);
    return rebuild(node, (child) => {
      if (child === body) return `{${test || update ? "" : `${step(node, scope)};`}${statement(child, scope)}}`;
      const text = emit(child, scope);
      if (child === test && update) return `($trace.look(${scope.frame},${readers(scope)}),${text})`;
      return child === test || child === update ? `(${step(child, scope)},${text})` : text;
    });
  }

  /** @type {(node: Node, outer: Scope, parent: Node) => string} */
  function procedure(node, outer, parent) {
    const named = node.id ?? parent?.id ?? parent?.key ?? parent?.left ?? parent?.callee;
    const name = (named?.property ?? named)?.name ?? "function";
    const self = node.type !== "ArrowFunctionExpression" && (parent?.key || parent?.left?.object) ? ["this"] : [];
    const scope = { frame: `$frame${node.start}`, hoisted: new Set([...self, ...namesIn(node.params)]), names: [] };
    const line = node.loc.start.line;
    const call = `;const ${scope.frame}=$trace.call(${outer.frame},${JSON.stringify(name)},${line},${readers(scope)});`;
    return rebuild(node, (child) => {
      if (child !== node.body) return emit(child, outer);
      // "use strict" counts only while it comes first.
      const last = child.body.findLast((/** @type {Node} */ it) => it.directive);
      const text = rebuild(child, (it) => statement(it, scope) + (it === last ? call : ""));
      return `{${last ? "" : call}${text.slice(1, -1)};$trace.leave(${scope.frame})}`;
    });
  }

  /** @type {(node: Node, scope: Scope, parent?: Node) => string} */
  function emit(node, scope, parent) {
    const text = plain(node, scope, parent);
    if (node.type === "Super" || isOptional(node)) return text;
    const indexed = parent?.computed && parent.object && parent.property === node;
    if (indexed) return `$trace.index((${text}))`;
    const isRow = node.computed && node.object && parent?.object === node && !parent.optional && !isNew.has(parent);
    const checked = isRow ? ` $trace.row(${text},${JSON.stringify(textOf(node.object))})` : text;
    return touched.has(node) ? ` $trace.touch((${checked}))` : checked;
  }

  /** The members that `new` is applied to, in which a call would take the place of the constructor. */
  const isNew = new Set();

  /** @type {(node: Node, scope: Scope, parent?: Node) => string} */
  function plain(node, scope, parent) {
    const { type, argument } = node;
    if (type === "NewExpression") for (let part = node.callee; part; part = part.object) isNew.add(part);
    if (node.params && node.body.type === "BlockStatement") return procedure(node, scope, parent);
    if (/^(For\w*|While|DoWhile)Statement$/.test(type)) return loop(node, scope);
    if (type === "BlockStatement" || type === "SwitchCase") {
      const inner = { ...scope, names: [...scope.names] };
      return rebuild(node, (child) => (child === node.test ? emit(child, scope) : statement(child, inner)));
    }
    if (type === "IfStatement")
      return rebuild(node, (child) => (child === node.test ? emit(child, scope) : `{${statement(child, scope)}}`));
    if (type === "ReturnStatement" && scope.frame !== TOP) {
      if (!argument) return `return $trace.leave(${scope.frame});`;
      return rebuild(node, (child) => ` $trace.leave(${scope.frame},(${emit(child, scope)}))`);
    }
    return rebuild(node, (child) => emit(child, scope, node));
  }

  const scope = { frame: TOP, hoisted: new Set(), names: [] };
  const whole = { ...program, start: 0, end: source.length };
  return `${rebuild(whole, (child) => statement(child, scope))}\n;$trace.leave(${TOP})`;
}
