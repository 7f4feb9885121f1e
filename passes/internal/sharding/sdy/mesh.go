// Package sdy reads the attributes of Shardy, the dialect in which JAX states shardings.
package sdy

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"glia/passes/internal/sharding/layout"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// maxMeshes limits the different meshes that one program divides its devices into.
const maxMeshes = 256

// Reader reads the attributes of one module. It reports errors with diag.Failf.
type Reader struct {
	devices   int64
	symbols   map[string]*hlo.Op
	named     map[string]*mesh
	meshes    []*mesh // those with axes that have been used, each once
	orders    map[string]*layout.Order
	shardings map[hlo.OpaqueAttr][]Sharding
}

// NewReader returns a Reader for m.
func NewReader(m *hlo.Module) *Reader {
	r := &Reader{
		devices: m.Partitions(), symbols: map[string]*hlo.Op{}, named: map[string]*mesh{},
		orders: map[string]*layout.Order{}, shardings: map[hlo.OpaqueAttr][]Sharding{},
	}
	for _, op := range m.Globals {
		if op.Code == hlo.Mesh {
			r.symbols[op.Attrs.Text("sym_name")] = op
		}
	}
	return r
}

type mesh struct {
	axes  map[string]layout.Axis
	whole []layout.Axes // the primes of each axis whose size is not 1
	owner int64         // the one device of a maximal mesh, or Everywhere
	key   string        // equal for equal meshes

	reference string   // how a sharding refers to it
	spellings []string // of the axes in whole
}

// meshRef reads the name of a mesh, or a mesh given in place.
func (r *Reader) meshRef(s *scanner) *mesh {
	if tokens := s.tokens; s.accept("mesh") {
		m := r.mesh(s)
		m.reference = strings.Join(tokens[:len(tokens)-len(s.tokens)], "")
		return m
	}
	s.expect("@")
	spelling, name := s.peek(), s.name()
	if r.named[name] == nil {
		op := r.symbols[name]
		if op == nil {
			s.failf("no sdy.mesh is named @%.40s", name)
		}
		definition := scan(op.Attrs.Get("mesh"), op.Loc)
		definition.expect("#sdy.mesh")
		r.named[name] = r.mesh(definition)
		r.named[name].reference = "@" + spelling
	}
	return r.named[name]
}

// mesh reads <["x"=2, "y"=4], device_ids=[...]>.
func (r *Reader) mesh(s *scanner) *mesh {
	var names, spellings []string
	var sizes, ids []int64
	s.expect("<")
	s.list("[", "]", func() {
		spellings, names = append(spellings, s.peek()), append(names, s.name())
		s.expect("=")
		sizes = append(sizes, s.number(s.next(), 1, math.MaxInt32))
	})
	if s.accept(",", "device_ids", "=") {
		s.list("[", "]", func() { ids = append(ids, s.number(s.next(), 0, r.devices-1)) })
	}
	s.expect(">")
	m := &mesh{axes: map[string]layout.Axis{}, owner: Everywhere, key: fmt.Sprintf("%q%d%d", names, sizes, ids)}
	if len(names) == 0 && len(ids) <= 1 {
		if len(ids) == 1 {
			m.owner = ids[0]
		}
		return m
	}
	if r.devices > 1 && len(ids) == 0 && !slices.ContainsFunc(sizes, func(size int64) bool { return size > 1 }) {
		// A function that was exported for one device may be called on many.
		for _, name := range names {
			m.axes[name] = layout.Axis{Stride: 1, Size: 1}
		}
		return m
	}
	if !hlo.ShapeFits(sizes) || hlo.Product(sizes) != r.devices {
		s.failf("the axes have sizes %v, want their product to be the program's %d partitions", sizes, r.devices)
	}
	order := r.order(s, ids)
	for i, stride := range hlo.Strides(sizes) {
		if _, twice := m.axes[names[i]]; twice {
			s.failf("two axes are named %.40q", names[i])
		}
		m.axes[names[i]] = layout.Axis{Stride: stride, Size: sizes[i], Order: order}
		if sizes[i] > 1 {
			m.whole, m.spellings = append(m.whole, m.axes[names[i]].Primes()), append(m.spellings, spellings[i])
		}
	}
	r.remember(m, s.loc)
	return m
}

func (r *Reader) remember(m *mesh, loc diag.Loc) {
	if !slices.ContainsFunc(r.meshes, func(known *mesh) bool { return known.key == m.key }) {
		r.meshes = append(r.meshes, m)
	}
	if len(r.meshes) > maxMeshes {
		diag.Failf(diag.Exhausted, loc, "the program uses more than %d different meshes", maxMeshes)
	}
}

func (r *Reader) order(s *scanner, ids []int64) *layout.Order {
	if n := int64(len(slices.Compact(slices.Sorted(slices.Values(ids))))); n > 0 && (n != r.devices || n != int64(len(ids))) {
		s.failf("device_ids names %d different devices in %d places, want each of %d once", n, len(ids), r.devices)
	}
	key := fmt.Sprint(ids)
	if r.orders[key] == nil {
		r.orders[key] = layout.OrderOf(ids)
	}
	return r.orders[key]
}

// axis reads "x", or its sub-axis "x":(2)4, which has size 4 and follows sub-axes whose sizes multiply to 2.
func (m *mesh) axis(s *scanner) layout.Axes {
	name := s.name()
	axis, ok := m.axes[name]
	if !ok {
		s.failf("the mesh has no axis %.40q", name)
	}
	if s.accept(":", "(") {
		before := s.number(s.next(), 1, axis.Size)
		s.expect(")")
		size := s.number(s.next(), 1, axis.Size)
		if axis.Size%(before*size) != 0 {
			s.failf("sub-axis (%d)%d does not divide axis %.40q of size %d", before, size, name, axis.Size)
		}
		axis.Stride, axis.Size = axis.Stride*axis.Size/(before*size), size
	}
	return axis.Primes()
}

// Nameable returns the most of l that the whole axes of one mesh can express, which is all that a PartitionSpec can.
func (r *Reader) Nameable(l layout.Layout) layout.Layout {
	best := layout.Replicated(len(l.Dims))
	for _, m := range r.meshes {
		kept := layout.Replicated(len(l.Dims))
		for d, axes := range l.Dims {
			kept.Dims[d] = axes[:m.wholePrefix(axes)]
		}
		if kept.Used().Size() > best.Used().Size() {
			best = kept
		}
	}
	return best
}

// wholePrefix counts the leading primes that make up whole axes.
func (m *mesh) wholePrefix(axes layout.Axes) int {
	for _, whole := range m.whole {
		if len(axes.Common(whole)) == len(whole) {
			return len(whole) + m.wholePrefix(axes[len(whole):])
		}
	}
	return 0
}
