package browsertest

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/kurcala/kurcala/sim/catalog"
)

var toFront = page.BringToFront()

func allowCache(w http.ResponseWriter, _ *http.Request) bool {
	w.Header().Set("Cache-Control", "max-age=600")
	return false
}

func TestTheEmbedScriptIsUnderFiveKilobytesGzipped(t *testing.T) {
	t.Parallel()
	script, err := os.ReadFile(filepath.Join(courseDir(t), "embed.js"))
	if err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(script) // a buffer takes everything
	if err := writer.Close(); err != nil || packed.Len() >= 5000 {
		t.Errorf("%d bytes (%v)", packed.Len(), err)
	}
}

func TestTenEmbedsFitANarrowColumnOnOneDownload(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.policy += "; style-src 'unsafe-inline'"
	body := h.script + `<style>main {width: 320px} iframe {height: 9px !important; border: 9px solid; max-width: 50%}</style><main>`
	labs := catalog.All()
	for i := range 10 {
		body += fmt.Sprintf(`<kurcala-lab id="n%d" name="%s" lang="tr"></kurcala-lab>`, i, labs[i%len(labs)].ID)
	}
	h.show(body)
	for i := range 10 {
		f := h.live(fmt.Sprint("n", i))
		f.want("320", "innerWidth")
		f.fitted()
		for view := range strings.SplitSeq(f.get(`$$('[data-view]').map((e) => e.dataset.view)`), ",") {
			if view != "sweep" && view != "seeds" || i == 0 { // these two look alike in every lab, and take long
				f.do(`$(%s).click()`, "[data-view="+view+"]")
				f.wait(`$(%s) && !$('.panel progress')`, "[data-panel="+view+"]")
				f.fitted()
			}
		}
	}
	h.wantRequests(1, ".wasm")
}

func TestAnEmbedGrowsAndShrinksWithItsContent(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.show(h.script + ttlTag("a", ""))
	f := h.live("a")
	closed := f.fitted()
	f.do(`$('.settings').open = true`)
	f.wait("innerHeight > 100 + +%s", closed)
	f.fitted()
	f.do(`$('.settings').open = false`)
	f.want(closed, "innerHeight")
	h.resize(320, 900)
	f.wait("innerWidth < 320 && innerHeight > +%s", closed)
	f.fitted()
	h.want("320", "document.documentElement.scrollWidth")
	h.resize(1440, 900)
	f.want(closed, "innerHeight")
}

func TestAnEmbedThatIsHiddenOrFarAwayLoadsNothing(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.show(h.script + ttlTag("hidden", "hidden") + "<details>" + ttlTag("folded", `ttl="4"`) + "</details>" +
		strings.Repeat("<br>", 300) + ttlTag("far", "") + strings.Repeat(`<kurcala-lab name="cache-ttl"></kurcala-lab>`, 9))
	h.drawn()
	h.want("0", "frames.length")
	h.wantRequests(1, "/")

	h.do(`$('#hidden').hidden = false; $('details').open = true`)
	h.live("folded").metric("stale", "35")
	f := h.live("hidden")
	height := f.fitted()
	h.do(`$('#hidden').hidden = true`)
	h.drawn()
	h.do(`$('#hidden').hidden = false`)
	f.want(height, "innerHeight")
	h.want("2", labFrames)
	h.live("far")
	h.want("null", `$$('kurcala-lab').at(-1).firstChild`)
	h.wantRequests(1, ".wasm")
}

func TestADownloadOutlivesTheEmbedThatBeganIt(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	release := h.holdWasm()
	h.resize(1000, 3000)
	h.show(h.script + ttlTag("a", ""))
	h.frame("a")
	h.do(`for (const id of 'bcd') document.body.append(Object.assign($('#a').cloneNode(), {id}))`)
	for _, id := range []string{"b", "c", "d"} {
		h.frame(id)
	}
	h.do(`$('#a').remove()`)
	release()
	for _, id := range []string{"b", "c", "d"} {
		h.live(id).metric("stale", "12")
	}
	h.do(`$('#b').remove(); $('#c').remove(); document.body.append(Object.assign($('#d').cloneNode(), {id: 'e'}))`)
	h.live("e")
	h.wantRequests(1, ".wasm")
}

func TestEmbedsShareAFailedDownloadAndARetry(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	release := h.holdWasm()
	hold, failures := h.intercept, make(chan bool, 1)
	failures <- true
	close(failures)
	h.intercept = func(w http.ResponseWriter, r *http.Request) bool {
		fail := strings.HasSuffix(r.URL.Path, ".wasm") && !hold(w, r) && <-failures
		if fail {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return fail
	}
	h.show(h.script + ttlTag("a", "") + ttlTag("b", ""))
	frames := []*tab{h.frame("a"), h.frame("b")}
	frames[0].want("2", hiddenFrame+".kurcala.guests.length")
	release()
	for _, f := range frames {
		f.wait(`$('.failure').checkVisibility()`)
	}
	for _, f := range frames {
		f.do(`$('[data-retry]').click()`)
		f.waitLive()
	}
	h.wantRequests(2, ".wasm")
}

func TestAnEmbedLeavesNoWorkerNoStorageAndNoHistory(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.show(h.script + ttlTag("a", `view="challenges"`))
	before := h.get("[history.length, location.href]")
	f := h.live("a")
	f.do(`$('.challenges button').click()`)
	for ttl := range 9 {
		f.set(ttlSlider, fmt.Sprint(ttl))
		f.wait(`$('.verdict[data-solved]') && $(%s).value === %s`, ttlBox, fmt.Sprint(ttl))
	}
	f.do(`kurcala.store.set('progress', 'as a solved challenge does')`)
	h.do(`$('#a').lang = 'tr'`)
	f = h.live("a")
	for _, b := range []*tab{f, h.tab} {
		b.want("0", `localStorage.length + sessionStorage.length + document.cookie.length + (await caches.keys()).length +
			(await indexedDB.databases()).length + (await navigator.serviceWorker.getRegistrations()).length`)
	}
	h.want(before, "[history.length, location.href]")
	h.wantRequests(0, "sw.js")
}

// The host is on 127.0.0.1 too, so the frame shares its process and is reached through it.
func TestAnEmbedWorksFromAnotherPortWithStorageBlocked(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.beforeScripts(`for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
		Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }});
	}
	if (parent !== window) addEventListener("DOMContentLoaded", () => { try { localStorage } catch { parent.postMessage("blocked", "*") } });
	else addEventListener("message", ({data}) => window.blocked ||= data === "blocked")`)
	h.visit(h.publish(h.script + ttlTag("a", "")))
	h.wait("window.blocked")
	frame := h.frameID("a")
	h.run(chromedp.ActionFunc(func(ctx context.Context) error {
		world, err := page.CreateIsolatedWorld(frame).Do(ctx)
		if err != nil {
			return err
		}
		return chromedp.Evaluate(js(`{ const e = document.querySelector(%s); e.value = 4; e.dispatchEvent(new Event("input", {bubbles: true})) }`, ttlSlider),
			nil, func(p *runtime.EvaluateParams) *runtime.EvaluateParams { return p.WithContextID(world) }).Do(ctx)
	}))
	h.want("35", "heard.at(-1)?.metrics.stale") // only the wasm sends this
}
