// Package locale holds every word of the interface, in Turkish and English,
// and reads and writes numbers as each language does.
//
// strings/ has a JSON file for each lab and for each part of the interface.
// An entry is "key": {"tr": "…", "en": "…"}, and its text is a template: see Fill.
package locale

import (
	"embed"
	"sync"
)

// A Lang is one of Langs.
type Lang string

// The languages.
const (
	Turkish Lang = "tr"
	English Lang = "en"
)

// Langs lists the languages, the default first.
func Langs() []Lang { return []Lang{Turkish, English} }

//go:embed strings
var files embed.FS

type entry struct{ TR, EN string }

var parsed sync.Map // file name → what read gave, when first needed

func find(file, key string) (entry, bool) {
	lookup, known := parsed.Load(file)
	if !known {
		data, err := files.ReadFile("strings/" + file + ".json")
		if err == nil {
			lookup, err = read(string(data))
		}
		if err != nil {
			panic("strings/" + file + ".json: " + err.Error())
		}
		parsed.Store(file, lookup)
	}
	return lookup.(func(string) (entry, bool))(key)
}

// Text is one file of strings in one language.
type Text struct {
	Lang Lang
	file string
}

// Text opens strings/FILE.json. A lab's file is named after its id.
func (l Lang) Text(file string) Text { return Text{l, file} }

// Missing begins whatever stands in for a string or an argument that does not exist. Tests look for it.
const Missing = "⟦"

func missing(name string) string { return Missing + name + "⟧" }

// Has reports whether the key exists.
func (t Text) Has(key string) bool {
	_, ok := find(t.file, key)
	return ok
}

// Get returns a string as it is written.
func (t Text) Get(key string) string {
	e, ok := find(t.file, key)
	switch {
	case !ok:
		return missing(t.file + ":" + key)
	case t.Lang == Turkish:
		return e.TR
	}
	return e.EN
}
