package sdy

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"glia/passes/internal/sharding/layout"
	hlo "glia/stablehlo"
)

// Speller writes shardings in one of a module's meshes.
type Speller struct{ mesh *mesh }

// SpellerFor chooses the mesh that has the most of the axes. It fails if no mesh that has been read divides anything.
func (r *Reader) SpellerFor(axes layout.Axes) (s Speller, ok bool) {
	most := -1
	for _, m := range r.meshes {
		if n := len(axes) - len(axes.Without(slices.Concat(m.whole...))); n > most && len(m.whole) > 0 {
			s, most = Speller{m}, n
		}
	}
	return s, most >= 0
}

// Has reports whether the mesh has a name for a.
func (s Speller) Has(a layout.Axis) bool { return s.axisOf(a) >= 0 }

// Whole returns the leading axes that make up whole ones of the mesh.
func (s Speller) Whole(axes layout.Axes) layout.Axes { return axes[:s.mesh.wholePrefix(axes)] }

func (s Speller) axisOf(a layout.Axis) int {
	return slices.IndexFunc(s.mesh.whole, func(whole layout.Axes) bool { return whole.Has(a) })
}

// Spell returns a #sdy.sharding, in which more axes may come to divide the open dimensions.
func (s Speller) Spell(l layout.Layout, open []int64) hlo.Attr {
	dims := make([]string, len(l.Dims))
	for d, axes := range l.Dims {
		names := s.names(axes)
		if slices.Contains(open, int64(d)) {
			names = append(names, "?")
		}
		dims[d] = "{" + strings.Join(names, ", ") + "}"
	}
	text := fmt.Sprintf("#sdy.sharding<%s, [%s]", s.mesh.reference, strings.Join(dims, ", "))
	if len(l.Partial) > 0 {
		text += ", unreduced={" + strings.Join(s.names(l.Partial), ", ") + "}"
	}
	return hlo.OpaqueAttr(text + ">")
}

// names makes each sub-axis as large as it can be, as Shardy requires.
func (s Speller) names(axes layout.Axes) (names []string) {
	for len(axes) > 0 {
		i := s.axisOf(axes[0])
		whole, name := s.mesh.whole[i], s.mesh.spellings[i]
		first := slices.Index(whole, axes[0])
		run := axes.Common(whole[first:])
		if len(run) < len(whole) {
			name += fmt.Sprintf(":(%d)%d", whole[:first].Size(), run.Size())
		}
		names, axes = append(names, name), axes[len(run):]
	}
	return names
}

// Devices returns the size of the mesh that an sdy.mesh defines.
func Devices(op *hlo.Op) int64 {
	s, devices := scan(op.Attrs.Get("mesh"), op.Loc), int64(1)
	s.expect("#sdy.mesh", "<")
	s.list("[", "]", func() {
		s.name()
		s.expect("=")
		devices *= s.number(s.next(), 1, math.MaxInt32/devices)
	})
	return devices
}
