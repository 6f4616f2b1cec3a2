package browsertest

import (
	"bytes"
	"context"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/kurcala/kurcala/build/bundle"
	"github.com/kurcala/kurcala/build/site"
	"github.com/kurcala/kurcala/sim/catalog"
	"github.com/kurcala/kurcala/sim/labtest"
)

const ttlPage = "en/labs/cache-ttl/"

// holds checks that the page is given every file of a site, byte for byte, at the addresses that links use.
func (b *tab) holds(root string, files site.Site) {
	b.t.Helper()
	hashes, programs := map[string]string{}, false
	for name, data := range files {
		programs = programs || strings.Contains(name, "/lessons/") && strings.Contains(string(data), `id="k-engines"`)
	}
	forHosts := func(name string) bool { // only other sites' pages load these
		runsPrograms := slices.ContainsFunc(bundle.ProgramAssets(), func(asset string) bool {
			return strings.HasPrefix(name, "assets/"+strings.TrimSuffix(asset, path.Ext(asset))+"-")
		})
		return name == site.ScanPage || strings.Contains(name, "/embed/program/") || strings.HasPrefix(name, "assets/scan-") || runsPrograms && !programs
	}
	for name, data := range files {
		python := strings.HasPrefix(name, "assets/python") && !strings.HasPrefix(name, "assets/python-client") // its client keeps it
		programEmbed := strings.Contains(name, "/embed/") && strings.Count(name, "/") > 3
		beforeTheWasm := strings.HasPrefix(name, "assets/others-")
		if !python && !programEmbed && !beforeTheWasm && !forHosts(name) && !isUnusedWasm(name, files) {
			hashes[root+strings.TrimSuffix(name, "index.html")] = site.Hash(data)
		}
	}
	delete(hashes, root+"sw.js")
	b.want("", `(await Promise.all(Object.entries(%s).map(async ([url, hash]) => {
		const response = await fetch(url).catch(() => new Response());
		const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
		return new DataView(digest).getBigUint64(0) === BigInt("0x" + hash) ? [] : [url];
	}))).flat()`, hashes)
}

func isUnusedWasm(name string, files site.Site) bool {
	for page, text := range files {
		if !strings.Contains(page, "/embed/") && strings.Contains(string(text[:min(len(text), 1000)]), `data-wasm="`+name) {
			return false
		}
	}
	return path.Ext(name) == ".wasm"
}

func TestAfterOneVisitEverythingWorksWithTheServerStopped(t *testing.T) {
	t.Parallel()
	b, h := newTab(t), newWebHost(t, plainServer(courseDir(t)))
	b.keep(h.root + "en/")
	h.wasNotAskedFor(t, "assets/python-worker", "assets/python-stdlib", "embed/quorums")
	b.want("✓ Ready to use offline (Python is saved when it first runs)", `$('.offline').innerText`)
	h.unplug(b)
	b.holds(h.root, siteIn(t, courseDir(t)))

	for _, l := range catalog.All() {
		s := labtest.Settings(l, 4)[3]
		b.open(h.root + "tr/labs/" + l.ID + "/?" + l.Query(s))
		b.wait(`$('[data-value]') && $('[data-chart] svg')`)
		b.want(l.Params[0].Format(s.At(0)), `new FormData($('[data-lab]')).get(%s)`, l.Params[0].Name)
	}
	b.open(h.root + "en/embed/cache-ttl/?ttl=4")
	b.metric("stale", "35")
	b.open(h.root + ttlPage + "?view=sweep")
	b.wait(`$('.tool-plot:not([data-pending]) svg path')`)
	b.open(h.root + "en/labs/partition-keys") // with no slash
	b.runsAWorkerJob()
	b.open(h.root + "en/keys/")
	b.set("textarea", "ankara\nankara\nizmir\n")
	b.wait(`$('.report').textContent.includes('ankara')`)

	b.open(h.root) // which picks a language
	b.click("[data-open-search]")
	b.press("partition")
	b.wait(`$('dialog mark')`)
	b.click(`dialog a[href*="/lessons/"]`)
	b.want("lesson", "document.documentElement.dataset.page")
	b.waitLive()
	b.offlineMark("ready")
}

