package pubsub

import "math"

const (
	// Channels counts the library's branches. Each has a channel and a dashboard.
	Channels = 3
	books    = 400

	// A body is compact JSON with the lesson's field names, in any language of
	// the page. To its frame come the digits of the step, the branch and the book.
	bodyFrame    = len(`{"olay":"odunc","adim":,"sube":,"kitapId":}`)
	smallestBody = bodyFrame + 3
)

// A generator is the 31-bit state of the lesson's random numbers. An event
// takes two draws: its branch, then its book.
type generator int64

func (g generator) next() generator { return generator(g.draw().next() * (1 << 31)) }

// A draw is a generator over 2^31. It rounds as the whole number does, and a loop over it has no conversions to wait for.
type draw float64

func (g generator) draw() draw { return draw(g) / (1 << 31) }

// next looks like a linear congruential step but is none. The product passes
// 53 bits, and the printed tables depend on its being rounded to a double before
// the sum is rounded again. The float64 forbids fusing the two.
func (d draw) next() draw {
	sum := float64(d*1103515245) + 12345.0/(1<<31)
	return draw(sum - math.Floor(sum))
}

// below scales the draw to a whole number under n.
func (d draw) below(n int) int { return int(d * draw(n)) }

// drawChannels returns each event's channel, counted from 0.
func drawChannels(seed, events int) []uint8 {
	channels, branch := make([]uint8, events), generator(seed).next().draw()
	for i := range channels {
		channels[i] = uint8(branch.below(Channels))
		branch = branch.next().next()
	}
	return channels
}

// A byteTotals holds at index n the bytes of the first n events. A buffer and a
// stream both hold consecutive events, so their size is one subtraction.
type byteTotals []int32

// A packing is what a store keeps with each body.
type packing struct {
	bytes int
	// stepCopies is how often the step's digits are written, the body's own included.
	stepCopies int
}

func newByteTotals(seed, events int, p packing) byteTotals {
	totals, d, total := make(byteTotals, events+1), generator(seed).draw(), 0
	for first, digits := 1, 1; first <= events; first, digits = first*10, digits+1 {
		least := smallestBody - 1 + p.bytes + digits*p.stepCopies
		decade := totals[first:min(first*10, events+1)]
		for i := range decade {
			d = d.next().next()
			book := int64(d.below(books) + 1)
			// Each shift gives -1 for a further digit. A branch here would be a coin toss.
			total += least - int((9-book)>>63+(99-book)>>63)
			decade[i] = int32(total)
		}
	}
	return totals
}

// between is the size of the events later than step after, up to step last.
func (l byteTotals) between(after, last int) int { return int(l[last] - l[after]) }
