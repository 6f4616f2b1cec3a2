// The stopwatch. It runs in every page, Kurcala's and the peers' alike, before the page's own scripts.
// All times are in milliseconds; a moment is counted from the start of the navigation.

/** A value for a control, and the metrics that it must lead to. */
interface Move {
  name: string;
  value: string;
  want: Record<string, string>;
}

const find = <E extends HTMLElement = HTMLElement>(selector: string) => document.querySelector<E>(selector);
const seen = (element: Element | null) => element?.checkVisibility({ visibilityProperty: true }) ?? false;
const frame = () => new Promise<number>((resume) => requestAnimationFrame(resume));
const everything = { subtree: true, childList: true, attributes: true, characterData: true };

/** The end of the first frame in which a test holds. A message sent during a frame arrives after its paint. */
async function painted(test: () => unknown): Promise<number> {
  do await frame();
  while (!test());
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.addEventListener("message", resume);
    port1.start();
    port2.postMessage(null);
  });
  return performance.now();
}

/** The moment at which the DOM first passes a test. */
function reached(test: () => unknown): Promise<number> {
  return new Promise((resolve) => {
    const look = () => {
      if (!test()) return;
      observer.disconnect();
      resolve(performance.now());
    };
    const observer = new MutationObserver(look);
    observer.observe(document, everything);
    look();
  });
}

/**
 * When the first frame in which a test holds reaches the screen, which is some time after its paint.
 * The browser tells that only of marked text, so a letter goes into the same frame.
 */
async function presented(test: () => unknown): Promise<number> {
  do await frame();
  while (!test());
  const letter = Object.assign(document.createElement("div"), { textContent: "x" });
  letter.setAttribute("elementtiming", "probe");
  letter.style.cssText = "position: fixed; top: 0; z-index: 99";
  document.body.append(letter);
  return new Promise((resolve) => {
    new PerformanceObserver((list, observer) => {
      observer.disconnect();
      letter.remove();
      resolve(list.getEntries()[0]?.startTime ?? NaN);
    }).observe({ type: "element" });
  });
}

function answers({ want }: Move): boolean {
  const shown = [...(find("[data-lab]") ?? document).querySelectorAll<HTMLElement>("[data-metric]")];
  return shown.length > 0 && shown.every(({ dataset }) => dataset.value === want[dataset.metric ?? ""]);
}

