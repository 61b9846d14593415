import { define } from "../index.js";

define("en", {
  "docs.copy": "Copy",
  "docs.copied": "Copied",
});
