// Package regions leaves every combiner plain: scalar elementwise code that captures nothing but constants.
//
// A scalar from outside becomes one more input, whose every element is that scalar:
//
//	reduce(%x, 0) { (%a, %b): min(%a + %b, %cap) }
//
// becomes
//
//	reduce(%x, broadcast %cap, 0, %cap) { (%a, %c, %b, _): min(%a + %b, %c), %c }
//
// As a last resort, an op whose combiner loops or computes on tensors becomes a loop over its elements.
package regions

import (
	"slices"

	"glia/passes/internal/expr"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// Rules returns the rules for one sweep over body. They take row stores and emit dynamic slices, so they share that
// sweep with package indexed.
func Rules(body *hlo.Region) *rewrite.Rules {
	rules := &rewrite.Rules{hlo.Map: {lift}, hlo.StoreRows: {store}}
	body.Walk(func(op *hlo.Op) {
		if op.Code == hlo.Reduce && !rewrite.IsPlain(op.Regions[0]) { // most programs reduce, and need no sweep for it
			rules[hlo.Reduce] = []rewrite.Rule{reduce}
		}
	})
	return rules
}

func lift(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value { return r.Lift(op.Regions[0], op.Operands...) }

func reduce(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	combiner, n := op.Regions[0], len(op.Results)
	if rewrite.IsPlain(combiner) {
		return nil
	}
	operands := r.ConvertLike(op.Operands, op.Results)
	inputs, inits := operands[:n], operands[n:]
	if !rewrite.CanLift(combiner) {
		return reduceInLoop(r, op, inputs, inits)
	}
	captured := rewrite.ComputedCaptures(combiner)
	return carrying(r, op, captured, slices.Concat(inputs, spread(r, captured, inputs[0]), inits, captured))
}

func store(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	combiner, n := op.Regions[0], len(op.Results)
	if rewrite.IsPlain(combiner) {
		return nil
	}
	tables, rest, updates := op.Operands[:n], op.Operands[n:], op.Operands[n+2:]
	if !rewrite.CanLift(combiner) {
		return storeInLoop(r, op, tables, updates)
	}
	captured := rewrite.ComputedCaptures(combiner)
	return carrying(r, op, captured, slices.Concat(tables, spread(r, captured, tables[0]), rest, spread(r, captured, updates[0])))
}

func spread(r *rewrite.Rewriter, scalars []*hlo.Value, like *hlo.Value) []*hlo.Value {
	return rewrite.Map(scalars, func(v *hlo.Value) *hlo.Value { return r.Broadcast(v, like.Type.Shape) })
}

// carrying emits op on operands that include the captured values, with a combiner that takes those as arguments.
func carrying(r *rewrite.Rewriter, op *hlo.Op, captured, operands []*hlo.Value) []*hlo.Value {
	old, n := op.Regions[0], len(op.Results)
	closed := &hlo.Region{Args: slices.Concat(old.Args[:n], captured, old.Args[n:]), Ops: old.Ops, Results: slices.Concat(old.Results, captured)}
	side := hlo.Types(closed.Results)
	combiner := r.Region(slices.Concat(side, side), func(args []*hlo.Value) []*hlo.Value { return r.Inline(closed, args...) })
	types := rewrite.Map(side, func(t hlo.Type) hlo.Type { return t.WithShape(op.Results[0].Type.Shape...) })
	return r.Op(op.Code, operands, op.Attrs, []*hlo.Region{combiner}, types...)[:n]
}

func reduceInLoop(r *rewrite.Rewriter, op *hlo.Op, inputs, inits []*hlo.Value) []*hlo.Value {
	shape, dims := inputs[0].Type.Shape, slices.Sorted(slices.Values(op.Attrs.Ints("dimensions")))
	order := slices.Concat(dims, rewrite.Except(len(shape), dims))
	count, result := hlo.Product(rewrite.Pick(shape, dims)), op.Results[0]
	stacks := rewrite.Map(inputs, func(x *hlo.Value) *hlo.Value {
		return expr.Of(&r.Builder, x).Transpose(order...).Reshape(slices.Concat([]int64{count}, result.Type.Shape)...).Value
	})
	return r.For(count, spread(r, inits, result), func(i *hlo.Value, totals []*hlo.Value) []*hlo.Value {
		return r.Lift(op.Regions[0], slices.Concat(totals, r.Rows(stacks, i))...)
	})
}

func storeInLoop(r *rewrite.Rewriter, op *hlo.Op, tables, updates []*hlo.Value) []*hlo.Value {
	access, t := hlo.RowAccessOf(op), updates[0].Type.WithDType(dtype.I64)
	perLane := func(v *hlo.Value) *hlo.Value { return r.Broadcast(v, t.Shape, access.RowDims...) }
	rows, live := op.Operands[len(tables)], op.Operands[len(tables)+1]
	targets := r.ApplyInt(hlo.Multiply, perLane(r.Convert(rows, dtype.I64)), access.RowStride)
	for d, stride := range access.Strides {
		targets = expr.Iota(&r.Builder, t, d).Mul(stride).Add(expr.Of(&r.Builder, targets)).Value
	}
	plan := r.Flatten(append([]*hlo.Value{r.Convert(perLane(live), dtype.I32), targets}, updates...))
	stored := r.For(t.Elements(), r.Flatten(tables), func(i *hlo.Value, flat []*hlo.Value) []*hlo.Value {
		step := r.Rows(plan, i)
		isLive, target, news := step[:1], step[1], step[2:]
		skip := r.Region(nil, func([]*hlo.Value) []*hlo.Value { return flat })
		combine := r.Region(nil, func([]*hlo.Value) []*hlo.Value {
			return r.SetElements(flat, target, r.Inline(op.Regions[0], slices.Concat(r.Rows(flat, target), news)...))
		})
		return r.Op(hlo.Case, isLive, nil, []*hlo.Region{skip, combine}, hlo.Types(flat)...)
	})
	return rewrite.Map(stored, func(v *hlo.Value) *hlo.Value { return r.Reshape(v, tables[0].Type.Shape) })
}
