package dataflow

import (
	"cmp"
	"math"
	"slices"

	"glia/codegen/isa"
)

const (
	// blockElements is the size of a host tile: its scratch stays near L1, and a call's overhead stays negligible.
	blockElements = 8192
	// crossedBlock is the side of a tile whose inputs and outputs are contiguous along different axes.
	crossedBlock = 64
	// minFoldBlock is the fewest steps that a reduction takes before its accumulators go back to scratch.
	minFoldBlock = 16
	// ParallelWork is the estimate, in nanoseconds, from which a kernel is worth a hand-off to other threads.
	ParallelWork = 12_000
	// maxUnevenTiles is the most tiles for each thread at which one more makes a difference.
	maxUnevenTiles = 16
)

// chooseBlocks sets the host's tile sizes.
func (p *plan) chooseBlocks(threads int) {
	k := p.kernel
	p.host.Axes = slices.Clone(k.Axes)
	var free, folded isa.AxisSet
	var spans []isa.AxisSet
	isa.WalkLoops(k.Body, func(loop *isa.Loop) { free |= loop.Axes })
	for in := range isa.Instrs(k.Body) {
		if !slices.Contains(spans, in.Axes) {
			spans = append(spans, in.Axes)
		}
		folded |= in.Over
		if in.Ways > 0 {
			// The order of its sums depends on this tile.
			free &^= in.Over.Last().Set()
		}
	}
	for a := range free.All() {
		p.host.Axes[a].Tile = 1
	}
	order, dense := byContiguity(k, free)
	for a := range free.All() {
		if dense.Has(a) && dense != a.Set() {
			p.setBlock(a, crossedSide(k, dense))
		} else if folded.Has(a) {
			p.setBlock(a, minFoldBlock)
		}
	}
	for in := range isa.Instrs(k.Body) {
		switch {
		case in.Op == isa.Matmul && !p.isBatchOfTiny(in):
			free &^= p.blockMatmul(in)
		case in.Op == isa.Scatter && threads > 1:
			p.ownedRows = ownedRows(k, in)
		}
	}
	if len(order) > 0 && free.Has(order[0]) && dense.Has(order[0]) {
		// Even beside an axis that is whole, it fills the lanes.
		p.setBlock(order[0], max(p.block(order[0]), 2*p.lanes))
	}
	for _, a := range order {
		if free.Has(a) {
			p.grow(a, spans)
		}
	}
	if threads > 1 && Work(k) >= ParallelWork && p.ownedRows == 0 {
		p.spread(order, int64(threads))
		p.balance(int64(threads))
	}
	p.host.OrderTiles(k.Body)
}

// crossedSide is twice as long in a plain transpose that leaves the nearer caches, so that memory is read in longer runs.
func crossedSide(k *isa.Kernel, dense isa.AxisSet) int64 {
	if dense == dense.First().Set()|dense.Last().Set() && k.Size(dense) >= minUncachedBytes {
		return 2 * crossedBlock
	}
	return crossedBlock
}

func (p *plan) setBlock(a isa.Axis, size int64) { p.host.Axes[a].Tile = min(p.host.Axes[a].Size, size) }

// grow lengthens a's tile until some instruction spans a full block.
func (p *plan) grow(a isa.Axis, spans []isa.AxisSet) {
	room := int64(blockElements)
	for _, span := range spans {
		if span.Has(a) {
			room = min(room, blockElements/p.host.TileSize(span&^a.Set()))
		}
	}
	if room < p.host.Axes[a].Size && room > p.lanes {
		room -= room % p.lanes
	}
	p.setBlock(a, max(room, p.block(a)))
}

// spread halves parallel tiles, least contiguous first, until there are two for each thread. A matmul makes do with one,
// since every tile packs its operands anew.
func (p *plan) spread(order []isa.Axis, threads int64) {
	parallel, want := p.kernel.Body[0].(*isa.Loop).Axes, 2*threads
	if p.micro.rows > 0 {
		want = threads
	}
	for i, a := range slices.Backward(order) {
		step := p.micro.side(a)
		if i == 0 {
			step = max(step, crossedBlock)
		}
		for parallel.Has(a) && p.host.Trips(parallel) < want && p.block(a) >= 2*step {
			p.setBlock(a, roundUp(ceilDiv(p.block(a), 2), step))
		}
	}
}

// balance shortens the tiles of a matmul that has few, until every thread has equally many.
func (p *plan) balance(threads int64) {
	parallel, down := p.kernel.Body[0].(*isa.Loop).Axes, p.micro.down
	if p.micro.rows == 0 || !parallel.Has(down) || p.host.Trips(parallel) > maxUnevenTiles*threads {
		return
	}
	for parts, tries := p.host.Axes[down].Trips(), threads; p.host.Trips(parallel)%threads != 0 && tries > 0; tries-- {
		parts++
		p.setBlock(down, roundUp(ceilDiv(p.host.Axes[down].Size, parts), p.micro.rows))
	}
}

// byContiguity sorts axes by their smallest stride in the accesses that make up most of the traffic. Dense holds those
// along which such an access is contiguous.
func byContiguity(k *isa.Kernel, axes isa.AxisSet) (order []isa.Axis, dense isa.AxisSet) {
	var most int64
	for in := range isa.Instrs(k.Body) {
		if len(in.Mem) > 0 {
			most = max(most, k.Size(in.Axes))
		}
	}
	nearest := slices.Repeat([]int64{math.MaxInt64}, len(k.Axes))
	for in := range isa.Instrs(k.Body) {
		if len(in.Mem) == 0 || in.Op == isa.Iota || k.Size(in.Axes) < most/4 {
			continue
		}
		for a := range in.Mem[0].Axes().All() {
			if nearest[a] = min(nearest[a], abs(in.Mem[0].Strides[a])); nearest[a] == 1 {
				dense |= a.Set()
			}
		}
		dense |= viewOf(in.Mem[0]).runAxis().Set()
	}
	order = slices.Collect(axes.Backward())
	slices.SortStableFunc(order, func(a, b isa.Axis) int { return cmp.Compare(nearest[a], nearest[b]) })
	return order, dense
}

// ownedRows returns a scatter's number of rows if threads can divide them, which needs rows that never overlap in
// part. Every element then still sees its updates in order.
func ownedRows(k *isa.Kernel, in *isa.Instr) int64 {
	parallel, pattern := k.Body[0].(*isa.Loop).Axes, in.Mem[0].Axes()
	rowBytes := k.Size(pattern&^in.Lanes()) * in.Mem[0].DType.Size()
	if pattern&^parallel != 0 || rowBytes < isa.MinSharedRowBytes || k.Size(parallel) > blockElements || k.Size(in.Axes&^parallel) == 1 {
		return 0
	}
	return in.Rows.Bound
}
