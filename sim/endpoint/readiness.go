package endpoint

import (
	"slices"

	"github.com/kurcala/kurcala/sim/lab"
)

// runReadiness sends every request over the current list behind the name: all
// the pods or, with a readiness check, only those that can answer.
func runReadiness(s lab.Setting, out lab.Values, trace *lab.Trace) {
	var memory scratch
	t := newTimeline(s, memory[:])
	rec := newRecorder(trace, t.replicas)
	checked, perRound := s.Int(readiness) == on, uint(t.requests)

	// thinnest is the shortest list that had any pod to put load on.
	shortest, thinnest, longest := t.replicas, t.replicas, uint(0)
	var missed, unrouted, changes uint
	// Over all the pods, a round's requests make some laps and move the cursor on by the rest.
	laps, rest, cursor := perRound/t.replicas, perRound%t.replicas, uint(0)
	for round := range t.rounds {
		ready, readyCount := t.ready(round)
		length, changed := t.replicas, t.first(round) != noSlot
		if checked {
			length = readyCount
			// With no warm-up, a new pod takes its slot's place in the list at once.
			if t.warmup > 0 && round > 0 {
				before, _ := t.ready(round - 1)
				changed = !slices.Equal(ready, before)
			}
		}
		kind := stepListed
		if changed && round > 0 { // the first list has nothing to differ from
			kind = stepListChanged
			changes++
		}
		shortest, longest = min(shortest, length), max(longest, length)

		var hits uint
		if length == 0 {
			unrouted += perRound
		} else {
			thinnest = min(thinnest, length)
		}
		if !checked {
			from, answered := cursor, laps*readyCount
			cursor += rest
			if cursor >= length {
				cursor, answered = cursor-length, answered+readyCount
			}
			hits = perRound - (answered + ready.below(cursor) - ready.below(from))
			missed += hits
		}
		if rec != nil {
			rec.begin(&t, round)
			rec.list(checked)
			rec.add(kind, 1, int(length), int(readyCount))
			if longest > 0 {
				trace.Set(peakLoad, float64((perRound+thinnest-1)/thinnest))
			}
			rec.send(perRound, length, hits)
		}
	}
	out[failed], out[failedShare] = float64(missed), t.tally(out, int(missed), int(unrouted))
	out[minEndpoints], out[maxEndpoints], out[listChanges] = float64(shortest), float64(longest), float64(changes)
	if longest > 0 {
		out[peakLoad] = float64((perRound + thinnest - 1) / thinnest)
	}
}
