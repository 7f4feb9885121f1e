package dataflow

import (
	"slices"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
)

// TranslateWhole returns a function that runs all tiles of k, and takes the given buffers in their order. A matmul in k
// may have a third operand, which its sums start from. It flushes subnormals, as vec.DotPairs does, only if paired.
func TranslateWhole(k *isa.Kernel, buffers []*isa.Buffer, backend vec.Backend, paired bool) *Routine {
	f := newFunction(backend, needsWideLanes(k))
	f.routine.Buffers, f.processor.mustPair, f.processor.hasDotPairs = buffers, paired, paired
	f.steps([]isa.Step{k})
	return f.finish()
}

// PairsUp reports whether Translate runs a matmul of k in pairs.
func PairsUp(k *isa.Kernel, matmul *isa.Instr, backend vec.Backend) bool {
	p := plan{processor: newFunction(backend, needsWideLanes(k)).processor, kernel: k, host: isa.Kernel{Axes: slices.Clone(k.Axes)}}
	if !p.isBatchOfTiny(matmul) {
		p.blockMatmul(matmul)
	}
	return p.micro.paired
}
