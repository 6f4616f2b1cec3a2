// Fetches the page's scripts and wasm, and shows how far that has come.
import { compile } from "../compile";
import { all, page, root, saved } from "./page";

export const asset = (name: string): string => root + page.dataset[name];
const scripts = new Map<string, Promise<unknown>>();

/** Runs a script once. One that did not arrive is tried again. */
export function load(src: string): Promise<unknown> {
  const loading = scripts.get(src) ?? new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    script.addEventListener("load", resolve);
    script.addEventListener("error", () => {
      scripts.delete(src);
      reject(new Error(`${src} did not load`));
    });
    document.head.append(script);
  });
  scripts.set(src, loading);
  return loading;
}

/** What a wasm needs in order to run. */
export const loadRuntime = () => Promise.all([asset("runtime"), ...(page.dataset.words ?? "").split(" ").map((path) => root + path)].map(load));

/** Looks in this page, and in the embeds that it serves. */
export const everywhere = <E extends HTMLElement>(selector: string) => [kurcala, ...(kurcala.guests ?? [])].flatMap((host) => all<E>(selector, host.document));

const line = new AbortController();
let percent = 0;
/** These are set once numbers.wasm has gone ahead of the page's own. */
let numbers: Promise<Answerer | void> | undefined, bytesAhead = 0;

function showLoading(bytes: number): void {
  const now = Math.floor((100 * (bytesAhead + bytes)) / (bytesAhead + Number(page.dataset.wasmSize)));
  if (now !== percent) for (const bar of everywhere<HTMLProgressElement>("progress.loading")) bar.value = now;
  percent = now;
}

/** The page's own wasm. */
export async function download(): Promise<WebAssembly.Module> {
  const get = (signal?: AbortSignal) => compile(asset("wasm"), saved ? undefined : showLoading, signal);
  if (numbers) return numbers.then(() => get());
  return get(line.signal).catch((cause) => (numbers ? download() : Promise.reject(cause)));
}

async function startNumbers(): Promise<Answerer | void> {
  line.abort();
  const [module] = await Promise.all([compile(asset("numbers"), (bytes) => ((bytesAhead = bytes), showLoading(0))), loadRuntime()]);
  return new Promise((ready, fail) => {
    kurcala.answerWith = ready;
    kurcala.run?.(module).then(() => ready(), fail);
  });
}

/**
 * The models alone, in half the bytes of the page's wasm. That download gives way to them and then
 * begins again, which is worth it only before it has come far.
 */
export function numbersFirst(): typeof numbers {
  if (page.dataset.numbers && !saved && percent < 20) numbers ??= startNumbers().catch(console.warn);
  return numbers;
}
