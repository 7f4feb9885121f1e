package collective

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

func (s site) allReduce(x, _ *hlo.Value) *hlo.Value {
	if !s.canCombine() {
		return s.foldLocally(x)
	}
	return s.combine(hlo.KindAllReduce, x, x.Type)
}

func (s site) reduceScatter(x, result *hlo.Value) *hlo.Value {
	dim := s.op.Attrs.Int("scatter_dimension")
	parts := s.split(x, dim, s.groupSize(x.Type, result.Type, dim))
	if !s.canCombine() {
		return s.fold(s.exchange(hlo.KindAllToAll, parts, parts.Type))
	}
	return s.combine(hlo.KindReduceScatter, parts, result.Type)
}

func (s site) reduce(x, result *hlo.Value) *hlo.Value {
	root := s.dynamicRoot(result)
	if root == nil && s.canCombine() {
		return s.combine(hlo.KindReduce, x, x.Type)
	}
	if root == nil {
		root = s.Zeros(hlo.Tensor(dtype.I32))
	}
	return s.Select(s.Compare("EQ", s.position(), root), s.allReduce(x, result), s.Zeros(x.Type))
}

func (s site) canCombine() bool { return rewrite.IsPlain(s.op.Regions[0]) }

func (s site) combine(kind string, x *hlo.Value, t hlo.Type) *hlo.Value {
	if s.isLocal() {
		return s.Reshape(x, t.Shape)
	}
	return s.Op(hlo.Combine, []*hlo.Value{x}, s.groups.attrs(kind), []*hlo.Region{s.combiner()}, t)[0]
}

// combiner returns a copy that has its own constants. A sum or product of narrow floats accumulates in f32.
func (s site) combiner() *hlo.Region {
	old := s.op.Regions[0]
	t, code := old.Results[0].Type, rewrite.SoleOp(old)
	if t.DType.IsFloat() && t.DType.Bits() < 32 && (code == hlo.Add || code == hlo.Multiply) {
		return s.Combiner(code, hlo.Tensor(dtype.F32))
	}
	return s.Region([]hlo.Type{t, t}, func(args []*hlo.Value) []*hlo.Value { return s.Lift(old, args...) })
}

// foldLocally serves a combiner that loops or captures: each rank gathers its group's inputs, and folds them itself.
// Groups of each size gather apart.
func (s site) foldLocally(x *hlo.Value) *hlo.Value {
	total := x
	sizes := slices.Sorted(slices.Values(rewrite.Map(s.groups, func(group []int64) int { return len(group) })))
	for _, size := range slices.Compact(sizes) {
		alike := s
		alike.groups = slices.DeleteFunc(slices.Clone(s.groups), func(group []int64) bool { return len(group) != size })
		isMember := s.Compare("GE", alike.position(), s.Zeros(hlo.Tensor(dtype.I32)))
		// The others must not run the combiner on the zeros that they gather: it might never end.
		stack, before := alike.gather(x), total
		total = s.Op(hlo.If, []*hlo.Value{isMember}, nil, []*hlo.Region{
			s.Region(nil, func([]*hlo.Value) []*hlo.Value { return []*hlo.Value{s.fold(stack)} }),
			s.Region(nil, func([]*hlo.Value) []*hlo.Value { return []*hlo.Value{before} }),
		}, x.Type)[0]
	}
	return total
}

// fold combines the rows of a stack, in order.
func (s site) fold(stack *hlo.Value) *hlo.Value {
	row := func(i *hlo.Value) []*hlo.Value { return s.Rows([]*hlo.Value{stack}, i) }
	return s.For(stack.Type.Shape[0]-1, row(s.Zeros(hlo.Tensor(dtype.I32))), func(i *hlo.Value, total []*hlo.Value) []*hlo.Value {
		return s.Lift(s.op.Regions[0], total[0], row(s.ApplyInt(hlo.Add, i, 1))[0])
	})[0]
}
