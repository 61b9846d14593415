// The site's bundler imports these files as text.

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}

declare module "lodash-es/lodash.default.js" {
  const lodash: { isEqual(one: unknown, other: unknown): boolean };
  export default lodash;
}
