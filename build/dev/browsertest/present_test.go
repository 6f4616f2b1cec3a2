package browsertest

import (
	"encoding/base64"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kurcala/kurcala/build/dev/chromium"
	"github.com/kurcala/kurcala/build/dev/testenv"
)

const presenting = `document.documentElement.hasAttribute("data-presenting")`

// present opens a lab's Present by the keyboard, and waits until it covers the window.
func (b *tab) present(lab string) {
	b.t.Helper()
	b.do(`$(%s).focus()`, lab+" [data-view=present]")
	b.press(kb.Enter)
	b.wait(`$('[data-qr] > svg') && $('[data-screen]').offsetWidth === innerWidth && $('[data-screen]').offsetHeight === innerHeight`)
}

// onScreen evaluates an expression in which pixels(x, y, width, height) reads a screenshot.
func (b *tab) onScreen(expression string) string {
	b.t.Helper()
	var shot []byte
	b.run(chromedp.CaptureScreenshot(&shot))
	return b.get(`await (async () => {
		const image = await createImageBitmap(new Blob([Uint8Array.from(atob(%s), (c) => c.charCodeAt(0))]));
		const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
		canvas.drawImage(image, 0, 0);
		const pixels = (...area) => canvas.getImageData(...area).data;
		return `+expression+` })()`, base64.StdEncoding.EncodeToString(shot))
}

// scan waits until the QR code is that of an address, and reads it from a screenshot with jsQR.
func (b *tab) scan(address string) {
	b.t.Helper()
	decoder, err := os.ReadFile(testenv.Built(b.t, "web/node_modules/jsqr/dist/jsQR.js"))
	if err != nil {
		b.t.Fatal(err)
	}
	b.want(address, `$('button[data-qr]').dataset.qr`)
	b.run(chromium.Evaluate(string(decoder), nil))
	read := b.onScreen(`jsQR(pixels(0, 0, innerWidth, innerHeight), innerWidth, innerHeight)?.data`)
	if read != address {
		b.t.Errorf("the QR code reads %q, want %q", read, address)
	}
}

func TestAClickerDrivesAPresentedLabAndItsQRCodeFollows(t *testing.T) {
	t.Parallel()
	b, root := newTab(t), course(t)
	b.open(root + "tr/labs/partition-keys/?hot=100")
	if asked := b.get(`performance.getEntriesByType("resource").map((r) => r.name)`); strings.Contains(asked, "/qr-") {
		t.Errorf("the QR library was loaded before Present opened: %s", asked)
	}
	b.present("")
	b.want("Yoğun abone: 100", `$('.unseen').textContent`)
	b.press(kb.PageDown + kb.ArrowRight + kb.PageUp + kb.ArrowDown + kb.PageDown)
	b.scan(root + "tr/labs/partition-keys/?key=record&partitions=5&hot=100")
	b.press(kb.Home + kb.ArrowUp + kb.ArrowRight + "q")
	b.metric("max-load", "816")
	b.wait(`$('[data-qr] > svg').clientHeight > 0.8 * innerHeight`)
	b.scan(root + "tr/labs/partition-keys/?partitions=5")
	b.press("q")
	b.wait(`$('[data-qr] > svg').clientHeight < innerHeight / 2`)
	b.press(kb.Escape)
	b.wait(`!document.fullscreenElement && !` + presenting)
	b.want("?partitions=5 present", `location.search + " " + document.activeElement.dataset.view`)
}

func TestAPresentedLabsBarsKeepTheirStripes(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(course(t) + "en/labs/partition-keys/")
	b.present("")
	b.wait(`(window.bar = $$('.series path[fill="#7e46b8"]').at(-1)?.getBoundingClientRect())?.height > 60`)
	const stripes = `String(pixels(bar.x + bar.width / 2, bar.y + 6, 1, 48)).match(/(126,70,184,255,?)+/g)?.length` // runs of the full colour
	if got := b.onScreen(stripes); got != "8" && got != "9" {
		t.Errorf("48 pixels of a bar of lost rows have %s stripes, want one every 6", got)
	}
}

func TestAPresentedChartsLastLabelIsWhole(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(course(t) + "en/labs/bulkhead/")
	b.present("")
	b.wait(`$$('.axes text').some((label) => label.textContent === "1,000")`)
	b.want("", `$$('.axes text').filter((label) => label.getBoundingClientRect().right > $('.charts').getBoundingClientRect().right).map((label) => label.textContent)`)
}

func TestPresentFillsTheWindowWhenFullScreenIsRefusedAndBackKeepsThePlace(t *testing.T) {
	t.Parallel()
	b, root := newTab(t), course(t)
	b.pastPredictions()
	b.beforeScripts(`Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("refused"))`)
	b.open(root + "en/lessons/service-endpoints/")
	b.point("[data-lab=cache-ttl] [data-view=present]", 0, 0)
	scrolled := b.get("scrollY")
	for _, leave := range []func(){func() { b.do("history.back()") }, func() { b.press(kb.Escape) }, func() { b.click("[data-leave]") }} {
		b.present("[data-lab=cache-ttl]")
		b.press(kb.PageDown)
		leave()
		b.wait(`history.state === null && !` + presenting)
		b.want(scrolled, "scrollY")
	}
	b.want("?cache-ttl.ttl=5", "location.search")

	b.present("[data-lab=cache-ttl]")
	b.wait(`location.search.includes("view=present")`)
	b.refresh()
	b.wait(presenting)
	b.press(kb.PageUp)
	b.scan(root + "en/labs/cache-ttl/?ttl=4")
	b.press(kb.Escape)
	b.wait(`!` + presenting)
	b.want("?cache-ttl.ttl=4", "location.search")
}

func TestLeavingFullScreenLeavesPresent(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(course(t) + ttlPage)
	b.present("")
	b.wait(`document.fullscreenElement`)
	b.do(`await document.exitFullscreen()`)
	b.wait(`!` + presenting)
}

func TestAProgramIsPresentedOfflineAndItsQRCodeOpensTheSetting(t *testing.T) {
	t.Parallel()
	b, h := newTab(t), newWebHost(t, plainServer(courseDir(t)))
	b.pastPredictions()
	b.keep(h.root + "en/lessons/consistent-hashing/")
	h.unplug(b)
	b.refresh()
	b.present("[data-key=moves]")
	b.press(kb.PageDown)
	b.wait(`$('[data-screen] [data-output] mark')`)
	address, output := h.root+"en/lessons/consistent-hashing/?moves.ADDED=2#k-moves--lab", b.get(`$('[data-screen] [data-output]').textContent`)
	b.scan(address)
	phone := b.sibling()
	phone.open(address)
	phone.want(output, `$('[data-key=moves] [data-output]').textContent`)
}

func TestAnEmbedIsPresentedWithItsPictureLarge(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.show(h.script + ttlTag("a", `ttl="4"`))
	a := h.live("a")
	height := a.get(`$('.picture').getBoundingClientRect().height`)
	a.do(`$('[data-view=present]').focus()`)
	h.press(kb.Enter)
	h.want("IFRAME", `document.fullscreenElement?.tagName`)
	a.wait(`$('[data-qr] > svg') && $('[data-playing]') && $('.picture').getBoundingClientRect().height > 1.3 * %s`, height)
	h.press(kb.PageDown)
	a.metric("stale", "44")
	h.press("b")
	a.wait(`!$('[data-playing]')`)
	h.press(kb.Escape)
	a.wait(`!` + presenting)
	h.wait(`!document.fullscreenElement && $('#a')`)
}
