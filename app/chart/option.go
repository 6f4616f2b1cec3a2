package chart

import (
	"encoding/json"
	"html"
	"strconv"
	"strings"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/kurcala/kurcala/sim/lab"
)

// A spec is what web/scripts/chart/draw.ts takes: an ECharts option, and the
// texts for its formatters, since JSON cannot hold a function.
type spec struct {
	X      labels `json:"x"`
	Y      labels `json:"y"`
	Values labels `json:"values"`
	Option option `json:"option"` // last: chart/page.ts compares from here on
}

// An option holds go-echarts' parts for the components that chart/draw.ts registers.
// Its own chart types would fill in a whole page's defaults, by reflection, at each move of a slider.
type option struct {
	Animation  bool                  `json:"animation"`
	Background string                `json:"backgroundColor,omitempty"`
	Title      *opts.Title           `json:"title,omitempty"`
	Legend     *opts.Legend          `json:"legend,omitempty"`
	Grid       opts.Grid             `json:"grid"`
	XAxis      opts.XAxis            `json:"xAxis"`
	YAxis      opts.YAxis            `json:"yAxis"`
	VisualMap  *opts.VisualMap       `json:"visualMap,omitempty"`
	Series     []charts.SingleSeries `json:"series"`
}

// Spec is the figure as the page draws it: the plot alone, filling its box, with the
// tick labels hanging outside. Every measure is then a share of the
// box, which lets the picture made at build time stretch to match the live one.
func (f *Figure) Spec() string {
	return f.encode(opts.Grid{Left: "0", Right: "0", Top: "0", Bottom: "0"}, func(*option) {})
}

// The size of a saved chart.
const (
	PosterWidth  = 900
	PosterHeight = 560
)

// Poster is the figure as it is saved, with its title, legend, axis names and a caption that records the setting.
func (f *Figure) Poster(caption string) string {
	return f.encode(opts.Grid{Left: "90", Right: "40", Top: "120", Bottom: "100"}, func(c *option) {
		c.Title = &opts.Title{
			Title: f.Title, Subtitle: caption, Left: "20", Top: "14",
			TitleStyle:    &opts.TextStyle{Color: ink.light},
			SubtitleStyle: &opts.TextStyle{Color: muted.light, Width: PosterWidth * 5 / 6, Overflow: "break", LineHeight: 16},
		}
		c.Legend = &opts.Legend{Bottom: "12"}
		c.Background = card.light
		x, y := &c.XAxis, &c.YAxis
		x.Name, x.NameLocation, x.NameGap = f.XName(), "middle", 36
		y.Name, y.NameLocation, y.NameGap = f.YName, "middle", 64
		if scale := c.VisualMap; scale != nil {
			low, high, _ := extent(f.tables(), 2)
			scale.Show, scale.Text = opts.Bool(true), []string{f.Cell(2, high), f.Cell(2, low)}
			c.Legend.Show = opts.Bool(false)
		}
		for _, series := range c.Series {
			if series.MarkLines != nil {
				series.MarkLines.Label = &opts.Label{
					Show: opts.Bool(true), Formatter: "{b}", Position: "insideEndTop", Color: muted.light, BackgroundColor: card.light,
				}
			}
		}
	})
}

func (f *Figure) encode(grid opts.Grid, dress func(*option)) string {
	x, y := f.xAxis(), f.yAxis()
	out := spec{X: x.labels, Y: y.labels, Option: option{Grid: grid, XAxis: x.horizontal(), YAxis: y.vertical()}}
	c := &out.Option
	switch f.Shape {
	case Heat:
		c.Series = f.heat(x, y)
		c.VisualMap = &opts.VisualMap{
			Show: opts.Bool(false), Min: heatLow, Max: heatHigh, InRange: &opts.VisualMapInRange{Color: heatRamp},
			Orient: "horizontal", Left: "center", Bottom: "4",
		}
	case Band:
		c.Series = f.band()
	case lab.Bars, lab.Stacked:
		c.Series = f.bars(x, &out.Values)
	default:
		c.Series = f.lines()
	}
	c.Series = append(c.Series, f.markLines(x)...)
	if c.Series == nil { // there are no values, and null is no list
		c.Series = []charts.SingleSeries{}
	}
	dress(c)
	data, err := json.Marshal(out)
	if err != nil { // only a NaN could cause it, and the labs' tests rule that out
		panic(err)
	}
	return string(data)
}

func (a axis) indexes() any {
	if a.bands == nil {
		return nil
	}
	names := make([]string, len(a.bands))
	for i := range names {
		names[i] = strconv.Itoa(i)
	}
	return names
}

// vertical describes the axis. Equal least and greatest intervals fix the ticks.
func (a axis) vertical() opts.YAxis {
	y := opts.YAxis{
		Type: "category", Data: a.indexes(),
		AxisLabel: &opts.AxisLabel{Show: opts.Bool(true), Color: muted.light, ShowMinLabel: opts.Bool(true), ShowMaxLabel: opts.Bool(true)},
		AxisLine:  &opts.AxisLine{Show: opts.Bool(false), LineStyle: &opts.LineStyle{Color: muted.light}},
		SplitLine: &opts.SplitLine{Show: opts.Bool(a.bands == nil), LineStyle: &opts.LineStyle{Color: rule.light}},
	}
	if a.bands == nil {
		y.Type, y.Min, y.Max, y.MinInterval, y.MaxInterval = "value", a.low, a.high, a.step, a.step
	}
	return y
}

func (a axis) horizontal() opts.XAxis {
	y := a.vertical()
	y.AxisLine.Show, y.SplitLine.Show = opts.Bool(true), opts.Bool(false)
	return opts.XAxis{
		Type: y.Type, Data: y.Data, Min: y.Min, Max: y.Max, MinInterval: y.MinInterval, MaxInterval: y.MaxInterval,
		AxisLabel: y.AxisLabel, AxisLine: y.AxisLine, SplitLine: y.SplitLine,
	}
}

// Described gives a poster's SVG a title and a description, for screen readers and for search.
func Described(svg, title, caption string) string {
	return strings.Replace(svg, ">", "><title>"+html.EscapeString(title)+"</title><desc>"+html.EscapeString(caption)+"</desc>", 1)
}
