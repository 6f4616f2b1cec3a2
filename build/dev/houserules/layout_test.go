package houserules

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/kurcala/kurcala/build/dev/testenv"
)

const goApp = "github.com/maxence-charriere/go-app"

// packages gives each of the module's packages with a list from `go list`, such as Imports, for a system. Tests are left out.
func packages(t *testing.T, list string, env ...string) map[string][]string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", "list", "-e", "-f", `{{.ImportPath}} {{join .`+list+` " "}}`, "./...")
	command.Dir, command.Env = testenv.Root(), append(os.Environ(), env...)
	printed, err := command.Output()
	found := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(printed), module, "")) {
		names := strings.Fields(line)
		found[names[0]] = names[1:]
	}
	if err != nil || len(found["app/cmd/app"])+len(found["build/cmd/kurcala"]) == 0 {
		t.Fatalf("go list found %d packages: %v", len(found), err)
	}
	return found
}

func within(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name+"/", folder+"/") })
}

func forbid(t *testing.T, name string, imports []string, folders ...string) {
	t.Helper()
	if len(imports) == 0 {
		t.Errorf("%s imports nothing: has it moved?", name)
	}
	for _, imported := range imports {
		if within(imported, folders...) {
			t.Errorf("%s reaches %s", name, imported)
		}
	}
}

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

// build/site renders the same components at build time.
func TestOnlyTheUITouchesThePage(t *testing.T) {
	for _, system := range [][]string{nil, forWasm} {
		for name, imports := range packages(t, "Imports", system...) {
			if len(imports) > 0 && !within(name, "app/ui", "app/cmd", "build/site", "build/dev") {
				forbid(t, name, imports, goApp, "app/ui")
			}
		}
	}
}

func TestThePagesWasmLeavesOutTheParsers(t *testing.T) {
	forbid(t, "app/cmd/app", packages(t, "Deps", forWasm...)["app/cmd/app"], "app/scan")
}

// What runs in the browser cannot, since nothing in app/ imports build/.
func TestTheProductLeavesOutWhatOnlyTestsIt(t *testing.T) {
	reached := packages(t, "Deps")["build/cmd/kurcala"]
	forbid(t, "build/cmd/kurcala", reached, "build/dev", "sim/labtest")
	for name, imports := range packages(t, "Imports") { // only ours, since go-app reaches testing through httptest
		if slices.Contains(reached, name) && slices.Contains(imports, "testing") {
			t.Errorf("%s imports testing", name)
		}
	}
}
