package passes

import (
	"glia/passes/internal/sharding"
	"glia/stablehlo"
)

// Inspection is the sharding of a value that the program asks about.
type Inspection = sharding.Inspection

// Inspect answers the calls of jax.debug.inspect_array_sharding in a verified module, which is then of no further use.
func Inspect(m *stablehlo.Module) (answers []Inspection, err error) {
	if err = Normalize(m); err == nil {
		err = pass{"inspect", func(m *stablehlo.Module, _ Options) { answers = sharding.Inspect(m) }}.runOn(m, Options{})
	}
	return answers, err
}
