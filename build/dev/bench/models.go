package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"github.com/kurcala/kurcala/build/bundle"
	"github.com/kurcala/kurcala/sim/catalog"
	"github.com/kurcala/kurcala/sim/explore"
	"github.com/kurcala/kurcala/sim/lab"
)

// large is a hundred times the lesson's size, but ten times for Python, where one run would take seconds.
func large(l *lab.Lab) lab.Setting {
	if l.ID == pythonLab {
		return scaled(l, 10)
	}
	return scaled(l, 100)
}

// arena opens a page that has scripts/race.ts as `race` and the lessons' JavaScript. With models, it also has our wasm and Pyodide.
func (b *bench) arena(models bool) *tab {
	files := b.pyodideLab()
	if models {
		wasm := filepath.Join(b.scratch, "models.wasm")
		compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", wasm, "./build/dev/bench/wasm")
		compile.Dir, compile.Env = inRoot("."), append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		output(compile)
		files["models.wasm"] = bundle.JoinSegments(must(os.ReadFile(wasm)))
	} else {
		files["index.html"] = []byte("<!doctype html>")
	}
	host, t := serve(files), b.newTab()
	defer host.Close()
	t.run(chromedp.Navigate(host.URL))
	t.get(string(bundled("scripts/race.ts", "race"))+";var lessons = {}", nil)
	for id, source := range b.lessons.JavaScript {
		t.get(fmt.Sprintf("void (lessons[%q] = %s)", id, source), nil)
	}
	if models {
		t.get(call("probe.shown", "output"), nil)
		t.get(string(must(os.ReadFile(filepath.Join(output(exec.Command("go", "env", "GOROOT")), "lib/wasm/wasm_exec.js")))), nil)
		t.get("race.start()", nil)
	}
	return t
}

// models races each model as wasm against the lesson's program.
func (b *bench) models() {
	if b.lessons == nil {
		b.targets.add("The models against the lessons' programs", "", "", "", "", "left out")
		return
	}
	t := b.arena(true)
	defer t.close()
	var rows table
	var ratios samples
	var least struct {
		name       string
		ours, peer float64
	}
	for _, l := range catalog.All() {
		if b.lessons.JavaScript[l.ID] == "" && l.ID != pythonLab {
			continue
		}
		for _, s := range []lab.Setting{l.Defaults(), large(l)} {
			var took [2]samples
			t.get(call("race.race", l.ID, l.Query(s), lessonSetting(l, s), b.runs), &took)
			name, ours, peer := l.ID+", "+settingName(l, s), took[0].median(), took[1].median()
			rows.add(name, duration(ours), duration(peer), times(peer/ours))
			if l.ID == pythonLab {
				b.faster(name+", against Python in Pyodide", ours, peer, 100)
				continue
			}
			ratios.add(peer / ours)
			if least.name == "" || peer/ours < least.peer/least.ours {
				least.name, least.ours, least.peer = name, ours, peer
			}
		}
	}
	rows.print("One run of each model", "Lab and setting", "As wasm", "The lesson's program", "Faster by")
	b.faster("The model least ahead of its JavaScript ("+least.name+")", least.ours, least.peer, 9.6)
	mean := ratios.geometricMean()
	b.targets.add("The models against JavaScript, geometric mean", "", "", times(mean)+" faster", "at least 28 ×", verdict(mean >= 28))
}

func settingName(l *lab.Lab, s lab.Setting) string {
	if s == l.Defaults() {
		return "defaults"
	}
	return l.Query(s)
}

// seeds times the band from a click on a page just opened, against the lesson's program when warm.
func (b *bench) seeds() {
	const measure, ttls = "1,000 seeds, click to band, against the lesson computing 25 TTLs", 25
	l := must(catalog.Find(plotLab))
	host, t := serve(b.course), b.newTab()
	defer host.Close()
	defer t.close()
	var lesson func() float64
	if b.lessons != nil {
		arena, seeds := b.arena(false), make([]int, explore.MaxSeeds)
		defer arena.close()
		for k := range seeds {
			seeds[k] = explore.Seed(k)
		}
		lesson = func() float64 {
			return arena.number(call("race.sweep", l.ID, lessonSetting(l, l.Defaults()), seeds, l.Params[l.Lead()].Name, ttls))
		}
		lesson()
	}
	var ours, peer samples
	for range 4 * b.runs { // a click takes three or four frames, and varies by one
		t.open(host.URL + labPath(l, l.Defaults()))
		t.get(call("probe.settle", 5000), nil)
		ours.add(t.during(call("probe.reaction", "click", "[data-panel=seeds] .plot .series"), t.click("[data-view=seeds]")))
		if lesson != nil {
			peer.add(lesson())
		}
	}
	if lesson == nil {
		b.targets.add(measure, duration(ours.median()), "", "", "", "left out")
		return
	}
	b.faster(measure, ours.median(), peer.median(), 5)
}
