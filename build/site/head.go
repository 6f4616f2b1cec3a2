package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/kurcala/kurcala/build/bundle"
	"github.com/kurcala/kurcala/build/site/packed"
)

// Policy is the Content-Security-Policy of a page with nothing inline.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

// ProgramPolicy is that of a page with a program, which runs in a worker that has no origin.
var ProgramPolicy = strings.Replace(Policy, "worker-src 'self'", "worker-src 'self' data:", 1)

// A head holds what the first paint waits for.
type head struct {
	Policy string
	// Before and After go round the tags that fetch the style sheet and the boot script.
	Before, After template.HTML
}

// inlineHead saves the first paint a round trip, by holding the style sheet and the boot script itself.
// The script turns the tags that fetch the two into a comment. If a host's own policy refuses
// either of them, it does nothing, and the tags take effect.
func inlineHead(policy string, css, boot []byte) head {
	script := fmt.Sprintf(`if(document.currentScript.previousElementSibling.sheet){document.write("\x3c!--");%s}`, boot)
	admit := func(directive, code string) string { return directive + " " + packed.Admit([]byte(code)) }
	const scripts, styles = "script-src 'self'", "style-src 'self'"
	return head{
		Policy: strings.NewReplacer(scripts, admit(scripts, script), styles, admit(styles, string(css))).Replace(policy),
		// esbuild escapes whatever would close these tags.
		Before: template.HTML(fmt.Sprintf("<style>%s</style><script>%s</script>", css, script)),
		After:  "<!-- -->",
	}
}

// Boot names the script that runs before the wasm.
func (p *page) Boot() string {
	if p.Kind == "embed" {
		return "frame.js"
	}
	return "boot.js"
}

// Styles names the style sheet. A course's pages list its questions, and so need the rules for them.
func (p *page) Styles() string {
	if slices.Contains([]string{"lab", "lesson", "embed"}, p.Kind) && p.cards() == nil {
		return "plain.css"
	}
	return "site.css"
}

// Head is what the page's first paint waits for.
func (p *page) Head() head {
	switch {
	case p.Engines == nil:
		return p.site.headOf(Policy, []string{p.Styles(), ownersStyles}, p.Boot())
	case p.lateProgram: // a page has one policy, which must admit the foot's code too
		return p.site.headOf(p.Foot().Policy, []string{p.Styles(), ownersStyles}, p.Boot())
	}
	return p.site.headOf(ProgramPolicy, []string{p.Styles(), ownersStyles, bundle.ProgramStyles}, bundle.ProgramClient, p.Boot())
}

// Foot is nil unless the page's program is below its first screen, and so should not hold up its first chart.
func (p *page) Foot() *head {
	if !p.lateProgram {
		return nil
	}
	return new(p.site.headOf(ProgramPolicy, []string{bundle.ProgramStyles}, bundle.ProgramClient))
}

// headOf holds some of the bundle's style sheets and scripts, unless the site keeps them out of its pages.
func (b *build) headOf(policy string, styles []string, scripts ...string) head {
	if b.NoInline {
		return head{Policy: policy}
	}
	join := func(names []string) (all []byte) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		for _, name := range names {
			all = append(all, b.files[b.assets[name]]...)
		}
		return all
	}
	made, _ := b.heads.get(fmt.Sprint(policy, styles, scripts), func() (head, error) { return inlineHead(policy, join(styles), join(scripts)), nil })
	return made
}
