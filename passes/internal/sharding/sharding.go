// Package sharding turns a program on whole tensors into the one that each partition runs on its shards.
//
//	func @main(%x: 8x16 [{}, {"x"}], %w: 16x4 [{"x"}, {}]) {        func @main(%x: 8x4, %w: 4x4) {
//	  %y = dot_general %x, %w : 8x4                           =>      %t = dot_general %x, %w : 8x4
//	  return %y }                                                     %y = all_reduce %t, add
//	                                                                  return %y }
//
// Propagation gives each value a layout. Then each op's rule picks the layouts in which it computes, and operands are
// resharded to those on demand. An op with no rule asks for whole operands, which is always right.
package sharding

import (
	"glia/passes/internal/sharding/gspmd"
	"glia/passes/internal/sharding/propagate"
	"glia/passes/internal/sharding/sdy"
	"glia/passes/internal/sharding/spmd"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// maxRanks bounds the tables of ranks that each collective holds.
const maxRanks = 1 << 12

func isPartitioned(m *hlo.Module) bool {
	if m.Partitions() > 1 && m.Replicas() > maxRanks/m.Partitions() {
		diag.Failf(diag.Exhausted, m.Funcs[0].Loc, "the program has %d replicas of %d partitions, want at most %d in all", m.Replicas(), m.Partitions(), maxRanks)
	}
	return m.Partitions() > 1
}

// FromGSPMD restates the shardings of a module that has yet to be inlined in Shardy's notation, the one that Run reads.
func FromGSPMD(m *hlo.Module) {
	if len(m.Funcs) > 0 && isPartitioned(m) {
		gspmd.Run(m)
	}
}

// Run partitions a normalized module, if it has several partitions. It leaves plain StableHLO, and the layouts of the
// parameters and results in the attributes mhlo.spmd_parameters_shardings and mhlo.spmd_output_sharding.
// If unguarded is set, an index that is out of range of a sharded table faults, as it would on one device.
func Run(m *hlo.Module, unguarded bool) {
	if !isPartitioned(m) {
		return
	}
	f := m.MustMain()
	reader := sdy.NewReader(m)
	p := &partitioner{Layouts: propagate.Run(f, reader), reader: reader, unguarded: unguarded, values: map[*hlo.Value]*value{}}
	outside := block{p, &spmd.Emitter{Replicas: m.Replicas(), Partitions: m.Partitions()}}
	f.Body = outside.region(f.Body, p.Params, p.Results)
	f.ResultTypes = hlo.Types(f.Body.Results)
	report(m, reader, p.Params, p.Results)
	for i, attrs := range f.ArgAttrs {
		f.ArgAttrs[i] = keepDonationValid(attrs.Without(sdy.Attr), f.Body.Args[i].Type, f.ResultTypes)
	}
	for i, attrs := range f.ResultAttrs {
		f.ResultAttrs[i] = attrs.Without(sdy.Attr)
	}
}

// keepDonationValid frees a donated parameter for any result if the shards of the one it names have another size.
func keepDonationValid(attrs hlo.Attrs, param hlo.Type, results []hlo.Type) hlo.Attrs {
	const alias = "tf.aliasing_output"
	if r := attrs.Int(alias); attrs.Get(alias) != nil && r >= 0 && r < int64(len(results)) && results[r].Bytes() != param.Bytes() {
		return attrs.Without(alias).With("jax.buffer_donor", hlo.BoolAttr(true))
	}
	return attrs
}
