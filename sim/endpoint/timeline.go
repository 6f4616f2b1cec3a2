package endpoint

import (
	"math/bits"

	"github.com/kurcala/kurcala/sim/lab"
)

// A timeline is what happens to the pods, which no caller can influence: for
// each round, which slots got a new pod and which hold a ready one.
type timeline struct {
	rounds, requests, warmup int
	replicas, burst          uint
	replaced                 int
	// rows has a row of stride words for each round: the first slot replaced (or noSlot), the
	// number of ready pods, the next round that replaces one, then the ready slots as a bitset.
	rows   []uint64
	stride int
}

const (
	noSlot    = 1 << 31
	rowHeader = 3
)

// scratch is room on the stack for a timeline of about the lesson's size. As
// wasm, an allocation would cost as much as the rest of such a run.
type scratch [128]uint64

func xorshift(x uint32) uint32 {
	x ^= x << 13
	x ^= x >> 17
	return x ^ x<<5
}

// newTimeline draws the schedule. It uses memory, which must be zeroed, if that is large enough.
func newTimeline(s lab.Setting, memory []uint64) timeline {
	slots, words := uint(s.Int(replicas)), s.Int(replicas)/64+1
	stride := rowHeader + words
	size := (s.Int(rounds) + 1) * stride // at the end of the run, every pod counts as ready
	if need := size + s.Int(replicas); need > len(memory) {
		memory = make([]uint64, need)
	}
	t := timeline{
		rounds: s.Int(rounds), requests: s.Int(requests), warmup: s.Int(warmup), replicas: slots, burst: min(uint(s.Int(burst)), slots),
		rows: memory[:size], stride: stride,
	}
	t.draw(uint32(s.Int(seed)), uint64(s.Int(churn))<<32, memory[size:])
	for w := range words {
		t.settle(w)
	}
	return t
}

// draw replaces the pods. In place of a row's ready slots, it notes those that differ from the round before.
func (t *timeline) draw(state uint32, odds uint64, readyAt []uint64) {
	rows, stride := t.rows, t.stride
	for round := range t.rounds {
		rows[round*stride] = noSlot
		// The slot takes a draw of its own, and only in a round that replaces a pod.
		state = xorshift(state)
		if uint64(state)*100 >= odds {
			continue
		}
		state = xorshift(state)
		first, end := uint64(state)*uint64(t.replicas)>>32, min(round+t.warmup, t.rounds)
		rows[round*stride] = first
		t.replaced += int(t.burst)
		for i := range t.burst {
			slot := t.after(uint(first), i)
			start, word := max(round, int(readyAt[slot])), rowHeader+int(slot/64) // a slot that is warming up stays so for longer
			rows[start*stride+word] ^= 1 << (slot % 64)
			rows[end*stride+word] ^= 1 << (slot % 64)
			readyAt[slot] = uint64(end)
		}
	}
}

// settle goes back from the end, turns one word of each row's differences into its ready slots, and fills in the header.
func (t *timeline) settle(w int) {
	rows, stride := t.rows, t.stride
	ready, next := (1<<min(t.replicas-64*uint(w), 64)-1)^rows[t.rounds*stride+rowHeader+w], t.rounds
	for round := t.rounds - 1; round >= 0; round-- {
		header, word := (*[rowHeader]uint64)(rows[round*stride:]), &rows[round*stride+rowHeader+w]
		header[1] += uint64(bits.OnesCount64(ready))
		header[2] = uint64(next)
		*word, ready = ready, ready^*word
		if header[0] != noSlot {
			next = round
		}
	}
}

// words is the length of a bitset of slots.
func (t *timeline) words() int { return t.stride - rowHeader }

// first is the first slot that gets a new pod in a round, or noSlot.
func (t *timeline) first(round int) uint { return uint(t.rows[round*t.stride]) }

// nextReplacement is the first later round in which a slot gets a new pod, or else the number of rounds.
func (t *timeline) nextReplacement(round int) int { return int(t.rows[round*t.stride+2]) }

// after is the slot i places after the given one. A burst takes neighbouring slots.
func (t *timeline) after(slot, i uint) uint {
	slot += i
	if slot >= t.replicas {
		return slot - t.replicas
	}
	return slot
}

// ready is the slots that hold a ready pod in a round, and how many they are.
func (t *timeline) ready(round int) (bitset, uint) {
	row := t.rows[round*t.stride:][:t.stride]
	return row[rowHeader:], uint(row[1])
}
