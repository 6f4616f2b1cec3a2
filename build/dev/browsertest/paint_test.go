package browsertest

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kurcala/kurcala/build/dev/chromium"
	"github.com/kurcala/kurcala/build/site"
	"github.com/kurcala/kurcala/sim/catalog"
)

const styled = `getComputedStyle($('.lab')).position`

// withoutAssets serves a site's pages alone.
func withoutAssets(files http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/assets/") {
			http.NotFound(w, r)
			return
		}
		files.ServeHTTP(w, r)
	})
}

func TestTheChartAndTheFirstAnswerNeedNothingButThePage(t *testing.T) {
	t.Parallel()
	server := serve(t, withoutAssets(plainServer(courseDir(t))))
	b := newTab(t)
	b.visit(server.URL + basePath + "tr/labs/cache-ttl/")
	b.want("relative", styled)
	b.want("", `$$('link[rel=stylesheet], script[src*=boot]').map((tag) => tag.outerHTML)`)
	b.set(ttlSlider, "4")
	b.metric("stale", "35")
}

// visitInPart goes to a page whose host stops just before some markup, until it is told to finish.
func (b *tab) visitInPart(path, fragment, markup string) (finish func()) {
	b.t.Helper()
	page, err := os.ReadFile(filepath.Join(courseDir(b.t), path, "index.html"))
	b.must(err)
	files, rest, cut := plainServer(courseDir(b.t)), make(chan struct{}), bytes.Index(page, []byte(markup))
	server := serve(b.t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, path) {
			files.ServeHTTP(w, r)
			return
		}
		_, _ = w.Write(page[:cut])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-rest:
			_, _ = w.Write(page[cut:])
		case <-r.Context().Done():
		}
	}))
	b.run(chromium.Evaluate(js(`location.href = %s`, server.URL+basePath+path+fragment), nil))
	return func() { close(rest) }
}

func TestALessonsFirstLabAnswersAndItsTextShowsWhileThePageIsStillArriving(t *testing.T) {
	t.Parallel()
	l, _ := catalog.Find("endpoint-readiness")
	b := newTab(t)
	finish := b.visitInPart("tr/"+endpoints, "", `<nav class="contents"`)
	b.wait(`$('.after .prose p')?.checkVisibility()`)
	b.click("[data-lab] .front [type=radio]:not(:checked)")
	want := strings.Join(answerAt(l, l.MustParse("readiness=on")), "|")
	b.want(want, shownAnswer)
	b.want("loading", "document.readyState")
	finish()
	b.waitLive()
	b.want(want, shownAnswer)
}

func TestAHostsPolicyMayRefuseTheInlineCode(t *testing.T) {
	t.Parallel()
	allowing := func(directive string) string {
		return strings.Replace(site.Policy, directive, directive+" 'unsafe-inline'", 1)
	}
	for _, policy := range []string{site.Policy, allowing("script-src"), allowing("style-src")} {
		b := newTab(t)
		b.excused = true
		b.open(serve(t, withPolicy(policy, plainServer(courseDir(t)))).URL + basePath + "en/lessons/service-endpoints/")
		b.want("relative", styled)
		b.want("1", `$$('script[src*=runtime]').length`) // the boot script ran once
		b.set(ttlSlider, "4")
		b.metric("stale", "35")
	}
}

func TestASiteBuiltWithNoInlineCodeIsRefusedNothingByTheStrictPolicy(t *testing.T) {
	t.Parallel()
	dir, b := t.TempDir(), newTab(t)
	build(t, "--no-inline", "--out", dir)
	b.keep(serve(t, withPolicy(site.Policy, plainServer(dir))).URL + basePath + "en/labs/partition-keys/")
	b.want("relative", styled)
	b.runsAWorkerJob()
}

func TestWhatTheFirstFrameLeavesOutFollowsAndMovesNothing(t *testing.T) {
	t.Parallel()
	root := course(t)
	for _, page := range []string{"en/", "en/labs/cache-ttl/", "tr/lessons/service-endpoints/"} {
		b := newTab(t)
		b.beforeScripts(`globalThis.shifted = 0; new PerformanceObserver((list) => (shifted += list.getEntries().length)).observe({type: "layout-shift"})`)
		b.open(root + page)
		b.want("0 true", `shifted + ' ' + $('footer').checkVisibility()`)
		b.want("", `Object.keys(localStorage).filter((key) => key.includes('/read/'))`)
	}
}

func TestALinkToAHeadingAndAReloadStartBelowTheFirstScreen(t *testing.T) {
	t.Parallel()
	page, b := course(t)+"en/labs/cache-ttl/", newTab(t)
	b.open(page + "#k-params")
	b.wait(`Math.abs($('#k-params').getBoundingClientRect().top - 200) < 200`)
	b = newTab(t)
	b.open(page)
	b.do(`scrollTo(0, 700)`)
	b.reload()
	b.want("700", `scrollY`)
}
