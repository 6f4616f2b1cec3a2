// Laying out a page's lower parts, and finding their fonts, would hold up its first frame.
import { page, paintFirst, visit } from "./page";

const painted = () =>
  new Promise((resume) => {
    new PerformanceObserver((paints) => paints.getEntriesByName("first-contentful-paint").forEach(resume)).observe({ type: "paint" });
  });

/** Has CSS leave those parts out until the rest is on the screen, and resolves when they are back. */
export async function paintTopFirst(parsed: Promise<unknown>): Promise<void> {
  // A reload, the Back button and a link to a heading do not start at the top.
  const atTop = visit?.type === "navigate" && !visit.name.includes("#");
  if (!atTop || !paintFirst || document.hidden) return;
  page.dataset.firstFrame = "lab";
  // The text beside the lab follows it at once, without waiting for the end of a long page.
  const top = painted().then(() => (page.dataset.firstFrame &&= "top"));
  await new Promise((resume) => {
    void Promise.all([top, parsed.then(() => new Promise(requestAnimationFrame))]).then(() => setTimeout(resume));
    addEventListener("load", resume); // whatever waits for a loaded page gets a whole one
  });
  delete page.dataset.firstFrame;
}
