// On a first visit, Python starts without waiting for the page's other modules. On a return the saved board comes first.

import { start } from "./engine.js";

if (document.getElementById("unsupported")?.hidden && !navigator.serviceWorker?.controller) start();
