// Package lab is the vocabulary in which a simulation is declared: a Spec, which describes it, and a Model, which runs it.
package lab

import "slices"

// A Lab is a Spec with a Model that is compiled in.
type Lab struct {
	Spec
	Model
}

// A Model runs a lab. Every function in it depends on its arguments alone, and may assume a setting that Check accepts.
type Model struct {
	// Run fills every entry of out, which arrives zeroed. The trace is nil
	// unless somebody is watching, and never changes the result.
	Run func(s Setting, out Values, trace *Trace)
	// Prepare is optional. It does once the work that runs share when they
	// differ only in the lead parameter, and returns Run for any accepted lead.
	Prepare func(s Setting) func(lead int, out Values)
	// Charted is optional, for a lab whose first charts share work with each other and with Run. It is Run that also returns their tables.
	Charted func(s Setting, out Values, extent Extent) []Table
	// Cost estimates the inner-loop steps of one Run, each a few nanoseconds.
	// It decides what leaves the main thread and which sweeps are refused.
	// The first view's charts should take under 30 times as long, and all of them under 300.
	Cost func(s Setting) int
	// ResultsRuns is optional. It is how many times Cost the first view takes, for a lab that needs fewer than most.
	ResultsRuns int
	// Say picks the sentence for a result: one of Sayings.
	Say func(s Setting, v Values) string

	// These are indexed like the Spec's Charts and Tables.
	charts, tables []Tabulator
}

// A Tabulator returns the same columns at every setting, and at most MaxRows rows unless it is asked for the Whole.
type Tabulator func(s Setting, extent Extent) Table

// AddChart declares a chart. The first is the main one.
func (l *Lab) AddChart(c Chart, table Tabulator) {
	l.Charts, l.charts = append(l.Charts, c), append(l.charts, table)
}

// AddCharted declares charts whose tables Charted returns, at the same indexes.
func (l *Lab) AddCharted(charts ...Chart) {
	for _, c := range charts {
		i := len(l.Charts)
		l.AddChart(c, func(s Setting, extent Extent) Table { return l.Charted(s, make(Values, len(l.Metrics)), extent)[i] })
	}
}

// AddTable declares a table.
func (l *Lab) AddTable(id string, table Tabulator) {
	l.Tables, l.tables = append(l.Tables, id), append(l.tables, table)
}

// Table makes the table, or the chart's table, with an id, as the page shows it.
func (l *Lab) Table(id string, s Setting) Table { return l.tabulator(id)(s, Shown) }

// WholeTable is Table with every row.
func (l *Lab) WholeTable(id string, s Setting) Table { return l.tabulator(id)(s, Whole) }

func (l *Lab) tabulator(id string) Tabulator {
	return slices.Concat(l.tables, l.charts)[slices.Index(l.TableIDs(), id)]
}

// Measure runs the model without a trace. It returns nil for a setting that the lab refuses.
func (l *Lab) Measure(s Setting) Values {
	if l.Check(s) != nil {
		return nil
	}
	out := make(Values, len(l.Metrics))
	l.Run(s, out, nil)
	return out
}

// Results runs an accepted setting, and makes the tables of the charts that are wanted. The others have no columns.
func (l *Lab) Results(s Setting, wanted func(chart int) bool) (Values, []Table) {
	out, charts := make(Values, len(l.Metrics)), make([]Table, len(l.Charts))
	var made []Table
	if l.Charted != nil && wanted(0) {
		made = l.Charted(s, out, Shown)
	} else {
		l.Run(s, out, nil)
	}
	for i := range charts {
		switch {
		case !wanted(i):
		case i < len(made):
			charts[i] = made[i]
		default:
			charts[i] = l.charts[i](s, Shown)
		}
	}
	return out, charts
}

// Grade reports whether s solves a challenge.
func (l *Lab) Grade(c Challenge, s Setting) bool {
	return l.Allows(c, s) && l.Meets(c.Want, s, l.Measure)
}
