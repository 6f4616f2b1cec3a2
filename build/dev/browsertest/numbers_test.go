package browsertest

import (
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kurcala/kurcala/sim/catalog"
)

func TestAnySettingOfEachLabAnswersFromTheSmallWasm(t *testing.T) {
	t.Parallel()
	root, _ := withHeld(t, courseDir(t), "/models-")
	b := newTab(t)
	for _, l := range catalog.All() {
		s := l.Defaults()
		for i, p := range l.Params {
			if next := s.WithNumber(i, s.At(i)+p.Stride()); p.List == nil && l.Check(next) == nil {
				s = next
			}
		}
		b.visit(root + "tr/labs/" + l.ID + "/?" + l.Query(s))
		b.want(strings.Join(answerAt(l, s), "|"), shownAnswer)
		b.want("static", `$('[data-lab]').dataset.state`)
	}
}

func TestASecondControlMovedAtOnceAnswersFirstAndTheLabStillGoesLive(t *testing.T) {
	t.Parallel()
	root, release := withHeld(t, courseDir(t), "/models-")
	l, _ := catalog.Find("cache-ttl")
	b := newTab(t)
	b.visit(root + "tr/labs/cache-ttl/")
	b.set(ttlSlider, "4")
	b.click(".settings summary")
	b.do(`$('[name=churn][type=number]').select()`)
	b.press("2")
	b.press("2")
	want := strings.Join(answerAt(l, l.MustParse("ttl=4&churn=22")), "|")
	b.want(want, shownAnswer)
	b.press("2") // past the limit, which only the live lab can explain
	b.want("… 0", `$('[data-metric]').textContent + ' ' + $$('[data-value]').length`)
	b.set("[name=churn][type=range]", "22")
	release()
	b.waitLive()
	b.want(want, shownAnswer)
	b.wait(`$('[data-chart] .series path')`)
}

func TestALabGoesLiveWithoutTheSmallWasm(t *testing.T) {
	t.Parallel()
	files := plainServer(courseDir(t))
	var asked atomic.Bool
	server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/numbers-") {
			asked.Store(true)
			http.Error(w, "no", http.StatusBadGateway)
			return
		}
		files.ServeHTTP(w, r)
	}))
	l, _ := catalog.Find("cache-ttl")
	b := newTab(t)
	b.open(server.URL + basePath + "tr/labs/cache-ttl/?ttl=5&churn=22")
	b.want(strings.Join(answerAt(l, l.MustParse("ttl=5&churn=22")), "|"), shownAnswer)
	if !asked.Load() {
		t.Error("the page did not try numbers.wasm")
	}
}

func TestTheBarShowsHowFarTheDownloadHasComeAndOneThatIsFarGoesOn(t *testing.T) {
	t.Parallel()
	files, dir, rest := plainServer(courseDir(t)), courseDir(t), make(chan struct{})
	var downloads atomic.Int32
	server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".wasm") || strings.HasSuffix(r.Referer(), ".js") { // the service worker's own copy
			files.ServeHTTP(w, r)
			return
		}
		downloads.Add(1)
		wasm, _ := os.ReadFile(filepath.Join(dir, "assets", path.Base(r.URL.Path))) // without it the bar stays at 0
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(wasm[:len(wasm)*405/1000])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-rest:
			_, _ = w.Write(wasm[len(wasm)*405/1000:])
		case <-r.Context().Done():
		}
	}))
	b := newTab(t)
	b.visit(server.URL + basePath + "en/labs/cache-ttl/")
	b.want("40 true", `$('progress.loading').value + ' ' + $('progress.loading').checkVisibility()`)
	b.set(ttlSlider, "4")
	b.set("[name=churn][type=range]", "22")
	b.want("…", `$('[data-metric]').textContent`)
	close(rest)
	b.waitLive()
	if n := downloads.Load(); n != 1 {
		t.Errorf("%d downloads of a wasm, want 1", n)
	}
}
