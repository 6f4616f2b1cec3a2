package browser

import "time"

// A Pace cuts a long piece of work into tasks, between which the browser can paint.
type Pace struct{ since time.Time }

// Start marks the beginning of the work.
func (p *Pace) Start() { p.since = time.Now() }

// Yield ends the task if it has gone on for half of what the browser calls a long task. On go-app's goroutine
// that is safe, since events and renders wait their turn until the handler returns.
func (p *Pace) Yield() {
	if time.Since(p.since) > 25*time.Millisecond {
		time.Sleep(2 * time.Millisecond)
		p.Start()
	}
}
