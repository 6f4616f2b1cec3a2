package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	summary    = `$('.progress p').textContent.match(/\d+/g)`
	savedPlace = `kurcala.store.get('1/place/en').split('#')[1]`
)

// settle lets the page's timers that are already set run out, so that a test can say that something did not happen.
func (b *tab) settle() {
	b.t.Helper()
	b.do(`await new Promise(requestAnimationFrame); await new Promise((resume) => setTimeout(resume, 500))`)
}

// wheelTo scrolls with the mouse's wheel until an element is near the top, or the page ends.
func (b *tab) wheelTo(element string) {
	b.t.Helper()
	distance := "Math.min(" + element + `.getBoundingClientRect().top - 100, document.documentElement.scrollHeight - innerHeight - scrollY)`
	for b.get(distance+" > 50") == "true" {
		before := b.get("scrollY")
		b.run(input.DispatchMouseEvent(input.MouseWheel, 20, 300).WithDeltaY(300))
		b.wait(`String(scrollY) !== %s`, before)
	}
}

// searchFor types a heading into the search, and follows the result in the lesson on endpoints.
func (b *tab) searchFor(heading, anchor string) {
	b.t.Helper()
	b.click("[data-open-search]")
	b.do(`$('#k-search').select()`)
	b.press(heading)
	b.awaitFrames(6) // the results of the last key
	b.click(`dialog a[href$="` + endpoints + "#" + anchor + `"]`)
	b.want(anchor, `$(':target').id`)
	b.waitLive()
}

func TestPressingClearTwiceErasesNothing(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.resize(390, 800)
	b.visit(course(t) + "tr/")
	b.do(`kurcala.store.set('1/read/tr/partitions', '2027-01-02T12:00:00Z')`)
	b.refresh()
	x, y := b.point("[data-do=clear]", 0.5, 0.5)
	b.run(chromedp.MouseClickXY(x, y))
	b.wait(`$('[data-do=confirm]')`)
	b.run(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	b.press(kb.Enter + kb.Enter)
	b.click("[data-do=keep]")
	b.wait(`!$('[data-do=confirm]') && document.activeElement.dataset.do === 'clear'`)
	b.refresh()
	b.want("1,0", summary)
}

func TestALessonIsReadByReadingItAndALookUpLosesNothing(t *testing.T) {
	t.Parallel()
	b, root := newTab(t), course(t)
	b.pastPredictions()
	b.beforeScripts(`StorageManager.prototype.persist = async () => (globalThis.asked = true)`)
	b.open(root + "en/" + endpoints)
	b.click("[data-for-theme=system]")
	b.settle()
	b.want("undefined", "globalThis.asked")
	b.wheelTo(`$$('h2')[4]`)
	b.settle()
	place, last, lastAnchor := b.get(`$$('h2').findLast((h) => h.getBoundingClientRect().top < innerHeight / 2).id`), b.get(`$$('h2').at(-1).textContent`), b.get(`$$('h2').at(-1).id`)
	b.want(place, savedPlace)
	b.want("true", "globalThis.asked")

	b.resize(1440, 2000) // the last section and the end are in view together
	b.open(root + "en/" + endpoints)
	b.settle()
	for range 2 { // from the lesson's top, and from the home page
		b.searchFor(last, lastAnchor)
		b.wait(`$('.pager').getBoundingClientRect().top < innerHeight`)
		b.settle()
		b.want(place, savedPlace)
		b.open(root + "en/")
		b.want("0,0", summary)
	}

	b.resize(1440, 900)
	b.click("[data-resume]") // past the middle, so the lesson is read only if the earlier visit counts
	b.want(place, `$(':target').id`)
	b.waitLive()
	b.wheelTo(`$('.pager')`)
	b.wait(`kurcala.store.get('1/read/en/service-endpoints')`)
	b.open(root + "tr/" + endpoints)
	b.wheelTo(`$('.pager')`)
	b.wait(`kurcala.store.get('1/read/tr/service-endpoints')`)
	b.open(root + "tr/")
	b.want("1,0", summary)
}

func TestALinkToAHeadingIsNoReadingIfTheWasmStartsBeforeTheBrowserFollowsIt(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.resize(1440, 2000)
	// As on a saved page, whose wasm does not wait for the parser to finish.
	b.beforeScripts(`Object.defineProperty(PerformanceNavigationTiming.prototype, "workerStart", {value: 1})`)
	finish := b.visitInPart("en/"+endpoints, "#in-short", "</html>")
	b.waitLive()
	b.settle()
	b.want("null", `$(':target')`)
	finish()
	b.wait(`scrollY > innerHeight`)
	b.settle()
	b.want("", `Object.keys(localStorage).filter((key) => /1.(read|place)/.test(key))`)
}

func TestASearchResultInTheOpenLessonKeepsItsLabs(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(course(t) + "en/" + endpoints)
	b.click("[name=readiness][value=on]")
	b.metric("failed", "0")
	b.do(`globalThis.samePage = true`)
	b.searchFor(b.get(`$$('h2').at(-1).textContent`), b.get(`$$('h2').at(-1).id`))
	b.wait(`samePage && !$('dialog').open && location.search.includes('readiness=on')`)
	b.metric("failed", "0")
	b.do(`history.back()`)
	b.wait(`!location.hash && location.search.includes('readiness=on')`)
}

func TestTheBarsButtonsDoNotScrollThePage(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(course(t) + "en/" + endpoints)
	b.wheelTo(`$$('h2')[2]`)
	b.settle()
	before := b.get("scrollY")
	for _, theme := range []string{"system", "light", "dark"} {
		b.click("[data-for-theme=" + theme + "]")
	}
	b.press(kb.Tab)
	b.wait(`document.activeElement.hreflang`)
	b.want(before, "scrollY")
}
