package passes

import (
	"glia/passes/internal/guard"
	"glia/stablehlo"
)

var guarding = pass{"guard", func(m *stablehlo.Module, _ Options) { guard.Run(m) }}

// Guard keeps every index in some functions of a verified module in range, in plain StableHLO, and still so once XLA has
// partitioned it. It is not among the passes of Lower. After an error, which is a *diag.Error, m is of no further use.
func Guard(m *stablehlo.Module, funcs []*stablehlo.Func) error {
	return pass{"guard", func(m *stablehlo.Module, _ Options) { guard.RunAheadOfXLA(m, funcs) }}.runOn(m, Options{})
}
