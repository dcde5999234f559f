// The engine waits on shared memory, which only a page that the service worker has served may use.

const HAS_RELOADED = "gridescape-has-reloaded";

/** On a first visit this reloads the page, and never returns. Without a service worker it just returns. */
export async function isolate(): Promise<void> {
  try {
    const registering = navigator.serviceWorker.register("service-worker.js");
    if (crossOriginIsolated || sessionStorage.getItem(HAS_RELOADED)) {
      sessionStorage.removeItem(HAS_RELOADED);
      // Offline, the look for a new version fails.
      registering.catch(() => {});
      return;
    }
    await activation(await registering);
    sessionStorage.setItem(HAS_RELOADED, "yes");
  } catch {
    return;
  }
  // After `location.reload()`, Chromium may keep this document and bring it back when the user reloads.
  // Going to the same address would only scroll, if it has a fragment.
  const address = location.href;
  history.replaceState(null, "", "?reloading");
  location.replace(address);
  await new Promise(() => {});
}

function activation(registration: ServiceWorkerRegistration): Promise<unknown> {
  const { installing } = registration;
  const failure = new Promise((_, reject) => {
    installing?.addEventListener("statechange", () => installing.state === "redundant" && reject());
  });
  return Promise.race([navigator.serviceWorker.ready, failure]);
}
