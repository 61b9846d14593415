// Defines every translation, for the one-file scripts. The site's pages fetch only the one that they are in.

import { define } from "./index.js";
import zh from "./zh/element.js";

define("zh", zh);
