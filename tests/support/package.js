import init from "mazelab";

await init();

export * from "mazelab";
