package storm

import "github.com/kurcala/kurcala/sim/lab"

// A system is one run: a load, the client that sends it and the server that answers. The network takes no time.
type system struct {
	now int64
	// tick counts what has happened since the last one ended.
	tick Tick
	load Load
	client
	server
	latency histogram
	watch   func(Attempt)
}

func newSystem(s lab.Setting) *system {
	return &system{load: NewLoad(s), client: newClient(s), server: newServer(s)}
}

// runTick runs to the end of the next tick. Events at one instant go in the order of the cases,
// so an answer that comes just as its caller's time runs out is in time.
func (y *system) runTick() *Tick {
	y.tick = Tick{}
	for end := y.now + TickMs*millisecond; ; {
		y.now = min(end, y.working.due, y.expiry, y.waiting.due, y.load.Due())
		switch y.now {
		case end:
			return &y.tick
		case y.working.due:
			y.finish()
		case y.expiry:
			y.expire()
		case y.waiting.due:
			y.wake()
		default:
			y.tick[Arrived]++
			y.send(&call{identity: identity{request: y.load.Take()}, born: y.now})
		}
	}
}

// An Attempt is one try at a request, as its caller saw it. Times are in nanoseconds.
type Attempt struct {
	Request, Try int32
	Sent, Ended  int64
	// Fate is Succeeded, TimedOut, Refused, Errored or Blocked.
	Fate int
}

// Watch runs a setting and reports each attempt as it ends, to hold the model against a real system.
func Watch(s lab.Setting, watch func(Attempt)) {
	y := newSystem(s)
	y.watch = watch
	for range ticksIn(s) {
		y.runTick()
	}
}

func ticksIn(s lab.Setting) int { return ticksASecond * s.Int(seconds) }
