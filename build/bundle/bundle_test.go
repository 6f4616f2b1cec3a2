package bundle

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kurcala/kurcala/app/locale"
	"github.com/kurcala/kurcala/build/dev/testenv"
)

func TestEachWasmLinksOnlyWhatItsPagesUse(t *testing.T) {
	testenv.Slow(t)
	stage := t.TempDir()
	if err := (Builder{Source: testenv.Root()}).stageGo(t.Context(), stage); err != nil {
		t.Fatal(err)
	}
	// Once a template can be executed, the linker keeps every method, and the wasm grows by half.
	never := []string{"<ReflectMethod>", "text/template.(*state).walk", "net/http.", "regexp.", "-> crypto/internal/fips140.init", "app/locale.files"}
	for main, unwanted := range map[string][]string{
		"app":     {"app/keys."},
		"models":  {"app/keys.", "(*programPart).prepare\n", "programlab.NewRunner", "engine.(*JavaScript).Run\n"},
		"keys":    {"app/ui/labview.", "sim/catalog."},
		"numbers": {"go-app", "-> fmt.(*pp).doPrintf\n", "app/labs/chart."},
	} {
		linked, err := compile(t.Context(), stage, "./app/cmd/"+main, main, "-dumpdep")
		if err != nil || !strings.Contains(linked, "app/locale.") {
			t.Fatalf("the linker did not list what it kept: %v", err)
		}
		for _, symbol := range append(unwanted, never...) {
			if strings.Contains(linked, symbol) {
				t.Errorf("%s.wasm links %s", main, symbol)
			}
		}
	}
}

func TestEveryFileIsSmallEnoughForACDNToCompress(t *testing.T) {
	dir := testenv.Built(t, "build/bundle/packed")
	for _, name := range OnDemand() {
		info, err := os.Stat(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		if info.Size() >= largestCompressed {
			t.Errorf("%s has %d bytes", name, info.Size())
		}
	}
}

func TestTheDownloadsUntilEveryControlAnswersAndUntilLiveAreWithinBudget(t *testing.T) {
	testenv.Slow(t)
	const pageAllowance = 30_000
	dir := testenv.Built(t, "build/bundle/packed")
	for wasm, budget := range map[string]int{NumbersWasm: 760_000, ModelsWasm: 1_480_000} {
		total := pageAllowance
		for _, name := range []string{wasm, "runtime.js", "boot.js", "site.css", Words(locale.Turkish)} {
			data, err := os.ReadFile(filepath.Join(dir, name+".br"))
			if _, hurried := os.Stat(filepath.Join(dir, ".brotli-11")); hurried != nil { // packed at a lower quality
				data, err = os.ReadFile(filepath.Join(dir, name))
				data = Brotli(data, 11)
			}
			if err != nil {
				t.Fatal(err)
			}
			total += len(data)
		}
		t.Logf("with %s, %d bytes", wasm, total)
		if total > budget {
			t.Errorf("with %s, %d bytes: want at most %d", wasm, total, budget)
		}
	}
}

func TestTheNoticesHoldEachLicence(t *testing.T) {
	text, err := fs.ReadFile(os.DirFS(testenv.Built(t, "build/bundle/packed")), Notices)
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range strings.Split(string(text), strings.Repeat("=", 78)+"\n")[1:] {
		// Debian's Go keeps its licence outside GOROOT, so that entry links to it.
		if name, licence, _ := strings.Cut(part, "\n"); len(licence) < 400 && !strings.Contains(licence, sameAsECharts) && !strings.Contains(name, "go.dev/LICENSE") {
			t.Errorf("%s has no licence", name)
		}
	}
	if strings.Contains(string(text), "\r") {
		t.Error("the notices hold a carriage return, which Git's autocrlf would take out")
	}
	for _, name := range []string{"Apache ECharts", "Mike Bostock", "zrender", "tslib", "go-app", "go-echarts", "google/uuid", "The Go Authors"} {
		if !strings.Contains(string(text), name) {
			t.Errorf("the notices lack %s", name)
		}
	}
}
