package storm

// A call is an attempt at a request. With more than four fields, wasm would copy it by a slow instruction.
type call struct {
	identity
	// born is when the request arrived, sent when this attempt began, and waited the backoff before it.
	born, sent, waited int64
}

type identity struct{ request, try int32 }

// A deque is the server's queue, oldest first, in a ring whose size is a power of two.
type deque struct {
	ring       []call
	head, size int
}

func (d *deque) at(i int) *call { return &d.ring[(d.head+i)&(len(d.ring)-1)] }

func (d *deque) push(c *call) {
	if d.size == len(d.ring) {
		ring := make([]call, max(2*d.size, 64))
		moved := copy(ring, d.ring[d.head:])
		copy(ring[moved:], d.ring[:d.head])
		d.ring, d.head = ring, 0
	}
	*d.at(d.size) = *c
	d.size++
}

// pop takes the oldest call or the newest. It is good until the next push.
func (d *deque) pop(oldest bool) *call {
	d.size--
	if !oldest {
		return d.at(d.size)
	}
	c := d.at(0)
	d.head = (d.head + 1) & (len(d.ring) - 1)
	return c
}

// A timer is something that will happen to a call.
type timer struct {
	call
	// began is when a worker took the call.
	began int64
	// late means that the caller's timeout comes before the answer.
	late bool
}

// An agenda is a binary heap of timers. Only small keys move in it: those past size name the slots that are free.
type agenda struct {
	keys  []key
	slots []timer
	size  int
	// due is the earliest timer's time, or never.
	due int64
}

type key struct {
	at   int64
	slot int
}

// add returns the timer to fill in.
func (a *agenda) add(at int64) *timer {
	i := a.size
	if i == len(a.keys) {
		a.keys, a.slots = append(a.keys, key{slot: i}), append(a.slots, timer{})
	}
	a.size++
	keys := a.keys
	slot := keys[i].slot
	for ; i > 0 && keys[(i-1)>>1].at > at; i = (i - 1) >> 1 {
		keys[i] = keys[(i-1)>>1]
	}
	keys[i] = key{at, slot}
	a.due = keys[0].at
	return &a.slots[slot]
}

// pop takes the earliest timer. It is good until the next add.
func (a *agenda) pop() *timer {
	a.size--
	keys, size := a.keys, uint(a.size)
	first, last := keys[0], keys[size]
	i := uint(0)
	for child := uint(1); child < size; child = 2*i + 1 {
		// This takes the earlier child without a branch. The one at size is last itself, which ends the loop.
		child += uint(uint64(keys[child+1].at-keys[child].at) >> 63)
		if last.at <= keys[child].at {
			break
		}
		keys[i], i = keys[child], child
	}
	keys[i], keys[size] = last, first
	a.due = keys[0].at
	if size == 0 {
		a.due = never
	}
	return &a.slots[first.slot]
}
