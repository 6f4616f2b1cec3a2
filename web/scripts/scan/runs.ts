// Runs the programs that scan.wasm tries, in the same confined workers as a lab's.
import { asset, load } from "../boot/download";
import { json, root } from "../boot/page";
import type { Script, Session } from "../program/client";
import { failed, type Result } from "../program/result";
import type { Opened } from "../python/client";
import type { Job } from "../python/job";

declare const kurcalaPrograms: Pick<typeof import("../program/client"), "open">;
declare const kurcalaPython: Pick<typeof import("../python/client"), "open">;

/** engine.Files. */
const { parts, python } = json<{ parts: Record<string, string>; python?: Record<"Client" | "Worker" | "Wasm" | "Stdlib", string> }>("k-engines");

export const hasPython = Boolean(python);
export const loadEngine = (): Promise<unknown> => load(asset("programs"));

/** By their code. A session that is running is not among them. */
const idle = new Map<string, Session>();
let interpreter: Opened | undefined;

async function runScript(script: Script, values: number[][]): Promise<Result> {
  await loadEngine();
  const urls = Object.fromEntries(Object.entries(parts).map(([name, path]) => [name, root + path]));
  const session = idle.get(script.code) ?? kurcalaPrograms.open(script, { urls });
  idle.delete(script.code);
  const result = await session.run(values);
  idle.get(script.code)?.close();
  idle.set(script.code, session);
  return result;
}

async function runPython(job: Job): Promise<Result> {
  const { Client, Worker, Wasm, Stdlib } = python as NonNullable<typeof python>;
  await load(root + Client);
  interpreter ??= kurcalaPython.open({ urls: { worker: root + Worker, wasm: root + Wasm, stdlib: root + Stdlib }, store: false });
  return interpreter.run(job);
}

/** app/cmd/scan is the other side. Both are JSON, and it never rejects. */
export async function run(request: string): Promise<string> {
  const { job, script, values } = JSON.parse(request) as { job?: Job; script: Script; values: number[][] };
  const result = await (job ? runPython(job) : runScript(script, values)).catch((error) => ({ failure: failed("unavailable", String(error)) }));
  return JSON.stringify(result);
}

export function closeIdle(): void {
  for (const session of idle.values()) session.close();
  idle.clear();
}
