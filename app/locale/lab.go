package locale

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kurcala/kurcala/sim/lab"
)

// LabText words one lab's results. Unless its Spec carries its own words, its file has these keys:
//
//	title, question             the lab's name, and what it asks
//	NAME                        the label of a parameter, metric or column
//	NAME.unit, NAME.help        a parameter's unit (numbers only) and its line of help
//	NAME.CHOICE                 the label of a choice
//	NAME.none                   what stands for no value, in a metric that may be Never
//	group.NAME                  the heading of a group of parameters
//	presets, preset.ID          the heading of the presets, and each one's button
//	preset.ID.note              what the model leaves out of that system
//	say.ID                      a sentence about a result
//	chart.ID, chart.ID.y        a chart's title and vertical axis
//	table.ID, mark.NAME         a table's title, a mark's label
//	kind.NAME, step.NAME        a kind of step in the legend, and its sentence
//	try.ID, note.ID             a what-if's button, a note on the original lesson
//	challenge.ID.goal/hint/why  a challenge; why is shown once it is solved
//
// Sayings, notes and challenges may use any parameter or metric as a placeholder,
// so the numbers in them come from the model. Steps may use any parameter,
// {at}, {lane}, {n} and their kind's Args.
type LabText struct {
	Text
	Lab *lab.Spec
}

// Lab opens a lab's strings.
func (l Lang) Lab(of *lab.Spec) LabText { return LabText{l.Text(of.ID), of} }

// word is the one that the Spec carries, if it carries any, and else the file's.
func (t LabText) word(carried, key string) string {
	if t.Lab.Title != "" || key == "" {
		return carried
	}
	return t.Get(key)
}

// Title is the lab's name.
func (t LabText) Title() string { return t.word(t.Lab.Title, "title") }

// Question is what the lab asks.
func (t LabText) Question() string { return t.word(t.Lab.Question, "question") }

// Label names a metric, a column or a parameter's Column.
func (t LabText) Label(m lab.Metric) string { return t.word(cmp.Or(m.Label, m.Name), m.Name) }

// Help says what a parameter means.
func (t LabText) Help(p *lab.Param) string { return t.word(p.Help, p.Name+".help") }

// Unit is a parameter's, or empty.
func (t LabText) Unit(p *lab.Param) string {
	if t.Lab.Title == "" && !t.Has(p.Name+".unit") {
		return ""
	}
	return t.word(p.Unit, p.Name+".unit")
}

// ChartTitle returns a chart's title and the name of its vertical axis.
func (t LabText) ChartTitle(c lab.Chart) (title, y string) {
	return t.word(c.Title, "chart."+c.ID), t.word(c.YName, "chart."+c.ID+".y")
}

// TableTitle names one of the lab's Tables.
func (t LabText) TableTitle(id string) string { return t.word(id, "table."+id) }

// NoValue stands where a result is lab.None.
const NoValue = "–"

// Value writes a metric, or a cell of a table, for a reader.
func (t LabText) Value(m lab.Metric, v float64) string {
	switch seed := t.Lab.Seed(); {
	case v == lab.None && m.Never:
		return t.Get(m.Name + ".none")
	case v == lab.None:
		return NoValue
	case m.Choices != nil:
		return t.word(m.Choices[int(v)], m.Name+"."+m.Choices[int(v)])
	case seed >= 0 && m.Name == t.Lab.Params[seed].Name: // a name rather than a quantity
		return lab.FormatNumber(v)
	case m.Percent:
		return t.Lang.Percent(t.Lang.Number(v, m.Decimals))
	}
	return t.Lang.Number(v, m.Decimals)
}

// Difference says how a metric has changed.
func (t LabText) Difference(m lab.Metric, from, to float64) string {
	switch {
	case from == to:
		return "="
	case m.Choices != nil, m.Never && (from == lab.None || to == lab.None):
		return "≠"
	case from == lab.None || to == lab.None:
		return NoValue
	case to > from:
		return "+" + t.Lang.Number(to-from, m.Decimals)
	}
	return t.Lang.Number(to-from, m.Decimals)
}

// Param writes one parameter of a setting for a reader, with all of its decimals.
func (t LabText) Param(index int, s lab.Setting) string {
	if t.Lab.Params[index].List != nil {
		return t.Lab.Format(s, index) // as it is typed, since a Turkish decimal has a comma too
	}
	column := t.Lab.Params[index].Column()
	column.Decimals = lab.DecimalsOf(s.At(index))
	return t.Value(column, s.At(index))
}

// Problem says what is wrong with a setting.
func (t LabText) Problem(p *lab.Problem) string {
	given := p.Given()
	for i, name := range p.Names {
		if short := []rune(given[i]); len(short) > 60 {
			given[i] = string(short[:60]) + "…"
		}
		if index := t.Lab.Param(name); index >= 0 && t.Label(t.Lab.Params[index].Column()) != name {
			given[i] = t.Label(t.Lab.Params[index].Column()) + " (" + given[i] + ")"
		}
	}
	bound := func(n float64) string { return t.Lang.Number(n, lab.DecimalsOf(n)) }
	return t.Lang.Text("lab").Say("problem."+string(p.Kind),
		"first", given[0], "last", given[len(given)-1], "all", p.Growth.Formula(given),
		"low", bound(p.Limit.Low), "high", bound(p.Limit.High), "allowed", strings.Join(p.Allowed, ", "), "items", lab.MaxItems)
}

// About fills a template from a setting and its results.
func (t LabText) About(key string, s lab.Setting, v lab.Values) string {
	return t.Fill(key, func(name string) (Arg, bool) {
		if m := t.Lab.Metric(name); m >= 0 {
			return Arg{t.Value(t.Lab.Metrics[m], v[m]), v[m]}, true
		}
		return t.param(name, s)
	})
}

func (t LabText) param(name string, s lab.Setting) (Arg, bool) {
	p := t.Lab.Param(name)
	if p < 0 {
		return Arg{}, false
	}
	return Arg{t.Param(p, s), s.At(p)}, true
}

// Sentence says what happened in a run, given the saying that the model picked for it.
func (t LabText) Sentence(saying string, s lab.Setting, v lab.Values) string {
	return t.About("say."+saying, s, v)
}

// Answer is what a lab says of a run: its sentence, then the raw value and the text of each headline metric.
func (t LabText) Answer(sentence string, v lab.Values) []string {
	answer := []string{sentence}
	for i, m := range t.Lab.Metrics {
		if m.Headline {
			answer = append(answer, m.Raw(v[i]), t.Value(m, v[i]))
		}
	}
	return answer
}

// Step says what happened in one step.
func (t LabText) Step(s lab.Setting, step lab.Step) string {
	kind := t.Lab.Kinds[step.Kind]
	names := append([]string{"at", "lane", "n"}, kind.Args...)
	values := append([]int{step.At, step.Lane, step.N}, step.Args[:]...)
	return t.Fill("step."+kind.Name, func(name string) (Arg, bool) {
		if i := slices.Index(names, name); i >= 0 {
			return t.Lang.arg(values[i]), true
		}
		return t.param(name, s)
	})
}
