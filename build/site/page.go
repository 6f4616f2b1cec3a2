package site

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"strings"
	"sync"
	"time"

	"github.com/kurcala/kurcala/app/labs/chart"
	"github.com/kurcala/kurcala/app/locale"
	"github.com/kurcala/kurcala/app/route"
	"github.com/kurcala/kurcala/app/ui/engine"
	"github.com/kurcala/kurcala/app/ui/keysview"
	"github.com/kurcala/kurcala/app/ui/readview"
	"github.com/kurcala/kurcala/build/lesson"
	"github.com/kurcala/kurcala/build/site/outline"
	"github.com/kurcala/kurcala/sim/catalog"
	"github.com/kurcala/kurcala/sim/lab"
	"github.com/kurcala/kurcala/web"
)

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"homePath": route.Home, "labsPath": route.Labs, "labPath": route.Lab, "keysPath": route.Keys, "manifestPath": route.Manifest,
		"headings": headings, "summary": summary, "other": outline.Other,
		"policy":  func() string { return Policy },
		"hatches": func() template.HTML { return template.HTML(chart.Hatches()) },
		// build/lesson has escaped the author's text.
		"prose": func(parts []string) template.HTML { return template.HTML(strings.Join(parts, "")) },
	}).ParseFS(web.Files, "templates/*.html"))
})

// A page is what a template in web/templates is given. Kind names the template.
type page struct {
	Kind string
	Lang locale.Lang
	// Path and Twin, the same page in the other language, are below the site's root.
	Path, Twin         string
	Title, Description string
	Lab                *lab.Lab
	// Lesson is the page's text: on the home page or a course's, its introduction, if it has one.
	Lesson         *lesson.Lesson
	Course         *outline.Course
	Previous, Next *lesson.Lesson
	// Target is the path that a page which has moved leads to.
	Target string
	// Embedded is the program that an embed shows, in place of a Lab. Its Lesson is in of.
	Embedded *lesson.ProgramPlacement
	of       *lesson.Lesson
	// Question is the one that an embed shows, with its lab. Its Lesson is in of too.
	Question *lesson.Question
	// Engines is set once the body has a program.
	Engines *engine.Files
	// lateProgram brings the programs' style sheet and script at the end of the page, and not in its head.
	lateProgram bool
	// Main is the rendered body, and Stops the answers of its first lab.
	Main  template.HTML
	Stops stops
	// Opened is set if the page opens on that lab. Its answers then follow it, and the first frame waits for both.
	Opened bool
	// Answers is the path of more of them, for the controls other than the lead.
	Answers string

	asked    []card
	hasModel bool
	twin     *lesson.Lesson
	site     *build
}

// shellSize is about what shell.html adds. Room for it spares copying a page as it grows.
const shellSize = 12 << 10

// render does the body first, because the head announces what the body needs.
func (b *build) render(p *page) error {
	p.site = b
	var body, whole bytes.Buffer
	if err := templates().ExecuteTemplate(&body, p.Kind+".html", p); err != nil {
		return fmt.Errorf("%s: %w", p.Path, err)
	}
	p.Main = template.HTML(body.String())
	if p.Kind == "moved" {
		b.add(p.file(), body.Bytes())
		return nil
	}
	whole.Grow(len(p.Head().Before) + body.Len() + shellSize)
	if err := templates().ExecuteTemplate(&whole, "shell.html", p); err != nil {
		return fmt.Errorf("%s: %w", p.Path, err)
	}
	p.Main = ""
	if p.Path == NotFound && b.Base != "" {
		b.add(p.file(), Rebase(whole.Bytes(), b.Base))
	} else {
		b.add(p.file(), whole.Bytes())
	}
	return nil
}

func (p *page) file() string {
	if p.Path == NotFound {
		return NotFound
	}
	return route.File(p.Path)
}

// Root leads from the page to the site's root.
func (p *page) Root() string { return route.Root(p.Path) }

// To leads from the page to a path.
func (p *page) To(path string) string { return route.Between(p.Path, path) }

// T is one of the site's strings.
func (p *page) T(key string, pairs ...any) string { return p.Lang.Text("site").Say(key, pairs...) }

// Asset is the path of a bundle's file, below the site's root.
func (p *page) Asset(name string) string { return p.site.assets[name] }

// Options are the build's.
func (p *page) Options() Options { return p.site.Options }

