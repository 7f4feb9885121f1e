package dataflow

import (
	"glia/codegen/isa"
	"glia/stablehlo/dtype"
)

// Host tiles of a matmul. A panel of the packed operand stays in L1, and the whole of it and the sums in L2.
const (
	panelBytes  = 32 << 10
	depthBlock  = 256
	acrossBlock = 256
	downBlock   = 256
	// Where both sides have minLargeSide, packing from memory costs more than sums that outgrow L2, so tiles are larger.
	minLargeSide = 6 * acrossBlock
	// maxPassesInPlace is how often the micro-kernel may read an operand before packing it pays.
	maxPassesInPlace = 3
	maxRows          = 8 // each takes an address register
)

const (
	streamedWidth = 2048
	streamedDepth = 16
	// prefetchBytes is how far along its rows an operand in HBM is fetched ahead, as the processor follows few rows.
	prefetchBytes = 256
)

const (
	maxTinySums  = 9
	minTinyBatch = 8
)

// startingSums is the place among a matmul's arguments of the sums that it starts from, if it has any.
const startingSums = 2

// microTile is the block of sums that stays in registers: rows along one axis by vectors across another.
// It is zero in a kernel without a matmul.
type microTile struct {
	down, across, depth isa.Axis
	rows, width         int64
	paired              bool
}

// side is the micro-tile's length along a.
func (m microTile) side(a isa.Axis) int64 {
	switch {
	case m.rows > 0 && a == m.down:
		return m.rows
	case m.rows > 0 && a == m.across:
		return m.width
	default:
		return 1
	}
}

// operands returns the operand whose elements are broadcast, and the one that is read in vectors.
func (m microTile) operands(in *isa.Instr) (scalars, panel *isa.Tile) {
	if m.down == in.N {
		return in.Src[1].Tile, in.Src[0].Tile
	}
	return in.Src[0].Tile, in.Src[1].Tile
}

// isBatchOfTiny reports whether a matmul runs better with its batch along the lanes, as a fold.
func (p *plan) isBatchOfTiny(in *isa.Instr) bool {
	sides := in.M.Set() | in.N.Set()
	return !p.mustPair && p.kernel.Size(sides) <= maxTinySums && p.kernel.Size(in.Axes&^in.Over&^sides) >= minTinyBatch
}

// blockMatmul sizes the micro-tile and the host tiles of a matmul, and returns the axes that it has settled.
func (p *plan) blockMatmul(in *isa.Instr) isa.AxisSet {
	size := func(a isa.Axis) int64 { return p.host.Axes[a].Size }
	m := microTile{down: in.M, across: in.N, depth: in.K}
	if 2*ceilDiv(size(in.M), p.lanes)*size(in.N) < ceilDiv(size(in.N), p.lanes)*size(in.M) {
		m.down, m.across = in.N, in.M
	}
	vectors := min(ceilDiv(size(m.across), p.lanes), (p.registers+7)/8)
	m.width = vectors * p.lanes
	spare := vectors + 1 // for the operands, and without an FMA for their product
	if !in.Dst[0].DType.IsFloat() {
		spare++
	}
	m.rows = min(maxRows, (p.registers-spare)/vectors)
	m.rows = ceilDiv(size(m.down), ceilDiv(size(m.down), m.rows))
	down, across, depth := int64(downBlock), int64(acrossBlock), int64(depthBlock)
	if min(size(m.down), size(m.across)) >= minLargeSide && size(in.K) > depthBlock {
		down, across = 4*down, 2*across
	}
	if p.streams(in, m) {
		// An operand that is read just once, in place, goes fastest a few long rows at a time.
		across, depth = streamedWidth, streamedDepth
		m.width = p.lanes * min(ceilDiv(size(m.across), p.lanes), max(vectors, min(4, (p.registers-3)/(m.rows+1))))
	}
	p.micro = m
	if p.mustPair || p.pairsUp(in) {
		p.micro.paired, p.host.Axes[in.K].Size = true, ceilDiv(size(in.K), 2)
	}

	for a := range in.Axes.All() {
		p.setBlock(a, 1)
	}
	even := func(a isa.Axis, most int64) {
		p.setBlock(a, roundUp(ceilDiv(size(a), ceilDiv(size(a), most)), m.side(a)))
	}
	even(m.down, down)
	even(m.across, across)
	even(in.K, min(depth, panelBytes/(m.width*in.Dst[0].DType.Size())))
	p.setBlock(in.K, roundUp(p.block(in.K), maxUnrolled))
	// Further axes of the broadcast operand share one packed panel of the other, as the rows of an image do.
	scalars, panel := m.operands(in)
	rows := scalars.Axes &^ panel.Axes &^ in.Over
	for a := range (rows &^ m.down.Set()).Backward() {
		even(a, max(1, downBlock/p.host.TileSize(rows)))
	}
	return in.Over | in.M.Set() | in.N.Set() | rows
}

