package storm

import "github.com/kurcala/kurcala/sim/lab"

// The charts.
const traffic, backlog = 0, 1

// A timeline gathers a run's ticks into a row of each chart for each second.
type timeline struct {
	traffic, backlog *lab.Series
	counts           Tick
}

func (l *timeline) add(y *system) {
	l.counts.addCounts(&y.tick)
	if y.now%second == 0 {
		at := float64(y.now / second)
		l.traffic.Add(at, float64(l.counts[Arrived]), float64(l.counts.attempts()), float64(l.counts[Succeeded]))
		l.backlog.Add(at, float64(y.queue.size-y.unwanted), float64(y.unwanted))
		l.counts = Tick{}
	}
}

// charted is a run that also makes the tables of the charts.
func charted(s lab.Setting, out lab.Values, extent lab.Extent) []lab.Table {
	rows, x := s.Int(seconds), lab.Metric{Name: "second"}
	line := timeline{
		traffic: extent.Series(rows, x, lab.Metric{Name: "requests"}, lab.Metric{Name: "attempts", Tone: lab.Cost}, lab.Metric{Name: "succeeded", Tone: lab.OK}),
		backlog: extent.Series(rows, x, lab.Metric{Name: "awaited", Tone: lab.Stale}, lab.Metric{Name: "unwanted", Tone: lab.Lost}),
	}
	simulate(s, out, nil, &line)
	tables := []lab.Table{traffic: line.traffic.Table(), backlog: line.backlog.Table()}
	tables[traffic].Marks = append(troubleMarks(s), lab.Mark{Name: "capacity", At: capacityOf(s), Level: true})
	tables[traffic].Top = float64(s.Int(rate) * (1 + s.Int(retries)))
	tables[backlog].Marks = troubleMarks(s)
	return tables
}

func troubleMarks(s lab.Setting) (marks []lab.Mark) {
	for i, trouble := range []span{spikeOf(s), spanOf(s, outageAt, outageS)} {
		if end := float64(trouble.end / second); trouble.start < trouble.end && end <= s.At(seconds) {
			marks = append(marks, lab.Mark{Name: [...]string{"spike-end", "outage-end"}[i], At: end})
		}
	}
	return marks
}

// healthyDay is the setting with no spike and no outage.
func healthyDay(s lab.Setting) lab.Setting { return s.With(spike, 0).With(outageS, 0) }

// daysTable sets the run beside a healthy day, on which a remedy shows its price.
func daysTable(l *lab.Lab) lab.Tabulator {
	shown := []int{goodput, failedShare, p50Ms, p99Ms, amplification, wasted}
	return func(s lab.Setting, _ lab.Extent) lab.Table {
		t := lab.Table{Columns: []lab.Metric{{Name: "day", Choices: []string{"this", "healthy"}}}, Varied: []int{spike, outageS}}
		for _, m := range shown {
			t.Columns = append(t.Columns, l.Metrics[m])
		}
		for day, setting := range []lab.Setting{s, healthyDay(s)} {
			row, v := []float64{float64(day)}, l.Measure(setting)
			for _, m := range shown {
				row = append(row, v[m])
			}
			t.Rows = append(t.Rows, row)
		}
		return t
	}
}