// Languages lists those that have lessons.
func (p *page) Languages() []locale.Lang { return p.site.languages }

// Anchors lists the headings of the translation, if they can be paired with this page's.
func (p *page) Anchors() string {
	own, twin := p.Lesson, p.twin
	if p.Kind == "lab" {
		own, twin = p.Guide(), p.site.guides[guideKey{outline.Other(p.Lang), p.Lab}]
	}
	var ids []string
	if own != nil && twin != nil && len(headings(twin)) == len(headings(own)) {
		for _, h := range headings(twin) {
			ids = append(ids, h.ID)
		}
	}
	return strings.Join(ids, " ")
}

// Parts are the lesson's, with the notes for its author only in a preview.
// A program that is folded away becomes part of the text.
func (p *page) Parts() (parts []lesson.Part, err error) {
	explain := p.site.glossary.Explainer(p.Lesson.Lang)
	for _, part := range p.Lesson.Parts {
		part.HTML = explain(p.site.Relocate(part.HTML, p.Lesson, p.Path))
		if at := part.Program; at != nil && at.Folded {
			slot, err := p.Program(at)
			if err != nil {
				return nil, err
			}
			part = lesson.Part{HTML: fmt.Sprintf(`<details class="folded"><summary>%s</summary>%s</details>`, p.Lang.Text("program").Get("open"), slot), Veiled: part.Veiled}
		}
		part, err = p.withQuestion(part)
		if err != nil {
			return nil, err
		}
		if !part.ForAuthor || p.site.Served {
			parts = append(parts, part)
		}
	}
	if p.Lesson.Assignment && p.cards() != nil {
		form, err := p.cards()[0].render("hand-in")
		return append(parts, lesson.Part{HTML: form}), err
	}
	return parts, nil
}

// Placed renders a lab that a lesson places.
func (p *page) Placed(at *lesson.Placement) (template.HTML, error) {
	placed := placement{at.Lab, at.Key, at.Setting, p.Lang, p.Root(), openingOf(at.Opening)}
	done, err := p.site.lab(placed)
	if !p.hasModel && p.site.Packed == "" { // a reader gets to the other labs after the wasm
		others := p.site.otherAnswers(placed)
		p.Answers = others.Path
		p.site.addStops(others)
	}
	p.Stops, p.hasModel = cmp.Or(p.Stops, done.stops), true
	if err != nil {
		return "", err
	}
	return p.veiled(done.HTML, at.Key, at.Setting)
}

// Alone renders a lab that has the page's query to itself.
func (p *page) Alone(id string) (template.HTML, error) {
	l, err := catalog.Find(id)
	if err != nil {
		return "", err
	}
	return p.Placed(&lesson.Placement{Lab: l, Setting: l.Defaults()})
}

// Picture is a lab's main chart at its defaults.
func (p *page) Picture(l *lab.Lab) (template.HTML, error) {
	done, err := p.site.lab(placement{lab: l, base: l.Defaults(), lang: p.Lang, root: route.Root(route.Lab(p.Lang, l.ID))})
	return done.Picture, err
}

// HasMath tells whether the page's text, or its question, may have formulas.
func (p *page) HasMath() bool {
	return p.Lesson != nil && p.Lesson.HasMath || p.Question != nil && p.of.HasMath
}

// Guide is the text under a lab on its own page.
func (p *page) Guide() *lesson.Lesson { return p.site.guides[guideKey{p.Lang, p.Lab}] }

// Progress renders the home page's account of the reader's progress.
func (p *page) Progress() template.HTML {
	return template.HTML(prerender(&readview.Progress{Lang: p.Lang}))
}

// Keys renders the form for the reader's own keys.
func (p *page) Keys() template.HTML { return template.HTML(prerender(&keysview.Page{Lang: p.Lang})) }

// Search renders the search dialog.
func (p *page) Search() (template.HTML, error) {
	return p.site.search.get(p.Lang, func() (template.HTML, error) {
		return template.HTML(prerender(&readview.Search{Lang: p.Lang, Index: indexPath(p.Lang)})), nil
	})
}

// Prose is a part of a guide. build/lesson has escaped the author's text.
func (p *page) Prose(part lesson.Part) template.HTML { return template.HTML(part.HTML) }

// Date writes a day in the page's language.
func (p *page) Date(t time.Time) string {
	return p.T("date", "day", t.Day(), "month", int(t.Month())-1, "year", t.Format("2006"))
}
