package main

import (
	"html"
	"regexp"
	"slices"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/chromedp"

	"github.com/kurcala/kurcala/build/site"
	"github.com/kurcala/kurcala/sim/catalog"
	"github.com/kurcala/kurcala/sim/lab"
)

func labPath(l *lab.Lab, s lab.Setting) string { return "/en/labs/" + l.ID + "/?" + l.Query(s) }

// A load is one thing to wait for on a cold visit.
type load struct {
	name        string
	host        *host
	path, until string
	time, bytes samples
}

// firstVisits holds the loads that are made on each device.
type firstVisits struct {
	chart, answer, lessonChart, lessonAnswer, other, every, live, plotChart, plotAnswer *load
}

const lessonPage = "/en/lessons/service-endpoints/"

func (b *bench) firstVisits(ours, plot *host) firstVisits {
	l := must(catalog.Find(plotLab))
	// Setting a control hides the chart until the wasm arrives, so an answer has a visit of its own.
	answered := func(l *lab.Lab, s lab.Setting, param int) string {
		return call("probe.answer", moveOf(l, param, raised(l, s, param, 2)))
	}
	page, lead := labPath(l, l.Defaults()), answered(l, l.Defaults(), l.Lead())
	first, base := b.firstLab(lessonPage)
	var moves []any
	for i, s := 0, l.Defaults(); i < len(l.Params); i++ {
		s = raised(l, s, i, 2)
		moves = append(moves, moveOf(l, i, s))
	}
	return firstVisits{
		chart:        &load{name: "Kurcala, first chart", host: ours, path: page, until: "probe.chart()"},
		answer:       &load{name: "Kurcala, first correct answer", host: ours, path: page, until: lead},
		lessonChart:  &load{name: "Kurcala, a lesson's first chart", host: ours, path: lessonPage, until: "probe.chart()"},
		lessonAnswer: &load{name: "Kurcala, a lesson's first correct answer", host: ours, path: lessonPage, until: answered(first, base, first.Lead())},
		other:        &load{name: "Kurcala, the answer to another control", host: ours, path: page, until: answered(l, l.Defaults(), l.Param("requests"))},
		every:        &load{name: "Kurcala, the answer with every control moved", host: ours, path: page, until: call("probe.answer", moves...)},
		live:         &load{name: "Kurcala, live", host: ours, path: page, until: "probe.live()"},
		plotChart:    &load{name: "Plot, first chart", host: plot, until: "probe.chart()"},
		plotAnswer:   &load{name: "Plot, first correct answer", host: plot, until: lead},
	}
}

// firstLab is the one that a page of the course opens on, with its setting.
func (b *bench) firstLab(path string) (*lab.Lab, lab.Setting) {
	form := regexp.MustCompile(`<form[^>]*data-lab[^>]*>`).Find(b.course[path[1:]+"index.html"])
	attribute := func(name string) string {
		return html.UnescapeString(string(regexp.MustCompile(name + `="([^"]*)"`).FindSubmatch(form)[1]))
	}
	l := must(catalog.Find(attribute("data-lab")))
	return l, l.MustParse(attribute("data-base"))
}

// quick lists the loads that vary by a frame or two, which is much of their time, so that they are made more often.
func (v firstVisits) quick() []*load {
	return []*load{v.chart, v.lessonChart, v.plotChart, v.answer, v.lessonAnswer, v.plotAnswer, v.other}
}

func (b *bench) judge(v firstVisits, liveShare float64) {
	on, chart, answer := ", "+v.live.host.name+", against Plot", v.plotChart.time.median(), v.plotAnswer.time.median()
	b.atMost("First chart"+on, v.chart.time.median(), chart, 0.5, duration)
	b.atMost("First correct answer"+on, v.answer.time.median(), answer, 0.5, duration)
	b.atMost("A lesson's first chart"+on, v.lessonChart.time.median(), chart, 0.5, duration)
	b.atMost("A lesson's first correct answer"+on, v.lessonAnswer.time.median(), answer, 0.5, duration)
	b.atMost("Any one control answers"+on, v.other.time.median(), answer, liveShare, duration)
	b.atMost("Every control answers"+on, v.every.time.median(), answer, liveShare, duration)
	b.atMost("Live"+on, v.live.time.median(), answer, liveShare, duration)
}

