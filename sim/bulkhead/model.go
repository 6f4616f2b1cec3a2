package bulkhead

import "github.com/kurcala/kurcala/sim/lab"

// The dependencies.
const catalog, notify = 0, 1

// roundLength is how many milliseconds the trace gathers into one tick of its clock.
const roundLength = 20

// A program has a run's calls, at most one in a millisecond. No latency or pool changes them, so a chart's runs share one.
type program struct {
	// calls has twice the millisecond of each, plus its dependency.
	calls []int32
	// arrived counts the calls up to each millisecond, from maxLatency before the start.
	arrived []int32
	// admitted counts, for each dependency, those of the first so many calls that got a worker.
	admitted [][2]int32
	total    [2]int
}

// below is 1 if a < b, and otherwise 0. It stands in for branches that no processor could predict.
func below(a, b int) int { return int(uint64(a-b) >> 63) }

func newProgram(s lab.Setting) *program {
	length, catalogRate, notifyRate := 1000*s.Int(seconds), s.Int(catalogRate), s.Int(notifyRate)
	calls, arrived := make([]int32, length), make([]int32, maxLatency+length)
	count, notifications, state := 0, 0, uint64(s.Int(seed))
	for now := range length {
		state = state*6364136223846793005 + 1442695040888963407 // Knuth's MMIX generator
		// The two take opposite ends of the draw, so one's rate does not move the other's calls.
		draw := int(state >> 32 * 1000 >> 32)
		toNotify := below(999-draw, notifyRate)
		calls[count] = int32(2*now + toNotify)
		count, notifications = count+below(draw, catalogRate)+toNotify, notifications+toNotify
		arrived[maxLatency+now] = int32(count)
	}
	return &program{calls[:count], arrived, make([][2]int32, count+1), [2]int{count - notifications, notifications}}
}

// serve gives each call a worker, or refuses it. The calls that are done by then have freed theirs.
func (p *program) serve(s lab.Setting) {
	pool := s.Int(workers)
	limit := [2]int{pool, pool}
	if s.Int(pools) == separate {
		limit[notify] = min(s.Int(notifyWorkers), pool)
		limit[catalog] -= limit[notify]
	}
	catalogDone, notifyDone := p.arrived[maxLatency-s.Int(catalogLatency):], p.arrived[maxLatency-s.Int(notifyLatency):]
	admitted, catalogs, notifications := p.admitted, 0, 0
	for i, call := range p.calls {
		now, to := call>>1, int(call&1)
		catalogHeld, notifyHeld := catalogs-int(admitted[catalogDone[now]][catalog]), notifications-int(admitted[notifyDone[now]][notify])
		free := below(catalogHeld+notifyHeld, pool)
		catalogs += free & below(catalogHeld, limit[catalog]) &^ to
		notifications += free & below(notifyHeld, limit[notify]) & to
		admitted[i+1] = [2]int32{int32(catalogs), int32(notifications)}
	}
}

// admittedBy counts a dependency's calls that have got a worker, up to a millisecond.
func (p *program) admittedBy(to, now int) int { return int(p.admitted[p.arrived[maxLatency+now]][to]) }

// held counts the workers that a dependency has at a millisecond.
func (p *program) held(to, latency, now int) int {
	return p.admittedBy(to, now) - p.admittedBy(to, now-latency)
}

// loss is the percentage of a dependency's calls that were refused.
func (p *program) loss(to int) float64 {
	admitted := int(p.admitted[len(p.calls)][to])
	return share(admitted, p.total[to]-admitted)
}

func share(admitted, refused int) float64 {
	return 100 * float64(refused) / float64(max(refused+admitted, 1))
}

func run(s lab.Setting, out lab.Values, trace *lab.Trace) { newProgram(s).run(s, out, trace) }

func (p *program) run(s lab.Setting, out lab.Values, trace *lab.Trace) {
	length := 1000 * s.Int(seconds)
	p.serve(s)
	latency := [2]int{s.Int(catalogLatency), s.Int(notifyLatency)}
	for to := range latency {
		admitted, worked := p.admittedBy(to, length-1), 0
		for ago := range latency[to] { // a call works for its latency, or until the end
			worked += p.admittedBy(to, length-1-ago)
		}
		out[catalogAdmitted+to], out[catalogRefused+to] = float64(admitted), float64(p.total[to]-admitted)
		out[catalogShare+to], out[catalogBusy+to] = p.loss(to), float64(worked)/float64(length)
	}
	if trace != nil {
		p.record(latency, length, trace)
		trace.End(notifyBusy, out[notifyBusy])
	}
}

// record makes a step for each thing that happened in each round.
func (p *program) record(latency [2]int, length int, trace *lab.Trace) {
	var arrived [2]int
	var counts [4]int // by kind of step
	worked := 0
	for last := roundLength - 1; last < length; last += roundLength {
		for now := last - roundLength + 1; now <= last; now++ {
			worked += p.held(notify, latency[notify], now)
		}
		for _, call := range p.calls[arrived[catalog]+arrived[notify] : p.arrived[maxLatency+last]] {
			arrived[call&1]++
		}
		admitted := [2]int{p.admittedBy(catalog, last), p.admittedBy(notify, last)}
		held := [4]int{p.held(catalog, latency[catalog], last), p.held(notify, latency[notify], last)}
		for kind, count := range [4]int{admitted[catalog], admitted[notify], arrived[catalog] - admitted[catalog], arrived[notify] - admitted[notify]} {
			if n := count - counts[kind]; n > 0 {
				counts[kind] = count
				trace.Set(catalogShare, share(counts[catalog], counts[2+catalog]))
				trace.Set(notifyShare, share(counts[notify], counts[2+notify]))
				trace.Set(notifyBusy, float64(worked)/float64(last+1))
				trace.Add(lab.Step{Kind: kind, At: (last + 1) / roundLength, N: n, Args: held})
			}
		}
	}
}
