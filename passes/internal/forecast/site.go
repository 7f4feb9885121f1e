package forecast

import (
	"slices"

	"glia/passes/internal/access"
	"glia/passes/internal/sharding/layout"
	"glia/passes/internal/sharding/propagate"
	hlo "glia/stablehlo"
)

// Site is a gather or scatter at one place in the inlined program. Its tensors are the op's operands, then its results.
type Site struct {
	notation
	operands int
	outlooks []propagate.Outlook // by tensor
	spans    []Span
}

// Span is a dimension that several tensors of an access share, and that a partitioner can divide wrongly.
type Span struct {
	Axis   int64 // of the table, if single positions along it are indexed; access.NoAxis for a dimension of the lanes
	Size   int64
	places []place
}

type place struct {
	tensor int
	dim    int64
}

func spansOf(op *hlo.Op) (spans []Span) {
	g, n := access.Of(op), len(op.Results)
	tables, indices, data := []int{0}, n, []int{2}
	if op.Code == hlo.Scatter {
		tables, data = nil, nil
		for i := range n {
			tables, data = append(tables, i, 2*n+1+i), append(data, n+1+i)
		}
	}
	across := func(tensors []int, dim int64) (places []place) {
		for _, t := range tensors {
			places = append(places, place{t, dim})
		}
		return places
	}
	for _, start := range g.Starts {
		if g.Extent(start.Axis) == 1 { // for a wider window, XLA gathers the table
			spans = append(spans, Span{start.Axis, g.Table[start.Axis], across(tables, start.Axis)})
		}
	}
	for i, d := range g.LaneDims {
		indexDim := int64(i)
		if indexDim >= op.Attrs.Int("index_vector_dim") {
			indexDim++
		}
		places := append(across(data, d), place{indices, indexDim})
		if axis := g.Axes[d]; axis != access.NoAxis {
			places = append(places, across(tables, axis)...)
		}
		spans = append(spans, Span{access.NoAxis, g.Lanes[i], places})
	}
	return spans
}

// atStake returns the spans that some sharding would divide wrongly.
func (s *Site) atStake() []Span {
	free := s.devices / s.manual.Size()
	return slices.DeleteFunc(slices.Clone(s.spans), func(span Span) bool {
		return free == 1 || span.Axis == access.NoAxis && span.Size%free == 0
	})
}

// Hazard returns a span that the module's shardings can come to divide wrongly, if there is one.
func (s *Site) Hazard() (Span, bool) {
	for _, span := range s.atStake() {
		var reach layout.Axes
		for _, p := range span.places {
			reach = append(reach, s.outlooks[p.tensor].Reach[p.dim].Without(reach)...)
		}
		if len(reach) > 0 && (span.Axis != access.NoAxis || len(reach.Dividing(span.Size)) < len(reach)) {
			return span, true
		}
	}
	return Span{}, false
}

// IsSettled reports whether the access is safe even under a compiler that propagates shardings in other ways.
func (s *Site) IsSettled() bool {
	if _, ok := s.Hazard(); ok {
		return false
	}
	return !slices.ContainsFunc(s.atStake(), func(span Span) bool {
		return span.Size > 1 && slices.ContainsFunc(span.places, func(p place) bool {
			return p.tensor < s.operands && !s.outlooks[p.tensor].Fixed[p.dim]
		})
	})
}

// likely returns the axes that will probably divide a span. They divide it evenly.
func (s *Site) likely(span Span) (axes layout.Axes) {
	for _, p := range span.places {
		if own := s.nameable(s.outlooks[p.tensor].Dims[p.dim]); own.Size() > axes.Size() {
			axes = own
		}
	}
	return axes
}

// Cut is an indexed axis of the table, and the axes of the mesh that divide it.
type Cut struct {
	Axis int64
	Axes layout.Axes
}

// Cuts returns, in the table's order, the indexed axes that will probably be divided.
func (s *Site) Cuts() (cuts []Cut) {
	var used layout.Axes
	for _, span := range s.spans {
		if axes := s.likely(span).While(used.Admit); span.Axis != access.NoAxis && len(axes) > 0 {
			cuts, used = append(cuts, Cut{span.Axis, axes}), append(used, axes...)
		}
	}
	slices.SortFunc(cuts, func(a, b Cut) int { return int(a.Axis - b.Axis) })
	return cuts
}

// Demands returns, for each tensor, what settles the access: indexed axes whole, and lanes divided evenly.
func (s *Site) Demands() []Demand {
	demands := make([]Demand, len(s.outlooks))
	for t := range demands {
		demands[t] = s.Demand(t)
	}
	var used layout.Axes
	for _, span := range s.atStake() {
		var axes layout.Axes
		if span.Axis == access.NoAxis {
			axes = s.likely(span).While(used.Admit)
		}
		used = append(used, axes...)
		for _, p := range span.places {
			demands[p.tensor].Dims[p.dim] = axes
		}
	}
	return demands
}

// IsUnreduced reports whether the access leaves a sum's terms on their devices. XLA does so only if a constraint with no
// open dimension follows each op at once. Otherwise it adds the terms, and still takes each copy of the sum for a term.
func (s *Site) IsUnreduced() bool { return len(s.outlooks[s.operands].Partial) > 0 }

// Demand returns the least that a constraint must ask of a tensor.
func (s *Site) Demand(tensor int) Demand {
	if s.IsUnreduced() {
		return s.Likely(tensor)
	}
	return Demand{map[int64]layout.Axes{}, s.outlooks[tensor].Partial}
}

// Likely returns the demand for all of the layout that a tensor will probably have.
func (s *Site) Likely(tensor int) Demand {
	demand := Demand{map[int64]layout.Axes{}, s.outlooks[tensor].Partial}
	for d, axes := range s.outlooks[tensor].Dims {
		demand.Dims[int64(d)] = axes
	}
	return demand
}

// SharesManualAxes reports whether a constraint that suits one site is valid at the other.
func (s *Site) SharesManualAxes(other *Site) bool {
	return len(s.manual) == len(other.manual) && len(s.manual.Without(other.manual)) == 0
}
