package picture

import (
	"encoding/xml"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/kurcala/kurcala/app/locale"
	"github.com/kurcala/kurcala/sim/catalog"
	"github.com/kurcala/kurcala/sim/endpoint"
	"github.com/kurcala/kurcala/sim/lab"
	"github.com/kurcala/kurcala/sim/labtest"
	"github.com/kurcala/kurcala/sim/partition"
)

// extremes has, for each lab, settings beyond its sliders.
var extremes = map[string][]string{
	"control-plane":        {"replicas=10000&nodes=1000&capacity=20", "replicas=10000&capacity=10000&updates=watch"},
	"control-plane-outage": {"replicas=10000&nodes=1000&dead-nodes=1000", "replicas=300&capacity=200&dead-nodes=1&down=agents&back-at=9"},
	"endpoint-readiness":   {"replicas=1000&requests=1000&rounds=20000&burst=10", "readiness=on&replicas=1&requests=1000&churn=100&warmup=100000"},
	"cache-ttl":            {"replicas=1000&requests=1000&rounds=20000&ttl=100000", "replicas=9&rounds=5000&ttl=900&churn=1&on-failure=resolve"},
	"partition-keys":       {"partitions=1024&added=1024&consumers=1024&subscribers=2000&periods=99&key=record", "subscribers=1&periods=2&hot=1000000&crash=1"},
	"retry-storm":          {"rate=20000&workers=900&queue=100000&seconds=10&retries=5&breaker=50", "seconds=600&spike=1000&order=lifo", "rate=1&seconds=1&queue=0&workers=1"},
	"pubsub-loss":          {"events=50000&join=20000", "events=1"},
	"slow-subscriber":      {"events=60000&limit=1000000", "events=1000000&limit=1", "events=1"},
	"stream-retention":     {"events=60000&trim=1&leave=59999&rejoin=60000", "events=1&leave=1&rejoin=1"},
}

// eachRun visits random settings and the extreme ones.
func eachRun(t *testing.T, visit func(t *testing.T, l *lab.Lab, s lab.Setting), ids ...string) {
	for _, l := range catalog.All() {
		if extremes[l.ID] == nil || (ids != nil && !slices.Contains(ids, l.ID)) {
			continue
		}
		t.Run(l.ID, func(t *testing.T) {
			settings := labtest.Settings(l, 16)
			for _, query := range extremes[l.ID] {
				settings = append(settings, l.MustParse(query))
			}
			for _, s := range settings {
				visit(t, l, s)
				if t.Failed() {
					t.Fatalf("at: kurcala run %s", l.Describe(s))
				}
			}
		})
	}
}

func frameAt(l *lab.Lab, lang locale.Lang, s lab.Setting, position float64) Frame {
	return At(lang.Lab(&l.Spec), s, l.Trace(s, max(int(position)-History, 0), History+Future), position)
}

// A drawn is an element of a picture.
type drawn struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []drawn    `xml:",any"`
}

func shapesOf(t *testing.T, f Frame) (shapes []drawn) {
	var root drawn
	if err := xml.Unmarshal([]byte(SVG(f)), &root); err != nil {
		t.Fatal(err)
	}
	for queue := root.Children; len(queue) > 0; queue = queue[1:] {
		if queue[0].XMLName.Local == "g" {
			queue = append(queue, queue[0].Children...)
		} else {
			shapes = append(shapes, queue[0])
		}
	}
	return shapes
}

func (d drawn) attr(name string) string {
	for _, a := range d.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// extent is the room that a shape takes in the narrowest picture, in pixels.
func (d drawn) extent() (left, top, right, bottom float64) {
	n := func(name string) float64 {
		digits, percent := strings.CutSuffix(d.attr(name), "%")
		value, _ := strconv.ParseFloat(digits, 64)
		if percent {
			return value * 2.9
		}
		return value
	}
	switch x, y := n("x"), n("y"); d.XMLName.Local {
	case "rect":
		return x, y, x + n("width"), y + n("height")
	case "line":
		return min(n("x1"), n("x2")), min(n("y1"), n("y2")), max(n("x1"), n("x2")), max(n("y1"), n("y2"))
	case "circle":
		return n("cx") - n("r"), n("cy") - n("r"), n("cx") + n("r"), n("cy") + n("r")
	case "text":
		width := 6.5 * float64(utf8.RuneCountInString(d.Text))
		x -= width * map[string]float64{"middle": 0.5, "end": 1}[d.attr("text-anchor")]
		return x, y - 6, x + width, y + 6
	default:
		return x - 7, y - 7, x + 7, y + 7
	}
}

func TestScenesStayInTheirBoxWithFewShapes(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 1))
	eachRun(t, func(t *testing.T, l *lab.Lab, s lab.Setting) {
		total, layers := float64(l.Trace(s, 0, 0).Total), 0
		for i, position := range []float64{0, 1, total, random.Float64() * total, random.Float64() * total, random.Float64() * total} {
			f := frameAt(l, locale.Langs()[random.IntN(2)], s, position)
			drawing, height := Draw(f)
			if height != Height || (i > 0 && len(drawing) != layers) {
				t.Errorf("at %v: height %v, and %d layers after %d", position, height, len(drawing), layers)
			}
			layers = len(drawing)
			shapes := shapesOf(t, f)
			if len(shapes) > 240 {
				t.Errorf("at %v: %d shapes", position, len(shapes))
			}
			for _, shape := range shapes {
				const edge = 2 // of an outline. A NaN is written as a huge number.
				left, top, right, bottom := shape.extent()
				if left < -edge || top < -edge || right > 290+edge || bottom > Height+edge || strings.Contains(shape.Text, locale.Missing) {
					t.Errorf("at %v: %+v", position, shape)
				}
			}
		}
	})
}

