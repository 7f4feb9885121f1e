package fusion

import (
	"slices"

	"glia/codegen/isa"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// materialize adds the steps that leave op's results in their buffers.
func (f *fuser) materialize(op *stablehlo.Op) {
	if stablehlo.KeepsBytes(op) || op.Code == stablehlo.RankID {
		return
	}
	if op.Code.Is(stablehlo.Effectful) && !f.staysOnChip(op) {
		f.exchange(op)
		return
	}
	switch op.Code {
	case stablehlo.While:
		f.while(op)
	case stablehlo.Case:
		f.branch(op)
	case stablehlo.Constant:
		if v := op.Results[0]; isSplat(v) {
			f.assign(f.buffer(v), v, op.Loc)
		}
	case stablehlo.Concatenate:
		f.concatenate(op)
	case stablehlo.Pad:
		f.pad(op)
	case stablehlo.StoreRows:
		f.storeRows(op)
	case stablehlo.Scan:
		f.scan(op)
	case stablehlo.ArgSort:
		f.argSort(op)
	default:
		d := f.newKernel(op.Results[0].Type.Shape)
		d.kernel.open = true
		f.storeResults(op, d)
		f.expand(op, d)
	}
}

// newKernel starts a kernel, which runs before all that exist, and returns a demand for each element of shape.
func (f *fuser) newKernel(shape []int64) demand {
	k := &kernel{out: &isa.Kernel{}, shape: shape, born: f.clock, depth: f.depth}
	f.kernels, f.steps = append(f.kernels, k), append(f.steps, k.out)
	axes, at := k.addAxes(shape)
	return demand{&scope{kernel: k, axes: axes}, index{shape, at}, &node{}}
}

func (k *kernel) store(to access, n *node, loc diag.Loc) {
	k.sinks = append(k.sinks, k.add(node{instr: &isa.Instr{Op: isa.Store, Loc: loc}, args: []*node{n}, mem: []access{to}}))
}

func (f *fuser) storeResults(op *stablehlo.Op, d demand) {
	for i, v := range op.Results {
		if b := f.value(v).buffer; b != nil {
			d.kernel.store(access{b, v.Type.DType, d.at.flat()}, &node{source: d.node, result: i}, op.Loc)
		}
	}
}

// assign adds a kernel that writes v to a buffer of its size.
func (f *fuser) assign(to *isa.Buffer, v *stablehlo.Value, loc diag.Loc) {
	if v.Type.Elements() > 0 {
		f.insert(f.newKernel(v.Type.Shape), to, v, 0, stablehlo.Strides(v.Type.Shape), loc)
	}
}

// insert makes the root of a kernel write v into a buffer with the given offset and strides.
func (f *fuser) insert(root demand, to *isa.Buffer, v *stablehlo.Value, offset int64, strides []int64, loc diag.Loc) {
	root.kernel.store(access{to, v.Type.DType, combine(offset, root.at.at, strides)}, f.demand(root.scope, v, root.at), loc)
}

// concatenate writes each run of pieces of one shape in one kernel.
func (f *fuser) concatenate(op *stablehlo.Op) {
	shape, dim := op.Results[0].Type.Shape, op.Attrs.Int("dimension")
	strides, start := stablehlo.Strides(shape), shape[dim]
	var root demand
	for _, piece := range slices.Backward(op.Operands) {
		if root.scope == nil || !slices.Equal(root.at.shape, piece.Type.Shape) || len(root.kernel.sinks) == maxPieces {
			root = f.newKernel(piece.Type.Shape)
			root.kernel.open = true
		}
		start -= piece.Type.Shape[dim]
		f.insert(root, f.buffer(op.Results[0]), piece, start*strides[dim], strides, op.Loc)
	}
}

// minBorderedPad is the fewest elements for which a kernel for each border beats one that fills everything first.
const minBorderedPad = 1 << 15

func (f *fuser) pad(op *stablehlo.Op) {
	t, inside, to := op.Results[0].Type, op.Operands[0].Type, f.buffer(op.Results[0])
	lows, gaps, strides := op.Attrs.Ints("edge_padding_low"), op.Attrs.Ints("interior_padding"), stablehlo.Strides(t.Shape)
	fill := func(shape []int64, offset int64) {
		if stablehlo.Product(shape) > 0 {
			d := f.newKernel(slices.Clone(shape))
			d.kernel.store(access{to, t.DType, combine(offset, d.at.at, strides)}, f.demand(d.scope, op.Operands[1], index{}), op.Loc)
		}
	}
	spread, first := slices.Clone(strides), int64(0)
	for d, low := range lows {
		first += low * strides[d]
	}
	for d, gap := range gaps {
		spread[d] *= gap + 1
	}
	f.insert(f.newKernel(inside.Shape), to, op.Operands[0], first, spread, op.Loc)
	if inside.Elements() < minBorderedPad || !slices.Equal(spread, strides) {
		fill(t.Shape, 0)
		return
	}
	slab, offset := slices.Clone(t.Shape), int64(0)
	for d, low := range lows {
		slab[d] = low
		fill(slab, offset)
		offset += low * strides[d]
		slab[d] = t.Shape[d] - low - inside.Shape[d]
		fill(slab, offset+inside.Shape[d]*strides[d])
		slab[d] = inside.Shape[d]
	}
}

func (f *fuser) storeRows(op *stablehlo.Op) {
	count, rows := len(op.Results), stablehlo.RowAccessOf(op)
	updates := op.Operands[count+2:]
	at := newIndex(updates[0].Type.Shape)
	// Lanes come before windows, so that row-major order applies one lane after another.
	order := slices.Concat(rows.RowDims, otherDims(len(at.shape), rows.RowDims))
	for _, update := range updates {
		// Its parts would each have to be read before the table changes, and so be copied one by one.
		if budget := maxSearch; readsPart(update, op.Operands[:count], &budget) {
			f.buffer(update)
		}
	}
	d := f.newKernel(at.pick(order).shape)
	at.place(order, d.at.at)
	d.at, d.kernel.hasScatter = at, true
	if op.Operands[count].Type.Elements() > 1 {
		ordered := markOrdered(at.pick(otherDims(len(at.shape), rows.DisjointDims)))
		d.kernel.serial = volume(d.axes)/volume(ordered)*op.Results[0].Type.DType.Size() < isa.MinSharedRowBytes
	}

	tables := make([]*isa.Buffer, count)
	for i, v := range op.Results {
		tables[i] = f.buffer(v)
	}
	n := f.indirectNode(isa.Scatter, op, d, tables...)
	n.args, n.results = append(n.args, f.demandAll(d.scope, updates, at)...), nil
	d.kernel.sinks = append(d.kernel.sinks, d.kernel.add(n))
	for i, table := range op.Operands[:count] {
		f.assign(tables[i], table, op.Loc)
		f.value(storage(table)).overwritten = f.clock
	}
}

// readsPart reports whether v is computed elementwise from a slice of one of the tables, looking at so many ops at most.
func readsPart(v *stablehlo.Value, tables []*stablehlo.Value, budget *int) bool {
	op := v.Def
	if *budget--; op == nil || *budget < 0 || !isElementwise(op) && !isView(op) && op.Code != stablehlo.Reshape {
		return false
	}
	return slices.ContainsFunc(op.Operands, func(operand *stablehlo.Value) bool {
		isTable := slices.ContainsFunc(tables, func(table *stablehlo.Value) bool { return storage(table) == storage(operand) })
		return isTable && op.Code == stablehlo.Slice || readsPart(operand, tables, budget)
	})
}

// markOrdered makes the axes of a root's dimensions run in order, and returns them.
func markOrdered(at index) []*axis {
	var axes []*axis
	for _, t := range at.flat().terms {
		t.axis.ordered, axes = true, append(axes, t.axis)
	}
	return axes
}

func (f *fuser) scan(op *stablehlo.Op) {
	d := f.newKernel(op.Results[0].Type.Shape)
	n := opNode(isa.Scan, op)
	n.over = markOrdered(d.at.pick([]int64{op.Attrs.Int("dimension")}))
	n.args = []*node{f.demand(d.scope, op.Operands[0], d.at), f.demand(d.scope, op.Operands[1], index{})}
	d.kernel.hasReduce = true
	d.answer(n)
	f.storeResults(op, d)
}

func (f *fuser) argSort(op *stablehlo.Op) {
	keys, order, dim := op.Operands[0], op.Results[0], op.Attrs.Int("dimension")
	d := f.newKernel(keys.Type.Shape)
	n := opNode(isa.Sort, op)
	n.over, n.results = markOrdered(d.at.pick([]int64{dim})), nil
	for _, a := range n.over {
		a.whole = true
	}
	n.instr.Keep = order.Type.Shape[dim]
	for _, v := range []*stablehlo.Value{keys, order} {
		n.mem = append(n.mem, access{f.buffer(v), v.Type.DType, index{v.Type.Shape, d.at.at}.flat()})
	}
	d.kernel.sinks = append(d.kernel.sinks, d.kernel.add(n))
}
