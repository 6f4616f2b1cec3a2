// What boot.js and frame.js both begin with.
import { address } from "./address";
import { enableLabs, listenToLabs } from "./early";
import { showAnswer, showMark, showSetting } from "./form";
import { goLive, spawn, start, withCharts } from "./loader";
import { page, paintFirst, root } from "./page";
import { store } from "./store";
import { applyTheme } from "./theme";
import { letFingersScroll } from "./touch";

/** Resolves when the parser comes to an element. */
const reached = (tag: string) =>
  new Promise<void>((resolve) => {
    customElements.define(tag, class extends HTMLElement {
      connectedCallback(): void {
        resolve();
      }
    });
  });

// This is the body's last element. DOMContentLoaded may come a frame later.
export const parsed = reached("k-end");

export function begin(changed: Host["changed"]): void {
  window.kurcala = {
    root, store, spawn, withCharts, document, showAnswer, showMark, showSetting, changed,
    get query() {
      return address.get();
    },
    replaceInQuery: (names, words) => address.replace(names.split("&"), words),
  };
  page.dataset.script = "";
  // Until wakeLabs has looked at the query, CSS hides the numbers: they are the default setting's.
  page.toggleAttribute("data-query", address.get() !== "");
  applyTheme();
  letFingersScroll();
  listenToLabs();
  void reached("k-opened").then(() => address.get() || enableLabs()); // at its own setting, the first lab need not wait for the text
}

/** Starts the page's own wasm, whose download waits until something is shown. */
export async function runWasm(shown?: Promise<unknown>): Promise<void> {
  // Even asking for a file takes time from the first frame. One asked for by DOMContentLoaded still holds the load event back.
  if (paintFirst) await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  return goLive((started) => start(shown, parsed, started), parsed);
}
