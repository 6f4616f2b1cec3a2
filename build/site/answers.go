package site

import (
	"html/template"
	"math"

	"github.com/kurcala/kurcala/sim/explore"
	"github.com/kurcala/kurcala/sim/lab"
)

// answersBudget, in units of lab.Cost, keeps a file of answers from holding the build up.
const answersBudget = 200_000_000

// stops is a file of a lab's answers, which the boot script shows until the wasm takes over. It is zero if there are none.
type stops struct{ Path, json string }

// Inline is the file's text, if it is short enough to come with the page. encoding/json has escaped any markup in it.
func (s stops) Inline() template.JS {
	const limit = 16 << 10 // about 2 KB when compressed
	if len(s.json) > limit {
		return ""
	}
	return template.JS(s.json)
}

// Open notes that the lab which the page opens on has been written.
func (p *page) Open() *page {
	p.Opened = true
	return p
}

func (b *build) addStops(s stops) {
	if s.Path != "" {
		b.add(s.Path, []byte(s.json))
	}
}

// leadAnswers has the answer at each stop of the lead control, by its value.
func (b *build) leadAnswers(at placement) stops {
	l, lead := at.lab, at.lab.Lead()
	others := placement{lab: l, base: at.base.With(lead, 0), lang: at.lang}
	return b.answers("lead", others, func(table answerTable) {
		table.sweep(explore.Plan{Base: others.base, Axes: []explore.Axis{explore.Stops(&l.Spec, lead)}}, answersBudget, func(s lab.Setting) string { return l.Format(s, lead) })
	})
}

// otherAnswers has those of the what-ifs, and of each other control when it alone has moved. A key is the lab's id and the whole query.
func (b *build) otherAnswers(at placement) stops {
	l := at.lab
	key := func(s lab.Setting) string { return l.ID + "?" + l.Query(s) }
	return b.answers("others", placement{lab: l, base: at.base, lang: at.lang}, func(table answerTable) {
		left := answersBudget
		for _, whatIf := range l.WhatIfs {
			if s := l.MustParse(whatIf.Setting); l.Cost(s) <= left {
				left -= l.Cost(s)
				table.add(key(s), s, l.Measure(s))
			}
		}
		for i, p := range l.Params {
			if i != l.Lead() && p.List == nil {
				left -= table.sweep(explore.Plan{Base: at.base, Axes: []explore.Axis{nearest(explore.Stops(&l.Spec, i), at.base.At(i))}}, left, key)
			}
		}
	})
}

// nearest keeps an axis's stops that are close to a value. A slider with thousands would make a file of megabytes.
func nearest(a explore.Axis, value float64) explore.Axis {
	const either = 200
	place := math.Round((min(max(value, a.Low), a.High) - a.Low) / a.Step)
	stop := func(i float64) float64 { return lab.Round(a.Low+i*a.Step, lab.DecimalsOf(a.Step)) }
	a.Low, a.High = stop(max(place-either, 0)), min(stop(place+either), a.High)
	return a
}

func (b *build) answers(kind string, at placement, fill func(answerTable)) stops {
	file, _ := b.stops.get(answersKey{kind, at}, func() (stops, error) {
		json, _ := b.kept("answers", encode([]any{kind, at.lab.ID, at.lab.Query(at.base), at.lang}), func() (string, error) {
			table := answerTable{at, map[string][]string{}}
			fill(table)
			return string(encode(table.answers)), nil
		})
		if json == "{}" {
			return stops{}, nil
		}
		return stops{assetPath(kind+".json", []byte(json)), json}, nil
	})
	return file
}

type answersKey struct {
	kind string
	placement
}

type answerTable struct {
	placement
	answers map[string][]string
}

func (t answerTable) add(key string, s lab.Setting, v lab.Values) {
	text := t.lang.Lab(&t.lab.Spec)
	t.answers[key] = text.Answer(text.Sentence(t.lab.Say(s, v), s, v), v)
}

// sweep adds a plan's answers, unless that is more work than the budget. It returns the work done.
func (t answerTable) sweep(plan explore.Plan, budget int, key func(lab.Setting) string) int {
	l := t.lab
	sweep, err := explore.NewSweep(l, plan)
	if err != nil {
		return 0
	}
	work := plan.Work(&l.Spec, l.Cost)
	if work > budget {
		return 0
	}
	for task := range sweep.Tasks() {
		sweep.Do(task)
	}
	for point, refused := range sweep.Refused {
		if s := plan.Point(point); refused == nil {
			t.add(key(s), s, sweep.Values(point, 0))
		}
	}
	return work
}
