package site

import (
	"io/fs"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kurcala/kurcala/app/locale"
	"github.com/kurcala/kurcala/app/route"
	"github.com/kurcala/kurcala/build/bundle"
	"github.com/kurcala/kurcala/build/site/offline"
)

// addWorker comes last, since the service worker lists the other files.
func (b *build) addWorker(pages []*page) error {
	site := b.offlineSite(pages)
	data := struct {
		offline.List
		Hashes []string `json:"hashes"`
		Sizes  []int    `json:"sizes"`
		Fresh  bool     `json:"fresh"`
	}{List: site.List(), Fresh: b.Served}
	data.Hashes = make([]string, len(data.Paths))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range data.Paths {
		data.Sizes = append(data.Sizes, len(b.files[name]))
		group.Go(func() error {
			data.Hashes[i] = Hash(b.files[name])
			return nil
		})
	}
	_ = group.Wait() // hashing cannot fail
	script, err := fs.ReadFile(b.bundle, "sw.js")
	b.add("sw.js", withSite(script, data))
	return err
}

// assetPaths leaves out the bundle's files that this site has no use for.
func (b *build) assetPaths(names ...string) (paths []string) {
	for _, name := range names {
		if at := b.assets[name]; at != "" {
			paths = append(paths, at)
		}
	}
	return paths
}

func (b *build) partPaths(parts []string) (paths []string) {
	for _, name := range parts {
		paths = append(paths, b.assetPaths(bundle.Part(name))...)
	}
	return paths
}

func (b *build) offlineSite(pages []*page) offline.Site {
	s := offline.Site{
		Files:   b.files,
		Shell:   append(b.assetPaths(append(bundle.Assets(), "icon.svg", "icon-192.png", "icon-512.png", ownersStyles, "live.js")...), NotFound, route.File(""), b.Logo.Site),
		Others:  []string{"embed.js", bundle.Notices},
		OnUse:   slices.Concat(b.assetPaths(bundle.ScanWasm, bundle.ProgramEditor), b.partPaths(bundle.Parts())),
		Python:  b.assetPaths(bundle.PythonRuntime()...),
		Never:   slices.Concat(b.assetPaths("scan.js", bundle.NumbersWasm), hostPages(), b.forHosts),
		Lessons: map[string][]string{}, Courses: map[string][]string{},
	}
	for _, lang := range locale.Langs() {
		s.Shell, s.OnUse = append(s.Shell, route.File(route.Home(lang)), route.Manifest(lang)), append(s.OnUse, indexPath(lang))
	}
	unused := b.assetPaths(bundle.Wasm, bundle.ModelsWasm, bundle.KeysWasm)
	for _, p := range pages {
		wasm := b.assets[b.wasmOf(p)]
		unused = slices.DeleteFunc(unused, func(name string) bool { return name == wasm })
		if p.Kind == "home" {
			s.Shell = append(s.Shell, wasm)
		}
		s.Never = append(s.Never, p.Answers)  // a saved page goes live at once
		if p.Kind == "embed" && p.of != nil { // the embed of a lesson's program or question
			s.Never = append(s.Never, p.file())
		}
		if p.Lesson != nil {
			needs := []string{b.excerpts[p.Path]}
			for _, at := range p.Lesson.ProgramLabs() {
				needs = append(needs, b.partPaths(at.Lab.Program.Parts)...)
			}
			s.Lessons[p.file()] = needs
		}
		if p.Kind == "course" {
			members := []string{p.file(), route.File(b.Catalogue(p.Lang)), indexPath(p.Lang)}
			for _, l := range p.Course.Lessons {
				members = append(members, route.File(b.Address(l)), indexPath(l.Lang))
			}
			s.Courses[p.Course.Path] = members
		}
	}
	s.Never = append(s.Never, unused...)
	return s
}
