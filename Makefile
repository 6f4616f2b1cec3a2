PREFIX  ?= /usr/local
# 11 is the smallest download. BROTLI=4 builds a minute sooner while you work.
BROTLI  ?= 11
VERSION ?= $(shell awk '/^.. [0-9]/ { print $$2; exit }' CHANGELOG.md)

GO_BUILD = CGO_ENABLED=0 go build -trimpath -tags packed -ldflags '-s -w -X github.com/kurcala/kurcala/build/cli.version=$(VERSION)'
GO_WASM  = GOOS=js GOARCH=wasm
PACKED   = build/bundle/packed
# The stamp's name holds the quality, so that changing it packs again.
STAMP    = $(PACKED)/.brotli-$(BROTLI)
MODULES  = web/node_modules/.package-lock.json
PEERS    = build/dev/bench/peers/node_modules/.package-lock.json
PIPELINES = build/dev/browsertest/pipelines/node_modules/.package-lock.json
BROWSERLESS = $$(go list ./... | grep -v /browsertest)
LINTER_VERSION = v2.13.2
LINTER   = $(shell go env GOCACHE)/golangci-lint-$(LINTER_VERSION)/golangci-lint
# What is pruned from web/ goes into the program and not into the bundle.
SOURCES  = go.mod go.sum $(shell find app sim web build/bundle build/dev/cmd/pack \
	\( -name testdata -o -name node_modules -o -path $(PACKED) -o -path web/course -o -path web/guides -o -path web/templates \) -prune \
	-o -type f ! -name '*_test.go' ! -name '.*' -print)
# What no file's date shows: a source that is gone, another Go, another module to name in the notices.
INPUTS   = dist/.bundle-inputs
# The program carries the results of the course's Python, so that the course builds without Node.
RESULTS  = $(PACKED)/python-results/.recorded
PYTHON_LESSONS = $(shell grep -rl '^```python' web/course)

PLATFORMS = linux_amd64 linux_arm64 darwin_amd64 darwin_arm64 windows_amd64 windows_arm64
RELEASE   = dist/kurcala_$(VERSION)
ARCHIVES  = $(foreach p,$(PLATFORMS) site,$(RELEASE)_$(p).$(if $(findstring windows,$(p)),zip,tar.gz))

.PHONY: always build run test test-browsers test-quick lint audit bench install dist clean $(PLATFORMS)

build: $(RESULTS)
	$(GO_BUILD) -o dist/kurcala ./build/cmd/kurcala

run: build
	dist/kurcala serve

# The models run three times against the same transcripts: natively, as wasm,
# and where the compiler may fuse a multiply and an add. arm64 always may.
# Go runs wasm with a clean environment, because it has room for only a few kilobytes of one.
test: build $(MODULES) $(PIPELINES)
	go test -timeout 40m $(BROWSERLESS); status=$$?; $(MAKE) test-browsers && exit $$status
	$(GO_WASM) go test -exec "env -i 'PATH=$$(dirname "$$(command -v node)"):/usr/bin:/bin' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./sim/...
	GOAMD64=v3 go test ./sim/...
	@go run ./build/dev/cmd/leftout

# Three tests at a time: more would let a program run out of time on two cores.
test-browsers: build $(MODULES) $(PIPELINES)
	go test -timeout 40m -parallel 3 ./build/dev/browsertest

# No browser, and nothing that compiles or compresses for long.
test-quick: build $(MODULES)
	go test -short $(BROWSERLESS)

lint: $(LINTER) $(MODULES) $(PEERS)
	$(LINTER) run ./...
	web/node_modules/.bin/oxlint --deny-warnings web build
	web/node_modules/.bin/pyright --warnings -p web/scripts/python
	for project in web web/scripts/offline build/dev/bench; do web/node_modules/.bin/tsc -p $$project || exit; done

audit: $(MODULES)
	go run golang.org/x/vuln/cmd/govulncheck@v1.10.0 ./...
	cd web && npm audit

# For a part of it: make bench BENCH='-only loads,sliders -runs 3'
bench: build $(PEERS)
	@go run ./build/dev/bench $(BENCH)

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/doc/kurcala"
	install -m 755 dist/kurcala "$(DESTDIR)$(PREFIX)/bin/"
	install -m 644 LICENSE $(PACKED)/third-party-notices.txt "$(DESTDIR)$(PREFIX)/share/doc/kurcala/"

dist: build $(PLATFORMS)
	dist/kurcala build --out $(RELEASE)_site
	go run ./build/dev/cmd/archive $(ARCHIVES) > $(RELEASE)_checksums.txt
	rm -r $(foreach p,$(PLATFORMS) site,$(RELEASE)_$(p))

$(PLATFORMS): $(RESULTS)
	GOOS=$(word 1,$(subst _, ,$@)) GOARCH=$(word 2,$(subst _, ,$@)) $(GO_BUILD) -o $(RELEASE)_$@/ ./build/cmd/kurcala
	cp LICENSE README.md CHANGELOG.md $(PACKED)/third-party-notices.txt $(RELEASE)_$@/

clean:
	rm -rf dist $(PACKED) web/node_modules $(dir $(PEERS) $(PIPELINES))

$(INPUTS): always
	@mkdir -p $(@D)
	@{ echo $(sort $(SOURCES)); go version; go list -deps -f '{{with .Module}}{{.Path}}{{end}}' ./build/cmd/kurcala | sort -u; } > $@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

$(STAMP): $(SOURCES) $(INPUTS) | $(MODULES)
	go run ./build/dev/cmd/pack -brotli $(BROTLI)
	touch $@

$(RESULTS): $(STAMP) $(PYTHON_LESSONS) $(wildcard build/lesson/*.go build/site/*.go build/sandbox/*.go)
	rm -rf $(@D) && mkdir $(@D)
ifneq ($(PYTHON_LESSONS),)
	$(GO_BUILD) -o dist/.record/ ./build/cmd/kurcala
	KURCALA_RECORD_PYTHON=$(@D) dist/.record/kurcala build --out dist/.record/site
	rm -r dist/.record
endif
	touch $@

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund

$(LINTER):
	GOBIN=$(dir $@) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)
