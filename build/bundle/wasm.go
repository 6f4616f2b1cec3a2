package bundle

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

const (
	goApp       = "github.com/maxence-charriere/go-app/v9"
	wasmPackage = "./app/cmd/wasm"
)

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

// go-app v9.8.0 keeps its HTTP server in the same package as its components,
// with no build tag, so net/http, TLS and x509 would be linked into the wasm:
// a fifth of the download. The wasm is compiled against a copy of the module
// that lacks the server's files.
var serverFiles = []string{"http.go", "resource.go", "static.go", "wasm.go"}

// The client calls two functions of http.go, to move addresses under web/ to
// the server's resource folder. The site has no such addresses.
const withoutServer = `package app

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }
`

// Inlining is a fifteenth of the download, so only the packages that run in hot loops keep it.
var inlined = []string{
	"./sim/...", "./app/keys", "runtime", "internal/...", "math/...", "hash/...", "slices", "cmp", "bytes", "bufio",
	"encoding/csv", "encoding/binary", "unicode/utf8",
}

// Wasm compiles the app in the empty folder stage. Its second result is what the linker printed.
func (b Builder) Wasm(ctx context.Context, stage string, linkerFlags ...string) ([]byte, string, error) {
	if err := b.stageGo(ctx, stage); err != nil {
		return nil, "", err
	}
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w " + strings.Join(linkerFlags, " "), "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	_, printed, err := run(ctx, stage, forWasm, "go", append(args, "-o", Wasm, wasmPackage)...)
	if err != nil {
		return nil, "", err
	}
	wasm, err := os.ReadFile(filepath.Join(stage, Wasm))
	if err == nil {
		wasm, err = joinSegments(wasm)
	}
	return wasm, printed, err
}

func (b Builder) stageGo(ctx context.Context, stage string) error {
	if err := copyAll(stage, b.Source, "go.mod", "go.sum", "app", "sim"); err != nil {
		return err
	}
	module, _, err := run(ctx, stage, forWasm, "go", "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return err
	}
	lean := filepath.Join(stage, "go-app")
	if err := copyAll(lean, module, "go.mod", "pkg/app", "pkg/errors"); err != nil {
		return err
	}
	for _, name := range serverFiles {
		if err := os.Remove(filepath.Join(lean, "pkg", "app", name)); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(lean, "pkg", "app", "noserver.go"), []byte(withoutServer), 0o644); err != nil {
		return err
	}
	_, _, err = run(ctx, stage, nil, "go", "mod", "edit", "-replace", goApp+"=./go-app")
	return err
}

// copyAll copies the named files and folders. The copies are writable, unlike the module cache.
func copyAll(to, from string, names ...string) error {
	if err := os.MkdirAll(to, 0o755); err != nil {
		return err
	}
	for _, name := range names {
		if err := copyOne(filepath.Join(to, name), filepath.Join(from, name)); err != nil {
			return err
		}
	}
	return nil
}

func copyOne(to, from string) error {
	if info, err := os.Stat(from); err == nil && info.IsDir() {
		return os.CopyFS(to, os.DirFS(from))
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}
