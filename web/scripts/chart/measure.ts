// How ECharts measures text in a page.
let pen: CanvasRenderingContext2D | undefined;

export function measureText(text: string, font = "12px sans-serif"): { width: number } {
  // zrender takes a line's height from this character's width. That is the font's size, as it is at
  // build time, but only on a device with a Chinese font. Elsewhere the lines would shift and overlap.
  if (text === "国") return { width: Number(/([\d.]+)px/.exec(font)?.[1]) };
  pen ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  pen.font = font;
  return pen.measureText(text);
}
