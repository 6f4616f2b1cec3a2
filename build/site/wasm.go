package site

import (
	"strings"

	"github.com/kurcala/kurcala/app/locale"
	"github.com/kurcala/kurcala/build/bundle"
)

// Wasm is the path of the smallest module that serves the page.
func (p *page) Wasm() string { return p.site.assets[p.site.wasmOf(p)] }

// Numbers is the path of the module that may go ahead of that one. An embed has none, since another frame may be loading its wasm.
func (p *page) Numbers() string {
	if !p.hasModel || p.Kind == "embed" || p.site.Packed != "" {
		return ""
	}
	return p.Asset(bundle.NumbersWasm)
}

// WasmSize is what the page measures its download against.
func (p *page) WasmSize() int {
	p.site.mutex.Lock()
	defer p.site.mutex.Unlock()
	return len(p.site.files[p.Wasm()])
}

// Words is the path of the wasm's strings. The hidden frame of embeds has no language, and lists them all.
func (p *page) Words() string {
	var paths []string
	for _, lang := range locale.Langs() {
		if p.Lang == lang || p.Lang == "" {
			paths = append(paths, p.Asset(bundle.Words(lang)))
		}
	}
	return strings.Join(paths, " ")
}

func (b *build) wasmOf(p *page) string {
	labs := b.labsOf[p.Lang]
	switch {
	case p.Kind == "keys":
		return bundle.KeysWasm
	case p.Engines != nil || p.Kind == "embed": // an embed shares the module of its host's hidden frame
		return bundle.Wasm
	case len(labs.Made) == 0 && len(labs.Programs) > 0: // the reader will need that one, and is spared a second
		return bundle.Wasm
	}
	return bundle.ModelsWasm
}
