// scan.js: a host page's one hidden frame. It answers embed.js, so that the host's own policy need not admit
// a wasm or a worker, and it runs the one copy of Go, ECharts and the engines that all of the page's labs share.
import { asset } from "./boot/download";
import { showAnswer, showMark, showSetting } from "./boot/form";
import { spawn, withCharts } from "./boot/loader";
import { root } from "./boot/page";
import { store } from "./boot/store";
import { openScanner } from "./scan/client";
import { guests, join } from "./scan/guests";
import { findEmbed, programFrame } from "./scan/names";
import { closeIdle, hasPython, run } from "./scan/runs";

const scanner = openScanner(asset("worker"), asset("scanner"), run);
const ask = (name: string, page: HostPage) => scanner(name, { ...page, python: hasPython }).finally(closeIdle);
const make = (request: LabRequest) => ask("make", request) as Promise<MadeLab>;

async function frameFor(request: LabRequest): Promise<LabFrame> {
  if (!request.blocks) return findEmbed(request.name, request.lang);
  const { problem, lab, output } = await make(request);
  return lab ? { path: programFrame(request.lang), output } : { problem };
}

// This page has no lab of its own, and so no query.
window.kurcala = {
  root, store, spawn, withCharts, document, showAnswer, showMark, showSetting, query: "", replaceInQuery() {}, changed() {},
  get guests() {
    return guests();
  },
  hub: { wasm: asset("wasm"), join, make },
};

addEventListener("message", async ({ source, data, ports: [port] }: MessageEvent<ScanRequest | null>) => {
  if (source !== parent || data?.kurcala !== "scan") return;
  const asked = data.name === "frame" ? frameFor(data.request as LabRequest) : ask("place", data.request);
  const answer: ScanReply = await asked.then((reply) => ({ reply }), (error) => ({ error: String(error) }));
  port?.postMessage(answer, []);
});