// streams reports whether one micro-tile has all the rows, and the other operand is a wide load that is contiguous across.
func (p *plan) streams(in *isa.Instr, m microTile) bool {
	scalars, panel := m.operands(in)
	load := p.loadOf(panel)
	return load != nil && load.Strides[m.across] == 1 && p.kernel.Axes[m.across].Size > acrossBlock &&
		p.kernel.Size(scalars.Axes&^panel.Axes) <= m.rows
}

// loadOf returns where a tile is loaded from, or nil.
func (p *plan) loadOf(t *isa.Tile) *isa.Access {
	for in := range isa.Instrs(p.kernel.Body) {
		if in.Op == isa.Load && in.Dst[0] == t {
			return &in.Mem[0]
		}
	}
	return nil
}

// packOperands orders a matmul's operands as the one that is broadcast and the one that is read in vectors, and
// sends each through scratch unless the micro-kernel reads it as well in place.
func (p *plan) packOperands(here *nest, n *node) {
	if p.micro.across == n.instr.M {
		n.args[0], n.args[1] = n.args[1], n.args[0]
	}
	sum := n.instr.Dst[0].DType
	pack := func(operand *node) *node {
		return p.add(here, &node{kind: compute, alu: isa.Convert, dtype: sum, axes: operand.axes, args: []*node{operand}})
	}
	if len(n.args) > startingSums {
		n.args[startingSums] = pack(n.args[startingSums])
	}
	if p.micro.paired {
		for i, operand := range n.args[:startingSums] {
			n.args[i] = p.add(here, &node{kind: pairs, dtype: dtype.U32, axes: operand.axes, args: []*node{operand}})
		}
		return
	}
	if scalars := n.args[0]; scalars.kind != load || scalars.dtype != sum || p.crowdsCache(scalars.view) {
		n.args[0] = pack(scalars)
	}
	vectors, passes := n.args[1], ceilDiv(p.host.TileSize(n.args[0].axes&^n.args[1].axes&^n.instr.Over), p.micro.rows)
	if vectors.kind != load || vectors.view.stride(p.micro.across) != 1 || passes > maxPassesInPlace || passes > 1 && vectors.dtype != sum {
		n.args[1] = pack(vectors)
	}
}

// crowdsCache reports whether the elements that a micro-tile broadcasts from v would fall in too few sets of L1, or outgrow L2.
func (p *plan) crowdsCache(v *view) bool {
	m, size := p.micro, v.dtype.Size()
	rowsCollide := v.stride(m.down)*size%pageBytes == 0 && m.rows > 1 && p.block(m.across) > 2*m.width
	return rowsCollide || p.block(m.down) > 2*downBlock || abs(v.stride(m.depth))*size >= conflictingStride
}

// packs reports whether s only prepares an operand of a matmul.
func (s *stage) packs() bool { return s.root.instr == nil && len(s.members) == 1 }

func (p *plan) layOutSums(n *node) {
	n.stage.vector = p.micro.across
	n.results[0].view = p.newScratch(n.results[0], padding{p.micro.down, 1}, padding{p.micro.across, 1})
}
