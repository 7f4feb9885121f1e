package passes

import (
	"iter"
	"slices"

	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding"
	"glia/passes/internal/sharding/layout"
	"glia/stablehlo"
)

// Port is a parameter or result of a lowered module, seen from outside: the whole tensor of which each rank has a shard.
// With several replicas, it has one more dimension in front, with a position for each.
type Port struct {
	Whole, Shard stablehlo.Type
	// Unreduced is set if ranks hold terms of a sum, so that no copying leads between the shards and the whole.
	Unreduced bool

	dims       []layout.Axes
	partitions int64
}

// Ports describes the parameters and results of a lowered module, given the types of one rank's. It reads only the
// module's attributes.
func Ports(m *stablehlo.Module, paramShards, resultShards []stablehlo.Type) (params, results []Port) {
	ports := func(shards []stablehlo.Type, layouts []layout.Layout) []Port {
		list := make([]Port, len(shards))
		for i, shard := range shards {
			p, shape := Port{Shard: shard, partitions: m.Partitions()}, slices.Clone(shard.Shape)
			if layouts != nil {
				p.dims, p.Unreduced = layouts[i].Dims, len(layouts[i].Partial) > 0
			}
			for d, axes := range p.dims {
				shape[d] *= axes.Size()
			}
			if m.Replicas() > 1 {
				shape = slices.Insert(shape, 0, m.Replicas())
			}
			p.Whole = shard.WithShape(shape...)
			list[i] = p
		}
		return list
	}
	paramLayouts, resultLayouts := sharding.Reported(m)
	return ports(paramShards, paramLayouts), ports(resultShards, resultLayouts)
}

// Runs yields the pieces of a rank's shard in order, each as the range of bytes that it has in the whole tensor.
func (p Port) Runs(rank int64) iter.Seq2[int64, int64] {
	shape, inner := p.Shard.Shape, p.Whole.Shape[p.Whole.Rank()-p.Shard.Rank():]
	strides := rewrite.Map(stablehlo.Strides(inner), func(stride int64) int64 { return stride * p.Shard.DType.Size() })
	origin, length, outer := rank/p.partitions*p.Shard.WithShape(inner...).Bytes(), p.Shard.Bytes(), 0
	for d, axes := range p.dims {
		if axes.Size() > 1 {
			origin += axes.Index(rank%p.partitions) * shape[d] * strides[d]
			length, outer = shape[d]*strides[d], d
		}
	}
	return func(yield func(start, end int64) bool) {
		for run := int64(0); run*length < p.Shard.Bytes(); run++ {
			start, rest := origin, run
			for d, size := range slices.Backward(shape[:outer]) {
				start, rest = start+rest%size*strides[d], rest/size
			}
			if !yield(start, start+length) {
				return
			}
		}
	}
}

// FirstRun returns the first of Runs, or an empty range.
func (p Port) FirstRun(rank int64) (start, end int64) {
	for start, end := range p.Runs(rank) {
		return start, end
	}
	return 0, 0
}
