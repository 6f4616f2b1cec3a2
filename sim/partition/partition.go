// Package partition models a partitioned topic and its consumers.
//
// Every subscriber's meter is read once a period, and a key sends the reading
// to a partition. A usage row is the difference of two consecutive readings,
// so it exists only where both of them meet.
package partition

import (
	"github.com/kurcala/kurcala/sim/kafka"
	"github.com/kurcala/kurcala/sim/lab"
)

// The parameters.
const (
	pKey = iota
	pPartitions
	pConsumers
	pSubscribers
	pPeriods
	pSeed
	pPartitioner
	pAssignor
	pState
	pHot
	pSeason
	pAdded
	pAddedAfter
	pCrash
	pRestart
	pDeduplicate
	pFollow
)

// The choices of key, partitioner and state, and of a switch.
const (
	bySubscriber = iota
	byRecord
	byPeriod
	byRegion

	lessonHash, murmur2 = 0, 1
	perConsumer         = 1
	on                  = 1
)

// The metrics. The regions' drifts follow mDrift, in the order of regionNames.
const (
	mMaxLoad = iota
	mMinLoad
	mSkew
	mSpread
	mIdle
	mRecords
	mRows
	mExpected
	mLost
	mDuplicates
	mSplit
	mCovered
	mKeys
	mMoved
	mWorstDrift
	mDrift
	metricCount = mDrift + regions
)

// The kinds of step. The first three are the followed subscriber's readings.
const (
	kFirst = iota
	kJoined
	kBroken
	kOthersJoined
	kOthersLost
	kGrown
	kCrashed
	kDuplicated
)

// Labs returns the topic's labs.
func Labs() []*lab.Lab {
	l := &lab.Lab{Spec: lab.Spec{
		ID:      "partition-keys",
		Params:  params(),
		Metrics: metrics(),
		Rules:   []lab.Rule{lab.Product(3_000_000, pSubscribers, pPeriods)},
		Sayings: []string{"duplicates", "nothing", "hidden", "split", "forgotten", "idle", "whole"},
		Kinds:   kinds(),
		WhatIfs: []lab.Preset{
			{ID: "region", Setting: "key=region"},
			{ID: "hot", Setting: "hot=100"},
			{ID: "season", Setting: "key=period&partitions=2&season=on"},
			{ID: "pooled", Setting: "key=record&partitions=8&state=consumer"},
			{ID: "restart", Setting: "crash=246&restart=246"},
			{ID: "grow", Setting: "partitioner=murmur2&assignor=range&added=1"},
		},
		Notes: []lab.Preset{
			{ID: "two-runs", Setting: "key=period"},
			{ID: "some-pairs", Setting: "key=record"},
			{ID: "seasons", Setting: "key=period&partitions=2&season=on"},
		},
	}, Model: lab.Model{
		Run: func(s lab.Setting, out lab.Values, trace *lab.Trace) {
			simulate(s, newSource(s), trace).report(out)
		},
		Prepare: func(s lab.Setting) func(int, lab.Values) {
			src := newSource(s)
			return func(lead int, out lab.Values) { simulate(s.With(pPartitions, lead), src, nil).report(out) }
		},
		Charted: charted,
		Cost: func(s lab.Setting) int {
			return 4*s.Int(pSubscribers)*(s.Int(pPeriods)+2) + 4*(s.Int(pPartitions)+s.Int(pAdded)+s.Int(pConsumers))
		},
		Say: say,
	}}
	addCharts(l)
	addChallenges(l)
	return []*lab.Lab{l}
}

func keyNames() []string { return []string{"subscriber", "record", "period", "region"} }

