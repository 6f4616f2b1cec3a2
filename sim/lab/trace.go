package lab

import "slices"

// A StepKind is one kind of thing that can happen in a run.
type StepKind struct {
	Name string
	Tone Tone
	// Args names the entries of Step.Args, for the step's sentence.
	Args []string
	// Counts lists the metrics to which each step of this kind adds its N.
	// A metric that any kind counts must come out the same as Run gives it.
	Counts []int
}

// A Step is one thing that happened. It records numbers; the viewer makes the sentence.
type Step struct {
	Kind int
	// At is the model's clock. It never goes back.
	At int
	// Lane is the row of the picture in which the step belongs.
	Lane int
	// N is how many things the step stands for, so that a run of a hundred
	// million requests is still only a few steps a round.
	N    int
	Args [4]int
	// State is what the picture needs beyond the step itself, since a window
	// on a long run does not begin at its start. A few hundred numbers at most, which steps may share.
	State []int
}

// A Trace watches a run and keeps a window of its steps.
// In a hot loop, test it for nil before building a Step.
type Trace struct {
	// From and Size choose the window.
	From, Size int
	Steps      []Step
	// Values has the metrics as they stand after each of Steps: the headline ones and those that
	// a kind of step counts. The others are None. After a run's last step they are its results.
	Values []Values
	// Tallies is what a picture needs of the whole run, whatever the window. Its model says how to read it.
	Tallies [][]int `json:",omitempty"`
	// Total counts all the steps, kept or not.
	Total int
	// Watch, if set, sees every step, without its State.
	Watch func(Step) `json:"-"`

	// A trace that NewTrace did not make has neither of these, and follows no metric.
	kinds []StepKind
	now   Values
	// spare is room for more of Values.
	spare Values
}

// NewTrace returns a trace that will keep size steps, starting at index from.
func (l *Spec) NewTrace(from, size int) *Trace {
	t := &Trace{From: from, Size: size, kinds: l.Kinds, now: make(Values, len(l.Metrics))}
	for m, metric := range l.Metrics {
		counted := slices.ContainsFunc(l.Kinds, func(kind StepKind) bool { return slices.Contains(kind.Counts, m) })
		if !counted && !metric.Headline {
			t.now[m] = None
		}
	}
	return t
}

// Trace runs the model and keeps size steps, starting at index from.
func (l *Lab) Trace(s Setting, from, size int) *Trace {
	t := l.NewTrace(from, size)
	l.Run(s, make(Values, len(l.Metrics)), t)
	return t
}

// Add records a step. If the step falls in the window, Add returns it, for
// the model to fill in its State; otherwise it returns nil. A nil Trace ignores it.
func (t *Trace) Add(step Step) *Step {
	if t == nil {
		return nil
	}
	if t.now != nil {
		for _, m := range t.kinds[step.Kind].Counts {
			t.now[m] += float64(step.N)
		}
	}
	if t.Watch != nil {
		t.Watch(step)
	}
	t.Total++
	if !t.keptLast() {
		return nil
	}
	if len(t.Steps) == cap(t.Steps) {
		t.grow()
	}
	size := copy(t.spare, t.now)
	t.Steps, t.Values, t.spare = append(t.Steps, step), append(t.Values, t.spare[:size:size]), t.spare[size:]
	return &t.Steps[len(t.Steps)-1]
}

// grow makes room for more steps, in few allocations: as wasm, collecting garbage costs more than the models do.
func (t *Trace) grow() {
	kept := len(t.Steps)
	room := min(max(16*kept, 64), t.Size)
	t.Steps, t.Values = append(make([]Step, 0, room), t.Steps...), append(make([]Values, 0, room), t.Values...)
	t.spare = make(Values, (room-kept)*len(t.now))
}

func (t *Trace) keptLast() bool { return t.From < t.Total && t.Total <= t.From+t.Size }

// Set gives a headline metric that is no count, such as a peak or a share, its value from the next step on.
func (t *Trace) Set(metric int, value float64) {
	if t != nil && t.now != nil {
		t.now[metric] = value
	}
}

// Now is a metric as it stands.
func (t *Trace) Now(metric int) float64 {
	if t.now == nil {
		return 0
	}
	return t.now[metric]
}

// End is Set for a metric that moves with the clock, which may run on after the last step. That step takes the value.
func (t *Trace) End(metric int, value float64) {
	if t != nil && t.now != nil && t.keptLast() {
		t.Values[len(t.Values)-1][metric] = value
	}
}
