package dataflow

import (
	"slices"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
)

const (
	// maxLoopKernels bounds the code of a loop, in which equal kernels are not shared.
	maxLoopKernels = 96
	// callWork is about how many nanoseconds a loop runs before it returns to Go, which cannot preempt it.
	callWork = 200_000
	// kernelWork is the least that a kernel takes, in nanoseconds.
	kernelWork = 10
)

// TranslateLoop returns one function for a whole loop of small kernels, which would cost more to call than to run, or
// nil for any other loop. The function repeats Body and then Test, and returns when Flag is 0 or some time has passed.
func TranslateLoop(loop *isa.While, backend vec.Backend) *Routine {
	count := 0
	if isa.WalkKernels([]isa.Step{loop}, func(*isa.Kernel) { count++ }); count > maxLoopKernels {
		return nil
	}
	return TranslateLongLoop(loop, backend)
}

// TranslateLongLoop is TranslateLoop for any number of kernels.
func TranslateLongLoop(loop *isa.While, backend vec.Backend) *Routine {
	steps := slices.Concat(loop.Body, loop.Test)
	var kernels []*isa.Kernel
	isa.WalkKernels(steps, func(k *isa.Kernel) { kernels = append(kernels, k) })
	wide, work := slices.ContainsFunc(kernels, needsWideLanes), int64(kernelWork)
	if hasLoop(steps) {
		return nil
	}
	for _, k := range kernels {
		// A matmul would not use vec.DotPairs with wide lanes, and so give other bits than it does alone.
		narrowed := wide && !needsWideLanes(k) && k.Find(isa.Matmul) != nil && backend.HasDotPairs()
		if narrowed || Work(k) >= ParallelWork || k.Find(isa.Sort) != nil || k.Find(isa.Collective) != nil {
			return nil
		}
		work += kernelWork + Work(k)
	}
	f := newFunction(backend, wide)
	f.processor.inLoop = true
	f.For(f.Int(0), f.Int(ceilDiv(callWork, work)), 1, func(vec.Value) {
		f.steps(steps)
		f.ifZero(f.LoadInt(vec.U8, vec.Address{Base: f.base(loop.Flag)}), f.Return)
	})
	return f.finish()
}

func hasLoop(steps []isa.Step) bool {
	return slices.ContainsFunc(steps, func(step isa.Step) bool {
		branch, ok := step.(*isa.Branch)
		_, isLoop := step.(*isa.While)
		return isLoop || ok && slices.ContainsFunc(branch.Cases, hasLoop)
	})
}

func (f *function) steps(steps []isa.Step) {
	for _, step := range steps {
		switch step := step.(type) {
		case *isa.Kernel:
			e := f.newEmitter(step, 1)
			e.tiles(e.root.axes, func() { e.items(e.root) })
			f.routine.ScratchBytes = max(f.routine.ScratchBytes, e.scratch)
		case *isa.Branch:
			selector := f.Do(vec.IAnd, f.LoadInt(vec.E32, vec.Address{Base: f.base(step.Selector)}), f.Int(1<<32-1))
			selector = f.Do(vec.IMin, selector, f.Int(int64(len(step.Cases)-1)))
			for i, chosen := range step.Cases {
				f.ifZero(f.Do(vec.ISub, selector, f.Int(int64(i))), func() {
					clear(f.stored)
					f.steps(chosen)
					clear(f.stored)
				})
			}
		}
	}
}

func (f *function) ifZero(n vec.Value, body func()) {
	// Only for 0 is n-1 negative while n is not.
	belowOne := f.Do(vec.ISelect, f.Do(vec.ISub, n, f.Int(1)), f.Int(1), f.Int(0))
	f.If(f.Do(vec.ISelect, n, f.Int(0), belowOne), body)
}
