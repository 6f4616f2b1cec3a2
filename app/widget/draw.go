package widget

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// breath is how long the page may be kept busy before the next step of drawing is left to another task.
const breath = 14 * time.Millisecond

// draw returns whether every plot is drawn. One that has not changed costs nothing.
func (w *Lab) draw() bool {
	boxed := true
	for _, p := range w.shelf.Plots {
		if time.Since(w.began) < breath {
			p.Prepare()
		}
		if time.Since(w.began) >= breath {
			w.drawSoon()
			return false
		}
		boxed = p.Draw(w.pointer) && boxed
	}
	return boxed
}

// drawSoon draws in a task of its own.
func (w *Lab) drawSoon() {
	w.ctx.After(2*time.Millisecond, func(app.Context) {
		w.began = time.Now()
		w.draw()
	})
}
