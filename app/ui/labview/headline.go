package labview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/kurcala/kurcala/app/labs/runner"
	"github.com/kurcala/kurcala/app/ui/browser"
	"github.com/kurcala/kurcala/app/ui/element"
	"github.com/kurcala/kurcala/sim/lab"
)

// headline is the numbers and the sentence that a lab opens with. It is rendered once:
// from then on the boot script writes each Answer into it, before the wasm arrives and after.
type headline struct {
	app.Compo
	*shared
}

func (h *headline) Render() app.UI {
	var stats []app.UI
	reply, setting := h.onShow()
	sentence := ""
	for i, m := range h.Spec.Metrics {
		if m.Headline {
			stats = append(stats, h.stat(i, reply).DataSet("tone", m.Tone.String()))
		}
	}
	if reply != nil {
		sentence = h.sentence(reply, setting)
	}
	return app.Div().Body(app.Elem("dl").Class("stats").Body(stats...), app.P().Class("sentence").Text(sentence))
}

func (w *Lab) showAnswer() {
	var answer []string
	if reply, setting := w.onShow(); reply != nil {
		answer = w.text.Answer(w.sentence(reply, setting), reply.Values)
	}
	browser.ShowAnswer(w.JSValue(), answer)
	w.showMark()
	if w.program != nil {
		w.program.show(w.JSValue())
	}
}

func (s *shared) sentence(reply *runner.Reply, setting lab.Setting) string {
	if s.program != nil {
		return s.program.sentence(reply)
	}
	return s.text.Sentence(reply.Saying, setting, reply.Values)
}

func (s *shared) stat(metric int, reply *runner.Reply) app.HTMLDiv {
	m := s.Spec.Metrics[metric]
	value := app.Elem("dd").DataSet("metric", m.Name)
	if reply != nil {
		value = value.DataSet("value", m.Raw(reply.Values[metric])).Text(s.text.Value(m, reply.Values[metric]))
	}
	if m.Choices != nil {
		value = value.Class("word")
	}
	return element.Stat(s.text.Label(m), value)
}
