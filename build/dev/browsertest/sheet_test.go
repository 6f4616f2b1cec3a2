package browsertest

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"github.com/kurcala/kurcala/app/locale"
)

const (
	sheetOpen = `$('#k-sheet').open`
	// farClaim is several screens below its lab, and is about a metric that the lab does not open with.
	farClaim = `a[data-setting="readiness=on&replicas=2"][data-mark=unroutable]`
	marked   = `$('#k-sheet [data-marked] dd').textContent`
)

// lessons lists the addresses of the bundled lessons in a language.
func (b *tab) lessons(root string, lang locale.Lang) []string {
	b.t.Helper()
	b.visit(root + string(lang) + "/")
	return strings.Split(b.get(`$$('a[data-lesson]').map((a) => a.href)`), ",")
}

func TestTheSheetClosesBackToTheSameLineInEveryWay(t *testing.T) {
	t.Parallel()
	root, release := withHeldWasm(t)
	b := newPhone(t)
	b.pastPredictions()
	b.do(`location.href = %s`, root+"en/"+endpoints) // the load event waits for the wasm
	b.wait(`$('footer').checkVisibility()`)
	b.do(`$(%s).scrollIntoView({block: "center"})`, farClaim)
	const top = `$(%s).getBoundingClientRect().top`
	for _, closing := range []func(){
		func() { b.press(kb.Escape) },
		func() { b.do(`history.back()`) },
		func() {
			release()
			b.waitLive()
			b.set("#k-sheet [name=replicas][type=number]", "6")
			b.want("0", marked)
			b.click("#k-sheet .settings summary") // the lab grows, above the line
			b.tap("#k-sheet [data-close]", 1)
		},
		func() {
			b.wait(`location.search.includes('replicas=2')`)
			b.reload()
			b.waitLive()
			b.want("60", marked)
			b.do(`history.back()`)
		},
	} {
		before := b.get(top, farClaim)
		b.tap(farClaim, 1)
		b.want("60", marked)
		b.want("That is easy with only two replicas, where 60 requests find nobody to go to.", `$('#k-quote').textContent`)
		b.wait(`$('#k-sheet').contains(document.activeElement)`)
		closing()
		b.want("false,,true", `[$('#k-sheet').open, history.state, Math.abs(`+top+` - %s) <= 1]`, farClaim, before) // scrolling goes by whole pixels
		b.wait(`document.activeElement === $(%s) && $('main [data-lab=endpoint-readiness]')`, farClaim)
		b.wait(`location.search.includes('endpoint-readiness.readiness=on')`)
	}
	b.do(`history.forward()`)
	b.wait(sheetOpen)
	b.audit()
}

func TestADoubleTapOnlyOpensTheSheet(t *testing.T) {
	t.Parallel()
	b := newPhone(t)
	b.pastPredictions()
	b.open(course(t) + "en/" + endpoints)
	b.do(`$(%s).scrollIntoView({block: "center"})`, farClaim)
	// The second tap is sent with the first, since a busy machine could not keep the pace.
	b.want("false,true", `((link) => {
		const {x, y} = link.getBoundingClientRect(), tap = {bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y}
		link.dispatchEvent(new MouseEvent("click", tap))
		return [$('#k-sheet').dispatchEvent(new MouseEvent("click", tap)), $('#k-sheet').open]
	})($(%s))`, farClaim)
	b.do(`history.back()`)
	b.want("false,", `[$('#k-sheet').open, history.state]`)
}

// visitClaim follows a claim of the page, and gives its text and what its lab then has marked in plain sight.
const visitClaim = `JSON.stringify(await (async (link) => {
	const inSight = (e) => { const r = e.getBoundingClientRect(); return e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)) }
	const lab = $$('[data-lab]').find((lab) => lab.dataset.key === link.dataset.for), value = () => lab.querySelector('[data-marked] dd')
	const claim = [link.dataset.setting, link.dataset.mark].join()
	link.scrollIntoView({block: "center"})
	if (lab.lastClaim !== claim) for (const old of lab.querySelectorAll('.numbers dd')) delete old.dataset.value // only the model's answer brings it back
	lab.lastClaim = claim
	link.click()
	const valued = () => value().dataset.value || value().dataset.value === '' && value().textContent === link.textContent // never has no number
	const answered = () => valued() && !lab.matches('[data-old], [data-moved]') && (!lab.dataset.program || lab.querySelector('[data-cell]'))
	if (lab.dataset.program) await new Promise((resume) => setTimeout(resume, 50)) // it keeps the last answer, and marks that as old a render later
	while (!answered()) await new Promise((resume) => setTimeout(resume, 4))
	const cell = lab.querySelector('[data-cell]'), sentence = $('#k-sheet').open ? $('#k-quote mark') : link
	const shown = {Link: link.outerHTML, Says: link.textContent, Shows: value().textContent, Raw: value().dataset.value, Cell: cell?.textContent,
		Own: value().dataset.metric === link.dataset.mark, InSight: [value(), cell ?? value(), sentence].map(inSight)}
	$('#k-sheet [data-close]').click()
	return shown
})($$('a.claim').filter((a) => a.checkVisibility())[%s]))`

