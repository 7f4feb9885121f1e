package collective

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// grid is the specification's process grid.
type grid struct {
	replicas, partitions int64
	meshes               []*hlo.Op
}

func (g grid) ranks() int64 { return g.replicas * g.partitions }

// rank emits this rank's number. The minimum changes nothing, but tells the analysis of ranges what it can be.
func (g grid) rank(r *rewrite.Rewriter) *hlo.Value {
	return r.ApplyInt(hlo.Minimum, r.Value(hlo.RankID, hlo.Tensor(dtype.U32), nil), g.ranks()-1)
}

func (g grid) replicaID(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	if g.replicas == 1 {
		return r.Zeros(op.Results[0].Type)
	}
	return r.ApplyInt(hlo.Divide, g.rank(r), g.partitions)
}

func (g grid) partitionID(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	switch {
	case g.partitions == 1:
		return r.Zeros(op.Results[0].Type)
	case g.replicas == 1:
		return g.rank(r)
	default:
		return r.ApplyInt(hlo.Remainder, g.rank(r), g.partitions)
	}
}

// position emits, as an i32, this rank's place in its group, or -1 if it is in none.
func (s site) position() *hlo.Value {
	places := slices.Repeat([]int64{-1}, int(s.ranks()))
	for _, group := range s.groups {
		for i, rank := range group {
			places[rank] = int64(i)
		}
	}
	table := hlo.Integers(hlo.Tensor(dtype.I32, s.ranks()), places)
	return s.Rows([]*hlo.Value{s.Constant(table)}, s.rank(s.Rewriter))[0]
}