export function type(selector: string, value: string): void {
  Object.assign(find(selector) ?? {}, { value });
  find(selector)?.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Uses the slider if it reaches that far, or else the radio button, the box or the list. */
export function set({ name, value }: Omit<Move, "want">): void {
  const [slider, radio] = [`[name="${name}"][type=range]`, find(`[name="${name}"][type=radio][value="${value}"]`)];
  if (radio) radio.click();
  else type(Number(value) <= Number(find<HTMLInputElement>(slider)?.max) ? slider : `[name="${name}"]:not([type=range])`, value);
}

export const shown = (selector: string) => presented(() => seen(find(selector)));
/** Waits until a page of Kurcala's is kept for offline use. */
export const stored = () => reached(() => !find("[data-widget]") || find("[data-offline=ready]"));
export const says = (text: string) => presented(() => find("main")?.textContent.includes(text));
export const live = () => reached(() => find("[data-widget]") && !find("[data-widget]:not([data-state=live])"));

// The numbers follow the chart in the markup, so by then the whole chart has been parsed.
export const chart = () => presented(() => seen(find("[data-chart] svg")) && find("[data-metric]"));

/** Makes some moves as soon as it can, and waits for the answer to the last. */
export async function answer(...moves: Move[]): Promise<number> {
  await reached(() => moves.every(({ name }) => find(`[name="${name}"]:enabled`)));
  moves.forEach(set);
  return presented(() => answers(moves.at(-1) as Move) && seen(find("[data-metric]")));
}

/** For a page that answers at once. */
export function verify(move: Move): void {
  set(move);
  if (!answers(move)) throw new Error(`the page disagrees with the model: it shows ${find("p")?.textContent}`);
}

/** For each move, the time until the numbers are right and the charts have had their last change. */
export async function latencies(moves: Move[]): Promise<number[]> {
  const times = [];
  let drawn = 0;
  // The box's own attributes are its spoken summary, not its picture. The player's cursor moves all the time.
  const charts = new MutationObserver((changes) => {
    if (changes.some(({ attributeName, target }) => attributeName !== "aria-label" && target.nodeName !== "K-CURSOR")) drawn = performance.now();
  });
  for (const box of document.querySelectorAll("[data-chart], .charts .plot")) charts.observe(box, everything);
  for (const move of moves) {
    const start = performance.now();
    set(move);
    const counted = await reached(() => answers(move));
    await frame();
    await painted(() => true);
    times.push(Math.max(counted, drawn) - start);
  }
  if (!drawn) throw new Error("the chart never changed");
  return times;
}

/** A value for one of a program's controls, and what the program prints there. */
interface Printing {
  lab: string;
  name: string;
  value: string;
  text: string;
}

const inLab = (lab: string, selector: string) => `[data-program][data-lab="${lab}"] ${selector}`;
const boxOf = ({ lab, name }: Printing) => inLab(lab, `[name="${name}"][type=number]`);
const prints = ({ lab, text }: Printing) => find(inLab(lab, "[data-output]"))?.textContent.trim() === text;

export async function output(move: Printing): Promise<number> {
  await reached(() => find(`${boxOf(move)}:enabled`) && find(inLab(move.lab, "[data-output]")));
  type(boxOf(move), move.value);
  return presented(() => prints(move));
}

/** For each move, the time until the output is right. */
export async function outputs(moves: Printing[]): Promise<number[]> {
  const times = [];
  for (const move of moves) {
    const start = performance.now();
    type(boxOf(move), move.value);
    times.push((await reached(() => prints(move))) - start);
    await settle(5000);
  }
  return times;
}

/** Makes a move whose run never ends, and waits until the lab has stopped it. */
export async function stopped(move: Printing): Promise<void> {
  type(boxOf(move), move.value);
  await reached(() => find(inLab(move.lab, ".status"))?.textContent.includes("time limit"));
}

/** The stops of a program's lead that are nearest to the lesson's value. */
export function nearStops(lab: string, count: number): Omit<Printing, "text">[] {
  const slider = find<HTMLInputElement>(inLab(lab, ".front [type=range]"));
  if (!slider) return [];
  const near = Array.from({ length: 2 * count }, (_, i) => slider.valueAsNumber + (i % 2 ? -1 : 1) * (1 + (i >> 1)) * Number(slider.step || 1));
  return near.filter((n) => n >= Number(slider.min) && n <= Number(slider.max)).slice(0, count).map((n) => ({ lab, name: slider.name, value: String(Number(n.toPrecision(12))) }));
}

/** The time from the next event of a type until an element is painted with new contents. */
export async function reaction(type: string, selector: string): Promise<number> {
  const before = find(selector)?.innerHTML;
  const event = await new Promise<Event>((resume) => addEventListener(type, resume, { capture: true, once: true }));
  return (await painted(() => seen(find(selector)) && find(selector)?.innerHTML !== before)) - event.timeStamp;
}

/** Frames a second, from the next press of the mouse to its release. */
export async function frameRate(): Promise<number> {
  const pointer = { held: true, inputs: 0 };
  addEventListener("pointerup", () => (pointer.held = false));
  addEventListener("input", () => pointer.inputs++);
  await new Promise((resume) => addEventListener("pointerdown", resume));
  const start = await frame();
  let frames = 0, end = start;
  for (; pointer.held; frames++) end = await frame();
  if (!pointer.inputs) throw new Error("the drag missed the slider");
  return (1000 * frames) / (end - start);
}

/** Frames a second while a picture plays, for two seconds. */
export async function pictureRate(): Promise<number> {
  if (!find("[data-playing]")) find<HTMLElement>("[data-go=play]")?.click();
  await painted(() => find("[data-playing]"));
  const start = await frame();
  let frames = 0, end = start;
  for (; end - start < 2000; frames++) end = await frame();
  return (1000 * frames) / (end - start);
}

/** Where an element is, once it has been scrolled into view. */
export async function box(selector: string): Promise<object> {
  await painted(() => seen(find(selector)));
  find(selector)?.scrollIntoView({ block: "center", behavior: "instant" });
  await painted(() => true);
  return find(selector)?.getBoundingClientRect().toJSON() as object;
}

/** Waits until the lab in an embed is live. */
export async function embedded(selector: string): Promise<void> {
  await painted(() => find<HTMLIFrameElement>(`${selector} iframe`)?.contentDocument?.querySelector("[data-lab][data-state=live]"));
}

let longest = 0, since = 0;
function watch(type: string, start: (entry: PerformanceEntry & { renderStart?: number }) => number): void {
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const took = entry.startTime + entry.duration - start(entry);
      if (start(entry) >= since && took >= 50) longest = Math.max(longest, took);
    }
  }).observe({ type });
}
watch("longtask", (task) => task.startTime);
watch("long-animation-frame", (slow) => slow.renderStart || Infinity); // style, layout and paint are a task too

/** Leaves out the tasks that began before a moment. */
export function forgetTasks(before: number): void {
  [longest, since] = [0, before];
}

/** Waits a limited time for the work in hand, and gives the longest task since the last call: 0 if none took 50 ms. */
export async function settle(patience: number): Promise<{ longest: number; finished: boolean }> {
  const start = performance.now();
  let busy = start;
  await painted(() => {
    if (find("[data-lab] .waiting progress")) busy = performance.now();
    return performance.now() > Math.min(busy + 100, start + patience);
  });
  if (find("[data-state=failed]")) throw new Error("the wasm has stopped");
  const result = { longest, finished: !find("[data-lab] .waiting progress") };
  longest = 0;
  return result;
}

const memories: WebAssembly.Memory[] = [];

/** From now on, notes the memory of each Go program that starts. */
export function watchMemory(): void {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports) {
      const instance = await instantiate(module, imports);
      memories.push(instance.exports.mem as WebAssembly.Memory);
      return instance;
    },
  });
}

export const wasmBytes = () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
