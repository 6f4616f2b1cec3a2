package browsertest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

const skipPredictions = `$$('[data-question] [value=skip]').forEach((skip) => skip.click())`

// Chromium's tests go through each of these in detail.
func TestTheMainPathsInFirefoxAndWebKit(t *testing.T) {
	t.Parallel()
	inOtherBrowsers(t, func(_ *testing.T, d *driver) {
		for _, path := range []struct {
			name string
			walk func(*driver)
		}{
			{"a lab", (*driver).dragsALab}, {"Present", (*driver).presents}, {"a claim", (*driver).followsAClaim},
			{"an embed", (*driver).embedsOnAnotherSite}, {"the editor", (*driver).edits}, {"diagrams", (*driver).drawsDiagrams},
			{"programs and a worker offline", (*driver).worksOffline},
		} {
			d.step(path.name, func(_ *testing.T, b *tab) { path.walk(&driver{b}) })
		}
	})
}

func (d *driver) dragsALab() {
	d.open(course(d.t) + ttlPage)
	d.metric("stale", "12")
	before := d.get(drawing)
	d.drag(ttlSlider, 1)
	d.metric("stale", "216")
	d.want("?ttl=30", "location.search")
	d.wait(drawing+" !== %s", before)
	d.refresh()
	d.metric("stale", "216")
	d.do(`$(%s).focus(); $(%[1]s).select()`, ttlBox)
	d.press("4")
	d.metric("stale", "35")
	d.checkWidth()
}

func (d *driver) presents() {
	d.open(course(d.t) + ttlPage + "?ttl=4")
	d.click("[data-view=present]")
	d.wait(`$('[data-qr] > svg') && $('[data-screen]').offsetWidth === innerWidth && $('[data-screen]').offsetHeight === innerHeight`)
	d.press(keyPageDown)
	d.metric("stale", "44")
	d.press(keyEscape)
	d.wait(`!document.fullscreenElement && !` + presenting)
	d.want("?ttl=5", "location.search")
}

func (d *driver) followsAClaim() {
	d.resize(600, 900)
	defer d.resize(1440, 900)
	d.open(course(d.t) + "en/" + endpoints)
	d.do(skipPredictions)
	d.do(`$(%s).scrollIntoView({block: "center"})`, farClaim)
	d.click(farClaim)
	d.want("60", marked)
	d.want("true,false", `[!!$('#k-sheet .series path'), !!$('#k-sheet .series [clip-path]')]`) // WebKit would lose clipped bars
	d.do(`history.back()`)
	d.wait(`!`+sheetOpen+` && document.activeElement === $(%s)`, farClaim)
}

func (d *driver) embedsOnAnotherSite() {
	root := course(d.t)
	host := serve(d.t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><html lang="en"><meta charset="utf-8"><script src="%sembed.js" async></script>
			<style>body, #a, #a > iframe {margin: 0 !important}</style>%s
			<kurcala-lab id="b" name="consistent-hashing/moves" keys="200"></kurcala-lab>`, root, ttlTag("a", `ttl="4"`))
	}))
	page := strings.Replace(host.URL, "127.0.0.1", "localhost", 1)
	d.visit(page)
	d.do(`addEventListener("kurcala-change", ({detail}) => $('#a').setAttribute("churn", detail.params.ttl - 8))`)
	d.enter("#a > iframe")
	d.waitLive()
	d.metric("stale", "35")
	d.fitted()
	d.drag(ttlSlider, 1)
	d.want("30,22", `[$(%s).value, $('[name=churn]').value]`, ttlBox) // by way of the host

	d.visit(page)
	d.do(`$('#b').scrollIntoView()`)
	d.enter("#b > iframe")
	d.waitLive()
	d.output(moves, movesAt(d.t, "KEYS=200"))
}

func (d *driver) edits() {
	d.open(siteOf(d.t, sumsLesson, ""))
	d.click(rateNumber)
	d.press(keyRight)
	d.click(sums + "[data-view=edit]")
	d.wait(`$('.cm-line')`)
	d.awaitFrames(6) // an editor that has just opened still moves the page
	d.click(".editor > :not([hidden]) .cm-line:nth-child(2)")
	d.press(keyEnd + keyBackspace + keyBackspace + "7;")
	d.output(sums, sumsAt(17, 5))
	d.press("x")
	d.problem("Line 8 of the lesson")
}

func (d *driver) drawsDiagrams() {
	d.visit(serve(d.t, plainServer(sharedBuild(d.t, "testdata/markdown"))).URL + basePath + "en/lessons/notation/")
	d.want("7", `$$('[data-drawn=yes]').length`)
	d.want("rgb(255, 217, 160)", `getComputedStyle($('.diagram .node rect')).fill`)
}

// The host forbids the HTTP cache, so what is there after it stops is what the service worker kept.
func (d *driver) worksOffline() {
	files := plainServer(courseDir(d.t))
	server := serve(d.t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		files.ServeHTTP(w, r)
	}))
	root := server.URL + basePath
	// Few trials: WebKit interprets Python's wasm until it has compiled it, and on a busy machine 2,000 outlast a run's time limit.
	d.keep(root + quorumsPage + "?stale.TRIALS=20")
	d.output(staleReads, printed(d.t, "8-quorums.md#stale", "TRIALS=20"))
	d.wait(`!document.documentElement.hasAttribute("data-lacks-python")`)
	server.CloseClientConnections()
	server.Close()

	d.refresh()
	d.set(staleReads+"[name=REPLICAS][type=number]", "4")
	d.output(staleReads, printed(d.t, "8-quorums.md#stale", "TRIALS=20", "REPLICAS=4"))
	d.open(root + hashingPage + "?moves.KEYS=300")
	d.output(moves, movesAt(d.t, "KEYS=300"))
	d.open(root + "tr/labs/partition-keys/")
	d.runsAWorkerJob()
}
