package sim

import (
	"cmp"
	"math"
	"slices"
	"unsafe"

	"glia/codegen/isa"
	"glia/runtime"
	"glia/runtime/sim/internal/loader"
	"glia/runtime/sim/internal/memory"
	"glia/runtime/sim/internal/workers"
)

// program is the simulator's runtime.Program. Each device is charged for the constants while it is loaded, though the
// host keeps one copy, and for an arena only while it runs.
type program struct {
	loaded                    *loader.Program
	devices                   []*hbm // by rank
	constantBytes, arenaBytes int64
}

// Load implements runtime.Driver, for an *isa.Program.
func (d *Driver) Load(code runtime.Code, devices []int) (_ runtime.Program, err error) {
	source := code.(*isa.Program)
	p := &program{arenaBytes: source.ArenaBytes}
	defer func() {
		if err != nil {
			p.releaseConstants()
		}
	}()
	for _, buffer := range source.Buffers {
		if buffer.Home == isa.Constant {
			p.constantBytes += buffer.Bytes
		}
	}
	for _, index := range devices {
		if err := d.devices[index].reserve(p.constantBytes, "the program's constants"); err != nil {
			return nil, err
		}
		p.devices = append(p.devices, &d.devices[index])
	}
	if p.loaded, err = loader.Load(source, d.backend, workers.Count(), d.Sanitize); err != nil {
		return nil, err
	}
	memory.Warm(p.blockSizes(source))
	return p, nil
}

// blockSizes returns the host memory that a run takes.
func (p *program) blockSizes(source *isa.Program) (sizes []int64) {
	for i, result := range source.Results {
		if result.Alias == isa.NoAlias {
			copies := cmp.Or(len(p.Twins(i)), source.Ranks)
			sizes = append(sizes, slices.Repeat([]int64{result.Bytes()}, copies)...)
		}
	}
	return append(sizes, slices.Repeat([]int64{p.arenaBytes}, source.Ranks)...)
}

func (p *program) Run(ranks []runtime.Rank, host runtime.Host) error {
	arenas := make([]region, 0, 8) // on the stack, for most programs
	defer func() {
		for i := range arenas {
			arenas[i].Free()
		}
	}()
	addressed := make([]loader.Rank, len(ranks))
	params, results := len(ranks[0].Params), len(ranks[0].Results)
	addresses := make([]unsafe.Pointer, len(ranks)*(params+results))
	for i, rank := range ranks {
		arena, err := p.devices[i].alloc(p.arenaBytes, "the program's temporaries")
		if err != nil {
			return err
		}
		arenas = append(arenas, arena)
		own := addresses[i*(params+results):]
		addressed[i] = loader.Rank{Params: locate(own, rank.Params), Results: locate(own[params:], rank.Results), Arena: arena.Address(), Stop: rank.Stop}
	}
	return p.loaded.Run(addressed, host)
}

// locate writes the addresses of memories at the start of room, and returns that part.
func locate(room []unsafe.Pointer, memories []runtime.Memory) []unsafe.Pointer {
	for i, memory := range memories {
		room[i] = memory.Address()
	}
	return room[:len(memories)]
}

// Work counts every rank, since they share the host's few threads.
func (p *program) Work() int64 {
	ranks := int64(len(p.devices))
	return min(p.loaded.Work(), math.MaxInt64/ranks) * ranks
}

func (p *program) Close() {
	p.loaded.Close()
	p.releaseConstants()
}

func (p *program) releaseConstants() {
	for _, device := range p.devices {
		device.release(p.constantBytes)
	}
}
