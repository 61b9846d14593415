// Defines every translation, for the one-file scripts. The site's pages fetch only the one that they are in.

import { define } from "./index.js";
import { messages as zh } from "./zh.js";

define("zh", zh);
