// Package collective lowers StableHLO's collectives and transfers to the three ops of stablehlo/collective.go.
//
// Those know only ranks and flat tensors, so a rule resolves the op's groups and moves the dimension that it splits or
// joins to the front. On 2 replicas of 2 partitions:
//
//	%y = all_gather %x, dim = 1, [[1, 0]]         %s = glia.exchange %x {all_gather, [[2, 0], [3, 1]]} : 2x4x3
//	       : 4x3 -> 4x6                     =>    %t = transpose %s : 4x2x3
//	                                              %y = reshape %t : 4x6
//
// Each op is emitted where the original stood, and no sweep moves, merges or drops an effectful op.
package collective

import (
	"glia/passes/internal/rewrite"
	"glia/passes/internal/simplify"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// maxRanks bounds the size of the groups that each op spells out.
const maxRanks = 1 << 12

// Run rewrites m, whose values are tensors of static shape and no quantized type, in place.
func Run(m *hlo.Module) {
	main, g := m.MustMain(), grid{m.Replicas(), m.Partitions(), m.Globals}
	if g.replicas > maxRanks/g.partitions {
		diag.Failf(diag.Exhausted, main.Loc, "the program has %d replicas of %d partitions, want at most %d ranks in all",
			g.replicas, g.partitions, maxRanks)
	}
	rules := &rewrite.Rules{
		hlo.ReplicaID:           {rewrite.One(g.replicaID)},
		hlo.PartitionID:         {rewrite.One(g.partitionID)},
		hlo.AllReduce:           g.perTensor(site.allReduce),
		hlo.ReduceScatter:       g.perTensor(site.reduceScatter),
		hlo.CollectiveReduce:    g.perTensor(site.reduce),
		hlo.AllGather:           g.perTensor(site.allGather),
		hlo.AllToAll:            g.perTensor(site.allToAll),
		hlo.CollectiveBroadcast: g.perTensor(site.broadcast),
		hlo.CollectivePermute:   g.perTensor(site.permute),
		hlo.CustomCall:          {rewrite.One(g.raggedAllToAll)},
		hlo.Send:                {g.send},
		hlo.Outfeed:             {g.send},
		hlo.Recv:                {g.recv},
		hlo.Infeed:              {g.recv},
	}
	if body := main.Body; rules.Cover(body) {
		g.bucket(body)
		rewrite.Sweep(body, simplify.Rules, rules)
	}
	m.Globals = nil
}

// site is a collective that is being lowered.
type site struct {
	*rewrite.Rewriter
	grid
	op     *hlo.Op
	groups groups
}

// perTensor makes the rule for a collective that treats each operand by itself. Lower is given an operand and the
// result that it is to replace.
func (g grid) perTensor(lower func(s site, x, result *hlo.Value) *hlo.Value) []rewrite.Rule {
	return []rewrite.Rule{func(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
		s := site{r, g, op, g.groupsOf(op)}
		return rewrite.Map(op.Results, func(result *hlo.Value) *hlo.Value {
			x := op.Operands[result.Index]
			if rewrite.IsEmpty(x) || len(s.groups) == 0 {
				return r.Zeros(result.Type)
			}
			return lower(s, r.Convert(x, result.Type.DType), result)
		})
	}}
}

func invalidf(op *hlo.Op, format string, args ...any) {
	diag.Failf(diag.Invalid, op.Loc, "%s: "+format, append([]any{op.Code}, args...)...)
}
