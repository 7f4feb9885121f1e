// Package reader reads the listing of a program back, as isa.Program's String writes it or as a person would.
package reader

import (
	"encoding/hex"
	"slices"
	"strings"

	"glia/codegen/isa"
	"glia/stablehlo/diag"
)

// maxDepth is how deeply blocks may nest.
const maxDepth = 1000

// IsListing reports whether text starts like a listing, of any version or none.
func IsListing(text []byte) bool {
	const enough = 1 << 20 // for the comments at its head
	s := newScanner("", text[:min(len(text), enough)])
	return s.nextLine() && (s.word("glia") || s.word("program"))
}

// Parse returns the program in a listing, which has passed isa.Check but need not pass isa.Verify.
// Messages call the listing by name.
func Parse(name string, text []byte) (_ *isa.Program, err error) {
	defer diag.Recover("the ISA reader", &err)
	r := reader{scanner: newScanner(name, text), program: &isa.Program{}, buffers: map[string]*isa.Buffer{}}
	r.header()
	for r.nextLine() {
		switch {
		case r.word("param"):
			r.program.Params = append(r.program.Params, r.port(len(r.program.Params)))
		case r.word("result"):
			port := r.port(len(r.program.Results))
			if r.word("overwrites") {
				r.need("param")
				port.Alias = r.index("param", len(r.program.Params))
			}
			r.program.Results = append(r.program.Results, port)
		case r.word("buffer"):
			r.buffer()
		default:
			r.program.Body = append(r.program.Body, r.step())
		}
	}
	if err := isa.Check(r.program); err != nil {
		return nil, err
	}
	return r.program, nil
}

type reader struct {
	scanner
	program *isa.Program
	buffers map[string]*isa.Buffer
	depth   int
}

func (r *reader) header() {
	if r.nextLine(); !r.word("glia") || !r.word("isa") {
		r.failf(`a listing starts with its version: "glia isa %d"`, isa.ListingVersion)
	}
	if version := r.integer(); version != isa.ListingVersion {
		diag.Failf(diag.Unsupported, r.last(), "the listing has version %d, and this glia reads version %d", version, isa.ListingVersion)
	}
	p := r.program
	r.nextLine()
	p.Listed = r.here()
	r.need("program")
	p.Name = r.quoted()
	r.need("for")
	name := r.name("a chip")
	chip := slices.IndexFunc(isa.Chips, func(chip *isa.Chip) bool { return chip.Name == name })
	if chip < 0 {
		r.failf("the chip is %s, want inf2, trn1 or trn2", name)
	}
	r.need(",", "lnc")
	if p.Chip = isa.Chips[chip].AtLNC(int(r.integer())); p.Chip == nil {
		r.failf("%s has no such LNC", name)
	}
	r.need(",", "ranks")
	p.Ranks = int(r.integer())
	r.need(",", "arena")
	p.ArenaBytes = r.integer()
}

// ordinal takes the number of an item that must be the next of its kind.
func (r *reader) ordinal(want int) {
	if got := r.integer(); got != int64(want) {
		r.failf("found number %d, want %d, the next in order", got, want)
	}
}

func (r *reader) index(kind string, count int) int {
	index := r.integer()
	if index < 0 || index >= int64(count) {
		r.failf("no earlier line declares %s %d", kind, index)
	}
	return int(index)
}

func (r *reader) port(number int) isa.Port {
	r.ordinal(number)
	r.need(":")
	port := isa.Port{DType: r.dtype(), Alias: isa.NoAlias}
	r.list(func() { port.Shape = append(port.Shape, r.integer()) })
	return port
}

func (r *reader) buffer() {
	b := &isa.Buffer{Listed: r.here()}
	name := r.name("the buffer's name")
	if r.buffers[name] != nil {
		r.failf("buffer %s is declared twice", name)
	}
	r.buffers[name], r.program.Buffers = b, append(r.program.Buffers, b)
	r.need(":")
	b.Bytes = r.integer()
	switch r.need("bytes", ","); {
	case r.word("param"):
		b.Home, b.Index = isa.Param, r.index("param", len(r.program.Params))
	case r.word("result"):
		b.Home, b.Index = isa.Result, r.index("result", len(r.program.Results))
	case r.word("arena"):
		r.need("at")
		b.Offset = r.integer()
	case r.word("constant"):
		b.Home, b.Data = isa.Constant, r.data()
	case r.word("rank"):
		r.need("id")
		b.Home = isa.RankID
	default:
		r.expected(`"param", "result", "arena at", "constant" or "rank id"`)
	}
}

// data reads bytes in hexadecimal, or a list of immediates.
func (r *reader) data() (data []byte) {
	if r.sees("[") {
		r.list(func() {
			element := r.immediate()
			data = element.DType.Append(data, element.Bits)
		})
		return data
	}
	data, err := hex.DecodeString(r.quoted())
	if err != nil {
		r.failf("the constant is not hexadecimal: %s", strings.TrimPrefix(err.Error(), "encoding/hex: "))
	}
	return data
}

func (r *reader) bufferName() *isa.Buffer {
	name := r.name("a buffer")
	if r.buffers[name] == nil {
		r.failf("no earlier line declares buffer %s", name)
	}
	return r.buffers[name]
}

// block calls item at the start of each line between braces.
func (r *reader) block(item func()) {
	r.need("{")
	opening := r.last()
	if r.depth++; r.depth > maxDepth {
		diag.Failf(diag.Exhausted, opening, "blocks nest more than %d deep", maxDepth)
	}
	for r.nextLine() {
		if r.mark("}") {
			r.depth--
			return
		}
		item()
	}
	diag.Failf(diag.Invalid, opening, `this "{" is never closed`)
}

func (r *reader) step() isa.Step {
	switch {
	case r.word("kernel"):
		return r.kernel()
	case r.word("loop"):
		return r.while()
	case r.word("branch"):
		branch := &isa.Branch{Selector: r.bufferName()}
		r.block(func() {
			var steps []isa.Step
			r.need("case")
			r.ordinal(len(branch.Cases))
			r.block(func() { steps = append(steps, r.step()) })
			branch.Cases = append(branch.Cases, steps)
		})
		if len(branch.Cases) == 0 {
			r.failf("the branch has no case")
		}
		return branch
	default:
		r.expected(`"kernel", "loop" or "branch"`)
		return nil
	}
}

func (r *reader) while() *isa.While {
	loop := &isa.While{}
	if r.word("trips") {
		if loop.Trips = r.integer(); loop.Trips < 0 {
			r.failf("the number of trips is negative")
		}
	}
	r.block(func() {
		switch {
		case loop.Flag != nil:
			loop.Body = append(loop.Body, r.step())
		case r.word("break"):
			r.need("unless")
			loop.Flag = r.bufferName()
		default:
			loop.Test = append(loop.Test, r.step())
		}
	})
	if loop.Flag == nil {
		r.failf(`the loop has no "break unless"`)
	}
	return loop
}
