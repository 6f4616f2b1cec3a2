// Package bundle builds the files that run in the browser: the wasm, the
// scripts and the style sheet. `make build` packs them into the program. A
// program from `go install` has none, and builds them once, by the same code.
package bundle

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"

	"github.com/kurcala/kurcala/app/locale"
)

// The files of a bundle that are named elsewhere.
const (
	// Wasm has labs of both kinds, and ModelsWasm only the hand-made ones.
	Wasm       = "app.wasm"
	ModelsWasm = "models.wasm"
	// NumbersWasm has those labs' numbers, and nothing to show them with.
	NumbersWasm = "numbers.wasm"
	KeysWasm    = "keys.wasm"
	ScanWasm    = "scan.wasm"
	Notices     = "third-party-notices.txt"
)

// Assets lists the files that a site serves as they are. Each also has a .br and a .gz copy.
func Assets() []string {
	return []string{"runtime.js", "charts.js", "worker.js", "qr.js", "boot.js", "frame.js", "site.css", "plain.css", Words(locale.Turkish), Words(locale.English)}
}

// OnDemand lists more files like Assets, which only some pages load.
func OnDemand() []string {
	return []string{Wasm, ModelsWasm, NumbersWasm, KeysWasm, ScanWasm, "scan.js"}
}

// A Builder makes a bundle from the module's source.
type Builder struct {
	// Source is the module's folder. It is only read.
	Source string
	// Brotli is the quality, up to 11. That takes over a minute, and saves a tenth of the download.
	Brotli int
	Log    io.Writer
}

// Build writes the bundle to the folder out, which appears only once it is whole.
func (b Builder) Build(ctx context.Context, out string) error {
	stage, err := os.MkdirTemp("", "kurcala-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)

	web, err := b.webWithPackages(ctx, stage)
	if err != nil {
		return err
	}
	goroot, _, err := run(ctx, b.Source, nil, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	fmt.Fprintln(b.Log, "Compiling the wasm and the scripts…")
	files, err := scripts(web, goroot)
	if err != nil {
		return err
	}
	python, err := Python(web)
	if err != nil {
		return err
	}
	maps.Copy(files, python)
	addWords(files)
	modules, err := b.modules(ctx, stage)
	if err != nil {
		return err
	}
	maps.Copy(files, modules)
	files[Notices], err = b.notices(ctx, web, goroot)
	if err != nil {
		return err
	}
	fmt.Fprintln(b.Log, "Compressing…")
	return b.write(files, out)
}

func (b Builder) write(files map[string][]byte, out string) error {
	if err := os.MkdirAll(filepath.Dir(out), 0o755); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(filepath.Dir(out), ".draft-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)

	var group errgroup.Group
	put := func(name string, data func() []byte) {
		group.Go(func() error { return os.WriteFile(filepath.Join(draft, name), data(), 0o644) })
	}
	for name, data := range files {
		put(name, func() []byte { return data })
	}
	for _, name := range slices.Concat(Assets(), OnDemand(), ProgramAssets(), []string{PythonClient, PythonWorker, PythonWasm, Diagrams, ScormWasm}) {
		compress := Brotli
		if name == PythonWasm {
			compress = keptBrotli
		}
		put(name+".br", func() []byte { return compress(files[name], b.Brotli) })
		put(name+".gz", func() []byte { return gzipped(files[name], min(b.Brotli, gzip.BestCompression)) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	return os.Rename(draft, out)
}

// Brotli compresses data at a quality from 0 to 11.
func Brotli(data []byte, quality int) []byte {
	var out bytes.Buffer
	window := 18
	for window < 24 && 1<<window < len(data) {
		window++
	}
	return compress(brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: quality, LGWin: window}), data, &out)
}

func gzipped(data []byte, level int) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, level) // fails only for an unknown level
	return compress(w, data, &out)
}

func compress(w io.WriteCloser, data []byte, out *bytes.Buffer) []byte {
	_, _ = w.Write(data) // a bytes.Buffer cannot fail
	_ = w.Close()
	return out.Bytes()
}

var installs = map[string]string{
	"go":  "install Go from https://go.dev/dl/",
	"npm": "install Node.js from https://nodejs.org/ (Debian: apt-get install npm)",
}

// run runs a tool in dir, and returns what it printed on each stream.
func run(ctx context.Context, dir string, env []string, tool string, args ...string) (stdout, stderr string, err error) {
	if _, err := exec.LookPath(tool); err != nil {
		return "", "", fmt.Errorf("building the browser files needs %s, which is not on PATH: %s, then run this again", tool, installs[tool])
	}
	var out, errs strings.Builder
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &errs
	cmd.Env = append(append(cmd.Environ(), "GOWORK=off"), env...)
	if err := cmd.Run(); err != nil {
		return "", "", fmt.Errorf("%s %s: %w\n%s", tool, strings.Join(args, " "), err, &errs)
	}
	return strings.TrimSpace(out.String()), errs.String(), nil
}
