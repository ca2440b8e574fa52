// Starts the service worker that keeps the site, and offers a new version once it has one whole.

import { notify } from "../page/ui/notice.js";
import { say } from "../page/words.js";
import { compiled } from "./parts.js";

/** @param {ServiceWorkerRegistration} registration */
function offerWaiting(registration) {
  if (!registration.waiting || !navigator.serviceWorker.controller) return;
  notify("version", say("newVersion"), [
    [say("update"), () => registration.waiting?.postMessage("take over")],
  ]);
}

async function keep() {
  const { serviceWorker } = navigator;
  // The rest of the site must not compete with what the first puzzle needs.
  await compiled.core().catch(() => {});
  let wasKept = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    // Every tab has to match the files that it will now be given. Its work is saved.
    if (wasKept) location.reload();
    wasKept = true;
  });
  const registration = await serviceWorker.register("keeper.js");
  const watch = () =>
    registration.installing?.addEventListener("statechange", () => offerWaiting(registration));
  registration.addEventListener("updatefound", watch);
  watch();
  offerWaiting(registration);
  // An installed app may stay open for weeks. Being offline is no fault.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}

// Without HTTPS, or in some private windows, the site works only online.
if ("serviceWorker" in navigator) keep().catch(console.warn);
