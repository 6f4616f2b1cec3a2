package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Rule is a condition on several parameters. Make one with Ordered or Product.
type Rule struct {
	Kind   ProblemKind
	Params []int
	Limit  int
	Growth Growth `json:",omitempty"`
}

// A Growth is indexed like a product's parameters. Where it has an n above 0, the factor is not the
// value but 1 + value ÷ n: n is 100 for a percentage on top, and 1 for a number of extra tries.
type Growth []int

// Formula writes the product of some words that stand for the parameters.
func (g Growth) Formula(words []string) string {
	factors := slices.Clone(words)
	for i, n := range g {
		switch {
		case n == 1:
			factors[i] = "(1 + " + words[i] + ")"
		case n > 1:
			factors[i] = "(1 + " + words[i] + " ÷ " + strconv.Itoa(n) + ")"
		}
	}
	return strings.Join(factors, " × ")
}

// Ordered requires that the first parameter is not above the second.
func Ordered(first, second int) Rule { return Rule{Kind: OutOfOrder, Params: []int{first, second}} }

// Product bounds the product of some sizes, so that no accepted run hangs.
func Product(limit int, params ...int) Rule {
	return Rule{Kind: TooLarge, Params: params, Limit: limit}
}

// Growing gives a product its Growth.
func (r Rule) Growing(growth ...int) Rule {
	r.Growth = growth
	return r
}

func (r Rule) holds(s Setting) bool {
	if r.Kind == OutOfOrder {
		return s.At(r.Params[0]) <= s.At(r.Params[1])
	}
	product, limit := 1.0, float64(r.Limit) // a float cannot overflow, and is exact up to any limit
	for i, p := range r.Params {
		n := 0
		if r.Growth != nil {
			n = r.Growth[i]
		}
		product, limit = product*(float64(n)+s.At(p)), limit*float64(max(n, 1))
	}
	return product <= limit
}

// Check returns the first reason why the lab cannot run s, or nil.
func (l *Spec) Check(s Setting) *Problem {
	for i := range l.Params {
		p := &l.Params[i]
		if p.List != nil {
			if slices.ContainsFunc(s.List(i), func(n float64) bool { return !p.Allows(n) }) {
				return p.refuse(l.Format(s, i))
			}
		} else if !p.Allows(s.At(i)) {
			return p.refuse(FormatNumber(s.At(i)))
		}
	}
	for _, r := range l.Rules {
		if !r.holds(s) {
			problem := &Problem{Kind: r.Kind, Limit: Range{High: float64(r.Limit)}, Growth: r.Growth}
			for _, p := range r.Params {
				problem.Names = append(problem.Names, l.Params[p].Name)
				problem.Values = append(problem.Values, l.Format(s, p))
			}
			return problem
		}
	}
	return nil
}

// A ProblemKind is a way in which a setting can be wrong.
type ProblemKind string

// The kinds of Problem.
const (
	UnknownParam ProblemKind = "unknown-param"
	BadNumber    ProblemKind = "bad-number"
	BadDecimal   ProblemKind = "bad-decimal"
	BadList      ProblemKind = "bad-list"
	BadChoice    ProblemKind = "bad-choice"
	OutOfOrder   ProblemKind = "out-of-order"
	TooLarge     ProblemKind = "too-large"
)

// A Problem is a refused setting, in parts, so that a page can word it in its own language.
type Problem struct {
	Kind ProblemKind
	Lab  string
	// Names are the parameters at fault, and Values what they were given.
	Names, Values []string
	// Allowed or Limit is the way out.
	Allowed []string
	Limit   Range
	Growth  Growth
}

// Unknown is the problem with a name that is no parameter.
func (l *Spec) Unknown(name string) *Problem {
	problem := &Problem{Kind: UnknownParam, Lab: l.ID, Names: []string{name}}
	for _, p := range l.Params {
		problem.Allowed = append(problem.Allowed, p.Name)
	}
	return problem
}

// UnknownMetric is the error for a name that is no metric. A program's table may have hundreds, so it lists only the first.
func (l *Spec) UnknownMetric(name string) error {
	const most = 30
	var names []string
	for _, m := range l.Metrics[:min(len(l.Metrics), most)] {
		names = append(names, m.Name)
	}
	if more := len(l.Metrics) - most; more > 0 {
		names = append(names, fmt.Sprintf("and %d more that `kurcala labs` lists", more))
	}
	if names == nil {
		return fmt.Errorf("%s has no metric %q, nor any other", l.ID, name)
	}
	return fmt.Errorf("%s has no metric %q: want one of %s", l.ID, name, strings.Join(names, ", "))
}

func (p *Param) refuse(text string) *Problem {
	problem := &Problem{Kind: BadNumber, Names: []string{p.Name}, Values: []string{text}, Limit: p.Limit}
	switch {
	case p.Choices != nil:
		problem.Kind, problem.Allowed = BadChoice, p.Choices
	case p.List != nil:
		problem.Kind = BadList
	case p.Decimal:
		problem.Kind = BadDecimal
	}
	return problem
}

// Given lists the parameters at fault as "name=value".
func (p *Problem) Given() []string {
	words := make([]string, len(p.Values))
	for i, value := range p.Values {
		if !strconv.CanBackquote(value) { // keeps the message on one line
			value = strconv.Quote(value)
		}
		words[i] = p.Names[i] + "=" + value
	}
	return words
}

func (p *Problem) Error() string {
	given, allowed := p.Given(), strings.Join(p.Allowed, ", ")
	low, high := FormatNumber(p.Limit.Low), FormatNumber(p.Limit.High)
	switch p.Kind { // without fmt, which the smallest wasm leaves out
	case UnknownParam:
		return p.Lab + " has no parameter " + strconv.Quote(p.Names[0]) + ": want one of " + allowed
	case BadChoice:
		return given[0] + ": want one of " + allowed
	case OutOfOrder:
		return given[0] + " is above " + given[1] + ": lower " + p.Names[0] + " or raise " + p.Names[1]
	case TooLarge:
		return p.Growth.Formula(given) + " is past the limit of " + high + ": lower one of them"
	case BadList:
		return given[0] + ": want up to " + strconv.Itoa(MaxItems) + " numbers like the lesson's, from " + low + " to " + high + ", with commas between them"
	case BadDecimal:
		return given[0] + ": want a number from " + low + " to " + high
	default:
		return given[0] + ": want a whole number from " + low + " to " + high
	}
}
