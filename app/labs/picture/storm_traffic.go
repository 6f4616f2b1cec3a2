package picture

import (
	"iter"
	"math"

	"github.com/kurcala/kurcala/sim/lab"
	"github.com/kurcala/kurcala/sim/storm"
)

func lane(y float64) []Point { return []Point{{clientsBox.W, y}, {queueBox.X, y}} }

func answerRoute() []Point {
	from, to := workersBox.Middle().X, clientsBox.Middle().X
	return []Point{{from, workersBox.Y}, {from, answerY}, {to, answerY}, {to, clientsBox.Y}}
}

func failureRoute() []Point {
	from, to, bottom := queueBox.X+2, clientsBox.Middle().X, queueBox.Y+queueBox.H
	return []Point{{from, bottom}, {from, failureY}, {to, failureY}, {to, bottom}}
}

// around is the point a share of the way along one of the two routes back, whose ends are short.
// It leaves out the part of each end in which a token would lie over a card.
func around(route []Point, share float64) Point {
	const end, over = 0.03, 2.0 / 3
	switch {
	case share < end:
		return route[0].Towards(route[1], Mix(over, 1, share/end))
	case share > 1-end:
		return route[3].Towards(route[2], Mix(over, 1, (1-share)/end))
	}
	return route[1].Towards(route[2], (share-end)/(1-2*end))
}

// scatter gives numbers from 0 to 1 that neighbouring arguments spread evenly.
func scatter(n int) float64 {
	_, fraction := math.Modf(float64(n) * math.Phi)
	return fraction
}

// A sample is one dot's worth of a tick's count.
type sample struct {
	tick *storm.Tick
	// luck is its own number from 0 to 1.
	luck float64
}

// samples yields the dots of a field that are on a journey of some seconds of play, each with the share of it that is done.
// The journey ends as the thing happens if it is inbound, and otherwise begins then. At most so many set out in a second.
func (v *stormView) samples(field int, seconds, most float64, inbound bool) iter.Seq2[sample, float64] {
	const everyday = 6 // dots a second at the lab's rate
	pace := v.TickRate()
	each := max(float64(v.Param("rate"))/ticksASecond*pace/everyday, 1)
	journey := min(seconds*pace, Future/8-1) // in ticks, of which a frame holds only so many
	return func(yield func(sample, float64) bool) {
		for i := range v.ticks {
			at, tick := v.first+i, &v.ticks[i]
			dots := int(min(float64(tick[field])/each, most/pace) + scatter(at+7*field))
			for dot := range dots {
				share := (v.clock - float64(at-1) - (float64(dot)+0.5)/float64(dots)) / journey
				if inbound {
					share++
				}
				if share > 0 && share < 1 && !yield(sample{tick, scatter(7*at + dot + field)}, share) {
					return
				}
			}
		}
	}
}

// traffic is all that travels. Each stream is as dense as its rate, up to what the eye can take.
func (v *stormView) traffic() {
	v.attempts(storm.Arrived, firstY, lab.Plain)
	v.attempts(storm.Retried, retryY, lab.Cost)
	answers, failures := answerRoute(), failureRoute()
	for _, share := range v.samples(storm.Succeeded, 1.8, 9, false) {
		v.Token(around(answers, share), lab.OK)
	}
	for _, kind := range [...]int{storm.Errored, storm.Refused, storm.TimedOut} {
		for _, share := range v.samples(kind, 1.2, 4, false) {
			v.Token(around(failures, share), v.Frame.Text.Lab.Kinds[kind].Tone)
		}
	}
	for _, field := range [...]int{storm.Wasted, storm.Dropped} {
		for _, share := range v.samples(field, 0.8, 4, false) {
			v.drop(Point{96, workersBox.Y + workersBox.H + 7}, lab.Lost, share)
		}
	}
}

// attempts draws those of one kind on their way to the queue. The ones that the breaker will block fall short of it.
func (v *stormView) attempts(kind int, y float64, tone lab.Tone) {
	from, to := clientsBox.W+1, queueBox.X-1.5
	for dot, share := range v.samples(kind, 1.1, 22, true) {
		at := Point{Mix(from, to, share), y + 14*(dot.luck-0.5)}
		blocked := dot.luck*float64(dot.tick[storm.Arrived]+dot.tick[storm.Retried]) < float64(dot.tick[storm.Blocked])
		if past := at.X - (gateBox.X - 1.5); blocked && past > 0 {
			gone := past / (to - gateBox.X + 1.5)
			v.Fade(1-gone, func() { v.Disc(Point{at.X - 1.3*past, at.Y + 10*gone}, 3, lab.Lost, Outline) })
		} else {
			v.Disc(at, 3, tone, Solid)
		}
	}
}
