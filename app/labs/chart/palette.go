package chart

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kurcala/kurcala/sim/lab"
)

// A colour is one meaning in the light and the dark theme. Charts are always
// drawn in the light one, so that a saved chart stands alone; the rules that
// Stylesheet writes repaint them on the page, and a change of theme redraws nothing.
type colour struct{ name, light, dark string }

var (
	ink   = colour{"ink", "#22252b", "#e8e6e1"}
	muted = colour{"muted", "#5c626d", "#a5aab3"}
	rule  = colour{"rule", "#e3e0d8", "#363a42"}
	card  = colour{"card", "#ffffff", "#1e2127"}

	// Each has a contrast of at least 4.5 with card, in both themes.
	tones = [lab.Tones]colour{
		lab.Plain:  {light: "#6b7280", dark: "#9ca3af"},
		lab.OK:     {light: "#0b7a62", dark: "#4cc9a8"},
		lab.Failed: {light: "#c22f3e", dark: "#ff8591"},
		lab.Stale:  {light: "#b05f00", dark: "#f5b942"},
		lab.Lost:   {light: "#7e46b8", dark: "#c9a2f5"},
		lab.Cost:   {light: "#1c66c4", dark: "#72b0ff"},
		lab.First:  {light: "#14506b", dark: "#67d0e8"},
		lab.Second: {light: "#bb3f86", dark: "#f59ac9"},
		lab.Third:  {light: "#75751a", dark: "#cfcd6b"},
	}

	// hatches are stripes laid over bars, so that colour is not the only cue.
	hatches = map[lab.Tone]int{lab.Failed: 45, lab.Stale: 135, lab.Lost: 0, lab.Second: 45, lab.Third: 0}

	// heatRamp runs from low to high, and darkens evenly.
	heatRamp = []string{"#fbf3c4", "#a5d8b4", "#41a8c0", "#2a62ab", "#262a70"}
)

// Stylesheet defines a CSS variable for each colour, and applies it to charts and to [data-tone].
func Stylesheet() string {
	all := []colour{ink, muted, rule, card}
	var variables, rules strings.Builder
	rules.WriteString("pattern{fill:var(--tone);visibility:visible}") // Present hides the page that holds them
	for i, c := range tones {
		tone := lab.Tone(i)
		c.name = tone.String()
		all = append(all, c)
		fmt.Fprintf(&rules, `[data-tone=%s]{--tone:var(--%[1]s)}`, c.name)
		if angle, ok := hatches[tone]; ok {
			fmt.Fprintf(&rules, `[data-shape=bars] path[fill="%s"]{fill:url(#k-hatch-%s) var(--%[2]s)}`+
				`[data-key^=bar][data-tone=%[2]s]{mask:repeating-linear-gradient(%ddeg,#000 0 4px,#0009 4px 6px)}`, c.light, c.name, angle)
		}
	}
	for _, c := range all {
		fmt.Fprintf(&variables, "--%s:light-dark(%s,%s);", c.name, c.light, c.dark)
		fmt.Fprintf(&rules, `.plot [fill="%s"]{fill:var(--%s)}.plot [stroke="%[1]s"]{stroke:var(--%[2]s)}`, c.light, c.name)
	}
	return fmt.Sprintf(":root{%s--heat:linear-gradient(90deg,%s)}%s", &variables, strings.Join(heatRamp, ","), &rules)
}

// Hatches is the patterns that Stylesheet fills bars with, which a page must hold. WebKit puts no CSS mask on a shape.
func Hatches() string {
	var patterns strings.Builder
	for _, tone := range slices.Sorted(maps.Keys(hatches)) {
		fmt.Fprintf(&patterns, `<pattern id="k-hatch-%s" data-tone="%[1]s" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(%d)">`+
			`<path d="M0 0h6v6H0z" opacity=".6"/><path d="M0 0h6v4H0z"/></pattern>`, tone, hatches[tone])
	}
	return patterns.String()
}
