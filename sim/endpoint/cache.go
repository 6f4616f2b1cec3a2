package endpoint

import "github.com/kurcala/kurcala/sim/lab"

func runCache(s lab.Setting, out lab.Values, trace *lab.Trace) {
	var memory scratch
	t := newTimeline(&s, memory[:])
	t.cache(s[ttl], s[onFailure] == resolve, out, newRecorder(trace, t.replicas))
}

// prepareCache draws the timeline once, since the pods know nothing of the TTL.
func prepareCache(s lab.Setting) func(lead int, out lab.Values) {
	t, again := newTimeline(&s, nil), s[onFailure] == resolve
	return func(lifetime int, out lab.Values) { t.cache(lifetime, again, out, nil) }
}

// cache sends every request through a caller that keeps the list of ready pods
// for lifetime rounds. With again, a stale request makes it drop the list.
func (t *timeline) cache(lifetime int, again bool, out lab.Values, rec *recorder) {
	var room bitsetRoom
	var (
		list         bitset                     // the slots that the cached list names, in its order
		gone         = bitset(room[:t.words()]) // the places in that list whose pod has been replaced since
		length, dead uint                       // the sizes of the two
		expires      int

		asked, missed, unrouted uint
	)
	perRound, perLookup := uint(t.requests), uint(1)
	if lifetime == 0 { // the list cannot change within a round, so all its lookups agree
		perLookup = perRound
	}
	for round, next := 0, 0; round < t.rounds; round = next {
		next = round + 1
		if rec != nil {
			rec.begin(t, round)
		}
		end, left := uint(next)*perRound, perRound // the cursor never resets

		if round < expires {
			if first := t.first(round); first != noSlot {
				for i := range t.burst {
					if slot := t.after(first, i); list.has(slot) {
						if place := list.below(slot); !gone.has(place) {
							gone.add(place)
							dead++
						}
					}
				}
			}
			if again && dead > 0 {
				if good := gone.untilHit((end-left)%length, length); good < left {
					missed, left, expires = missed+1, left-good-1, 0
					if rec != nil {
						rec.send(good+1, length, 1)
					}
					if left == 0 {
						continue
					}
				}
			}
		}

		if round >= expires {
			list, length = t.ready(round)
			for w := 0; w < len(gone); w++ { // clear would be a call, for what is usually one word
				gone[w] = 0
			}
			asked, dead, expires = asked+perLookup, 0, round+lifetime
			if rec != nil {
				rec.list(true)
				rec.add(stepLookup, perLookup, int(length))
			}
		}

		// Nothing changes until the list expires or a pod is replaced, so the rounds up to then are counted with this one.
		if rec == nil && !again && next < expires {
			next = min(expires, t.nextReplacement(round))
			left, end = uint(next-round)*perRound, uint(next)*perRound
		}

		var hits uint
		if dead > 0 {
			hits = gone.hits(dead, length, end-left, end)
			missed += hits
		} else if length == 0 {
			unrouted += left
		}
		if rec != nil {
			rec.send(left, length, hits)
		}
	}
	out[stale], out[staleShare] = float64(missed), t.tally(out, int(missed), int(unrouted))
	out[lookups] = float64(asked)
	out[lookupsPerRequest] = out[lookups] / out[total]
}
