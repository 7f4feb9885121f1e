package main

import (
	"glia"
	"glia/plugin/internal/envelope"
	"glia/plugin/internal/options"
	"glia/stablehlo"
)

// origin is what an executable was made from, and what JAX is told that it became.
type origin struct {
	settings  glia.Settings
	source    envelope.Source
	placement options.Placement
	outline   []byte
}

type loadedExecutable struct {
	*glia.Executable
	origin
	devices     []*device // by rank
	resultKinds []memoryKind

	paramOrders, resultOrders []stablehlo.DimOrder

	arena      arena
	deviceList out
}

func (e *loadedExecutable) destroy() {
	e.Close()
	e.arena.free()
}

// executable describes a loadedExecutable, and may outlive it.
type executable struct {
	origin
	arena               arena
	name, elementTypes  out
	shapes, memoryKinds raggedOut
	analysis            analysis
}

// describe returns a *cExecutable.
func (e *loadedExecutable) describe() uintptr {
	var types []int32
	var sizes, ranks []int64
	var kinds []uintptr
	var kindLengths []int
	for i, result := range e.Results {
		kind := memoryKindNames[e.resultKinds[i]]
		kinds, kindLengths = append(kinds, kind.address), append(kindLengths, kind.count)
		types = append(types, elementTypeOf(result.DType))
		sizes, ranks = append(sizes, result.Shape...), append(ranks, int64(result.Rank()))
	}
	count := len(e.Results)
	description := &executable{origin: e.origin}
	a := &description.arena
	description.name, description.elementTypes = a.text(e.Name), lend(a, types...)
	description.shapes = raggedOut{count, lend(a, sizes...).address, lend(a, ranks...).address}
	description.memoryKinds = raggedOut{count, lend(a, kinds...).address, lend(a, kindLengths...).address}
	counts := [...]int64{e.placement.Replicas, e.placement.Partitions, int64(count)}
	return lend(a, cExecutable{counts, newHandle(description)}).address
}

func (e *cExecutable) object() *executable { return e.handle.object() }

func destroyExecutable(q *query[*cExecutable, struct{}]) error {
	if q.self != nil {
		h := q.self.handle
		h.object().arena.free()
		h.delete()
	}
	return nil
}

// optimizedProgram is called once for the size, and again with room for the outline.
func optimizedProgram(args *optimizedProgramArgs) error {
	code, program := args.executable.object().outline, args.program
	program.format = outlineFormat
	if program.code.data != nil && copy(program.code.slice(), code) < len(code) {
		return invalid("the optimized program was given %d bytes, want %d", program.code.count, len(code))
	}
	program.code.count = len(code)
	return nil
}

func serialize(args *serializeArgs) error {
	e := args.executable.object()
	sealed, err := envelope.Seal(e.source, glia.Version(), e.settings)
	if err != nil {
		return err
	}
	args.owner, args.deleter = uintptr(clone(sealed)), freeFunction
	args.envelope = out{args.owner, len(sealed)}
	return nil
}
