// charts.js: ECharts, for the page.
import * as charts from "./chart/page";

kurcala.charts = charts;
