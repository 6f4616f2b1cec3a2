package storm

import "github.com/kurcala/kurcala/sim/lab"

// TickMs is the length of a tick of the trace's clock.
const TickMs = 250

const ticksASecond = 1000 / TickMs

// A Tick is what happened in one slice of a run, and how things stood at its end.
type Tick [fields]int

// The kinds of step, which are also a Tick's first fields.
const (
	// Arrived is new requests.
	Arrived = iota
	// Retried is retries whose backoff ended, with those that the breaker then blocked.
	Retried
	// Succeeded and the four after it are the fates of attempts.
	Succeeded
	TimedOut
	Refused
	Errored
	Blocked
	// Failed is requests whose caller gave up.
	Failed
	kinds
)

// A Tick's other fields.
const (
	// Wasted is answers that were finished for nobody, and Dropped calls that the server skipped or cancelled.
	Wasted = kinds + iota
	Dropped
	// Awaited and Unwanted are the queued calls whose callers are still there, and have gone.
	// They and the fields after them are no counts, but the state at the tick's end.
	Awaited
	Unwanted
	// BusyUnwanted is those of the Busy workers whose callers have gone.
	Busy
	BusyUnwanted
	// BackingOff is the requests that wait to be tried again.
	BackingOff
	// Breaker is Closed, Open or HalfOpen.
	Breaker
	// Tokens is how full the retry budget is, in per cent.
	Tokens
	// Spiking and Out are 1 in a tick of the spike, and of the outage.
	Spiking
	Out
	fields
)

// TickOf is the whole tick in which a step lies.
func TickOf(step lab.Step) Tick { return Tick(step.State) }

// attempts is how many reached the server.
func (t *Tick) attempts() int { return t[Arrived] + t[Retried] - t[Blocked] }

// addCounts adds another tick's counts, and leaves the state.
func (t *Tick) addCounts(other *Tick) {
	for field, n := range other[:Awaited] {
		t[field] += n
	}
}

// describe completes the tick that has just ended with the state of things.
func (y *system) describe(s lab.Setting) {
	t := &y.tick
	t[Awaited], t[Unwanted] = y.queue.size-y.unwanted, y.unwanted
	t[Busy], t[BusyUnwanted] = y.working.size, y.busyUnwanted
	t[BackingOff] = y.backingOff
	t[Breaker], t[Tokens] = y.breaker.state, 100*y.bucket.level/y.bucket.size
	if spikeOf(s).has(y.now - 1) {
		t[Spiking] = 1
	}
	if spanOf(s, outageAt, outageS).has(y.now - 1) {
		t[Out] = 1
	}
}

// record makes a step of each kind that the tick has. Its arrivals get one even if there are none, so that no tick is missing.
func (t *Tick) record(trace *lab.Trace, at int) {
	var state []int
	for kind, n := range t[:kinds] {
		if n == 0 && kind != Arrived {
			continue
		}
		step := trace.Add(lab.Step{Kind: kind, At: at, N: n, Args: [4]int{at * TickMs, t[Awaited] + t[Unwanted], t[Unwanted]}})
		if step != nil {
			state = append(state[:0], t[:]...)
			step.State = state
		}
	}
}
