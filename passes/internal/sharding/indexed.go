package sharding

import (
	"slices"

	"glia/passes/internal/access"
	"glia/passes/internal/expr"
	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding/factor"
	"glia/passes/internal/sharding/spmd"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// masked is an access to a table that is divided where windows move. Every device sees every lane and serves those
// that fall in its shard. A window may span shards, so each step of it along a split dimension is a lane of its own:
//
//	dynamic_slice(%table : 8, %i), size 3       =>      %at = clamp(%i, 0, 5) + [0, 1, 2] - offset
//	                                                    select(%at in [0, 4), gather(%shard : 4, %at), 0)
//
// The data is transposed to have the op's lanes first, so that stores keep their order, then the new lanes.
type masked struct {
	*task
	factor.Access
	whole hlo.Type // the table
	data  hlo.Type // this device's
	split []int64  // the dimensions of the table that are divided where windows move
	order []int64  // the dimensions of the data, as transposed
	lanes []int64  // the shape of the lanes, old and new
}

func (t *task) indexed() []*hlo.Value {
	m := masked{task: t, Access: factor.AccessOf(t.op), whole: t.op.Operands[0].Type}
	if terms := t.out[0].Partial; t.op.Code == hlo.Scatter && len(terms) > 0 {
		t.operands[0] = t.Once(t.operands[0], terms, t.out[0].Combiner)
	}
	m.data = append(hlo.Types(t.operands), t.types...)[m.Data]
	wholeData := slices.Concat(t.op.Operands, t.op.Results)[m.Data].Type
	m.split = rewrite.Where(m.whole.Rank(), func(d int64) bool { return len(t.in[0].Dims[d]) > 0 && m.Moves(int(d), m.whole, wholeData) })
	if len(m.split) == 0 {
		if m.Tables == 0 {
			t.attrs = t.attrs.With("slice_sizes", m.sliceSizes())
		}
		return t.emit()
	}
	m.order = slices.Clone(m.Lanes)
	for _, d := range m.split {
		if window := m.Axes[d].Window; window != factor.None {
			m.order = append(m.order, window)
		}
	}
	m.lanes = rewrite.Pick(m.data.Shape, m.order)
	m.order = append(m.order, rewrite.Except(m.data.Rank(), m.order)...)
	if m.Tables == 0 {
		return []*hlo.Value{m.load()}
	}
	return m.store()
}

func (m masked) shard() hlo.Type { return m.operands[0].Type }

func (m masked) windowSize(d int64) int64 {
	if window := m.Axes[d].Window; window != factor.None {
		return m.data.Shape[window]
	}
	return 1
}

// sliceSizes returns the shape of a window in this device's shard.
func (m masked) sliceSizes() hlo.IntsAttr {
	sizes := slices.Clone(m.attrs.Ints("slice_sizes"))
	for d, size := range m.shard().Shape {
		if slices.Contains(m.split, int64(d)) {
			size = 1
		}
		sizes[d] = min(sizes[d], size)
	}
	return sizes
}

// start returns where the program has each lane's window begin in dimension d, as an integer of at least 32 bits.
func (m masked) start(d int64) expr.Expr {
	c, first := m.Axes[d].Component, max(m.Tables, 1)
	var index expr.Expr
	switch {
	case c == factor.None:
		return m.Expr(m.Zeros(hlo.Tensor(dtype.I32, m.lanes...)))
	case m.op.Code == hlo.DynamicSlice, m.op.Code == hlo.DynamicUpdateSlice:
		index = m.Expr(m.operands[1+m.Tables+int(c)])
	case int(m.VectorDim) == m.operands[first].Type.Rank():
		index = m.Expr(m.operands[first])
	default:
		index = m.Expr(m.operands[first]).Cut(int(m.VectorDim), c, c+1)
	}
	if index.Type.DType.Bits() < 32 {
		index = index.To(dtype.I32)
	}
	return index.Reshape(m.lanes[:len(m.Lanes)]...).Spread(m.lanes, rewrite.Span(0, len(m.Lanes))...)
}

// address is where each lane goes in this device's shard.
type address struct {
	dims    []int64     // of the table
	at      []expr.Expr // for each of dims; inside the shard wherever the lane is not foreign
	outside expr.Expr   // whether the program's window leaves the whole table
	foreign expr.Expr   // whether, moved back inside, the lane falls to another device
}

// address judges each start in its own type against the whole table, before anything is narrowed or subtracted.
func (m masked) address() address {
	never := m.Expr(m.Zeros(hlo.Tensor(dtype.Bool, m.lanes...)))
	a := address{outside: never, foreign: never}
	a.dims = rewrite.Where(len(m.Axes), func(d int64) bool { return m.Axes[d].Component != factor.None || slices.Contains(m.split, d) })
	position := spmd.IndexType(slices.Max(m.whole.Shape))
	for _, d := range a.dims {
		isSplit, size := slices.Contains(m.split, d), m.shard().Shape[d]
		limit := size - m.windowSize(d)
		if isSplit {
			limit = m.whole.Shape[d] - m.windowSize(d)
		}
		start := m.start(d)
		fitted := start.Apply(hlo.Maximum, 0).Min(min(uint64(limit), start.Type.DType.Max()))
		a.outside = a.outside.Or(fitted.Is("NE", start))
		at := fitted.To(position)
		if isSplit {
			if window := m.Axes[d].Window; window != factor.None {
				at = at.Add(expr.Iota(&m.Builder, at.Type, slices.Index(m.order, window)))
			}
			at = at.Sub(m.Offset(m.in[0].Dims[d], size).To(position).Spread(m.lanes))
			inside := at.Apply(hlo.Maximum, 0).Min(size - 1)
			a.foreign, at = a.foreign.Or(inside.Is("NE", at)), inside
		}
		a.at = append(a.at, at)
	}
	return a
}

// divert sends some lanes to a position in dimension d.
func (a address) divert(lanes expr.Expr, d, position int64) {
	i := slices.Index(a.dims, d)
	a.at[i] = a.at[i].Unless(lanes, position)
}

// divertOutside sends the lanes that leave the whole table far out of the shard, where they are dropped or fault.
func (a address) divertOutside(d int64) {
	a.divert(a.outside, d, int64(a.at[0].Type.DType.Max()))
}

func (m masked) indices(a address) *hlo.Value {
	vectors := rewrite.Map(a.at, func(at expr.Expr) expr.Expr { return at.Reshape(append(slices.Clone(m.lanes), 1)...) })
	return expr.Concat(len(m.lanes), vectors...).Value
}

// numbers returns the dimension numbers for the shard, the transposed data and the indices of a.
func (m masked) numbers(names access.Names, a address) hlo.Attrs {
	var collapsed, tableBatching, indexBatching hlo.IntsAttr
	for d, axis := range m.Axes {
		if axis.Lane != factor.None {
			tableBatching, indexBatching = append(tableBatching, int64(d)), append(indexBatching, axis.Lane)
		} else if axis.Window == factor.None || slices.Contains(m.split, int64(d)) {
			collapsed = append(collapsed, int64(d))
		}
	}
	return hlo.Attrs{
		{Name: names.Window, Value: hlo.IntsAttr(rewrite.Span(len(m.lanes), len(m.order)))},
		{Name: names.Collapsed, Value: collapsed},
		{Name: names.TableBatching, Value: tableBatching},
		{Name: names.IndexBatching, Value: indexBatching},
		{Name: names.IndexedAxes, Value: hlo.IntsAttr(a.dims)},
		{Name: "index_vector_dim", Value: hlo.I64(int64(len(m.lanes)))},
	}
}

// load clears every bit of a foreign lane, so that the terms of all devices can be joined with an Or.
func (m masked) load() *hlo.Value {
	a := m.address()
	if m.unguarded {
		a.divertOutside(m.split[0])
	}
	shape := rewrite.Pick(m.data.Shape, m.order)
	attrs := m.numbers(access.GatherNames, a).With("slice_sizes", m.sliceSizes())
	loaded := m.Value(hlo.Gather, m.data.WithShape(shape...), attrs, m.operands[0], m.indices(a))
	own := m.Clear(loaded, a.foreign.Spread(shape, rewrite.Span(0, len(m.lanes))...))
	back := rewrite.Map(rewrite.Span(0, len(shape)), func(d int64) int64 { return int64(slices.Index(m.order, d)) })
	return m.Expr(own).Transpose(back...).Value
}

// store sends foreign lanes just past the shard, where a scatter drops them. Without guards it would fault instead,
// so then the shard has a spare row there.
func (m masked) store() []*hlo.Value {
	a, d := m.address(), m.split[0]
	size, extended := m.shard().Shape[d], m.shard().Shape[d]
	if m.unguarded {
		extended++
	}
	a.divert(a.foreign, d, size)
	if m.unguarded || m.op.Code == hlo.Scatter {
		a.divertOutside(d)
	}
	tables := rewrite.Map(m.operands[:m.Tables], func(v *hlo.Value) *hlo.Value { return m.Expr(v).Extend(int(d), extended).Value })
	updates := rewrite.Map(m.operands[m.Data:][:m.Tables], func(v *hlo.Value) *hlo.Value { return m.Expr(v).Transpose(m.order...).Value })
	types := rewrite.Map(m.types, func(t hlo.Type) hlo.Type { return t.WithShape(tables[0].Type.Shape...) })
	operands := slices.Concat(tables, []*hlo.Value{m.indices(a)}, updates)
	stored := m.Op(hlo.Scatter, operands, m.numbers(access.ScatterNames, a), []*hlo.Region{m.combiner()}, types...)
	return rewrite.Map(stored, func(v *hlo.Value) *hlo.Value { return m.Expr(v).Cut(int(d), 0, size).Value })
}

func (m masked) combiner() *hlo.Region {
	if m.op.Code == hlo.Scatter {
		return m.wholeRegion(m.op.Regions[0])
	}
	overwrite := &hlo.Region{ReturnLoc: m.Loc}
	overwrite.AddArg(m.data.WithShape())
	overwrite.Results = []*hlo.Value{overwrite.AddArg(m.data.WithShape())}
	return overwrite
}
