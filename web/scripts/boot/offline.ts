// Registers the service worker, and shows what it has to say. CSS reads the data attributes.
import type { CourseState, Readiness } from "../offline/messages";
import { askAboutCourse, courseAction, showCourse } from "./course";
import { on, page, root } from "./page";

let installPrompt: (Event & { prompt?: () => Promise<unknown> }) | undefined;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  page.dataset.installable = "";
});

on("click", "[data-install]", () => {
  delete page.dataset.installable;
  void installPrompt?.prompt?.();
});

const script = `${root}sw.js`;
const { served } = page.dataset;
let workers: ServiceWorkerContainer | undefined;
let registration: ServiceWorkerRegistration | undefined;
/** Whether the reader asked for the update here, and whether this page's version has given way to another. */
let accepted = false;
let replaced = false;

/** Set while this tab has put the offer away. A still newer version is offered again. */
const later = `kurcala ${root} later`;

// The offer stays if another tab takes the update, since this page is still the old version.
const offerUpdate = () => page.toggleAttribute("data-update", !served && !sessionStorage?.getItem(later));

try {
  workers = navigator.serviceWorker;
  // The controller may also be that of an app above this one.
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (accepted) return location.reload();
    replaced ||= controller?.scriptURL === script;
    controller = workers?.controller ?? null;
    if (replaced) offerUpdate();
  });
  workers.addEventListener("message", hear);
} catch {
  // Plain http has no service workers, and a sandboxed frame may not ask.
}

on("click", "[data-accept-update]", () => {
  accepted = true;
  if (registration?.waiting) registration.waiting.postMessage("take over", []);
  else location.reload();
});

on("click", "[data-dismiss-update]", () => {
  delete page.dataset.update;
  sessionStorage?.setItem(later, "yes");
});

on("click", "[data-save-course] button", (button) => {
  const action = button.matches("[data-cancel]") ? "cancel" : courseAction();
  askAboutCourse((action !== "remove" && registration?.waiting) || registration?.active, action);
});

/** The active worker's last word on whether it holds this page, or a small site whole. */
let ready: boolean | undefined;

function show(): void {
  const { installing, waiting, active } = registration ?? {};
  if (waiting && active) offerUpdate();
  if (!served) waiting?.postMessage("fill", []); // its answer says whether it is from `kurcala serve`
  // A version that was evicted, and is gone from the server too, is not worth holding on to.
  if (ready === false) waiting?.postMessage("take over", []);
  if (ready) page.dataset.offline = "ready";
  else if (installing || waiting || active?.state === "activating") page.dataset.offline = "saving";
  else if (ready === false || !active) page.dataset.offline = "failed";
}

/**
 * `kurcala serve` now has the address at which a built site left this page. Its worker may not get its turn for minutes:
 * Chromium stops the old one to make the change, and does not try again if a request starts it while it is stopping.
 */
async function unregisterAndReload(): Promise<void> {
  await registration?.unregister();
  location.reload();
}

function hear({ data, source }: MessageEvent<Readiness | CourseState>): void {
  if ("state" in data) {
    if (showCourse(data) && data.state !== "saving") ask(registration?.active); // Python may have come or gone
    return;
  }
  if (data.fresh && !served && (replaced || source === registration?.waiting)) return void unregisterAndReload();
  if (accepted || source !== registration?.active) return;
  ready = data.ready;
  page.toggleAttribute("data-page-only", data.whole === false);
  page.toggleAttribute("data-lacks-python", data.lacksPython === true);
  askAboutCourse(registration?.active, "ask");
  show();
}

// A worker that is kept busy holds up its successor, in Chromium for up to five minutes. So only its own change
// prompts a question, and it is asked nothing once the reader has accepted the update.
function ask(worker?: ServiceWorker | null): void {
  if (accepted || worker?.state !== "activated") return show();
  worker.postMessage({ fetched: performance.getEntriesByType("resource").map(({ name }) => name) }, []);
  worker.postMessage("fill", []);
}

const changed = (event: Event) => ask(event.target as ServiceWorker);

function follow(): void {
  const { installing, waiting, active } = registration ?? {};
  if (installing) sessionStorage?.removeItem(later);
  for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", changed);
  show();
}

/** Registers each time, because a first download that fails takes its registration with it. */
async function check(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.register(script);
    registration.addEventListener("updatefound", follow);
  } catch (error) {
    // A TypeError is the network's. The others mean that storage is blocked, or that sw.js has the wrong type.
    page.dataset.offline = workers && error instanceof TypeError ? "failed" : "unavailable";
    return;
  }
  follow();
  ask(registration.active);
  if (registration.active) await registration.update().catch(() => undefined); // offline: nothing to learn
}

export async function keepOffline(): Promise<void> {
  if (page.dataset.packed) return undefined; // a single file or a SCORM package has no service worker
  // A reader who is waiting for Python gets the whole line.
  while (document.querySelector("[data-program] .status progress")) await new Promise((resume) => setTimeout(resume, 300));
  const again = () => document.hidden || void check();
  addEventListener("online", again);
  addEventListener("kurcala-python-stored", again);
  document.addEventListener("visibilitychange", again);
  setInterval(again, 60 * 60 * 1000);
  return check();
}
