package readview

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/kurcala/kurcala/app/reading/progress"
	"github.com/kurcala/kurcala/app/ui/browser"
)

const headings = "main .prose h2[id]"

// Track tells a progress.Tracker how the reader moves about a lesson's page.
func Track(lang, slug string) {
	tracker := book.Track(thisLesson(lang, slug), linkedView())
	followed, pending := reached(), false
	look := func() {
		pending = false
		if followed != reached() {
			followed = reached()
			tracker.Jump(linkedView())
		}
		tracker.Scroll(current(), time.Now())
	}
	browser.Listen(app.Window(), "scroll", func(app.Value) {
		if !pending {
			pending = true
			time.AfterFunc(200*time.Millisecond, look)
		}
	})
	// A link to the heading that the address already names is a jump too.
	browser.Listen(browser.Document(), "click", func(e app.Value) {
		link := e.Get("target").Call("closest", "a[href]")
		if link.Truthy() && followed != "" && link.Get("hash").String() == followed {
			followed = ""
		}
	})
	look() // the reader may have been here for a while
}

// reached is the address's fragment, once the browser has gone to it. A saved wasm can start sooner than that.
func reached() string {
	if browser.Document().Call("querySelector", ":target").IsNull() {
		return ""
	}
	return browser.Document().Get("location").Get("hash").String()
}

func thisLesson(lang, slug string) progress.Lesson {
	lesson := progress.Lesson{Lang: lang, Slug: slug, Anchors: []string{""}}
	for _, heading := range browser.All(browser.Document(), headings) {
		lesson.Anchors = append(lesson.Anchors, browser.Attr(heading, "id"))
	}
	for _, link := range browser.All(browser.Document(), "a[data-anchors]") {
		anchors := strings.Split(" "+browser.Attr(link, "data-anchors"), " ")
		if len(anchors) == len(lesson.Anchors) {
			lesson.Twin = &progress.Lesson{Lang: browser.Attr(link, "hreflang"), Slug: slug, Anchors: anchors}
		}
	}
	return lesson
}

func top(element app.Value) float64 { return element.Call("getBoundingClientRect").Get("top").Float() }

// sectionAt is the section at some distance below the top of the window.
func sectionAt(y float64) (section int) {
	for i, heading := range browser.All(browser.Document(), headings) {
		if top(heading) <= y {
			section = i + 1
		}
	}
	return section
}

func window() (scrolled, height float64) {
	return app.Window().Get("scrollY").Float(), app.Window().Get("innerHeight").Float()
}

// linkedView is where the page's address leads.
func linkedView() progress.View {
	target := browser.Document().Call("querySelector", ":target")
	if target.IsNull() {
		target = browser.Document().Call("querySelector", "[data-arrived]") // from the other language
	}
	if target.IsNull() {
		return progress.View{}
	}
	scrolled, height := window()
	lowest := browser.Document().Get("documentElement").Get("scrollHeight").Float() - height
	return progress.View{Section: sectionAt(top(target)), Top: min(scrolled+top(target), lowest) / height}
}

func current() progress.View {
	scrolled, height := window()
	view := progress.View{Section: sectionAt(height / 2), Top: scrolled / height}
	end := top(browser.Document().Call("querySelector", ".pager"))
	if end < height { // the page may stop before a short last section reaches the middle
		view.Section, view.AtEnd = sectionAt(end), true
	}
	return view
}
