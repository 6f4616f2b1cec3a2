package runner

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/kurcala/kurcala/sim/explore"
	"github.com/kurcala/kurcala/sim/lab"
)

// A Model runs a compiled lab on the caller's goroutine.
type Model struct{ Lab *lab.Lab }

// Cost implements Runner.
func (m Model) Cost(s lab.Setting) int { return m.Lab.Cost(s) }

// Quick implements Runner.
func (m Model) Quick(r Request) bool {
	const frame = 1_000_000 // in units of Cost
	if r.Kind == Presets {
		return true
	}
	cost := max(m.Cost(r.Setting), 100)
	if r.Kind == Divergence {
		cost = max(cost, m.Cost(r.Other))
	}
	results := cmp.Or(m.Lab.ResultsRuns, 8)
	runs := [...]int{Results: results, Everything: 100, Steps: 8, Divergence: 100, Sweep: math.MaxInt, Spread: r.Seeds * 4, Grade: 50, Measure: 1, Whole: 100}[r.Kind]
	return cost <= frame/runs
}

// Run implements Runner.
func (m Model) Run(ctx context.Context, r Request, progress func(float64)) (reply Reply, err error) {
	l := m.Lab
	switch r.Kind {
	case Steps:
		reply.Steps.Bare = l.Trace(r.Setting, max(stepsBefore(l, r.Setting, r.Tick)+r.From, 0), Window)
	case Divergence:
		reply.Divergence = explore.Diverge(l, r.Setting, r.Other)
	case Sweep, Spread:
		reply, err = Explore(ctx, l, r, progress)
	case Whole:
		reply.Table = l.WholeTable(r.Table, r.Setting)
	case Grade:
		reply.Solved = l.Meets(r.Want, r.Setting, l.Measure)
	case Presets:
		for _, note := range l.Notes {
			reply.Presets = append(reply.Presets, l.Measure(l.MustParse(note.Setting)))
		}
		for _, c := range l.Challenges {
			reply.Presets = append(reply.Presets, l.Measure(l.MustParse(c.Start)))
		}
	default:
		reply = m.results(r)
	}
	if !reply.finite() {
		return Reply{}, fmt.Errorf("%s gives a result that is not a number", l.Describe(r.Setting))
	}
	return reply, err
}

func (m Model) results(r Request) Reply {
	l := m.Lab
	values, charts := l.Results(r.Setting, func(chart int) bool { return r.Draws(&l.Spec, chart) })
	reply := Reply{Values: values, Charts: charts, Saying: l.Say(r.Setting, values)}
	for _, id := range l.Tables {
		if r.Kind == Everything {
			reply.Tables = append(reply.Tables, l.Table(id, r.Setting))
		}
	}
	return reply
}

func (r *Reply) finite() bool {
	broken := func(row []float64) bool {
		return slices.ContainsFunc(row, func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) })
	}
	tables := slices.Concat(r.Charts, r.Tables, []lab.Table{r.Table})
	return !broken(r.Values) && !slices.ContainsFunc(tables, func(t lab.Table) bool { return slices.ContainsFunc(t.Rows, broken) })
}
