// Numbers is the smallest wasm that can answer any setting of a hand-made lab: the models, without go-app, charts or pictures.
// It does without fmt too, which would make it 40 KB larger. web/scripts/boot/download.ts is the other side.
package main

import (
	"syscall/js"

	"github.com/kurcala/kurcala/app/labs/runner"
	"github.com/kurcala/kurcala/app/locale"
	"github.com/kurcala/kurcala/sim/catalog"
)

func main() {
	js.Global().Get("kurcala").Call("answerWith", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var words []string
		for _, word := range args[2:] {
			words = append(words, word.String())
		}
		var texts []any
		for _, text := range answer(locale.Lang(args[0].String()), args[1].String(), words) {
			texts = append(texts, text)
		}
		return texts
	}))
	select {}
}

// answer leaves to the live lab a setting that is refused, which that explains, or long to run, which that gives to a worker.
func answer(lang locale.Lang, id string, words []string) []string {
	l, err := catalog.Find(id)
	if err != nil {
		return nil
	}
	s, err := l.Assign(words)
	if err != nil || l.Check(s) != nil || !(runner.Model{Lab: l}).Quick(runner.Request{Kind: runner.Measure, Setting: s}) {
		return nil
	}
	text, v := lang.Lab(&l.Spec), l.Measure(s)
	return text.Answer(text.Sentence(l.Say(s, v), s, v), v)
}
