package browsertest

import (
	"bytes"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/kurcala/kurcala/build/site"
	"github.com/kurcala/kurcala/build/site/output"
)

const (
	draftPage     = "en/lessons/draft/"
	draftTitle    = `$('main h2').textContent`
	updateOffered = `$('[data-accept-update]').checkVisibility()`
)

func draftLesson(heading string) map[string]string {
	return map[string]string{"draft.md": "---\ntitle: Draft\nlanguage: en\n---\n\n## " + heading + "\n\n```lab partition-keys\n```\n"}
}

// deployments are folders with three versions of a small site. Tests must not change them.
type deployments struct {
	// first and edited were built to one --out, with the headings First and Second.
	first, edited string
	// rebuilt is edited as a later Kurcala might build it, with another wasm, scripts and style sheet.
	rebuilt string
}

var buildVersions sync.Once

func versions(t *testing.T) deployments {
	t.Helper()
	v := deployments{filepath.Join(scratch, "first"), filepath.Join(scratch, "edited"), filepath.Join(scratch, "rebuilt")}
	kurcala(t) // leaves the test out if the program is not built
	buildVersions.Do(func() {
		lessons := t.TempDir()
		build(t, writeFiles(t, lessons, draftLesson("First")), "--out", v.edited)
		if err := os.CopyFS(v.first, os.DirFS(v.edited)); err != nil {
			t.Fatal(err)
		}
		build(t, writeFiles(t, lessons, draftLesson("Second")), "--out", v.edited)
		if err := output.Write(v.rebuilt, withOtherAssets(siteIn(t, v.edited))); err != nil {
			t.Fatal(err)
		}
	})
	return v
}

// withOtherAssets adds something harmless to each program and style sheet, and brings every hash in the site up to date.
func withOtherAssets(old site.Site) site.Site {
	endings := map[string]string{".js": "\n/**/", ".css": "\n/**/", ".wasm": "\x00\x02\x01x"} // the last is an empty custom section
	files := site.Site{}
	var hashes []string
	for _, stage := range []string{"^assets/", `html$|webmanifest$`, ""} {
		rehash := strings.NewReplacer(hashes...)
		for name, data := range old {
			if !regexp.MustCompile(stage).MatchString(name) {
				continue
			}
			delete(old, name)
			changed := []byte(rehash.Replace(string(data)))
			if stage == "^assets/" {
				changed = append(changed, endings[path.Ext(name)]...)
			}
			hashes = append(hashes, site.Hash(data), site.Hash(changed))
			files[strings.Replace(name, site.Hash(data), site.Hash(changed), 1)] = changed
		}
	}
	return files
}

func (b *tab) acceptUpdate(heading string) {
	b.t.Helper()
	b.run(page.BringToFront())
	b.click("[data-accept-update]")
	b.want(heading, draftTitle)
	b.waitLive()
	b.offlineMark("ready")
	b.want("false", updateOffered)
}

// reading opens the first version, and then puts another server in its place.
func reading(t *testing.T, next http.Handler) (*tab, *webHost) {
	t.Helper()
	b, h := newTab(t), newWebHost(t, plainServer(versions(t).first))
	b.keep(h.root + draftPage)
	b.want("false", updateOffered)
	h.become(next)
	return b, h
}

func TestAnUpdateDownloadsOnlyTheFilesThatChanged(t *testing.T) {
	t.Parallel()
	v := versions(t)
	b, h := reading(t, plainServer(v.edited))
	b.comeBack()
	b.acceptUpdate("Second")

	before, after := siteIn(t, v.first), siteIn(t, v.edited)
	if !slices.Contains(h.requests(), draftPage) {
		t.Errorf("the edited lesson is not among %q", h.requests())
	}
	for _, name := range h.requests() {
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		if bytes.Equal(before[name], after[name]) {
			t.Errorf("%s was downloaded again, though it has not changed", name)
		}
	}
	h.unplug(b)
	b.holds(h.root, after)
	var hashes []string
	for _, data := range after {
		hashes = append(hashes, site.Hash(data))
	}
	b.want("", `(await (await caches.open("kurcala " + kurcala.root)).keys()).map(({url}) => url).filter((url) => !%s.some((hash) => url.includes(hash)))`, hashes)
}

func TestAnOpenPageStaysWhollyOldUntilTheReaderTakesTheUpdate(t *testing.T) {
	t.Parallel()
	v := versions(t)
	b, h := reading(t, plainServer(v.rebuilt))
	b.comeBack()
	b.wait(updateOffered)
	h.unplug(b)
	b.runsAWorkerJob()
	b.holds(h.root, siteIn(t, v.first))
	b.refresh()
	b.want("First", draftTitle)

	b.acceptUpdate("Second")
	b.metric("rows", "1100000") // the setting outlasts the update
	b.holds(h.root, siteIn(t, v.rebuilt))
}

func TestATabKeepsWorkingWhenAnotherTakesTheUpdate(t *testing.T) {
	t.Parallel()
	b, h := reading(t, plainServer(versions(t).rebuilt))
	other := b.sibling()
	other.open(h.root + draftPage)
	other.acceptUpdate("Second")
	h.unplug(b)

	b.want("First", draftTitle)
	b.runsAWorkerJob()
	b.wait(`(await fetch(kurcala.root + document.documentElement.dataset.wasm)).ok`)
	b.acceptUpdate("Second")
}

func TestAnUpdateThatDoesNotArriveWholeLeavesThePreviousVersionWorking(t *testing.T) {
	t.Parallel()
	v := versions(t)
	next := plainServer(v.rebuilt)
	halfUploaded := http.NewServeMux()
	halfUploaded.Handle("/", next)
	halfUploaded.Handle(basePath+"tr/keys/", plainServer(v.first))

	for name, broken := range map[string]http.Handler{"interrupted": breakingOff(".wasm", next), "half uploaded": halfUploaded} {
		t.Run(name, func(t *testing.T) {
			b, h := reading(t, broken)
			b.want("redundant", `await navigator.serviceWorker.ready.then((r) => r.update()).then(({installing}) =>
				new Promise((ended) => installing.addEventListener("statechange", () => ended(installing.state))))`)
			b.refresh()
			b.offlineMark("ready")
			b.want("false", updateOffered)
			b.holds(h.root, siteIn(t, v.first))

			h.become(next)
			b.want("true", `(document.dispatchEvent(new Event("visibilitychange")), `+updateOffered+`)`) // a failing try may still be under way
			b.acceptUpdate("Second")
		})
	}
}

func TestAnEvictedCacheFillsAgain(t *testing.T) {
	t.Parallel()
	v := versions(t)
	for name, now := range map[string]string{"from the same version": v.first, "from a newer version": v.rebuilt} {
		t.Run(name, func(t *testing.T) {
			b, h := reading(t, plainServer(now))
			b.evict()
			b.refresh()
			b.offlineMark("ready")
			h.unplug(b)
			b.holds(h.root, siteIn(t, now))
			b.refresh()
			b.runsAWorkerJob()
		})
	}
}

func TestTheOfferCanBePutAwayUntilANewerVersionComes(t *testing.T) {
	t.Parallel()
	v := versions(t)
	b, h := reading(t, plainServer(v.edited))
	b.comeBack()
	b.click("[data-dismiss-update]")
	b.want("false", updateOffered)
	b.refresh()
	b.offlineMark("ready")
	b.want("First false", draftTitle+` + " " + `+updateOffered)

	h.become(plainServer(v.rebuilt))
	b.want("true", `(document.dispatchEvent(new Event("visibilitychange")), `+updateOffered+`)`)
}
