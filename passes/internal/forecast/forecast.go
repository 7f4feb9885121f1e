// Package forecast tells how XLA's partitioner may divide the gathers and scatters of a module.
//
// That partitioner runs after every guard, and puts indices out of range again in two ways:
//
//	table 8 [{"x"}], x = 2      each device subtracts its offset:      [1, 6]     =>  [1, 6] and [-3, 2]
//	indices 3 [{"x"}]           the last shard is filled up:           [1, 6, 2]  =>  [1, 6] and [2, -1]
//
// It keeps the starts of dynamic slices and updates in range, and does not enter a fully manual computation.
package forecast

import (
	"maps"
	"slices"

	"glia/passes/internal/flatten"
	"glia/passes/internal/inline"
	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding"
	"glia/passes/internal/sharding/gspmd"
	"glia/passes/internal/sharding/layout"
	"glia/passes/internal/sharding/propagate"
	"glia/passes/internal/sharding/sdy"
	hlo "glia/stablehlo"
)

// Sites holds each gather and scatter that a partitioner may divide, once for each time that its function is called.
type Sites map[*hlo.Op][]*Site

// AnyIsDivisible reports whether some access is outside every fully manual computation.
func (sites Sites) AnyIsDivisible() bool {
	return slices.ContainsFunc(slices.Concat(slices.Collect(maps.Values(sites))...), func(s *Site) bool { return s.manual.Size() < s.devices })
}

// numberAttr leads from a copy of an op back to the op.
const numberAttr = "glia.access"

// Of returns the sites of a module, which it leaves as it is. It reports errors with diag.Failf.
func Of(m *hlo.Module) Sites {
	devices := devicesOf(m)
	if devices == 1 {
		return nil
	}
	model, accesses := copyOf(m)
	if len(accesses) == 0 {
		return nil
	}
	CountDevices(model)
	sharding.FromGSPMD(model)
	inline.Run(model)
	flatten.Run(model.Main())
	reader := sdy.NewReader(model)
	s := survey{propagate.Foresee(model.Main(), reader), reader, devices, gspmdDevices(m) > 0 && meshDevices(m) == 0, accesses, Sites{}}
	s.region(model.Main().Body, nil)
	return s.sites
}

const partitionsAttr = "mhlo.num_partitions"

// CountDevices has m state its number of partitions. Frameworks other than JAX leave that to the shardings.
func CountDevices(m *hlo.Module) { m.Attrs = m.Attrs.With(partitionsAttr, hlo.I64(devicesOf(m))) }

func devicesOf(m *hlo.Module) int64 {
	if m.Attrs.Get(partitionsAttr) != nil {
		return m.Partitions()
	}
	return max(1, meshDevices(m), gspmdDevices(m))
}

func meshDevices(m *hlo.Module) (most int64) {
	for _, op := range m.Globals {
		if op.Code == hlo.Mesh {
			most = max(most, sdy.Devices(op))
		}
	}
	return most
}

func gspmdDevices(m *hlo.Module) (most int64) {
	note := func(list ...hlo.Attrs) {
		for _, attrs := range list {
			most = max(most, gspmd.Devices(attrs))
		}
	}
	for _, f := range m.Funcs {
		note(f.ArgAttrs...)
		note(f.ResultAttrs...)
		if f.Body != nil {
			f.Body.Walk(func(op *hlo.Op) { note(op.Attrs) })
		}
	}
	return most
}

// copyOf returns a copy of m in which each gather and scatter has its position in accesses as an attribute.
func copyOf(m *hlo.Module) (model *hlo.Module, accesses []*hlo.Op) {
	model = &hlo.Module{Name: m.Name, Attrs: m.Attrs, Globals: m.Globals}
	for _, f := range m.Funcs {
		twin := *f
		twin.ArgAttrs, twin.ResultAttrs = slices.Clone(f.ArgAttrs), slices.Clone(f.ResultAttrs)
		if model.Funcs = append(model.Funcs, &twin); f.Body == nil {
			continue
		}
		first := len(accesses)
		f.Body.Walk(func(op *hlo.Op) {
			if op.Code == hlo.Gather || op.Code == hlo.Scatter {
				op.Attrs, accesses = op.Attrs.With(numberAttr, hlo.I64(int64(len(accesses)))), append(accesses, op)
			}
		})
		twin.Body = rewrite.Build(&rewrite.Rules{}, func(r *rewrite.Rewriter) *hlo.Region {
			return r.Region(hlo.Types(f.Body.Args), func(args []*hlo.Value) []*hlo.Value { return r.Inline(f.Body, args...) })
		})
		for _, op := range accesses[first:] {
			op.Attrs = op.Attrs.Without(numberAttr)
		}
	}
	return model, accesses
}

type survey struct {
	*propagate.Layouts
	reader   *sdy.Reader
	devices  int64
	isGSPMD  bool
	accesses []*hlo.Op
	sites    Sites
}

func (s survey) region(region *hlo.Region, manual layout.Axes) {
	for _, op := range region.Ops {
		inside := manual
		if op.Code == hlo.ManualComputation {
			axes, _ := s.Border(op)
			inside = slices.Concat(manual, axes)
		}
		for _, inner := range op.Regions {
			s.region(inner, inside)
		}
		if op.Attrs.Get(numberAttr) == nil {
			continue
		}
		if site := s.site(op, manual); site != nil {
			original := s.accesses[op.Attrs.Int(numberAttr)]
			s.sites[original] = append(s.sites[original], site)
		}
	}
}

// site returns nil if there is nothing to divide.
func (s survey) site(op *hlo.Op, manual layout.Axes) *Site {
	values := slices.Concat(op.Operands, op.Results)
	if slices.ContainsFunc(values, func(v *hlo.Value) bool { return !v.Type.IsStatic() || rewrite.IsEmpty(v) }) {
		return nil
	}
	outlooks := rewrite.Map(values, s.Outlook)
	used := slices.Concat(rewrite.Map(outlooks, propagate.Outlook.Used)...)
	speller, ok := s.reader.SpellerFor(append(used, manual...))
	if !ok {
		return nil
	}
	return &Site{notation{s.devices, manual, speller, s.isGSPMD}, len(op.Operands), outlooks, spansOf(op)}
}
