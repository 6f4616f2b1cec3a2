package bulkhead

import "github.com/kurcala/kurcala/sim/lab"

// points is how many a curve has beside the current value, each being a run.
const points = 11

func charted(s lab.Setting, out lab.Values, _ lab.Extent) []lab.Table {
	p := newProgram(s)
	p.run(s, out, nil)
	return []lab.Table{p.spreadTable(s), p.sizingTable(s)}
}

// shares starts a chart of two percentages against a parameter.
func shares(param, first, second string, firstTone, secondTone lab.Tone) lab.Table {
	return lab.Table{Top: 100, Columns: []lab.Metric{
		{Name: param},
		{Name: first, Tone: firstTone, Percent: true, Decimals: 1},
		{Name: second, Tone: secondTone, Percent: true, Decimals: 1},
	}}
}

// spreadTable is how much of notification's slowness reaches the catalogue, under both kinds of pool.
func (p *program) spreadTable(s lab.Setting) lab.Table {
	t := shares("notify-latency", "in-shared", "in-separate", lab.First, lab.Second)
	p.serve(s.With(pools, separate))
	apart := p.loss(catalog) // the same at every latency
	t.Varied = []int{pools}
	latencies := lab.Spread(0, max(sliderLatency, s.Int(notifyLatency)), points)
	latencies[0] = 1
	for _, latency := range lab.Including(latencies, s.Int(notifyLatency)) {
		p.serve(s.With(pools, shared).With(notifyLatency, latency))
		t.Rows = append(t.Rows, []float64{float64(latency), p.loss(catalog), apart})
	}
	return t
}

// sizingTable is what each side loses, wherever the wall between separate pools stands.
func (p *program) sizingTable(s lab.Setting) lab.Table {
	t := shares("notify-workers", "catalog-share", "notify-share", lab.Failed, lab.Lost)
	t.Fixed = []lab.Fixed{{Param: pools, Value: separate}}
	for _, size := range lab.Including(lab.Spread(0, max(s.Int(workers), s.Int(notifyWorkers)), points), s.Int(notifyWorkers)) {
		p.serve(t.Setting(s).With(notifyWorkers, size))
		t.Rows = append(t.Rows, []float64{float64(size), p.loss(catalog), p.loss(notify)})
	}
	return t
}
