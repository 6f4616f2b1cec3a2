package browsertest

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"

	"github.com/kurcala/kurcala/build/site"
	"github.com/kurcala/kurcala/build/site/output"
)

// A webHost is a server whose behaviour a test can change, and which notes what it is asked for.
type webHost struct {
	server *httptest.Server
	// root is the address of the site at basePath.
	root string

	mutex   sync.Mutex
	handler http.Handler
	asked   []string
}

func newWebHost(t *testing.T, handler http.Handler) *webHost {
	t.Helper()
	h := &webHost{handler: handler}
	h.server = serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mutex.Lock()
		handler := h.handler
		h.asked = append(h.asked, strings.TrimPrefix(r.URL.EscapedPath(), basePath))
		h.mutex.Unlock()
		// A deploy may follow another within the second, which a file's date cannot tell.
		r.Header.Del("If-Modified-Since")
		handler.ServeHTTP(w, r)
	}))
	h.root = h.server.URL + basePath
	return h
}

// become changes the server, and forgets the requests so far.
func (h *webHost) become(handler http.Handler) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.handler, h.asked = handler, nil
}

// requests lists the paths that were asked for, below basePath.
func (h *webHost) requests() []string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clone(h.asked)
}

// unplug stops the server, and leaves the browser nothing but what the service worker kept.
func (h *webHost) unplug(b *tab) {
	b.t.Helper()
	h.server.CloseClientConnections()
	h.server.Close()
	b.run(network.ClearBrowserCache())
}

// evict empties the caches, as a browser does when it is short of room. The debugger's own way can hang a worker that is using them.
func (b *tab) evict() {
	b.t.Helper()
	b.run(network.ClearBrowserCache())
	b.do(`for (const name of await caches.keys()) await caches.delete(name)`)
	// A worker that is still answering a page opens its caches again, empty.
	b.want("undefined", `await caches.match(kurcala.root + "404.html", {ignoreSearch: true})`)
}

// breakingOff drops the connection part of the way through the paths that contain a text.
func breakingOff(text string, otherwise http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.URL.Path, text) {
			otherwise.ServeHTTP(w, r)
			return
		}
		_, _ = w.Write(make([]byte, 1<<16)) // the client may have gone
		panic(http.ErrAbortHandler)
	})
}

// siteIn reads a built site, without the compressed copies.
func siteIn(t *testing.T, dir string) site.Site {
	t.Helper()
	files, from := site.Site{}, os.DirFS(dir)
	err := fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains([]string{".br", ".gz", output.Ledger}, path.Ext(name)) {
			files[name], err = fs.ReadFile(from, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// offlineMark waits until the footer shows one state of the offline copy, and no other.
func (b *tab) offlineMark(state string) {
	b.t.Helper()
	b.want(state, `$$('.offline [data-when]').filter((e) => e.checkVisibility()).map((e) => e.dataset.when)`)
}

// keep opens a page and waits until the site is ready offline.
func (b *tab) keep(url string) {
	b.t.Helper()
	b.open(url)
	b.offlineMark("ready")
}

// comeBack is the reader's return to a tab, at which the page looks for a new version.
func (b *tab) comeBack() {
	b.t.Helper()
	b.do(`document.dispatchEvent(new Event("visibilitychange"))`)
}

func (b *tab) refresh() {
	b.t.Helper()
	b.reload()
	b.waitLive()
}

// runsAWorkerJob also asks for worker.js, since the job may go to a worker that started earlier. The page must show partition-keys.
func (b *tab) runsAWorkerJob() {
	b.t.Helper()
	b.wait(`(await fetch(kurcala.root + document.documentElement.dataset.worker)).ok`)
	b.set("[name=subscribers][type=number]", "100000")
	b.metric("rows", "1100000")
}
