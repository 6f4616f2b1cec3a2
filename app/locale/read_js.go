package locale

import "syscall/js"

// read leaves the parsing to the browser, since compiling encoding/json's decoder would hold up every page's start.
func read(data string) (func(key string) (entry, bool), error) {
	all, fetched := js.Global().Get("JSON").Call("parse", data), map[string]entry{}
	js.Global().Get("Object").Call("setPrototypeOf", all, nil) // so that "constructor" is no key
	return func(key string) (entry, bool) {
		e, known := fetched[key]
		if !known {
			if both := all.Get(key); both.Truthy() {
				e = entry{both.Get("tr").String(), both.Get("en").String()}
			}
			fetched[key] = e
		}
		return e, e != entry{}
	}, nil
}