// loads times first visits over 4G, each in a new profile, and a second visit.
func (b *bench) loads() {
	bare := on4G.serve(site.Site{"index.html": []byte("<!doctype html><p>Text")})
	defer bare.Close()
	ours, plot, pyodide := on4G.serve(b.course), on4G.serve(plotSite()), on4G.serve(b.pyodideLab())
	defer ours.Close()
	defer plot.Close()
	defer pyodide.Close()
	b.checkPlot(must(catalog.Find(plotLab)), plot.URL)

	v := b.firstVisits(ours, plot)
	python := &load{name: "Pyodide, first result", host: pyodide, until: call("probe.shown", "output")}
	repeat := &load{name: "Kurcala, live on a repeat visit", host: ours, path: v.live.path, until: v.live.until}
	embed := &load{name: "Kurcala, an embed's first chart", host: ours, path: "/en/embed/" + plotLab + "/", until: v.chart.until}
	floor := &load{name: "A page of one word", host: bare, until: call("probe.shown", "p")}
	for range b.runs {
		b.visitEach(append(slices.Repeat(v.quick(), 3), floor, embed, python, v.every)...)
		b.visitTwice(v.live, repeat)
	}
	printLoads("Page loads over 4G", append(v.quick(), floor, embed, python, v.every, v.live, repeat)...)
	b.judge(v, 3.5)
	b.atMost("Live, repeat visit, against Plot's cold load", repeat.time.median(), v.plotChart.time.median(), 0.5, duration)
	for _, until := range []struct {
		what string
		*load
	}{{"every control answers", v.every}, {"live", v.live}} {
		b.atMost("Until "+until.what+", 4G, against Pyodide's first result", until.time.median(), python.time.median(), 0.15, duration)
		bytes, peer := until.bytes.median(), python.bytes.median()
		b.targets.add("Bytes until "+until.what+", against Pyodide", megabytes(bytes), megabytes(peer), times(bytes/peer), "at most 1 MB", verdict(bytes <= 1e6))
	}
}

// phone times first visits, and each lab's lead control, on a slow phone.
func (b *bench) phone() {
	ours, plot := slowPhone.serve(b.course), slowPhone.serve(plotSite())
	defer ours.Close()
	defer plot.Close()
	v := b.firstVisits(ours, plot)
	for range b.runs {
		b.visitEach(append(v.quick(), v.every, v.live)...)
	}
	printLoads("Page loads on a slow phone", append(v.quick(), v.every, v.live)...)
	b.judge(v, 5)
	b.slowSliders()
}

// visitEach makes each load in a new profile.
func (b *bench) visitEach(loads ...*load) {
	for _, one := range loads {
		profile := b.newTab()
		one.visit(b.sibling(profile))
		profile.close()
	}
}

// visitTwice makes two loads in one new profile. A reader who comes back later finds neither the tab nor the service worker running.
func (b *bench) visitTwice(first, again *load) {
	profile := b.newTab()
	defer profile.close()
	t := b.sibling(profile)
	first.visit(t)
	t.get("probe.stored()", nil)
	t.run(serviceworker.Enable(), serviceworker.StopAllWorkers())
	t.close()
	again.visit(b.sibling(profile))
}

func printLoads(title string, loads ...*load) {
	var rows table
	for _, one := range loads {
		rows.add(one.name, duration(one.time.median()), duration(slices.Min(one.time)), duration(slices.Max(one.time)), megabytes(one.bytes.median()))
	}
	rows.print(title, "Until", "Median", "Fastest", "Slowest", "Downloaded by then")
}

func (l *load) visit(t *tab) {
	t.run(emulation.SetCPUThrottlingRate(l.host.slowdown))
	at := t.load(l.host.URL+l.path, l.until)
	l.time.add(at)
	l.bytes.add(l.host.carried(t.clock(0), t.clock(at)))
}

// checkPlot makes sure that the Plot page's model gives our numbers at every stop of the slider.
func (b *bench) checkPlot(l *lab.Lab, url string) {
	t := b.newTab()
	defer t.close()
	t.run(chromedp.Navigate(url))
	stops := l.Params[l.Lead()].Stops()
	for value := stops.Low; value <= stops.High; value++ {
		t.get(call("probe.verify", moveTo(l, l.Defaults().WithNumber(l.Lead(), value))), nil)
	}
}
