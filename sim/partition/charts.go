package partition

import "github.com/kurcala/kurcala/sim/lab"

// addedStops is how far the slider of added partitions goes, and its chart with it.
const addedStops = 16

func addCharts(l *lab.Lab) {
	l.AddChart(lab.Chart{ID: "load", Shape: lab.Bars, Marks: []string{"even"}}, loadTable)
	l.AddChart(lab.Chart{ID: "rows", Shape: lab.Stacked, Beside: true}, rowsTable)
	l.AddChart(lab.Chart{ID: "drift", Shape: lab.Bars}, driftTable)
	l.AddChart(lab.Chart{ID: "moved", Shape: lab.Lines}, movedTable)
}

// A trial is a run under one key.
type trial struct {
	loads  []int
	values lab.Values
}

func loadTable(s lab.Setting, extent lab.Extent) lab.Table { return loadsOf(s, trials(s), extent) }
func rowsTable(s lab.Setting, _ lab.Extent) lab.Table      { return rowsOf(trials(s)) }
func driftTable(s lab.Setting, _ lab.Extent) lab.Table     { return driftsOf(trials(s)) }

// charted takes the results and those three tables from the same trials.
func charted(s lab.Setting, out lab.Values, extent lab.Extent) []lab.Table {
	all := trials(s)
	copy(out, all[s.Int(pKey)].values)
	return []lab.Table{loadsOf(s, all, extent), rowsOf(all), driftsOf(all)}
}

// trials runs the setting under the lesson's three keys, and under the region if that is the chosen one.
func trials(s lab.Setting) []trial {
	src, all := newSource(s), make([]trial, max(s.Int(pKey), byPeriod)+1)
	for key := range all {
		r := simulate(s.With(pKey, key), src, nil)
		all[key] = trial{r.loads, make(lab.Values, metricCount)}
		r.report(all[key].values)
	}
	return all
}

func keyColumns(x lab.Metric, decimals int) []lab.Metric {
	columns := []lab.Metric{x}
	for key, tone := range []lab.Tone{lab.First, lab.Second, lab.Third, lab.Cost} {
		columns = append(columns, lab.Metric{Name: "by-" + keyNames()[key], Tone: tone, Decimals: decimals})
	}
	return columns
}

// keyRow is a row for keyColumns, with no value under a key that was not tried.
func keyRow(x int, all []trial, value func(trial) float64) []float64 {
	row := []float64{float64(x), lab.None, lab.None, lab.None, lab.None}
	for key, t := range all {
		row[1+key] = value(t)
	}
	return row
}

func loadsOf(s lab.Setting, all []trial, extent lab.Extent) lab.Table {
	series := extent.Series(s.Int(pConsumers), keyColumns(lab.Metric{Name: "consumer"}, 0)...)
	for consumer := range s.Int(pConsumers) {
		series.Add(keyRow(consumer, all, func(t trial) float64 { return float64(t.loads[consumer]) })...)
	}
	table := series.Table()
	table.Varied = []int{pKey}
	table.Top = all[0].values[mRecords] // the load with one partition
	table.Marks = []lab.Mark{{Name: "even", At: table.Top / s.At(pConsumers), Level: true}}
	return table
}

func rowsOf(all []trial) lab.Table {
	table := lab.Table{Columns: []lab.Metric{
		{Name: "key", Choices: keyNames()}, {Name: "rows", Tone: lab.OK}, {Name: "lost-rows", Tone: lab.Lost},
	}}
	for key, t := range all {
		table.Rows = append(table.Rows, []float64{float64(key), t.values[mRows], t.values[mLost]})
		table.Top = t.values[mExpected]
	}
	return table
}

func driftsOf(all []trial) lab.Table {
	table := lab.Table{Columns: keyColumns(lab.Metric{Name: "region", Choices: regionNames()}, 2), Varied: []int{pKey}}
	for region := range regions {
		table.Rows = append(table.Rows, keyRow(region, all, func(t trial) float64 { return t.values[mDrift+region] }))
	}
	return table
}

// movedTable counts the keys that change partition as the topic grows, under each partitioner.
func movedTable(s lab.Setting, _ lab.Extent) lab.Table {
	table := lab.Table{Varied: []int{pPartitioner}, Columns: []lab.Metric{
		{Name: "added"}, {Name: "moved-lesson", Tone: lab.First}, {Name: "moved-murmur2", Tone: lab.Second},
	}}
	for _, added := range lab.Spread(0, max(addedStops, s.Int(pAdded)), addedStops+1) {
		table.Rows = append(table.Rows, []float64{float64(added), 0, 0})
	}
	src := newSource(s)
	for _, partitioner := range []int{lessonHash, murmur2} {
		keys, count := newKeyHasher(s.With(pPartitioner, partitioner), src), 0
		for period := 0; period < s.Int(pPeriods) && keys.turn(period); period++ {
			count += len(keys.hashes)
			for _, row := range table.Rows {
				row[1+partitioner] += float64(keys.moved(s.Int(pPartitions), s.Int(pPartitions)+int(row[0])))
			}
		}
		table.Top = float64(count)
	}
	return table
}
