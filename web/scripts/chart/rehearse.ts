// Until V8 has compiled and tuned it, ECharts takes several frames over a chart. So it first draws some that nobody sees.
import { type EChartsCoreOption, init } from "echarts/core";
import { type Option, theme } from "./draw";

const idle = globalThis.requestIdleCallback ?? setTimeout; // Safari has none

function perform(options: EChartsCoreOption[], later: (turn: () => void) => void): void {
  const chart = init(document.createElement("div"), theme, { renderer: "svg", width: 400, height: 200 });
  const play = () => {
    const option = options.shift();
    if (!option) return chart.dispose();
    chart.setOption(option);
    later(play);
  };
  later(play);
}

let warm = false;

/** Adds one part of a chart at a time, to keep every task short. Only a page's first call does anything. */
export function warmUp(): void {
  if (warm) return;
  warm = true;
  const data = [[0, 1], [1, 2]];
  const series = [{ type: "line", data }, { type: "bar", data }];
  const hidden = { type: "value", show: false, axisLabel: { show: false } };
  const parts = [{ animation: false }, { xAxis: hidden, yAxis: hidden }, { series: series.slice(0, 1) }, { series }];
  perform(parts, (turn) => setTimeout(turn));
}

let rehearsed = 0;

/** Draws a page's first charts again while it is idle, since those are what a drag will change. */
export function rehearse(option: Option): void {
  const charts = 2, turns = 16;
  if (rehearsed++ < charts) perform(Array<Option>(turns).fill(option), (turn) => idle(turn));
}
