package storm

import "github.com/kurcala/kurcala/sim/lab"

// A server is workers behind one queue.
type server struct {
	workers, room, abandoned int
	fifo                     bool
	stall, refusal           span

	queue deque
	// Every attempt has the same timeout, so the calls whose callers have gone are always the oldest in the queue.
	// unwanted counts them, and expiry is when the next one joins them.
	unwanted int
	expiry   int64
	// working has a timer for each busy worker.
	working      agenda
	busyUnwanted int

	peakQueue int
	// worked is the workers' time on the calls that they are done with, and inVain the part of it that nobody waited out.
	worked, inVain int64
}

func newServer(s lab.Setting) server {
	v := server{
		workers: s.Int(workers), room: s.Int(queue), abandoned: s.Int(abandoned), fifo: s.Int(order) == fifo,
		expiry: never, working: agenda{due: never},
	}
	if s.Int(outage) == stall {
		v.stall = spanOf(s, outageAt, outageS)
	} else {
		v.refusal = spanOf(s, outageAt, outageS)
	}
	return v
}

// send takes an attempt through the breaker to the server.
func (y *system) send(c *call) {
	c.sent = y.now
	switch {
	case !y.breaker.admits(y.now):
		y.end(c, Blocked)
	case y.refusal.has(y.now):
		y.end(c, Refused)
	case y.working.size < y.workers:
		y.begin(c, false)
	case y.queue.size < y.room:
		y.queue.push(c)
		y.peakQueue = max(y.peakQueue, y.queue.size)
		y.findExpiry()
	default:
		y.end(c, Refused)
	}
}

func (y *system) findExpiry() {
	y.expiry = never
	if y.unwanted < y.queue.size {
		y.expiry = y.queue.at(y.unwanted).sent + y.timeout
	}
}

// expire times out a call in the queue, where it stays.
func (y *system) expire() {
	c := y.queue.at(y.unwanted)
	y.unwanted++
	y.findExpiry()
	y.end(c, TimedOut)
}

// begin gives a call to a free worker. When it will be done, and whether in time, is known at once.
func (y *system) begin(c *call, gone bool) {
	done, deadline := y.now+y.load.Service(c.request, c.try), c.sent+y.timeout
	if y.now < y.stall.end && done > y.stall.start {
		done += y.stall.end - max(y.now, y.stall.start)
	}
	late := gone || done > deadline
	switch {
	case gone:
		y.busyUnwanted++
	case late && y.abandoned == cancel:
		done = deadline
	case late:
		t := y.waiting.add(deadline)
		t.call, t.late = *c, true
	}
	t := y.working.add(done)
	t.call, t.began, t.late = *c, y.now, late
}

// finish frees a worker, which turns to the queue.
func (y *system) finish() {
	t := y.working.pop()
	y.worked += y.now - t.began
	if t.late {
		y.inVain += y.now - t.began
	}
	switch {
	case t.late && y.abandoned == cancel:
		y.tick[Dropped]++
		y.end(&t.call, TimedOut)
	case t.late:
		y.tick[Wasted]++
		y.busyUnwanted--
	case y.load.Errs(t.request, t.try):
		y.end(&t.call, Errored)
	default:
		y.end(&t.call, Succeeded)
	}
	for y.queue.size > 0 {
		gone := y.unwanted == y.queue.size || (y.fifo && y.unwanted > 0)
		c := y.queue.pop(y.fifo)
		if gone {
			y.unwanted--
		}
		if !gone || y.abandoned == serve {
			y.begin(c, gone)
			break
		}
		y.tick[Dropped]++
	}
	y.findExpiry()
}
