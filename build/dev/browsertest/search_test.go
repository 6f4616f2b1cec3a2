package browsertest

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// shelvesDir is a site of two courses, in which 120 sections have the word "common". Tests must not change it.
func shelvesDir(t *testing.T) string {
	t.Helper()
	files := map[string]string{"glossary.yaml": "- en: offset\n  tr: konum\n  about-en: A record's place.\n"}
	for course, more := range map[string]string{"queues": "The offset of 2,400 offsets.", "caches": "```go\nzebraCount := 1\n```"} {
		text := fmt.Sprintf("---\nlanguage: en\n---\n# On %s\n\n%s\n", course, more)
		for i := range 60 {
			text += fmt.Sprintf("\n## Part %d\n\nA common word.\n", i)
		}
		files[course+"/on-"+course+".md"] = text
	}
	return builtSite(t, files)
}

const listed = `$$('dialog li').length`

func TestSearchListsEveryResultAndFiltersByCourse(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(serve(t, plainServer(shelvesDir(t))).URL + basePath + "en/")
	b.press("/common word")
	b.want("120 results, 20", `$('dialog [role=status].help').textContent + ", " + `+listed)
	b.want("120", `($('dialog li:last-child').scrollIntoView(), `+listed+`)`)
	b.wait(`$('dialog li:last-child mark')`)

	b.do(`$('dialog select').focus()`)
	b.press("Q")
	b.want("60 results Queues (60)", `$('dialog [role=status].help').textContent + " " + $('dialog select').selectedOptions[0].text`)
	b.wait(`$$('dialog a').every((a) => a.href.includes('on-queues'))`)
	b.press(kb.Home)

	for query, marked := range map[string]string{"2400": "2,400", "konum": "offset", "zebracount": "zebraCount"} {
		b.do(`$('#k-search').focus()`)
		b.press(kb.Escape)
		b.wait(`!$('dialog').open && $('#k-search').value`)
		b.click("[data-open-search]")
		b.press(query) // over the old query
		b.want(query+" "+marked, `$('#k-search').value + " " + $('dialog a[href*="/on-"] mark').textContent`)
	}
}

func TestAnEarlyEnterOpensTheFirstResultOnceItIsKnown(t *testing.T) {
	t.Parallel()
	for _, late := range []string{"search.txt", ".wasm"} {
		t.Run(late, func(t *testing.T) {
			b, files := newTab(t), plainServer(shelvesDir(t))
			held, release := context.WithCancel(t.Context())
			defer release()
			root := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if strings.HasSuffix(r.URL.Path, late) {
					<-held.Done()
				}
				files.ServeHTTP(w, r)
			})).URL + basePath
			b.do(`location.assign(%s)`, root+"en/") // the load event waits for the wasm
			b.wait(`($('[data-open-search]').click(), $('dialog').open)`)
			if late != ".wasm" {
				b.waitLive()
			}
			b.press("zebra" + kb.Enter)
			release()
			b.want("On caches", `$('h1').textContent`)
		})
	}
}

func TestResultsKeepTheirPlacesWhenTheirExcerptsArrive(t *testing.T) {
	t.Parallel()
	const places = `$$('dialog li').map((result) => result.offsetTop)`
	b := newTab(t)
	b.resize(390, 800)
	b.open(course(t) + "tr/")
	b.do(`const get = fetch, held = new Promise((release) => (globalThis.release = release));
		globalThis.fetch = (url) => String(url).endsWith("search.txt") ? get(url) : held.then(() => get(url))`)
	b.press("/k")
	b.want("20 0", listed+` + " " + $$('dialog mark').length`)
	before := b.get(places)
	b.do(`release()`)
	b.wait(`$('dialog li:first-child mark') && $('dialog li:last-child mark')`)
	b.want(before, places)
}

func TestATermIsExplainedOnTapAndFocusUntilEscape(t *testing.T) {
	t.Parallel()
	const shown = `getComputedStyle($('.term'), '::after').content`
	b := newTab(t)
	b.resize(390, 800)
	b.open(serve(t, plainServer(shelvesDir(t))).URL + basePath + "en/lessons/on-queues/")
	b.want("offset none", `$$('.term').map((e) => e.textContent) + " " + `+shown)
	b.click(".term")
	b.want(`"A record's place. In Turkish: konum."`, shown)
	b.want("390", "document.documentElement.scrollWidth + innerWidth - document.documentElement.clientWidth")
	b.press(kb.Escape)
	b.want("none", shown)
	b.do(`$('.term').blur(); $('.term').focus()`)
	b.want(`"A record's place. In Turkish: konum."`, shown)
}
