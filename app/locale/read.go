//go:build !js

package locale

import "encoding/json"

func read(data string) (func(key string) (entry, bool), error) {
	var all map[string]entry
	err := json.Unmarshal([]byte(data), &all)
	return func(key string) (entry, bool) {
		e, ok := all[key]
		return e, ok
	}, err
}
