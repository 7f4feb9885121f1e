package collective

import (
	"slices"

	"glia/passes/internal/expr"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// raggedTarget is XLA's custom call by which each rank sends runs of rows, of sizes that it computes, to the others. Its
// operands are the rows, the result's initial rows, and for each run: its first row, its size, its first row in the
// receiver's result, and the size of the run that comes back. Each member of a group gets equally many runs, in order.
const raggedTarget = "ragged_all_to_all"

// raggedAllToAll gathers the whole group's rows, since a message has a fixed size, and then picks those that were sent
// to this rank. A row that is outside the sender's operand or the receiver's result is dropped.
func (g grid) raggedAllToAll(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	if op.Attrs.Text("call_target_name") != raggedTarget {
		return nil
	}
	s := site{r, g, op, g.raggedGroups(op)}
	x, initial := op.Operands[0], op.Operands[1]
	if slices.ContainsFunc(op.Operands, rewrite.IsEmpty) {
		return initial
	}
	shape, source := initial.Type.Shape, s.raggedSources()
	all := s.Reshape(s.gather(x), slices.Concat([]int64{int64(len(s.groups[0])) * x.Type.Shape[0]}, shape[1:]))
	rows := s.Value(hlo.Gather, initial.Type, hlo.Attrs{
		{Name: "offset_dims", Value: hlo.IntsAttr(upTo(int64(len(shape)))[1:])},
		{Name: "collapsed_slice_dims", Value: hlo.IntsAttr{0}},
		{Name: "start_index_map", Value: hlo.IntsAttr{0}},
		{Name: "index_vector_dim", Value: hlo.I64(1)},
		{Name: "slice_sizes", Value: slices.Concat(hlo.IntsAttr{1}, shape[1:])},
	}, all, source.Apply(hlo.Maximum, 0).Value)
	return s.Select(source.Is("GE", 0).Spread(shape, 0).Value, rows, initial)
}

// raggedSources emits, for each row of the result, its place among the whole group's rows, or -1 if none is sent to it.
func (s site) raggedSources() expr.Expr {
	operands := s.op.Operands
	members, sent, runs := int64(len(s.groups[0])), operands[0].Type.Shape[0], operands[2].Type.Shape[0]
	t := hlo.Tensor(dtype.I64, operands[1].Type.Shape[0], runs)
	incoming := func(list *hlo.Value) expr.Expr {
		return expr.Of(&s.Builder, s.exchange(hlo.KindAllToAll, list, list.Type)).To(t.DType).Spread(t.Shape, 1)
	}
	from, size, to := incoming(operands[2]), incoming(operands[3]), incoming(operands[4])
	step := expr.Iota(&s.Builder, t, 0).Sub(to)
	row, sender := from.Add(step), expr.Iota(&s.Builder, t, 1).Div(runs/members)
	live := step.Is("GE", 0).And(step.Is("LT", size)).And(row.Is("GE", 0)).And(row.Is("LT", sent))
	places := row.Like(-1).Unless(live, sender.Mul(sent).Add(row))
	return expr.Of(&s.Builder, s.Reduce(hlo.Maximum, places.Value, s.Int(t.Scalar(), -1), 1))
}

// raggedGroups checks the call, of which the verifier knows nothing.
func (g grid) raggedGroups(op *hlo.Op) groups {
	require := func(ok bool, want string) {
		if !ok {
			diag.Failf(diag.Invalid, op.Loc, "%s: it takes %v to %v, want %s", raggedTarget, hlo.Types(op.Operands), hlo.Types(op.Results), want)
		}
	}
	require(len(op.Operands) == 6 && len(op.Results) == 1 && op.Results[0].Type.Equal(op.Operands[1].Type), "6 operands, the second like the result")
	x, y := op.Operands[0].Type, op.Operands[1].Type
	require(x.Rank() > 0 && y.Rank() > 0 && x.DType == y.DType && slices.Equal(x.Shape[1:], y.Shape[1:]), "rows of one type")
	config := op.Attrs.Dict("backend_config")
	table := config.Literal("replica_groups")
	require(table != nil && table.Type.Rank() == 2 && table.Type.DType == dtype.I64, "a table of replica_groups in backend_config")
	gs := g.groupsOf(hlo.NewOp(hlo.AllToAll, op.Loc, nil, config))
	members := len(gs[0])
	require(int64(len(gs)*members) == g.ranks() && !slices.ContainsFunc(gs, func(group []int64) bool { return len(group) != members }),
		"groups of one size that name each rank once")
	for _, list := range hlo.Types(op.Operands[2:]) {
		require(list.Rank() == 1 && list.DType.IsInteger() && list.Shape[0] == op.Operands[2].Type.Shape[0] && list.Shape[0]%int64(members) == 0,
			"lists of integers of one length, which the size of a group divides")
	}
	return gs
}