func TestTheLastFrameShowsTheResults(t *testing.T) {
	eachRun(t, func(t *testing.T, l *lab.Lab, s lab.Setting) {
		f, results := frameAt(l, locale.Langs()[0], s, float64(l.Trace(s, 0, 0).Total)), l.Measure(s)
		metric := func(name string) int { return int(results[l.Metric(name)]) }
		var want []string
		switch l.ID {
		case "control-plane":
			want = []string{f.say("running", "n", metric("running"))}
		case "control-plane-outage":
			want = []string{f.say("running", "n", metric("actual")), f.say("wanted", "n", metric("believed"), "wanted", metric("recorded"))}
		case "partition-keys":
			want = []string{f.number(metric("max-load"))}
			if metric("max-load") >= 100_000 {
				want[0] = f.say("thousands", "n", metric("max-load")/1000)
			}
		case "slow-subscriber":
			want = []string{f.number(metric("read")), f.number(metric("backlog"))}
			if metric("after-drop") > 0 {
				want = append(want, f.number(metric("after-drop")))
			}
		case "stream-retention":
			want = []string{
				f.say("recovered", "n", metric("recovered")), f.say("lost", "n", metric("lost")),
				f.say("window", "entries", metric("entries")), f.say("bytes", "bytes", metric("bytes-at-end")),
			}
		}
		shapes := shapesOf(t, f)
		for _, label := range want {
			if !slices.ContainsFunc(shapes, func(d drawn) bool { return strings.HasPrefix(strings.TrimSpace(d.Text)+" ", label+" ") }) {
				t.Errorf("%q is not shown", label)
			}
		}
	}, "control-plane", "control-plane-outage", "partition-keys", "slow-subscriber", "stream-retention")
}

func TestTheLanesHoldEveryRecord(t *testing.T) {
	eachRun(t, func(t *testing.T, l *lab.Lab, s lab.Setting) {
		f, records := frameAt(l, locale.Langs()[0], s, 1), 0
		last := partition.LevelsAfter(f.Tallies, f.Param("periods"))
		for _, length := range last.Lengths {
			records += length
		}
		if want := int(l.Measure(s)[l.Metric("records")]); len(last.Lengths) == last.Partitions && records != want {
			t.Errorf("the lanes hold %d of %d records", records, want)
		}
	}, "partition-keys")
}

// The counts of these labs are their steps', so the picture agrees with them if it deals out just each step's requests.
func TestEveryRequestFliesToAPodOfItsFate(t *testing.T) {
	eachRun(t, func(t *testing.T, l *lab.Lab, s lab.Setting) {
		trace := l.Trace(s, 0, 150)
		for i, step := range trace.Steps {
			v := newService(nil, At(locale.Langs()[0].Lab(&l.Spec), s, trace, float64(i+1)))
			if !v.sends(step) || v.Tone(step) == lab.Lost || i == 149 { // the last may be half a batch
				continue
			}
			left := step.N
			for row, n := range v.deal(i, v.Count("total")-step.N) {
				left -= n
				if slots := endpoint.Slots(step); n < 0 || (n > 0 && row < len(slots) && answers(slots[row]) != (v.Tone(step) == lab.OK)) {
					t.Errorf("step %d sends %d to row %d", i, n, row)
				}
			}
			if left != 0 {
				t.Errorf("step %d leaves %d of its %d requests undrawn", i, left, step.N)
			}
		}
	}, "cache-ttl", "endpoint-readiness")
}

func TestTheDashboardsShowEveryMissedMessage(t *testing.T) {
	eachRun(t, func(t *testing.T, l *lab.Lab, s lab.Setting) {
		s = s.With(l.Param("events"), inboxRoom) // so that none has scrolled away
		results, shown := l.Measure(s), map[string]float64{}
		for _, shape := range shapesOf(t, frameAt(l, locale.Langs()[0], s, float64(l.Trace(s, 0, 0).Total))) {
			if left, _, _, _ := shape.extent(); shape.XMLName.Local == "svg" && left > 2.9*subscriberBox(0).X {
				shown[shape.Children[0].attr("data-tone")]++
			}
		}
		for tone, metric := range map[string]string{"ok": "delivered", "lost": "vanished", "failed": "auditor-only"} {
			if shown[tone] != results[l.Metric(metric)] {
				t.Errorf("%v tokens show %v %s", shown[tone], results[l.Metric(metric)], metric)
			}
		}
	}, "pubsub-loss")
}

func BenchmarkScenes(b *testing.B) {
	for _, l := range catalog.All() {
		f := frameAt(l, locale.Langs()[0], l.Defaults(), ScriptOf(l.ID).Still*float64(l.Trace(l.Defaults(), 0, 0).Total))
		b.Run(l.ID, func(b *testing.B) {
			for range b.N {
				Draw(f)
			}
		})
	}
}

func TestTheStormsAnswersPassOverNoLabel(t *testing.T) {
	l, _ := catalog.Find("retry-storm")
	for position := 20.0; position < 40; position += 0.25 {
		shapes := shapesOf(t, frameAt(l, locale.Langs()[0], l.Defaults(), position))
		for _, token := range shapes {
			left, top, right, bottom := token.extent()
			if token.XMLName.Local != "svg" || token.Children[0].XMLName.Local != "circle" {
				continue
			}
			for _, label := range shapes {
				if x1, y1, x2, y2 := label.extent(); label.XMLName.Local == "text" && left < x2 && x1 < right && top < y2 && y1 < bottom {
					t.Fatalf("at %v, a token covers %q", position, label.Text)
				}
			}
		}
	}
}
