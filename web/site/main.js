// What the build bundles into the site's one module.

import "../page/main.js";
import "./offline.js";
