package storm

import (
	"cmp"

	"github.com/kurcala/kurcala/sim/lab"
)

// A client makes every request, so they all share its budget and its breaker.
type client struct {
	timeout, backoff, backoffMax int64
	retries                      int32
	retriable                    [kinds]bool // by fate
	jitter                       int
	// retrying counts the requests that are past their first attempt, and backingOff those of them that are between two.
	retrying, maxRetrying, backingOff int
	bucket                            bucket
	breaker                           breaker
	// waiting has a timer for each backoff and, marked late, for each timeout that will come while a worker has the call.
	waiting agenda
}

func newClient(s lab.Setting) client {
	c := client{
		timeout: int64(s.Int(timeoutMs)) * millisecond,
		backoff: int64(s.Int(backoffMs)) * millisecond, backoffMax: int64(s.Int(backoffMaxMs)) * millisecond,
		retries: int32(s.Int(retries)), jitter: s.Int(jitter), maxRetrying: cmp.Or(s.Int(maxRetrying), maxAttempts),
		retriable: [kinds]bool{TimedOut: s.Int(retryOn) == anyFailure, Refused: true, Errored: true},
		bucket:    bucket{earns: s.Int(budget), level: token * s.Int(budgetTokens), size: token * s.Int(budgetTokens)},
		breaker:   newBreaker(s), waiting: agenda{due: never},
	}
	if c.timeout == 0 {
		c.timeout = never / 2 // leaves room to add the time of sending
	}
	return c
}

func (y *system) wake() {
	t := y.waiting.pop()
	c := t.call
	if t.late {
		y.busyUnwanted++
		y.end(&c, TimedOut)
		return
	}
	y.backingOff--
	y.tick[Retried]++
	y.send(&c)
}

// end tells the caller of an attempt its fate.
func (y *system) end(c *call, fate int) {
	if y.watch != nil {
		y.watch(Attempt{c.request, c.try, c.sent, y.now, fate})
	}
	y.tick[fate]++
	y.retrying -= min(int(c.try), 1)
	if y.breaker.threshold > 0 && fate != Blocked {
		y.breaker.record(c.sent, y.now, fate != Succeeded)
	}
	if fate == Succeeded {
		y.bucket.earn()
		y.latency.add(y.now - c.born)
		return
	}
	if !y.retriable[fate] || !y.bucket.spend() || c.try == y.retries || y.retrying >= y.maxRetrying {
		y.tick[Failed]++
		return
	}
	y.retrying++
	y.backingOff++
	wait := min(y.backoff<<(c.try&63), y.backoffMax)
	if y.jitter != noJitter {
		wait = y.jittered(c, wait)
	}
	t := y.waiting.add(y.now + wait)
	t.request, t.try, t.born, t.waited, t.late = c.request, c.try+1, c.born, wait, false
}

func (y *system) jittered(c *call, doubled int64) int64 {
	if y.jitter == fullJitter {
		return y.load.Jitter(c.request, c.try, 0, doubled)
	}
	return min(y.load.Jitter(c.request, c.try, y.backoff, 3*max(c.waited, y.backoff)), y.backoffMax)
}

// token is one token of a bucket, in which a success earns a percentage of one.
const token = 100

// A bucket is a retry budget, after gRPC's retry throttling. One that earns nothing is no budget.
type bucket struct{ earns, level, size int }

func (b *bucket) earn() { b.level = min(b.level+b.earns, b.size) }

// spend takes a failure's token, and reports whether enough are left for a retry.
func (b *bucket) spend() bool {
	b.level = max(b.level-token*min(b.earns, 1), 0)
	return 2*b.level > b.size
}
