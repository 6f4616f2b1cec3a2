package runner

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"

	"github.com/kurcala/kurcala/sim/lab"
)

// Window is how many steps a Steps request returns.
const Window = 600

// stepsBefore counts a run's steps before a tick of its clock.
func stepsBefore(l *lab.Lab, s lab.Setting, tick int) (n int) {
	if tick == 0 {
		return 0
	}
	l.Run(s, make(lab.Values, len(l.Metrics)), &lab.Trace{Watch: func(step lab.Step) {
		if step.At < tick {
			n++
		}
	}})
	return n
}

// A Packed trace has its steps and their values apart, in binary, while it crosses from a worker.
// As a hundred thousand JSON numbers, they would hold the page up for several frames.
type Packed struct {
	// Bare has its steps only once Trace has been called.
	Bare  *lab.Trace
	Steps []byte
}

// sameState stands for the length of a State that is as in the step before.
const sameState = -1

// MarshalJSON does the packing, so a trace that is made in the page is spared it.
func (p Packed) MarshalJSON() ([]byte, error) {
	t := p.Trace()
	if t == nil || len(t.Steps) == 0 {
		return json.Marshal(struct{ Bare *lab.Trace }{t})
	}
	put := func(numbers ...int) {
		for _, n := range numbers {
			p.Steps = binary.AppendVarint(p.Steps, int64(n))
		}
	}
	put(len(t.Steps), len(t.Values[0]))
	for i, step := range t.Steps {
		put(step.Kind, step.At, step.Lane, step.N, step.Args[0], step.Args[1], step.Args[2], step.Args[3])
		if i > 0 && slices.Equal(step.State, t.Steps[i-1].State) {
			put(sameState)
		} else {
			put(len(step.State))
			put(step.State...)
		}
		for m, v := range t.Values[i] { // most are as in the step before, and then take one byte
			p.Steps = binary.AppendUvarint(p.Steps, math.Float64bits(v)^lastBits(t.Values[:i], m))
		}
	}
	type plain Packed
	bare := *t
	bare.Steps, bare.Values = nil, nil
	return json.Marshal(plain{&bare, p.Steps})
}

func lastBits(values []lab.Values, metric int) uint64 {
	if len(values) == 0 {
		return 0
	}
	return math.Float64bits(values[len(values)-1][metric])
}

// Trace gives the trace its steps and values back.
func (p *Packed) Trace() *lab.Trace {
	t, rest := p.Bare, p.Steps
	if len(rest) == 0 {
		return t
	}
	next := func() int {
		n, size := binary.Varint(rest)
		rest = rest[size:]
		return int(n)
	}
	count, metrics := next(), next()
	t.Steps, t.Values, p.Steps = make([]lab.Step, count), make([]lab.Values, count), nil
	values := make(lab.Values, count*metrics)
	var state []int
	for i := range count {
		t.Steps[i] = lab.Step{Kind: next(), At: next(), Lane: next(), N: next(), Args: [4]int{next(), next(), next(), next()}}
		if size := next(); size != sameState {
			state = make([]int, size)
			for k := range state {
				state[k] = next()
			}
		}
		t.Steps[i].State, t.Values[i] = state, values[i*metrics:][:metrics]
		for m := range metrics {
			change, size := binary.Uvarint(rest)
			t.Values[i][m], rest = math.Float64frombits(change^lastBits(t.Values[:i], m)), rest[size:]
		}
	}
	return t
}
