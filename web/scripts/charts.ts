// charts.js: ECharts, for the page.
import * as charts from "./chart/page";
import { warmUp } from "./chart/rehearse";

kurcala.charts = charts;
if (document.querySelector("[data-lab]")) warmUp();
