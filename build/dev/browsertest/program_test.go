package browsertest

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/kurcala/kurcala/build/dev/testenv"
	"github.com/kurcala/kurcala/build/site"
)

const (
	hashingPage = "en/lessons/consistent-hashing/"
	quorumsPage = "en/lessons/quorums/"
	moves       = "[data-lab=moves][data-program] "
	staleReads  = "[data-lab=stale][data-program] "
)

// printed is what the command line gives for a program of the bundled course, such as "7-consistent-hashing.md#moves".
func printed(t *testing.T, program string, setting ...string) string {
	t.Helper()
	lesson := filepath.Join(testenv.Root(), "web", "course", "en", program)
	text, err := kurcala(t, append([]string{"run", lesson, "--format", "text"}, setting...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func movesAt(t *testing.T, setting ...string) string {
	return printed(t, "7-consistent-hashing.md#moves", setting...)
}

func (b *tab) output(lab, text string) {
	b.t.Helper()
	defer func() {
		var says string
		if b.t.Failed() && b.evaluate(js(`$(%s).innerText`, lab), &says) == nil {
			b.t.Logf("the lab says:\n%s", says)
		}
	}()
	b.want(text, `$(%s).textContent`, lab+"[data-output]")
}

func TestAProgramAnswersItsSlidersAndMarksWhatChanged(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.pastPredictions()
	b.open(course(t) + hashingPage)
	b.output(moves, movesAt(t))
	b.want("0", `$$('.printed').length + $$('[data-output] mark').length`)
	chart := b.get(`$(%s).innerHTML`, moves+"[data-chart]")

	b.do(`$(%s).focus()`, moves+"[name=ADDED][type=range]")
	b.press(strings.Repeat(kb.ArrowRight, 7))
	b.output(moves, movesAt(t, "ADDED=8"))
	b.wait(`$$(%s).some((mark) => mark.textContent === '50.7%%' && mark.dataset.was === '89.4%%')`, moves+"mark")
	b.wait(`$(%s).innerHTML !== %s`, moves+"[data-chart]", chart)

	b.click(moves + ".settings summary")
	b.do(`$(%s).select()`, moves+"[name=before]")
	b.press("3, 5")
	b.output(moves, movesAt(t, "ADDED=8", "before=3,5"))
	b.want("?moves.ADDED=8&moves.before=3,5", "location.search")
	b.reload()
	b.waitLive()
	b.output(moves, movesAt(t, "ADDED=8", "before=3,5"))

	b.click(moves + ".reset")
	b.output(moves, movesAt(t))
	b.click(`a[data-setting="POINTS=1"]`)
	b.output(moves, movesAt(t, "POINTS=1"))
	b.wait(`$('#k-sheet').open`)
	b.audit()
}

func TestAProgramAnswersBeforeTheWasm(t *testing.T) {
	t.Parallel()
	root, release := withHeldWasm(t)
	b := newTab(t)
	b.do(`location.href = %s`, root+hashingPage+"?moves.KEYS=300") // the load event waits for the wasm
	b.output(moves, movesAt(t, "KEYS=300"))
	b.set(moves+"[name=POINTS][type=number]", "7")
	b.output(moves, movesAt(t, "KEYS=300", "POINTS=7"))
	b.want("static", `$(%s).dataset.state`, moves)
	release()
	b.waitLive()
	b.output(moves, movesAt(t, "KEYS=300", "POINTS=7"))
	b.wait(`$(%s)`, moves+"mark")
}

func TestAProgramHasTheSameInstrumentsAsAnyLab(t *testing.T) {
	t.Parallel()
	b, root := newTab(t), course(t)
	b.pastPredictions()
	b.catchDownloads()
	b.open(root + hashingPage + "?moves.KEYS=200")
	b.click(moves + "[data-column=ring]")
	b.want("remainder,fair share", `$$(%s).map((key) => key.textContent)`, moves+".charts .legend li")

	b.click(moves + "[data-view=compare]")
	b.set(moves+"[name=ADDED][type=range]", "8")
	b.wait(`/fair share · servers 811.1%50.0%\+38.9/.test($('k-compare').textContent)`)
	b.click(moves + "[data-view=sweep]")
	b.wait(`$$(%s).some((path) => path.getAttribute('d').split('L').length === 16)`, sweepPlot+" path")
	b.click(moves + "[data-view=data]")
	b.click("k-data button:nth-child(2)")
	b.want(`{"POINTS":100,"KEYS":200,"ADDED":8,"before":[2,4,8,16,32]}`, `JSON.stringify(JSON.parse(saved[0].text).params)`)

	b.click(moves + "[data-view=share]")
	b.wait(`$('[data-share=embed]').textContent.match(/name="consistent-hashing.moves" lang="en" .*KEYS.{1,2}200.*ADDED.{1,2}8/)`)
	elsewhere := newTab(t)
	elsewhere.open(b.get(`$('[data-share=link]').textContent`))
	elsewhere.output(moves, movesAt(t, "KEYS=200", "ADDED=8"))
	elsewhere.wait(`$(%s).ariaPressed === 'false' && $('k-data')`, moves+"[data-column=ring]")
	elsewhere.open(root + "en/embed/consistent-hashing/moves/?keys=200")
	elsewhere.output(moves, movesAt(t, "KEYS=200"))
}

// siteOf builds one lesson, and serves it under a host's own policy, if one is given.
func siteOf(t *testing.T, lesson, policy string) string {
	t.Helper()
	files := plainServer(sumsSite(t, lesson))
	if policy != "" {
		files = withPolicy(policy, files)
	}
	return serve(t, files).URL + basePath + "en/lessons/a/"
}

const touchy = "```js\nconst SIZE = 10;\nif (SIZE === 1001) throw new RangeError('<b>unlucky</b>');\nwhile (SIZE === 1002) {}\n" +
	"console.log('name        total');\nconsole.log('<i>one</i>     ' + SIZE);\nconsole.log('=two           ' + 2 * SIZE);\n```\n\n" +
	"```\nname        total\n<i>one</i>     10\n=two           20\n```\n"

func TestAFailureShowsAtTheLessonsLineAndTheLastResultStaysMarkedAsOld(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(siteOf(t, touchy, ""))
	b.set("[name=SIZE][type=number]", "21")
	b.wait(`$('[data-output]').textContent.includes('42')`)
	b.set("[name=SIZE][type=number]", "1001")
	b.wait(`/Line 8 of the lesson.*<b>unlucky/.test($('.status').textContent) && $('.fault').textContent.startsWith('if (SIZE === 1001)')`)
	b.wait(`$('[data-old] [data-output]').textContent.includes('42') && $('.age').checkVisibility({visibilityProperty: true}) && !$('.lab b, .lab i')`)
	b.audit()
	b.set("[name=SIZE][type=number]", "1002")
	b.wait(`$('.status').textContent.includes('time limit')`)
	b.set("[name=SIZE][type=number]", "30")
	b.wait(`$('[data-output]').textContent.includes('60') && !$('[data-old]') && !$('.status').textContent`)
}

func TestALessonThatShowsOtherNumbersThanItsProgramSaysSo(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(siteOf(t, strings.Replace(touchy, "20\n```", "99\n```", 1), ""))
	b.wait(`$('[data-stale]').checkVisibility() && $('mark').textContent === '20' && $('mark').dataset.was === '99'`)
}

func TestOnlyAPageWithAProgramWidensThePolicyAndItsLabSaysWhenAHostDoesNot(t *testing.T) {
	t.Parallel()
	for page, want := range map[string]bool{hashingPage: true, "en/lessons/partitions/": false, "en/labs/": false} {
		text, err := os.ReadFile(filepath.Join(courseDir(t), page, "index.html"))
		if err != nil || strings.Contains(string(text), "worker-src &#39;self&#39; data:") != want || strings.Contains(string(text), "kurcalaPrograms") != want {
			t.Errorf("%s: want programs to be %v (%v)", page, want, err)
		}
	}
	b := newTab(t)
	b.excused = true
	b.open(siteOf(t, touchy, site.Policy))
	b.set("[name=SIZE][type=number]", "21")
	b.wait(`$('.status').textContent.includes('worker-src data:')`)
	b.open(siteOf(t, touchy, site.ProgramPolicy))
	b.set("[name=SIZE][type=number]", "21")
	b.wait(`$('[data-output]').textContent.includes('42')`)
}

func TestPythonsLeadNeedsNoPythonAndAnyOtherSettingLoadsItWithProgress(t *testing.T) {
	t.Parallel()
	var asked atomic.Int32
	files, gate := plainServer(courseDir(t)), make(chan struct{})
	release := sync.OnceFunc(func() { close(gate) })
	defer release()
	root := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/python-") && strings.HasSuffix(r.URL.Path, ".wasm") {
			asked.Add(1)
			<-gate
		}
		files.ServeHTTP(w, r)
	})).URL + basePath
	b := newTab(t)
	b.pastPredictions()
	b.open(root + quorumsPage)
	b.set(staleReads+"[name=WRITTEN][type=range]", "3")
	b.output(staleReads, printed(t, "8-quorums.md#stale", "WRITTEN=3"))
	b.wait(`$(%s)`, staleReads+"mark")
	if asked.Load() != 0 {
		t.Error("the lead fetched Python")
	}
	b.set(staleReads+"[name=REPLICAS][type=number]", "7")
	b.wait(`$(%s).value > 0`, staleReads+".status progress")
	release()
	b.output(staleReads, printed(t, "8-quorums.md#stale", "WRITTEN=3", "REPLICAS=7"))
	b.set("[data-lab=price] [name=REPLICAS][type=number]", "3")
	b.output("[data-lab=price] ", printed(t, "8-quorums.md#price", "REPLICAS=3"))
	if asked.Load() != 1 {
		t.Errorf("Python was fetched %d times", asked.Load())
	}
}

