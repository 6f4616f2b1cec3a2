package pubsub

import "github.com/kurcala/kurcala/sim/lab"

// horizon is how far a run is continued in search of its drop.
const horizon = 2 * maxEvents

// bodies sizes messages as an output buffer holds them: bare.
func bodies(s lab.Setting, count int) byteTotals {
	return newByteTotals(s.Int(slowSeed), count, packing{stepCopies: 1})
}

// lastStep bounds the steps that need simulating. A reader slower than the
// publisher is followed to its drop, which even the smallest bodies bring about by then.
func lastStep(s lab.Setting) int {
	every, shortfall := s.Int(slowEvery), s.Int(slowEvery)-s.Int(slowBatch)
	if shortfall <= 0 {
		return s.Int(slowEvents)
	}
	return min((s.Int(slowLimit)/smallestBody+1)*every/shortfall+1, horizon)
}

// A buffer is what the store holds for one reader: the messages later than
// the last one read, up to the current step.
type buffer struct {
	step, read, peak int
	dropped          bool
}

// advance runs until the given step or the drop. A step writes its message,
// checks the limit, and only then lets the reader have its turn.
func (b buffer) advance(s lab.Setting, sizes byteTotals, until int, trace *lab.Trace) buffer {
	every, batch, limit := s.Int(slowEvery), s.Int(slowBatch), s.Int(slowLimit)
	stallFrom, stallFor := s.Int(slowStallFrom), s.Int(slowStallFor)
	turn := (b.step/every + 1) * every
	for b.step < until {
		b.step++
		// The buffer only grows until the reader's turn, so the steps before it can be passed over.
		if last := min(turn, until, len(sizes)-1); trace == nil && sizes.between(b.read, last) <= limit {
			b.step = last
		}
		bytes := sizes.between(b.read, b.step)
		b.peak = max(b.peak, bytes)
		if trace != nil {
			b.record(trace, sizes, Buffered, 1)
		}
		if bytes > limit {
			b.dropped = true
			break
		}
		if b.step != turn {
			continue
		}
		turn += every
		kind, taken := Taken, min(batch, b.step-b.read)
		if taken == 0 || uint(b.step-stallFrom) < uint(stallFor) {
			kind, taken = Stalled, 0
		}
		b.read += taken
		if trace != nil {
			b.record(trace, sizes, kind, taken)
		}
	}
	return b
}

func (b buffer) record(trace *lab.Trace, sizes byteTotals, kind, n int) {
	trace.Set(peakBytes, float64(b.peak))
	trace.Add(lab.Step{Kind: kind, At: b.step, N: n, Args: [4]int{sizes.between(b.read, b.step), b.step - b.read, b.read}})
}

// deliver runs to the last event, and fills every metric but the projection.
// The readers are alike and share nothing, so one stands for all.
func deliver(s lab.Setting, sizes byteTotals, out lab.Values, trace *lab.Trace) buffer {
	events := s.Int(slowEvents)
	b := buffer{}.advance(s, sizes, events, trace)
	unread := b.step - b.read
	out[read], out[backlog] = float64(b.read), float64(unread)
	out[peakBytes], out[totalPeakBytes] = float64(b.peak), float64(b.peak*s.Int(slowReaders))
	if !b.dropped {
		out[waiting] = float64(unread)
		return b
	}
	out[droppedAt], out[discarded], out[afterDrop] = float64(b.step), float64(unread), float64(events-b.step)
	out[neverDelivered] = out[discarded] + out[afterDrop]
	b.record(trace, sizes, Dropped, unread)
	if b.step < events {
		trace.Add(lab.Step{Kind: Unsent, At: events, N: events - b.step, Args: [4]int{0, 0, b.read}})
	}
	return b
}

func runSlow(s lab.Setting, sizes byteTotals, out lab.Values, trace *lab.Trace) {
	b := deliver(s, sizes, out, trace)
	if !b.dropped {
		b = b.advance(s, sizes, lastStep(s), nil)
	}
	out[projectedDrop] = lab.None
	if b.dropped {
		out[projectedDrop] = float64(b.step)
	}
}

func prepareSlow(s lab.Setting) func(int, lab.Values) {
	barelySlow := s.With(slowEvery, s.Int(slowBatch)+1) // the reader whose drop comes last
	sizes := bodies(s, max(s.Int(slowEvents), lastStep(barelySlow)))
	return func(every int, out lab.Values) {
		at := s.With(slowEvery, every)
		runSlow(at, sizes, out, nil)
	}
}
