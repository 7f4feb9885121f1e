package main

import (
	"slices"
	"strings"

	"glia"
	"glia/stablehlo"
)

func init() { tools["guard"] = guard }

// guard reads no settings: it runs beside AWS's plugin, under settings that glia may not know. The option "functions"
// names, one to a line, the only functions to guard and return.
func guard(m *stablehlo.Module, options map[string]string) (string, error) {
	funcs := m.Funcs
	if list, ok := options["functions"]; ok {
		chosen := map[string]bool{}
		for name := range strings.SplitSeq(list, "\n") {
			chosen[name] = true
		}
		funcs = slices.DeleteFunc(slices.Clone(funcs), func(f *stablehlo.Func) bool { return !chosen[f.Name] })
	}
	if err := glia.GuardFuncs(m, funcs); err != nil {
		return "", err
	}
	m.Funcs = funcs
	return stablehlo.PrintWithLocations(m), nil
}
