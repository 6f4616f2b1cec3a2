// A frame that embed.js made runs no wasm of its own. That of the page's hidden frame serves it.
import { asset } from "./download";
import { tellHost } from "./frame";
import { embedded } from "./page";

export const isGuest = embedded && parent !== window && window.name === "kurcala-lab";

/** There is none if it failed to load, or is of another release. */
function findHub(): Hub | undefined {
  for (let i = 0; i < parent.length; i++) {
    try {
      const { hub } = (parent[i] as typeof window).kurcala;
      if (hub?.wasm === asset("wasm")) return hub;
    } catch {
      // That frame is not ours.
    }
  }
  return undefined;
}

/** embed.js answers once the hidden frame has loaded. */
function greetHost(): Promise<Welcome> {
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }: MessageEvent<HostMessage | null>) => {
      if (source === parent && data?.kurcala === "welcome") resolve(data);
    });
    tellHost({ kurcala: "hello" });
  });
}

/** A host hands over only its blocks' text. The lab is made of that by our own Go. */
async function fillIn(data: HTMLElement, { request }: Welcome): Promise<void> {
  const made = request && (await findHub()?.make(request));
  if (!made?.lab) throw new Error(made?.problem ?? "Kurcala’s hidden frame is missing");
  const [form, commands, output] = ["[data-lab]", ".commands", "[data-output]"].map((selector) => document.querySelector(selector)) as [HTMLElement, HTMLElement, HTMLElement];
  document.title = `${made.lab.Spec.Title} · Kurcala`;
  data.textContent = JSON.stringify({ Lab: made.lab });
  Object.assign(form.dataset, { lab: made.lab.Spec.ID, base: made.defaults, defaults: made.defaults });
  Object.assign(commands, { textContent: made.commands, hidden: !made.commands });
  output.textContent = made.lab.Program.Shown.Content;
}

/** Like start, which it falls back on, it settles only on a failure. It calls filled once the page has its lab. */
export async function beServed(parsed: Promise<unknown>, filled: () => void, start: () => Promise<void>): Promise<void> {
  const greeting = greetHost();
  await parsed;
  const hosted = document.getElementById("k-hosted");
  if (hosted) await fillIn(hosted, await greeting);
  filled();
  await greeting;
  const hub = findHub();
  if (!hub) return start();
  return new Promise((stopped, reject) => {
    // The address keeps the lab's state, and has caught up by then. The timer never fires if this frame is going too.
    hub.join(kurcala, { stopped, orphaned: () => setTimeout(() => location.reload(), 400) }).catch(reject);
  });
}
