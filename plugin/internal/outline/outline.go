// Package outline writes the HLO module from which JAX learns an executable's shardings and layouts, and which it shows as
// the executable's text. The module has the signature of one rank, and one custom call that lists its collectives.
//
// JAX reads it at every compile. It would take MLIR text too, but needs longer to convert that than glia does to compile.
package outline

import (
	"cmp"
	"fmt"
	"strings"

	"glia/codegen/hlo/wire"
	"glia/codegen/isa"
	"glia/runtime"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// Format is PJRT's name for what Of returns.
const Format = "hlo_with_config"

// Field numbers.
const (
	withConfigModule, withConfigConfig = 1, 2 // of HloModuleProtoWithConfig

	configLayout, configReplicas, configPartitions = 1, 4, 5 // of HloModuleConfigProto

	moduleResultSharding, moduleParamShardings = 12, 14 // of HloModuleProto
)

// Of returns the outline of an executable and the lowered module that it was generated from.
func Of(e *runtime.Executable, m *stablehlo.Module) (_ []byte, err error) {
	defer diag.Recover("the executable's outline", &err)
	var builder wire.Module
	for result, param := range e.Aliases {
		if param != isa.NoAlias {
			builder.Alias(result, len(e.Results), param, wire.MayAlias)
		}
	}
	main := entry(e, m)
	module := builder.Finish(e.Name, main)
	if params, isSharded := m.Attrs.Get("mhlo.spmd_parameters_shardings").(stablehlo.ArrayAttr); isSharded {
		for _, param := range params {
			module = module.Nest(moduleParamShardings, sharding(string(param.(stablehlo.StringAttr)), false))
		}
		module = module.Nest(moduleResultSharding, sharding(m.Attrs.Text("mhlo.spmd_output_sharding"), len(e.Results) != 1))
	}
	config := wire.Message{}.Nest(configLayout, main.Signature).Ints(configReplicas, m.Replicas()).Ints(configPartitions, m.Partitions())
	return wire.Message{}.Nest(withConfigModule, module).Nest(withConfigConfig, config), nil
}

func entry(e *runtime.Executable, m *stablehlo.Module) *wire.Computation {
	params := wire.Shapes(e.Params, stablehlo.DimOrders(m.Main().ArgAttrs, len(e.Params))...)
	result := wire.Results(e.Results, stablehlo.DimOrders(m.Main().ResultAttrs, len(e.Results))...)
	main := &wire.Computation{Name: "main", ID: 1, RootID: int64(len(params)), Signature: wire.Signature(params, result)}
	ids := make([]int64, len(params))
	for i, shape := range params {
		ids[i] = int64(i)
		main.Add(wire.Instruction(ids[i], fmt.Sprint("arg", i), "parameter", shape).Parameter(i))
	}
	main.Add(wire.Instruction(main.RootID, "program", "custom-call", result, ids...).CustomCall("glia", collectives(m), 1))
	return main
}

// hloNames holds the kinds of communication whose names in HLO differ by more than a hyphen.
var hloNames = map[string]string{stablehlo.KindPermute: "collective-permute", stablehlo.KindBroadcast: "collective-broadcast"}

// collectives lists a lowered module's communication under the names that users search an executable's text for.
func collectives(m *stablehlo.Module) string {
	var items []string
	m.Main().Body.Walk(func(op *stablehlo.Op) {
		if op.Code != stablehlo.Combine && op.Code != stablehlo.Exchange {
			return
		}
		kind := op.Attrs.Text("kind")
		types := make([]string, len(op.Operands))
		for i, operand := range op.Operands {
			types[i] = operand.Type.String()
		}
		items = append(items, fmt.Sprintf("%s(%s)", cmp.Or(hloNames[kind], strings.ReplaceAll(kind, "_", "-")), strings.Join(types, ", ")))
	})
	return strings.Join(items, "; ")
}
