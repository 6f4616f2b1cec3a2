package endpoint

import "math/bits"

// A bitset is a set of slots, or of places in a list. It has room for one more
// than the highest member, so that below can count them all.
type bitset []uint64

// bitsetRoom holds the largest bitset, so that a run can keep its own on the stack.
type bitsetRoom [maxReplicas/64 + 1]uint64

func (b bitset) has(i uint) bool { return b[i/64]>>(i%64)&1 != 0 }
func (b bitset) add(i uint)      { b[i/64] |= 1 << (i % 64) }

// below counts the members that are less than i.
func (b bitset) below(i uint) uint {
	count := bits.OnesCount64(b[i/64] & (1<<(i%64) - 1))
	for _, word := range b[:i/64] {
		count += bits.OnesCount64(word)
	}
	return uint(count)
}

// hits counts the requests, from number first up to end, that land on one of
// the set's members when requests take turns over a list of length places.
// Whole laps are multiplied out, so the cost is the same for any number of requests.
func (b bitset) hits(members, length, first, end uint) uint {
	firstLap, endLap := uint(uint32(first)/uint32(length)), uint(uint32(end)/uint32(length))
	return (endLap-firstLap)*members + b.below(end-endLap*length) - b.below(first-firstLap*length)
}

// untilHit counts the turns from place start to the next member, going round a
// list of length places. The set must not be empty.
func (b bitset) untilHit(start, length uint) uint {
	for turns := uint(0); ; {
		if ahead := b[start/64] >> (start % 64); ahead != 0 {
			return turns + uint(bits.TrailingZeros64(ahead))
		}
		next := min((start|63)+1, length)
		turns, start = turns+next-start, next%length
	}
}