func TestProgramsOfBothLanguagesRunOffline(t *testing.T) {
	t.Parallel()
	b, h := newTab(t), newWebHost(t, plainServer(courseDir(t)))
	b.keep(h.root + quorumsPage + "?stale.REPLICAS=3")
	b.output(staleReads, printed(t, "8-quorums.md#stale", "REPLICAS=3"))
	h.unplug(b)
	b.open(h.root + hashingPage + "?moves.KEYS=300")
	b.output(moves, movesAt(t, "KEYS=300"))
	b.open(h.root + quorumsPage + "?stale.REPLICAS=4")
	b.output(staleReads, printed(t, "8-quorums.md#stale", "REPLICAS=4"))
}

func TestAcademiasProgramsAreOneClickBehindTheirHandMadeLabs(t *testing.T) {
	t.Parallel()
	lessons := testenv.Lessons(t)
	out := sharedBuild(t, lessons)
	b := newTab(t)
	b.open(serve(t, plainServer(out)).URL + basePath + "tr/lessons/devre-kesici/")
	b.wait(`$('[data-lab=circuit-breaker]').checkVisibility() && !$('[data-lab=olc]').checkVisibility()`)
	b.do(`$('[data-lab=olc]').closest('details').querySelector('summary').click()`)
	b.set("[data-lab=olc] [name=N][type=number]", "25")
	text, err := kurcala(t, "run", filepath.Join(lessons, "devre-kesici.txt#olc"), "N=25", "--format", "json").Output()
	var run struct{ Output string }
	if err != nil || json.Unmarshal(text, &run) != nil || !strings.HasPrefix(run.Output, "25 ") {
		t.Fatalf("%s, %v", text, err)
	}
	b.output("[data-lab=olc] ", run.Output)
	b.wait(`$('[data-lab=olc] [data-chart] .series svg').clientWidth > 100`)
}