func params() []lab.Param {
	return []lab.Param{
		pKey:         lab.Choice("key", lab.Beside, keyNames()...),
		pPartitions:  lab.Number("partitions", lab.Lead, 4, 1, 32, 1024),
		pConsumers:   lab.Number("consumers", lab.Lesson, 4, 1, 12, 1024),
		pSubscribers: lab.Number("subscribers", lab.Lesson, 200, 1, 2000, 200_000),
		pPeriods:     lab.Number("periods", lab.Lesson, 12, 2, 24, 99), // a label has two digits
		pSeed:        lab.Seed(20260218),
		pPartitioner: lab.Choice("partitioner", lab.WhatIf, "lesson", "murmur2"),
		pAssignor:    lab.Choice("assignor", lab.WhatIf, kafka.Assignors()...),
		pState:       lab.Choice("state", lab.WhatIf, "partition", "consumer"),
		pHot:         lab.Number("hot", lab.WhatIf, 0, 0, 500, 1_000_000),
		pSeason:      lab.Choice("season", lab.WhatIf, "off", "on"),
		pAdded:       lab.Number("added", lab.WhatIf, 0, 0, addedStops, 1024),
		pAddedAfter:  lab.Number("added-after", lab.WhatIf, 6, 1, 23, 98),
		pCrash:       lab.Number("crash", lab.WhatIf, 0, 0, 600, 3_000_000),
		pRestart:     lab.Number("restart", lab.WhatIf, 0, 0, 600, 3_000_000),
		pDeduplicate: {Name: "deduplicate", Role: lab.WhatIf, Default: on, Choices: []string{"off", "on"}},
		pFollow:      lab.Number("follow", lab.WhatIf, 5, 1, 200, 200_000),
	}
}

func metrics() []lab.Metric {
	all := []lab.Metric{
		mMaxLoad:    {Name: "max-load", Tone: lab.Cost, Headline: true},
		mMinLoad:    {Name: "min-load", Tone: lab.Cost},
		mSkew:       {Name: "skew", Tone: lab.Cost, Headline: true, Decimals: 2},
		mSpread:     {Name: "spread", Tone: lab.Cost, Decimals: 2},
		mIdle:       {Name: "idle"},
		mRecords:    {Name: "records"},
		mRows:       {Name: "rows", Tone: lab.OK, Headline: true},
		mExpected:   {Name: "expected-rows"},
		mLost:       {Name: "lost-rows", Tone: lab.Lost, Headline: true},
		mDuplicates: {Name: "duplicate-rows", Tone: lab.Stale},
		mSplit:      {Name: "split-subscribers", Tone: lab.Failed},
		mCovered:    {Name: "covered-subscribers", Tone: lab.OK},
		mKeys:       {Name: "keys"},
		mMoved:      {Name: "moved-keys", Tone: lab.Cost},
		mWorstDrift: {Name: "worst-drift", Tone: lab.Failed, Decimals: 2, Percent: true},
	}
	for _, region := range regionNames() {
		all = append(all, lab.Metric{Name: "drift-" + region, Tone: lab.Failed, Decimals: 2})
	}
	return all
}

func kinds() []lab.StepKind {
	reading := []string{"subscriber", "offset", "previous", "cause"}
	return []lab.StepKind{
		kFirst:        {Name: "first", Args: reading},
		kJoined:       {Name: "joined", Tone: lab.OK, Args: reading, Counts: []int{mRows}},
		kBroken:       {Name: "broken", Tone: lab.Lost, Args: reading, Counts: []int{mLost}},
		kOthersJoined: {Name: "others-joined", Tone: lab.OK, Counts: []int{mRows}},
		kOthersLost:   {Name: "others-lost", Tone: lab.Lost, Counts: []int{mLost}},
		kGrown:        {Name: "grown", Tone: lab.Cost},
		kCrashed:      {Name: "crashed", Tone: lab.Failed},
		kDuplicated:   {Name: "duplicated", Tone: lab.Stale, Counts: []int{mRows}},
	}
}

func say(_ lab.Setting, v lab.Values) string {
	switch {
	case v[mDuplicates] > 0:
		return "duplicates"
	case v[mRows] == 0:
		return "nothing"
	case hidesItsLoss(v):
		return "hidden"
	case v[mLost] > 0 && v[mSplit] > 0:
		return "split"
	case v[mLost] > 0:
		return "forgotten"
	case v[mIdle] > 0:
		return "idle"
	}
	return "whole"
}
