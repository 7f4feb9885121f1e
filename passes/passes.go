// Package passes rewrites verified StableHLO into the small core that code generators accept.
//
// After Lower, a module has only its entry function, and in it:
//
//   - parameters and results are tensors of static shape. A tuple has become its leaves, a token an empty tensor of
//     bool, and a quantized tensor its stored integers; other element types are as they were;
//   - every other op computes in bool, an 8- to 64-bit integer, f16, bf16, f32 or f64. A glia.view leads from a
//     parameter of another element type, and to a result of one;
//   - only a constant is ever empty, and only a result of the function uses it;
//   - the operands of an elementwise op have its shape, no comparison is TOTALORDER, and no padding is negative;
//   - a reduce combines more than one element, and it, a scan and a dot have the type in which they accumulate;
//   - a combiner holds only constants and elementwise ops on scalars, and captures nothing;
//   - indexing, sorting and running reductions are the ops of stablehlo/canonical.go;
//   - with several partitions, every tensor is one partition's shard, and the module's attributes say of what;
//   - ranks communicate by the ops of stablehlo/collective.go, which take effect in program order;
//   - control flow is while and case, whose regions may capture. No loop carries a value that it does not change.
package passes

import (
	"slices"
	"strings"

	"glia/passes/internal/argmax"
	"glia/passes/internal/arrange"
	"glia/passes/internal/collective"
	"glia/passes/internal/complexes"
	"glia/passes/internal/core"
	"glia/passes/internal/expand"
	"glia/passes/internal/flatten"
	"glia/passes/internal/indexed"
	"glia/passes/internal/inline"
	"glia/passes/internal/legacy"
	"glia/passes/internal/linalg"
	"glia/passes/internal/mergesort"
	"glia/passes/internal/narrow"
	"glia/passes/internal/order"
	"glia/passes/internal/quantized"
	"glia/passes/internal/random"
	"glia/passes/internal/refine"
	"glia/passes/internal/regions"
	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding"
	"glia/passes/internal/simplify"
	"glia/passes/internal/special"
	"glia/passes/internal/window"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// Options holds the settings of a run.
type Options struct {
	// Unguarded leaves indices as the program computes them, so that one out of range faults on the device.
	Unguarded bool
	// Dump, if set, is called after each pass with its name. It must not keep or modify the module.
	Dump func(stage string, m *stablehlo.Module)
}

type pass struct {
	name string
	run  func(*stablehlo.Module, Options)
}

var pipeline = slices.Concat(normalization, lowering)

var normalization = []pass{
	{"gspmd", func(m *stablehlo.Module, _ Options) { sharding.FromGSPMD(m) }},
	{"inline", func(m *stablehlo.Module, _ Options) { inline.Run(m) }},
	{"flatten", withFunc(flatten.Run)},
	{"refine", func(m *stablehlo.Module, _ Options) { refine.Run(m) }},
}

// Each pass may emit whatever a later one accepts.
var lowering = []pass{
	{"shard", func(m *stablehlo.Module, o Options) { sharding.Run(m, o.Unguarded) }},
	{"arrange", withFunc(arrange.Run)},
	{"legacy", withFunc(legacy.Run)},
	{"simplify", withFunc(func(f *stablehlo.Func) { rewrite.Sweep(f.Body, simplify.Rules) })},
	{"dequantize", withFunc(quantized.Run)},
	{"collective", func(m *stablehlo.Module, _ Options) { collective.Run(m) }},
	{"special", withRules(special.Rules)},
	{"linalg", withRules(linalg.Rules)},
	{"random", withFunc(func(f *stablehlo.Func) { random.Seed(f.Body); apply(f, random.Rules) })},
	{"window", withRules(window.Rules)},
	{"argmax", withFunc(func(f *stablehlo.Func) { apply(f, argmax.Rules(f.Body)) })},
	// Before "index", which lowers its gathers, and "expand", which would disguise its comparators.
	{"order", withRules(order.Rules)},
	{"mergesort", withRules(mergesort.Rules)},
	{"index", eachFunc(func(f *stablehlo.Func, o Options) {
		apply(f, indexed.Rules(f.Body, o.Unguarded), regions.Rules(f.Body))
	})},
	{"expand", withRules(expand.Rules)},
	{"complex", withFunc(complexes.Run)},
	{"narrow", withFunc(narrow.Run)},
	{"check", withFunc(core.Check)},
}

func eachFunc(run func(*stablehlo.Func, Options)) func(*stablehlo.Module, Options) {
	return func(m *stablehlo.Module, options Options) {
		for _, f := range m.Defined() {
			run(f, options)
		}
	}
}

func withFunc(run func(*stablehlo.Func)) func(*stablehlo.Module, Options) {
	return eachFunc(func(f *stablehlo.Func, _ Options) { run(f) })
}

func withRules(rules *rewrite.Rules) func(*stablehlo.Module, Options) {
	return withFunc(func(f *stablehlo.Func) { apply(f, rules) })
}

// apply simplifies as it goes, so that rules may emit the general case and leave the special ones to the simplifier.
func apply(f *stablehlo.Func, sets ...*rewrite.Rules) {
	if slices.ContainsFunc(sets, func(rules *rewrite.Rules) bool { return rules.Cover(f.Body) }) {
		rewrite.Sweep(f.Body, append([]*rewrite.Rules{simplify.Rules}, sets...)...)
	}
}

// Names returns the name of each pass, in the order in which Lower runs them.
func Names() []string { return rewrite.Map(pipeline, func(p pass) string { return p.name }) }

// Lower runs every pass on a verified module, in place. After an error, which is a *diag.Error, m is of no further use.
func Lower(m *stablehlo.Module, options Options) error { return Run(m, Names(), options) }

// Normalize is the start of Lower. It leaves one function, in which every value is a tensor of static shape.
func Normalize(m *stablehlo.Module) error { return Run(m, Names()[:len(normalization)], Options{}) }

// Run is Lower for the named passes only, in the order given.
func Run(m *stablehlo.Module, names []string, options Options) error {
	for _, name := range names {
		i := slices.IndexFunc(pipeline, func(p pass) bool { return p.name == name })
		if i < 0 {
			return diag.Errorf(diag.Invalid, diag.Loc{}, "no pass is named %q, want one of %s", name, strings.Join(Names(), ", "))
		}
		if err := pipeline[i].runOn(m, options); err != nil {
			return err
		}
	}
	return nil
}

func (p pass) runOn(m *stablehlo.Module, options Options) (err error) {
	defer diag.Recover("pass "+p.name, &err)
	p.run(m, options)
	if options.Dump != nil {
		options.Dump(p.name, m)
	}
	return nil
}
