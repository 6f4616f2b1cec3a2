package labview

import (
	"context"
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/kurcala/kurcala/app/job"
	"github.com/kurcala/kurcala/app/labs/chart"
	"github.com/kurcala/kurcala/app/labs/export"
	"github.com/kurcala/kurcala/app/labs/link"
	"github.com/kurcala/kurcala/app/labs/runner"
	"github.com/kurcala/kurcala/app/labs/state"
	"github.com/kurcala/kurcala/app/ui/browser"
	"github.com/kurcala/kurcala/app/ui/element"
	"github.com/kurcala/kurcala/app/ui/worker"
	"github.com/kurcala/kurcala/sim/explore"
	"github.com/kurcala/kurcala/sim/lab"
)

// An explorer is what the instruments that chart a sweep have in common.
type explorer struct {
	base
	sweep *state.Query
	// refusal is why the sweep cannot run.
	refusal error
	shown   *element.Plot
}

func canSweep(l *lab.Spec) bool { return l.Lead() >= 0 && l.Metrics != nil }

// Rehearse reports whether the lab's sweeps run in a worker. If so, one is soon given a small sweep that nobody sees,
// because starting it, and compiling what it runs, takes several times as long as a band of 1,000 seeds.
func (w *Lab) Rehearse() bool {
	model, ok := w.Runner.(worker.Model)
	if !ok || !canSweep(w.Spec) {
		return false
	}
	r := runner.Request{Kind: runner.Sweep, Setting: w.Spec.Defaults(), X: explore.Across(w.Spec, w.Spec.Lead(), 2)}
	if w.Spec.Seed() >= 0 {
		const moment = 2_500_000 // in units of Cost
		r.Seeds = min(1+moment/model.Cost(r.Setting), explore.MaxSeeds)
	}
	time.AfterFunc(600*time.Millisecond, func() { _, _ = model.Run(context.Background(), r, func(float64) {}) }) // the charts come first
	return true
}

// explore keeps the last plot while a reply is awaited. The first is an empty one, so that the chart is set up meanwhile.
func (e *explorer) explore(x, y explore.Axis, seeds int) []*element.Plot {
	r, err := e.Sweep(x, y, seeds)
	for _, axis := range []explore.Axis{x, y} {
		if axis.Step > 0 && e.lost(axis.Param) {
			r, err = runner.Request{}, lostParam(e.Spec.Params[axis.Param].Name)
		}
	}
	if seeds > 0 && e.lost(e.Spec.Seed()) {
		r, err = runner.Request{}, lostParam(e.Spec.Params[e.Spec.Seed()].Name)
	}
	e.refusal = err
	e.sweep.Ask(r)
	draw := func(t lab.Table) *element.Plot {
		var f *chart.Figure
		if seeds > 0 {
			f = chart.OfBand(e.text, t, e.Now.Setting, seeds)
		} else {
			f = chart.OfSweep(e.text, t, e.Now.Setting)
		}
		f.Locked = e.Locked
		p := e.plot(f) // a sweep's figure has every row
		p.Save = func(format export.Format) { browser.SaveTable(e.Spec.ID+"-"+f.ID, format, f.File(format)) }
		return p
	}
	switch {
	case e.sweep.Status == job.Idle:
		e.shown = nil
		return nil
	case e.sweep.Reply != nil:
		e.shown = draw(e.sweep.Reply.Table)
	case e.shown == nil:
		e.shown = draw(r.Plan().Blank(e.Spec, r.Metric))
	}
	return []*element.Plot{e.shown}
}

// A lostParam names one that a sweep would vary in vain.
type lostParam string

func (l lostParam) Error() string { return string(l) + " is not in the edited code" }

func (e *explorer) problem() string {
	if name, ok := errors.AsType[lostParam](e.refusal); ok {
		return e.programText().Say("lost.sweep", "name", string(name))
	}
	if excess, ok := errors.AsType[*explore.Excess](e.refusal); ok {
		return e.words.Say("sweep.too-many-"+excess.Of, "size", excess.Size, "limit", excess.Limit)
	}
	if problem, ok := errors.AsType[*lab.Problem](e.refusal); ok {
		return e.text.Problem(problem)
	}
	if e.refusal != nil {
		return e.words.Get("sweep.same-axes")
	}
	return ""
}

func (e *explorer) metricPicker() app.UI {
	var options []element.Option
	for _, m := range e.Spec.Metrics {
		options = append(options, element.Option{Value: m.Name, Label: e.text.Label(m)})
	}
	return element.Select(e.words.Get("metric"), e.Spec.Metrics[e.Now.Metric].Name, options, func(name string) {
		e.change(func(s *link.State) { s.Metric = e.Spec.Metric(name) })
	})
}

// chart comes with its exports. While a reply is awaited, CSS hides both under the progress bar.
func (e *explorer) chart() app.UI {
	box := app.Div().Class("tool-plot")
	if e.shown == nil {
		return box
	}
	if e.sweep.Reply == nil {
		box = box.DataSet("pending", "yes")
	}
	return box.Body(element.Waiting(e.props.Lang, e.sweep), e.shown.Render(false), e.help("sweep.click"), e.plots.Exports(e.shown))
}