func TestEveryClaimShowsAndMarksItsOwnNumber(t *testing.T) {
	t.Parallel()
	b, root := newTab(t), course(t)
	b.pastPredictions()
	// Each lesson is read on a phone in one language and on a desktop in the other, by turns.
	widths := []int64{390, 1440}
	for l, lang := range locale.Langs() {
		for n, lesson := range b.lessons(root, lang) {
			width := widths[(l+n)%len(widths)]
			b.resize(width, 844)
			b.open(lesson)
			count, _ := strconv.Atoi(b.get(`$$('a.claim').filter((a) => a.checkVisibility()).length`))
			for i := range max(count, 1) {
				var c shownClaim
				if err := json.Unmarshal([]byte(b.get(visitClaim, i)), &c); err != nil || !c.holds(lang) {
					t.Errorf("at %d pixels: %+v, %v", width, c, err)
				}
			}
			b.wait(`!history.state`)
		}
	}
}

type shownClaim struct {
	Link, Says, Shows, Raw, Cell string
	Own                          bool
	// InSight is for the number, its cell and the sentence.
	InSight [3]bool
}

// holds allows a text that rounds, or that is a cell as its program prints it.
func (c shownClaim) holds(lang locale.Lang) bool {
	said, decimals, _ := lang.ParseNumber(c.Says)
	value, err := strconv.ParseFloat(c.Raw, 64)
	printed, _ := strconv.ParseFloat(strings.Trim(c.Cell, "% ms"), 64)
	same := strings.EqualFold(c.Says, c.Shows) || c.Says == c.Cell || err == nil && lang.Number(value, decimals) == lang.Number(said, decimals)
	return same && c.Own && c.InSight == [3]bool{true, true, true} && (c.Cell == "" || printed == value)
}

func TestTheOtherLanguageOpensAtTheSameParagraph(t *testing.T) {
	t.Parallel()
	b := newPhone(t)
	b.pastPredictions()
	b.open(course(t) + "en/" + endpoints)
	const top = `Math.round($(%s).closest('p').getBoundingClientRect().top)`
	b.do(`scrollBy(0, `+top+` - 70)`, farClaim)
	for _, lang := range []string{"tr", "en"} {
		b.tap("a[hreflang]", 1)
		b.want(lang+",70", `[document.documentElement.lang, `+top+`]`, farClaim)
		b.waitLive()
		b.want("70,true", `[`+top+`, location.hash === '#' + $$('h2')[2].id]`, farClaim)
	}
}

func TestEveryTargetOnAPhoneIs44Pixels(t *testing.T) {
	t.Parallel()
	const small = `$$('a[href], button, input, select, summary').filter((e) => e.checkVisibility() && !e.matches('.skip, .spoken')).filter((e) => {
		const {width, height} = (e.matches('[type=radio]') && e.closest('label') || e).getBoundingClientRect(), reach = getComputedStyle(e, '::after')
		return Math.max(height, parseFloat(reach.height) || 0) < 43.9 || Math.max(width, parseFloat(reach.width) || 0) < 43.9
	}).map((e) => e.outerHTML.slice(0, 120)).join('\n')`
	b, root := newPhone(t), course(t)
	for _, path := range []string{"tr/", "tr/" + endpoints, "en/lessons/consistent-hashing/", "en/labs/circuit-breaker/?view=sweep", "tr/labs/cache-ttl/?view=share", "en/keys/"} {
		b.open(root + path)
		b.do(`$$('details').forEach((d) => d.open = true)`)
		if found := b.get(small); found != "" {
			t.Errorf("%s:\n%s", path, found)
		}
	}
}

func TestPaperListsEachSettingThatWasChanged(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(course(t) + "en/" + endpoints + "?cache-ttl.churn=22&cache-ttl.on-failure=resolve")
	const lists = `$$('.changed').filter((list) => list.checkVisibility()).map((list) => list.innerText)`
	b.want("", lists)
	b.run(emulation.SetEmulatedMedia().WithMedia("print"))
	b.wait(`/^Churn \(%.*\): 22\. In the lesson: 45\.\n.+: Resolve again\. In the lesson: Keep the list\.$/.test(` + lists + `)`)
}
