package sharding

import (
	"slices"

	"glia/passes/internal/sharding/propagate"
	"glia/passes/internal/sharding/sdy"
	hlo "glia/stablehlo"
)

// Inspection answers one call of jax.debug.inspect_array_sharding.
type Inspection struct {
	Key      string // the custom call's configuration
	Sharding string // in HLO's notation
}

// Inspect returns the layout that Run gives to each inspected value of a normalized module, in program order.
func Inspect(m *hlo.Module) []Inspection {
	answers := []Inspection{}
	if !isPartitioned(m) {
		return answers
	}
	layouts := propagate.Run(m.Main(), sdy.NewReader(m))
	m.Main().Body.Walk(func(op *hlo.Op) {
		if isInspection(op) {
			answers = append(answers, Inspection{op.Attrs.Text("backend_config"), layouts.Of(op.Operands[0]).HLO(m.Partitions())})
		}
	})
	return answers
}

func isInspection(op *hlo.Op) bool {
	return op.Code == hlo.CustomCall && op.Attrs.Text("call_target_name") == "InspectSharding" &&
		len(op.Operands) == 1 && slices.EqualFunc(hlo.Types(op.Operands), hlo.Types(op.Results), hlo.Type.Equal)
}