func TestASiteWhoseFilesTheHostRewroteIsStillKept(t *testing.T) {
	t.Parallel()
	built := siteIn(t, courseDir(t))
	files := map[string]string{}
	for name, data := range built {
		files[name] = string(data)
		if !bytes.Contains(data, []byte{0}) { // as Git's autocrlf does
			files[name] = strings.ReplaceAll(string(data), "\n", "\r\n")
		}
	}
	files[ttlPage+"index.html"] += "<!-- served by a CDN -->"
	dir := writeFiles(t, t.TempDir(), files)
	b, h := newTab(t), newWebHost(t, plainServer(dir))
	b.keep(h.root + "en/")

	// Such a copy might be an upload that was under way, so the host's is preferred.
	writeFiles(t, dir, map[string]string{"third-party-notices.txt": "mended"})
	b.want("mended", `await (await fetch(kurcala.root + "third-party-notices.txt")).text()`)

	h.unplug(b)
	b.open(h.root + ttlPage + "?ttl=4")
	b.metric("stale", "35")
	b.click("[data-open-search]")
	b.press("partition")
	b.wait(`$('dialog mark')`)
	b.offlineMark("ready")
}

func TestTheReadyMarkIsShownOnlyWhileItIsTrue(t *testing.T) {
	t.Parallel()
	b, files := newTab(t), plainServer(courseDir(t))
	held, release := context.WithCancel(t.Context())
	defer release()
	h := newWebHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/tr/keys/") {
			<-held.Done()
		}
		breakingOff("/tr/keys/", files).ServeHTTP(w, r)
	}))
	b.open(h.root + ttlPage)
	b.offlineMark("saving")
	release()
	b.offlineMark("failed")

	h.become(files)
	b.do(`dispatchEvent(new Event("online"))`)
	b.offlineMark("ready")

	h.become(breakingOff("/", files))
	b.evict()
	// A check that began before the eviction may still answer this one.
	b.want("failed", `(document.dispatchEvent(new Event("visibilitychange")), document.documentElement.dataset.offline)`)
	b.offlineMark("failed")
}

// newDiskTab is for what a private profile cannot show: it has no disk cache, and cannot install.
// Its storage is still its own, since each test's server has another port.
func newDiskTab(t *testing.T) *tab {
	t.Helper()
	newTab(t) // starts the browser
	return (&tab{t: t, ctx: browser}).sibling()
}

func TestTheFirstVisitDownloadsTheWasmOnceAndOffersInstallation(t *testing.T) {
	t.Parallel()
	b, h := newDiskTab(t), newWebHost(t, plainServer(courseDir(t)))
	b.keep(h.root + "tr/")
	wasm := slices.DeleteFunc(h.requests(), func(name string) bool { return !strings.HasPrefix(name, "assets/app-") })
	if len(wasm) != 1 {
		t.Errorf("the wasm was asked for %d times", len(wasm))
	}
	b.run(chromedp.ActionFunc(func(ctx context.Context) error {
		problems, err := page.GetInstallabilityErrors().Do(ctx)
		for _, problem := range problems {
			t.Errorf("not installable: %s", problem.ErrorID)
		}
		return err
	}))
	b.do(`BeforeInstallPromptEvent.prototype.prompt = async () => (globalThis.prompted = true)`)
	b.click("[data-install]")
	b.wait(`prompted && !$('[data-install]').checkVisibility()`)
}

