// Package bulkhead models a program whose workers call two dependencies, from
// one shared pool or from a pool for each.
package bulkhead

import "github.com/kurcala/kurcala/sim/lab"

// The parameters.
const (
	notifyLatency = iota
	pools
	notifyWorkers
	workers
	notifyRate
	catalogRate
	catalogLatency
	seconds
	seed
)

// The choices of pools.
const shared, separate = 0, 1

// The metrics. Each of notification's is the one after the catalogue's.
const (
	catalogShare = iota
	notifyShare
	catalogBusy
	notifyBusy
	catalogAdmitted
	notifyAdmitted
	catalogRefused
	notifyRefused
	metricCount
)

const (
	sliderLatency = 1000
	maxLatency    = 2000
	// maxRate is half of the one call a millisecond that the two dependencies may get together.
	maxRate = 500
)

// Labs returns the topic's labs.
func Labs() []*lab.Lab {
	held := []string{"catalog-held", "notify-held"}
	l := &lab.Lab{Spec: lab.Spec{
		ID: "bulkhead",
		Params: []lab.Param{
			notifyLatency:  lab.Number("notify-latency", lab.Lead, 500, 1, sliderLatency, maxLatency),
			pools:          {Name: "pools", Role: lab.Beside, Choices: []string{"shared", "separate"}},
			notifyWorkers:  lab.Number("notify-workers", lab.Lesson, 10, 0, 40, 1000),
			workers:        lab.Number("workers", lab.Lesson, 20, 1, 100, 1000),
			notifyRate:     lab.Number("notify-rate", lab.Lesson, 100, 10, maxRate, maxRate),
			catalogRate:    lab.Number("catalog-rate", lab.Lesson, 200, 10, maxRate, maxRate),
			catalogLatency: lab.Number("catalog-latency", lab.Lesson, 20, 1, 200, maxLatency),
			seconds:        lab.Number("seconds", lab.Lesson, 5, 1, 10, 300),
			seed:           lab.Seed(1917),
		},
		Metrics: []lab.Metric{
			catalogShare:    {Name: "catalog-share", Tone: lab.Failed, Headline: true, Percent: true, Decimals: 1},
			notifyShare:     {Name: "notify-share", Tone: lab.Lost, Headline: true, Percent: true, Decimals: 1},
			catalogBusy:     {Name: "catalog-busy", Tone: lab.Cost, Decimals: 1},
			notifyBusy:      {Name: "notify-busy", Tone: lab.Cost, Headline: true, Decimals: 1},
			catalogAdmitted: {Name: "catalog-admitted", Tone: lab.OK},
			notifyAdmitted:  {Name: "notify-admitted", Tone: lab.Stale},
			catalogRefused:  {Name: "catalog-refused", Tone: lab.Failed},
			notifyRefused:   {Name: "notify-refused", Tone: lab.Lost},
		},
		Sayings: []string{"calm", "shared", "contained", "cramped"},
		// In the order of the metrics that they count.
		Kinds: []lab.StepKind{
			{Name: "catalog-admitted", Tone: lab.OK, Args: held, Counts: []int{catalogAdmitted}},
			{Name: "notify-admitted", Tone: lab.Stale, Args: held, Counts: []int{notifyAdmitted}},
			{Name: "catalog-refused", Tone: lab.Failed, Args: held, Counts: []int{catalogRefused}},
			{Name: "notify-refused", Tone: lab.Lost, Args: held, Counts: []int{notifyRefused}},
		},
		WhatIfs: []lab.Preset{
			{ID: "healthy", Setting: "notify-latency=40"},
			{ID: "narrow", Setting: "notify-latency=40&pools=separate&notify-workers=3"},
			{ID: "wide", Setting: "pools=separate&notify-workers=17"},
			{ID: "double", Setting: "workers=40"},
		},
	}, Model: lab.Model{
		Run:     run,
		Charted: charted,
		Cost:    func(s lab.Setting) int { return 2000 * s.Int(seconds) },
		Say:     say,
	}}
	l.AddCharted(lab.Chart{ID: "spread"}, lab.Chart{ID: "sizing", Beside: true})
	l.Challenges = []lab.Challenge{
		{ID: "size", Start: "pools=separate&notify-workers=3", Answer: "pools=separate&notify-workers=9", Free: []int{notifyWorkers},
			Want: "catalog-share <= 1 and notify-share(notify-latency=40) <= 1"},
		{ID: "outgrow", Answer: "workers=73", Free: []int{workers}, Want: "catalog-share <= 1 and least workers"},
	}
	return []*lab.Lab{l}
}

// tolerable is the percentage of refusals that the sayings let pass.
const tolerable = 1

func say(s lab.Setting, v lab.Values) string {
	switch {
	case v[catalogRefused]+v[notifyRefused] == 0:
		return "calm"
	case s.Int(pools) == shared:
		return "shared"
	case v[catalogShare] <= tolerable:
		return "contained"
	}
	return "cramped"
}
