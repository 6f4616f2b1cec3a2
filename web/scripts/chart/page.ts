// Live charts. Go calls these through kurcala.charts.
import { TooltipComponent } from "echarts/components";
import { type EChartsType, init, use } from "echarts/core";
import { parseOption, theme, withoutNumbers } from "./draw";

export { toPaths } from "./draw";
export { toPNG } from "./png";

use(TooltipComponent);

/** Go's answer to a pointer at a place on the axes: the tooltip's text. */
type Point = (id: string, x: number, y: number, clicked: boolean) => string;

interface Drawing {
  chart: EChartsType;
  json: string;
  /** The markup of the first and the last of the box's layers. */
  frame: string[];
  structure: string;
  tooltip: object;
  /** Whether the chart has it now. One that does lays the page out at each redraw, so it has it only under the pointer. */
  pointed: boolean;
  resizes: ResizeObserver;
}

const drawings = new Map<HTMLElement, Drawing>();

function start(box: HTMLElement, point: Point): Drawing {
  const [under, series, over] = [document.createElement("div"), document.createElement("div"), document.createElement("div")];
  series.className = "series";
  box.replaceChildren(under, series, over);
  const chart = init(series, theme, { renderer: "svg" });
  const ask = (event: MouseEvent, clicked: boolean) => {
    const { left, top } = box.getBoundingClientRect();
    const [x = 0, y = 0] = chart.convertFromPixel({ gridIndex: 0 }, [event.clientX - left, event.clientY - top]);
    return point(box.id, x, y, clicked);
  };
  // A node and not markup: the text stays text, and a strict CSP has no inline style to refuse.
  const tip = document.createElement("div");
  box.addEventListener("pointermove", (event) => (tip.textContent = ask(event, false)), { capture: true });
  box.addEventListener("click", (event) => (tip.textContent = ask(event, true)), { capture: true });
  const tooltip = { trigger: "axis", confine: true, className: "tip", transitionDuration: 0, formatter: () => tip };
  box.addEventListener("pointerenter", () => {
    if (!drawing.pointed) chart.setOption({ tooltip });
    drawing.pointed = true;
  });
  // In an embed, the box is in another frame than this script.
  const view = box.ownerDocument.defaultView ?? window;
  view.addEventListener("beforeprint", stretch);
  view.addEventListener("afterprint", unstretch);
  const resizes = new view.ResizeObserver(() => {
    if (box.clientWidth !== chart.getWidth() || box.clientHeight !== chart.getHeight()) chart.resize();
  });
  resizes.observe(box);
  const drawing = { chart, json: "", frame: [], structure: "", tooltip, pointed: false, resizes };
  return drawing;
}

// Paper has another width, and there is no time to draw again. A view box lets the series stretch.
function stretch(): void {
  for (const { chart } of drawings.values()) {
    const svg = chart.getDom().querySelector("svg");
    svg?.setAttribute("viewBox", `0 0 ${chart.getWidth()} ${chart.getHeight()}`);
    svg?.setAttribute("preserveAspectRatio", "none");
  }
}

function unstretch(): void {
  for (const { chart } of drawings.values()) chart.getDom().querySelector("svg")?.removeAttribute("viewBox");
}

function forgetRemoved(): void {
  for (const [box, { chart, resizes }] of drawings) {
    if (box.isConnected && box.ownerDocument.defaultView?.closed === false) continue;
    resizes.disconnect();
    chart.dispose();
    drawings.delete(box);
  }
}

let rehearsals = 12;

/** ECharts takes three times as long over its first redraws, so the page's first charts are redrawn unchanged before the reader moves them. */
function rehearse(drawing: Drawing, json: string): void {
  setTimeout(() => {
    if (drawing.json !== json || drawing.chart.isDisposed() || rehearsals-- <= 0) return;
    drawing.chart.setOption(parseOption(json));
    rehearse(drawing, json);
  }, 40);
}

// Go has escaped the texts in this markup.
const picture = (svg: string) => document.createRange().createContextualFragment(svg);

/** Draws series between the two pictures of a frame, in the widget's element with this id. Returns whether the page has it yet. */
export function draw(widget: Element, id: string, json: string, under: string, over: string, point: Point): boolean {
  forgetRemoved();
  const box = widget.ownerDocument.getElementById(id);
  if (!box) return false;
  const drawing = drawings.get(box) ?? start(box, point);
  drawings.set(box, drawing);
  if (drawing.frame[0] !== under) box.children[0]?.replaceWith(picture(under));
  if (drawing.frame[1] !== over) box.children[2]?.replaceWith(picture(over));
  drawing.frame = [under, over];
  if (drawing.json === json) return true;
  if (!drawing.json) rehearse(drawing, json);
  const option = parseOption(json);
  const structure = withoutNumbers(json);
  const pointed = box.matches(":hover");
  const notMerge = structure !== drawing.structure || pointed !== drawing.pointed;
  drawing.chart.setOption(notMerge && pointed ? { ...option, tooltip: drawing.tooltip } : option, { notMerge });
  Object.assign(drawing, { json, structure, pointed });
  return true;
}
