// Package guard keeps every index of a gather, scatter, dynamic slice or dynamic update in range, in plain StableHLO.
//
//	%new = scatter(%table : 8x4, %i, %updates) add     =>    %j = minimum(maximum(%i, 0), 7)
//	                                                         %u = select(broadcast(%j == %i), %updates, -0.0)
//	                                                         %new = scatter(%table, %j, %u) add
//
// Three of the ops clamp their starts by definition, so for them the clamp is only made explicit. A scatter drops a
// lane whose window does not fit. Such a dead lane must now land somewhere and change nothing there; the combiner
// and the sizes decide how (spare.go, replay.go, neutral.go, serial.go). A module for several devices needs more
// (sharded.go, blocks.go, batchwise.go).
//
// Every rule declines an access that ranges prove legal, and emits only such accesses. So the pass is idempotent.
package guard

import (
	"slices"

	"glia/passes/internal/access"
	"glia/passes/internal/ranges"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// rulesFor returns rules that take ops of any type, and fail on an access that they can neither prove legal nor guard.
// Dead lanes go where place sends them.
func rulesFor(place func(store) []*hlo.Value) *rewrite.Rules {
	return &rewrite.Rules{
		hlo.Gather:             {rewrite.One(gather)},
		hlo.Scatter:            {func(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value { return scatter(r, op, place) }},
		hlo.DynamicSlice:       {box},
		hlo.DynamicUpdateSlice: {box},
		hlo.DynamicGather:      {refuse},
		hlo.RealDynamicSlice:   {refuse},
		hlo.TorchIndexSelect:   {refuse},
	}
}

// Run guards every function of a module that will not be partitioned afterwards.
func Run(m *hlo.Module) { sweep(m.Funcs, rulesFor(store.onOneDevice)) }

func sweep(funcs []*hlo.Func, sets ...*rewrite.Rules) {
	for _, f := range funcs {
		if f.Body != nil && slices.ContainsFunc(sets, func(rules *rewrite.Rules) bool { return rules.Cover(f.Body) }) {
			rewrite.SweepAnyTypes(f.Body, sets...)
		}
	}
}

const lowerFirst = `run "glia opt --passes inline,flatten,refine,legacy,dequantize" first`

func refuse(_ *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	diag.Failf(diag.Unsupported, op.Loc, "%s cannot be guarded, want a gather or a dynamic slice: %s", op.Code, lowerFirst)
	return nil
}

func requireTypes(op *hlo.Op, want string, accept func(hlo.Type) bool) {
	for _, v := range slices.Concat(op.Operands, op.Results) {
		if !accept(v.Type) {
			diag.Failf(diag.Unsupported, op.Loc, "%s on %s cannot be guarded, want %s: %s", op.Code, v.Type, want, lowerFirst)
		}
	}
}

func geometryOf(op *hlo.Op) access.Geometry {
	requireTypes(op, "a static shape with no encoding", func(t hlo.Type) bool { return t.IsStatic() && t.Equal(t.Resized(t.Shape)) })
	return access.Of(op)
}

// box guards a dynamic slice or update, whose last operands are its starts.
func box(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	g, operands := geometryOf(op), slices.Clone(op.Operands)
	indices := operands[len(operands)-len(g.Starts):]
	for c, s := range g.Starts {
		indices[c] = clamp(r, indices[c], s)
	}
	if slices.Equal(operands, op.Operands) {
		return nil
	}
	return r.Op(op.Code, operands, op.Attrs, nil, op.Results[0].Type)
}

func gather(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	l, table, t := lanesOf(r, op), op.Operands[0], op.Results[0].Type
	switch {
	case l.areLegal():
		return nil
	case rewrite.IsEmpty(table): // there is nothing to clamp to, and XLA answers with zeros
		return r.Zeros(t)
	}
	starts, _ := l.clamped()
	return r.Value(hlo.Gather, t, l.attrsOnceClamped(), table, l.join(starts))
}

func scatter(r *rewrite.Rewriter, op *hlo.Op, place func(store) []*hlo.Value) []*hlo.Value {
	l, n := lanesOf(r, op), len(op.Results)
	if l.areLegal() {
		return nil
	}
	requireTypes(op, "a type that is not quantized", func(t hlo.Type) bool { return t.Quant() == nil })
	// The combiner may have wider types than the operands, and then the results have those.
	s := store{lanes: l, tables: r.ConvertLike(op.Operands[:n], op.Results), updates: r.ConvertLike(op.Operands[n+1:], op.Results)}
	if rewrite.IsEmpty(s.tables[0]) || rewrite.IsEmpty(s.updates[0]) {
		return s.tables
	}
	s.starts, s.live = l.clamped()
	return place(s)
}

// store is a scatter that may have dead lanes.
type store struct {
	lanes
	tables, updates []*hlo.Value
	starts          []*hlo.Value // clamped
	live            *hlo.Value
}

func (s store) overwrites() bool {
	combiner := s.op.Regions[0]
	return slices.Equal(rewrite.Map(combiner.Results, ranges.Unconstrained), combiner.Args[len(s.tables):])
}

// onOneDevice chooses where dead lanes go. A spare window suits every combiner and saves a pass over the updates.
func (s store) onOneDevice() []*hlo.Value {
	overwrites, neutrals := s.overwrites(), neutralsOf(s.op.Regions[0])
	needsLoop, lender := !overwrites && neutrals == nil, s.lender()
	switch {
	case lender >= 0 && (needsLoop || s.hasWideWindows()):
		return s.borrowing(lender)
	case s.isCheapToPad():
		return s.padding()
	case needsLoop:
		return s.serially()
	case overwrites:
		return s.replaying()
	default:
		return s.withNeutrals(neutrals)
	}
}

// liveOr returns an update in the live lanes, and other, of the same shape, in the dead ones.
func (s store) liveOr(update, other *hlo.Value) *hlo.Value {
	return s.Select(s.Broadcast(s.live, s.Data, s.LaneDims...), update, other)
}

// emit returns the results of the scatter on other starts and updates, among which dead lanes are duplicates.
func (s store) emit(starts, updates []*hlo.Value, attrs hlo.Attrs) []*hlo.Value {
	operands := slices.Concat(s.tables, []*hlo.Value{s.join(starts)}, updates)
	return s.Op(hlo.Scatter, operands, attrs.Without("unique_indices"), s.op.Regions, hlo.Types(s.tables)...)
}

// emitInAnyOrder is emit for starts in which dead lanes have left their place in the order.
func (s store) emitInAnyOrder(starts, updates []*hlo.Value) []*hlo.Value {
	return s.emit(starts, updates, s.op.Attrs.Without("indices_are_sorted"))
}

// overwrite emits a scatter that replaces windows of table.
func (s store) overwrite(g access.Geometry, table, indices, updates *hlo.Value) *hlo.Value {
	element := table.Type.WithShape()
	second := s.Region([]hlo.Type{element, element}, func(args []*hlo.Value) []*hlo.Value { return args[1:] })
	return s.Op(hlo.Scatter, []*hlo.Value{table, indices, updates}, g.ScatterAttrs(), []*hlo.Region{second}, table.Type)[0]
}
