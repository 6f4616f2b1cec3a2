package bundle

import (
	"context"
	"go/version"
	"os"
	"path/filepath"
	"strings"
)

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

// Inlining is a fifteenth of the download, so only the packages that run in hot loops keep it.
var inlined = []string{
	"./sim/...", "./app/keys", "runtime", "internal/...", "math/...", "hash/...", "slices", "cmp", "bytes", "bufio",
	"encoding/csv", "encoding/binary", "unicode/utf8",
}

// Go 1.27 turns on two experiments that add a tenth to each module, and take app.wasm past largestCompressed.
// They are listed by release, since Go refuses the name of one that it has dropped.
var leanExperiments = map[string]string{"go1.27": "nojsonv2,nosizespecializedmalloc"}

// CloudFront compresses no file that is larger.
const largestCompressed = 10_000_000

// modules compiles each program of app/cmd, in the empty folder stage, to NAME.wasm.
func (b Builder) modules(ctx context.Context, stage string) (map[string][]byte, error) {
	if err := b.stageGo(ctx, stage); err != nil {
		return nil, err
	}
	out := filepath.Join(stage, "out")
	if _, err := compile(ctx, stage, "./app/cmd/...", out+string(filepath.Separator)); err != nil {
		return nil, err
	}
	programs, err := os.ReadDir(out)
	if err != nil {
		return nil, err
	}
	modules := map[string][]byte{}
	for _, program := range programs {
		wasm, err := os.ReadFile(filepath.Join(out, program.Name()))
		if err != nil {
			return nil, err
		}
		if joined := JoinSegments(wasm); len(joined) < largestCompressed {
			wasm = joined
		}
		modules[program.Name()+".wasm"] = wasm
	}
	return modules, nil
}

// compile builds main packages of the staged module, and returns what the linker printed.
func compile(ctx context.Context, stage, mains, out string, linkerFlags ...string) (string, error) {
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w " + strings.Join(linkerFlags, " "), "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	release, _, err := run(ctx, stage, nil, "go", "env", "GOVERSION")
	if err != nil {
		return "", err
	}
	_, printed, err := run(ctx, stage, append(forWasm, "GOEXPERIMENT="+leanExperiments[version.Lang(release)]), "go", append(args, "-o", out, mains)...)
	return printed, err
}

func (b Builder) stageGo(ctx context.Context, stage string) error {
	if err := copyAll(stage, b.Source, "go.mod", "go.sum", "app", "sim"); err != nil {
		return err
	}
	for _, l := range leanModules {
		if err := l.replace(ctx, stage); err != nil {
			return err
		}
	}
	return nil
}

// copyAll copies the named files and folders. The copies are writable, unlike the module cache.
func copyAll(to, from string, names ...string) error {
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
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}
