// Starts the wasm, or says that it could not.
import { asset, download, everywhere, load, loadRuntime } from "./download";
import { embedded, on, page, saved } from "./page";

let compiled: WebAssembly.Module | undefined;

function mark(state: string): void {
  for (const widget of everywhere("[data-widget]")) widget.dataset.state = state;
}

export function withCharts(draw: () => void): void {
  load(asset("charts")).then(draw, () => mark("failed"));
}

/**
 * Runs the wasm in this page, and settles only if it cannot load or has crashed. The download waits for the first frame,
 * but for the small runtime.js: that holds back the load event, at which the whole page is laid out.
 */
export async function start(shown?: Promise<unknown>, parsed?: Promise<unknown>, started?: () => void): Promise<void> {
  const seen = Promise.resolve(shown);
  [compiled] = await Promise.all([seen.then(download), seen.then(loadRuntime), load(asset("runtime")), parsed]);
  page.dataset.ran = "";
  // ECharts downloads while Go starts, when the line would be idle. A saved copy would take the processor from Go, so it waits for a lab to ask.
  if (saved) started?.();
  else load(asset("charts")).then(started, started);
  await kurcala.run?.(compiled);
}

/** Resolves once the widgets' wasm has started, however many tries that takes. Serve settles only on a failure. */
export function goLive(serve: (started: () => void) => Promise<void>, parsed: Promise<unknown>): Promise<void> {
  return new Promise((started) => {
    const attempt = async () => {
      await serve(started).catch(console.warn);
      await parsed;
      mark("failed");
    };
    on("click", "[data-retry]", () => {
      // A lab that has been live has no bar. In an embed, that is the only sign of a wasm that has run.
      if ("ran" in page.dataset || (embedded && !document.querySelector("progress.loading"))) return location.reload();
      mark("static");
      void attempt();
    });
    void attempt();
  });
}

/** A sandboxed frame with no origin may not start a worker. Throwing would end the wasm, so this fails as a worker does. */
function refusedWorker(): Worker {
  const worker = { postMessage() {}, terminate() {} } as unknown as Worker;
  setTimeout(() => worker.onerror?.(new ErrorEvent("error")));
  return worker;
}

export function spawn(): Worker {
  if (origin === "null" && page.dataset.packed !== "single") return refusedWorker();
  const worker = new Worker(asset("worker"));
  worker.postMessage(compiled, []);
  return worker;
}