func TestItWorksOnAServerWithNoFolderIndexAndTheWrongTypeForWasm(t *testing.T) {
	t.Parallel()
	b, files := newTab(t), siteIn(t, courseDir(t))
	h := newWebHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.EscapedPath(), basePath)
		types := map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "text/plain"}
		w.Header().Set("Content-Type", types[path.Ext(name)])
		if files[name] == nil || name == site.NotFound { // as some hosts answer for that page itself
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = w.Write(files[name]) // the client may have gone
	}))
	b.keep(h.root + "index.html")
	b.click(`main a[href$="labs/cache-ttl/"]`)
	b.want("lab", "document.documentElement.dataset.page")
	h.unplug(b)
	for _, address := range []string{ttlPage, ttlPage + "index.html"} {
		b.open(h.root + address + "?ttl=4#k-params")
		b.metric("stale", "35")
	}
}

// findsItsWayFrom checks that an unknown address gives the helpful page, styled, live and with links that work.
func (b *tab) findsItsWayFrom(url string) {
	b.t.Helper()
	b.open(url)
	b.want("missing 404", `document.documentElement.dataset.page + " " + performance.getEntriesByType("navigation")[0].responseStatus`)
	b.wait(`document.styleSheets[0].cssRules.length > 0`)
	b.click(`main [lang=en] a`)
	b.want("home en", `document.documentElement.dataset.page + " " + document.documentElement.lang`)
}

func TestAnUnknownAddressGetsAHelpfulPageAtAnyDepthOfflineToo(t *testing.T) {
	t.Parallel()
	b, h := newTab(t), newWebHost(t, plainServer(courseDir(t)))
	b.keep(h.root + "en/")
	b.findsItsWayFrom(h.root + "en/labs/nope/")
	h.unplug(b)
	for _, address := range []string{"nope", "a/b/c/d/e.html?x=1"} {
		b.findsItsWayFrom(h.root + address)
	}
}

func TestOtherAppsAndOtherKurcalasOnTheOriginAreLeftAlone(t *testing.T) {
	t.Parallel()
	b, v := newTab(t), versions(t)
	origin := func(first string) http.Handler {
		mux := http.NewServeMux()
		for at, dir := range map[string]string{"/a/": first, "/a/inner/": v.first, "/ab/": v.first} {
			mux.Handle(at, http.StripPrefix(at, http.FileServer(http.Dir(dir))))
		}
		mux.Handle("/", http.FileServer(http.Dir(writeFiles(t, t.TempDir(), map[string]string{"index.html": "<p>Another app"}))))
		return mux
	}
	h := newWebHost(t, origin(v.first))
	const expired = `{"expiresAt":"2001-01-01T00:00:00Z","Value":1}`
	b.visit(h.server.URL)
	b.do(`localStorage.theirs = sessionStorage.theirs = %s; await (await caches.open("theirs")).put("/a/en/", new Response("theirs"))`, expired)

	for _, at := range []string{"/a/inner/", "/ab/", "/a/"} {
		b.keep(h.server.URL + at + draftPage)
	}
	h.become(origin(v.rebuilt))
	b.comeBack()
	b.acceptUpdate("Second")
	h.unplug(b)

	for at, dir := range map[string]string{"/a/": v.rebuilt, "/a/inner/": v.first, "/ab/": v.first} {
		b.keep(h.server.URL + at + draftPage)
		b.holds(h.server.URL+at, siteIn(t, dir))
	}
	b.want(expired+expired, `localStorage.theirs + sessionStorage.theirs`)
	b.want("theirs", `await (await caches.match("/a/en/", {cacheName: "theirs"})).text()`)
}

func TestAKurcalaBelowAnotherInstallsThroughItsServiceWorker(t *testing.T) {
	t.Parallel()
	b, v, dir := newTab(t), versions(t), t.TempDir()
	for at, from := range map[string]string{"": v.first, "inner": v.rebuilt} {
		if err := os.CopyFS(filepath.Join(dir, at), os.DirFS(from)); err != nil {
			t.Fatal(err)
		}
	}
	h := newWebHost(t, plainServer(dir))
	b.keep(h.root + draftPage)
	b.keep(h.root + "inner/" + draftPage)
	b.want("false", updateOffered)
	h.unplug(b)
	b.refresh()
	b.want("Second", draftTitle)
}
