package browsertest

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"

	"github.com/kurcala/kurcala/app/locale"
	"github.com/kurcala/kurcala/build/dev/chromium"
	"github.com/kurcala/kurcala/sim/catalog"
	"github.com/kurcala/kurcala/sim/lab"
	"github.com/kurcala/kurcala/sim/labtest"
)

// withHeldWasm serves the course, but not its wasm until release is called.
func withHeldWasm(t *testing.T) (root string, release func()) {
	t.Helper()
	return withHeld(t, courseDir(t), ".wasm")
}

func withHeld(t *testing.T, dir, partOfPath string) (root string, release func()) {
	t.Helper()
	files, gate := plainServer(dir), make(chan struct{})
	server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, partOfPath) {
			select {
			case <-gate:
			case <-r.Context().Done():
			}
		}
		files.ServeHTTP(w, r)
	}))
	return server.URL + basePath, sync.OnceFunc(func() { close(gate) })
}

const shownAnswer = `[$('.sentence').textContent, ...$$('[data-metric]').filter((m) => m.closest('[data-lab]') === $('[data-lab]')).map((m) => m.dataset.value + ' ' + m.textContent)].join('|')`

func TestWithoutScriptsThePageShowsTheChartAndNumbersUnderControlsThatCannotMove(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.run(emulation.SetScriptExecutionDisabled(true))
	b.visit(course(t) + "tr/labs/cache-ttl/?ttl=8")
	b.want("12 2 true true", `[document.querySelector('[data-metric=stale]').textContent, document.querySelector(%s).value,
		document.querySelector(%[1]s).matches(':disabled'), document.querySelector('[data-chart] path').checkVisibility({visibilityProperty: true})].join(' ')`, ttlSlider)
}

func TestTheAnswersBeforeTheWasmAreTheModels(t *testing.T) {
	t.Parallel()
	root, _ := withHeldWasm(t)
	early, live, liveRoot := newTab(t), newTab(t), course(t)
	for _, l := range catalog.All() {
		lead := l.Params[l.Lead()]
		early.visit(root + "tr/labs/" + l.ID + "/")
		live.open(liveRoot + "tr/labs/" + l.ID + "/")
		for _, value := range labtest.Stops(lead, 4) {
			for _, b := range []*tab{early, live} {
				if lead.Choices == nil {
					b.set("[type=range][name="+lead.Name+"]", lead.Format(float64(value)))
				} else {
					b.click("[name=" + lead.Name + "][value=" + lead.Format(float64(value)) + "]")
				}
			}
			s := l.Defaults().With(l.Lead(), value)
			want := strings.Join(answerAt(l, s), "|")
			early.want(want, shownAnswer)
			live.want(want, shownAnswer)
		}
		early.want("static", `$('[data-lab]').dataset.state`)
	}
}

func TestDefaultNumbersAreNeverShownUnderAnotherSetting(t *testing.T) {
	t.Parallel()
	root, release := withHeldWasm(t)
	b := newTab(t)
	b.visit(root + "en/labs/cache-ttl/?churn=22&ttl=4")
	b.want("… 0 hidden 22", `[$('[data-metric]').textContent, $$('[data-value]').length,
		getComputedStyle($('[data-chart]')).visibility, $('[name=churn]').value].join(' ')`)
	b.click(".reset")
	b.metric("stale", "12")
	b.set("[name=churn][type=range]", "22")
	b.metric("stale", "7")
	b.set(ttlSlider, "4")
	b.want("… true", `$('[data-metric]').textContent + ' ' + $('progress.loading').checkVisibility()`)
	b.set(ttlSlider, "2")
	release()
	b.waitLive()
	b.metric("stale", "7")
}

func TestEachControlAndWhatIfAnswersBeforeTheWasm(t *testing.T) {
	t.Parallel()
	root, _ := withHeldWasm(t)
	b := newTab(t)
	for _, l := range catalog.All() {
		b.visit(root + "tr/labs/" + l.ID + "/")
		for i, p := range l.Params {
			if i == l.Lead() || p.List != nil {
				continue
			}
			next := l.Defaults().At(i) + p.Stride()
			if next > p.Stops().High {
				next -= 2 * p.Stride()
			}
			s := l.Defaults().WithNumber(i, next)
			if l.Check(s) != nil {
				continue
			}
			b.do(`const all = $$('[name="` + p.Name + `"]'), value = "` + l.Format(s, i) + `", control = all.find((c) => c.value === value) ?? all[0];
				Object.assign(control, { value }).dispatchEvent(new Event('input', { bubbles: true }))`)
			b.want(strings.Join(answerAt(l, s), "|"), shownAnswer)
			b.do(`$('.reset').click()`)
		}
		for _, whatIf := range l.WhatIfs {
			b.do(`$('[id$="--try-` + whatIf.ID + `"]').click()`)
			b.want(strings.Join(answerAt(l, l.MustParse(whatIf.Setting)), "|"), shownAnswer)
		}
	}
}

