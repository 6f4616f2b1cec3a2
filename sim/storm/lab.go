// Package storm models callers that time out and try again, and a server that goes on working for them after they have gone.
package storm

import "github.com/kurcala/kurcala/sim/lab"

// The metrics. Those from counts on are the totals of the kinds of step, in their order.
const (
	goodput = iota
	recoveryS
	amplification
	wasted
	failedShare
	meanMs
	p50Ms
	p99Ms
	capacity
	peakQueue
	attempts
	unfinished
	dropped
	opened
	counts
)

// Labs returns the topic's labs.
func Labs() []*lab.Lab {
	l := &lab.Lab{Spec: lab.Spec{
		ID: "retry-storm", Params: params(), Rules: rules(),
		Metrics: []lab.Metric{
			goodput:       {Name: "goodput", Tone: lab.OK, Headline: true, Decimals: 1},
			recoveryS:     {Name: "recovery-s", Tone: lab.Failed, Headline: true, Decimals: 2, Never: true},
			amplification: {Name: "amplification", Tone: lab.Cost, Headline: true, Decimals: 2},
			wasted:        {Name: "wasted", Tone: lab.Lost, Headline: true, Percent: true, Decimals: 1},
			failedShare:   {Name: "failed-share", Tone: lab.Failed, Percent: true, Decimals: 2},
			meanMs:        {Name: "mean-ms", Tone: lab.Stale, Decimals: 1},
			p50Ms:         {Name: "p50-ms", Tone: lab.Stale, Decimals: 1},
			p99Ms:         {Name: "p99-ms", Tone: lab.Stale, Decimals: 1},
			capacity:      {Name: "capacity"},
			peakQueue:     {Name: "peak-queue", Tone: lab.Stale},
			attempts:      {Name: "attempts", Tone: lab.Cost},
			unfinished:    {Name: "unfinished", Tone: lab.Stale},
			dropped:       {Name: "dropped", Tone: lab.Lost},
			opened:        {Name: "opened", Tone: lab.Cost},
		},
		Sayings: []string{"healthy", "absorbed", "recovered", "collapsed", "down", "failing", "overloaded", "ongoing"},
		WhatIfs: []lab.Preset{
			{ID: "healthy", Setting: "spike=0"},
			{ID: "no-retries", Setting: "retries=0"},
			{ID: "backoff", Setting: "backoff-ms=1000&backoff-max-ms=10000&jitter=full"},
			{ID: "budget", Setting: "budget=10"},
			{ID: "breaker", Setting: "breaker=50"},
			{ID: "short-queue", Setting: "queue=10"},
			{ID: "lifo", Setting: "order=lifo"},
			{ID: "drop", Setting: "abandoned=drop"},
			{ID: "cancel", Setting: "abandoned=cancel"},
			{ID: "outage", Setting: "spike=0&outage-s=2"},
		},
		// The lab's guide cites the source of each value.
		Presets: []lab.Preset{
			{ID: "envoy", Setting: "timeout-ms=15000&retries=1&retry-on=errors&backoff-ms=25&backoff-max-ms=250&jitter=full&max-retrying=3"},
			{ID: "grpc", Setting: "timeout-ms=0&retries=3&retry-on=errors&backoff-ms=100&backoff-max-ms=1000&budget=10&budget-tokens=10"},
			{ID: "resilience4j", Setting: "timeout-ms=1000&retries=2&backoff-ms=500&backoff-max-ms=500&" +
				"breaker=50&breaker-window-s=2&breaker-calls=100&breaker-open-s=60&probes=10"},
		},
		Sweep:      []string{"recovery-s", "rate=40..150:10", "spike=0..200:10"},
		Challenges: challenges(),
	}, Model: lab.Model{Run: run, Charted: charted, Cost: cost, ResultsRuns: 2, Say: say}}
	for kind, m := range [kinds]lab.Metric{
		Arrived:   {Name: "requests"},
		Retried:   {Name: "retried", Tone: lab.Cost},
		Succeeded: {Name: "succeeded", Tone: lab.OK},
		TimedOut:  {Name: "timed-out", Tone: lab.Stale},
		Refused:   {Name: "refused", Tone: lab.Lost},
		Errored:   {Name: "errored", Tone: lab.Failed},
		Blocked:   {Name: "blocked", Tone: lab.Lost},
		Failed:    {Name: "failed", Tone: lab.Failed},
	} {
		l.Metrics = append(l.Metrics, m)
		l.Kinds = append(l.Kinds, lab.StepKind{Name: m.Name, Tone: m.Tone, Args: []string{"ms", "queued", "unwanted"}, Counts: []int{counts + kind}})
	}
	l.AddCharted(
		lab.Chart{ID: "traffic", Marks: []string{"spike-end", "outage-end", "capacity"}},
		lab.Chart{ID: "backlog", Marks: []string{"spike-end", "outage-end"}},
	)
	l.AddTable("days", daysTable(l))
	return []*lab.Lab{l}
}

// cost supposes the worst: that every request uses all its retries.
func cost(s lab.Setting) int {
	const anAttempt, aSecond = 6, 20
	requests := s.Int(rate) * (100*s.Int(seconds) + s.Int(spike)*min(s.Int(spikeS), s.Int(seconds))) / 100
	return anAttempt*requests*(1+s.Int(retries)) + aSecond*s.Int(seconds)
}
