package ranges

import hlo "glia/stablehlo"

// Unconstrained returns the value that v only gives a sharding to, in Shardy's notation or in GSPMD's, or else v.
func Unconstrained(v *hlo.Value) *hlo.Value {
	for v.Def != nil && isConstraint(v.Def) {
		v = v.Def.Operands[0]
	}
	return v
}

func isConstraint(op *hlo.Op) bool {
	if op.Code != hlo.CustomCall {
		return op.Code == hlo.ShardingConstraint || op.Code == hlo.Reshard
	}
	return op.Attrs.Text("call_target_name") == "Sharding" &&
		len(op.Operands) == 1 && len(op.Results) == 1 && op.Operands[0].Type.Equal(op.Results[0].Type)
}
