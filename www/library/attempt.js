export * from "../core/attempt.js";