func TestALabGoesLiveBeforeEChartsAndNeverKeepsAWrongChart(t *testing.T) {
	t.Parallel()
	root, release := withHeld(t, courseDir(t), "/charts-")
	b := newTab(t)
	b.run(chromium.Evaluate(`location.href = "`+root+`en/labs/cache-ttl/"`, nil)) // the load event may wait for the script
	b.waitLive()
	b.wait(`$('[data-chart] .still')`)
	b.set(ttlSlider, "4")
	b.set("[name=churn][type=range]", "22")
	b.wait(`$('[data-metric]').dataset.value && !$('[data-chart] svg')`)
	release()
	b.wait(`$('[data-chart] .series path')`)
}

func TestGoingLiveMovesNothing(t *testing.T) {
	t.Parallel()
	const boxes = `$$('[data-lab], [data-lab] :is(input, button, dd, p, k-plot), h2').filter((e) => e.checkVisibility())
		.map((e) => Object.values(e.getBoundingClientRect().toJSON()).map(Math.round)).sort().join(' ')`
	const ticks = `$$('[data-chart] text').filter((e) => e.textContent).map((e) => e.getBoundingClientRect()).flatMap((r) => [r.x, r.y])`
	for _, width := range []int64{360, 1440} {
		root, release := withHeldWasm(t)
		b := newTab(t)
		b.resize(width, 800)
		b.visit(root + "tr/lessons/service-endpoints/")
		b.do(`location.hash = $$('h2')[1].id; scrollBy(0, 150); globalThis.ticks = ` + ticks)
		before := b.get(boxes)
		release()
		b.waitLive()
		b.want(before, boxes)
		b.wait(`!$('[data-chart] .still') && ticks.length > 10 && ` + ticks + `.every((at, i) => Math.abs(at - ticks[i]) < 1.5)`)
	}
}

func TestGoingLiveKeepsTheFocusTheTypedValueAndADragUnderWay(t *testing.T) {
	t.Parallel()
	root, release := withHeldWasm(t)
	typist, dragger := newTab(t), newTab(t)
	typist.visit(root + "en/labs/cache-ttl/")
	typist.click(".settings summary")
	typist.do(`$('[name=churn][type=number]').select()`)
	typist.press("2")

	dragger.visit(root + "en/labs/cache-ttl/")
	x, y := dragger.point(ttlSlider, 0.5, 0.5)
	end, _ := dragger.point(ttlSlider, 1, 0.5)
	dragger.mouse(input.MousePressed, x, y)

	release()
	typist.waitLive()
	typist.press("5")
	typist.want("?churn=25", "location.search")

	dragger.wait(`kurcala.charts && $('.search[data-state=live]')`) // the live lab is ready, and waits
	dragger.want("static", `$$('[data-lab]').map((lab) => lab.dataset.state)`)
	dragger.mouse(input.MouseMoved, end, y)
	dragger.mouse(input.MouseReleased, end, y)
	dragger.waitLive()
	dragger.want("30", "document.activeElement.value")
	dragger.metric("stale", "216")
}

func TestIfTheWasmCannotLoadTheStaticLabStaysWithAMessageAndARetry(t *testing.T) {
	t.Parallel()
	files := plainServer(courseDir(t))
	var mended atomic.Bool
	server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") && !mended.Load() {
			http.Error(w, "no", http.StatusBadGateway)
			return
		}
		files.ServeHTTP(w, r)
	}))
	b := newTab(t)
	b.visit(server.URL + basePath + "en/labs/cache-ttl/")
	b.wait(`$('[data-lab][data-state=failed] .failure').checkVisibility()`)
	b.set(ttlSlider, "4")
	b.metric("stale", "35")
	mended.Store(true)
	b.click("[data-lab] [data-retry]")
	b.waitLive()
	b.metric("stale", "35")
}

// answerAt is the native model's answer, in the form of shownAnswer.
func answerAt(l *lab.Lab, s lab.Setting) []string {
	text, v := locale.Turkish.Lab(&l.Spec), l.Measure(s)
	answer := text.Answer(text.Sentence(l.Say(s, v), s, v), v)
	parts := answer[:1:1]
	for pair := range slices.Chunk(answer[1:], 2) {
		parts = append(parts, strings.Join(pair, " "))
	}
	return parts
}
