// Package mount starts a wasm, in a page or in one of its workers.
package mount

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/kurcala/kurcala/app/locale"
	"github.com/kurcala/kurcala/app/ui/askview"
	"github.com/kurcala/kurcala/app/ui/browser"
	"github.com/kurcala/kurcala/app/ui/element"
	"github.com/kurcala/kurcala/app/ui/readview"
	"github.com/kurcala/kurcala/app/ui/worker"
)

// Revivers make the live widget for a prerendered one, by its data-widget. Every wasm also has search and progress.
type Revivers map[string]func(static app.Value, lang locale.Lang) app.UI

// Run never returns. In a page it revives the widgets, and in a worker it does the jobs.
func Run(revivers Revivers, jobs map[string]worker.Handler) {
	if browser.Document().IsUndefined() {
		worker.Serve(jobs)
	}
	app.RouteFunc("/", func() app.Composer { return &root{revivers: revivers} }) // web/scripts/go.ts gives every page this path
	app.RunWhenOnBrowser()
}

// root is go-app's one root, and is never seen. It mounts a live widget for each
// prerendered one, and each of those moves its element into the text.
type root struct {
	app.Compo
	revivers Revivers
	waiting  []app.Value
	widgets  []app.UI
	guests   []guest
}

func (r *root) Render() app.UI { return app.Div().Hidden(true).Body(slices.Clone(r.widgets)...) }

// OnInit starts with the small widgets and one lab, which is in view if any is.
func (r *root) OnInit() {
	askview.Attach(browser.Own())
	var later []app.Value
	for _, static := range browser.All(browser.Document(), "[data-widget]") {
		box := static.Call("getBoundingClientRect")
		switch {
		case !browser.Has(static, "data-lab"):
			r.widgets = append(r.widgets, r.revive(browser.Own(), static))
		case box.Get("bottom").Float() > 0 && box.Get("top").Float() < app.Window().Get("innerHeight").Float():
			r.waiting = append(r.waiting, static)
		default:
			later = append(later, static)
		}
	}
	r.waiting = append(r.waiting, later...)
	r.reviveNext()
}

func (r *root) reviveNext() {
	if len(r.waiting) > 0 {
		r.widgets, r.waiting = append(r.widgets, r.revive(browser.Own(), r.waiting[0])), r.waiting[1:]
	}
}

// OnMount takes the root out of the page, so that a lab which is waiting to take over is not there twice.
func (r *root) OnMount(ctx app.Context) {
	r.JSValue().Call("remove")
	r.reviveRest(ctx)
	browser.Listen(browser.Document(), "guests", func(app.Value) { ctx.Dispatch(r.followGuests) })
	if browser.Guests() != nil {
		ctx.Dispatch(r.followGuests)
	}
}

// reviveRest revives a lab at a time, so that the page stays responsive.
func (r *root) reviveRest(ctx app.Context) {
	if len(r.waiting) > 0 {
		ctx.After(30*time.Millisecond, func(ctx app.Context) {
			r.reviveNext()
			ctx.Defer(r.reviveRest)
		})
		return
	}
	for _, widget := range r.widgets {
		if lab, ok := widget.(interface{ Rehearse() bool }); ok && lab.Rehearse() {
			break
		}
	}
	if slug := browser.Own().Attr("data-slug"); slug != "" {
		readview.Track(browser.Own().Attr("lang"), slug)
	}
}

func (r *root) revive(page browser.Page, static app.Value) app.UI {
	takeover, lang := element.Takeover{Static: static}, locale.Lang(page.Attr("lang"))
	switch widget := browser.Attr(static, "data-widget"); widget {
	case "search":
		return &readview.Search{Lang: lang, Index: browser.Attr(static, "data-index"), Takeover: takeover}
	case "progress":
		return &readview.Progress{Lang: lang, Takeover: takeover}
	default:
		return r.revivers[widget](static, lang)
	}
}
