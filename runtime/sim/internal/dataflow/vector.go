package dataflow

import (
	"math"

	"glia/codegen/isa"
)

// maxGatherIndex is the greatest offset, in elements, that 32-bit lanes address.
const maxGatherIndex = math.MaxInt32

// maxFields is the longest stride that is read in whole vectors. What is read past the last lane is within vec.Slack.
const maxFields = 16

// minReuse is how often an element must be read to be worth copying.
const minReuse = 8

// Costs of one step of a stage, roughly in instructions.
const (
	loopCost       = 4
	shuffledCost   = 3
	transposedCost = 6
	gatherCost     = 2 // for each lane, in use or not
	perLaneCost    = 3 // of an access whose lanes go one by one
)

// chooseVector returns the axis along which s runs cheapest.
func (p *plan) chooseVector(s *stage) isa.Axis {
	root, candidates := s.root, s.root.axes
	switch {
	case root.kind == scatter:
		return windowAxis(root.instr)
	case root.kind == fold && root.instr.Ways > 1:
		return root.instr.Over.Last()
	case root.instr == nil && root.axes.Has(p.micro.across):
		return p.micro.across
	case p.inLoop && p.kernel.Size(root.axes) <= maxUnrolled:
		// A load stalls if it is wider than the recent stores that it reads.
		return isa.NoAxis
	case root.kind == fold:
		candidates &^= root.instr.Over
	}
	best, least := isa.NoAxis, p.cost(s, isa.NoAxis)
	for a := range candidates.Backward() {
		if cost := p.cost(s, a); cost < least {
			best, least = a, cost
		}
	}
	return best
}

// windowAxis returns the axis along which one lane of a scatter is contiguous, or NoAxis.
func windowAxis(in *isa.Instr) isa.Axis {
	if a := viewOf(in.Mem[0]).denseAxis(); !in.Lanes().Has(a) {
		return a
	}
	return isa.NoAxis
}

// cost estimates the work per position of s with the given axis along the lanes.
func (p *plan) cost(s *stage, a isa.Axis) float64 {
	step, field := int64(len(s.members)), p.fieldAxis(s, a)
	strided := func(dense bool) {
		if !dense {
			step += perLaneCost * min(p.lanes, p.block(a))
		}
	}
	for _, input := range s.inputs {
		switch stride := input.view.stride(a); {
		case p.transposes(input, a):
			step += transposedCost
		case p.gathersOnce(s, input, a):
			step += 2
		case p.isShuffled(stride):
			step += shuffledCost + max(0, stride-2)
		default:
			strided(stride == 0 || stride == 1)
			step++
		}
	}
	for _, n := range s.members {
		if fields := p.fields(s, n, a); fields != nil {
			step += shuffledCost + int64(len(fields)-2)
		} else if n.kind == store && field != isa.NoAxis {
			step += 2 * (shuffledCost + p.block(field) - 2)
		} else if n.kind == store || n.kind == gather {
			v := viewOf(n.instr.Mem[0])
			if n.kind == store {
				strided(a == isa.NoAxis || v.stride(a) == 1)
			} else if v.stride(a) != 1 || n.args[0].axes.Has(a) {
				step += gatherCost * p.lanes
			}
		}
	}
	if a == isa.NoAxis {
		return float64(step)
	}
	return float64(ceilDiv(p.block(a), p.lanes)*step+loopCost) / float64(p.block(a))
}

// isRun reports whether a vector with this stride can be loaded whole even at the end of its buffer, given vec.Slack.
func isRun(stride int64) bool { return 1 <= stride && stride <= 4 }

// isShuffled reports whether a vector with this stride is better shuffled from contiguous ones than gathered.
func (p *plan) isShuffled(stride int64) bool {
	return stride == -1 || 2 <= stride && stride <= min(maxFields, 2*p.lanes)
}

// transposes reports whether input is better transposed in blocks than read with a stride along a.
func (p *plan) transposes(input *node, a isa.Axis) bool {
	stride, run := input.view.stride(a), input.view.runAxis()
	if input.view.stride(run) < 0 && p.shortestTile(run) < p.lanes {
		return false
	}
	return abs(stride) > 1 && !isRun(stride) && run != isa.NoAxis && p.block(run)*p.block(a) >= p.lanes*p.lanes/4 &&
		min(p.block(run), p.block(a)) >= p.lanes/4
}

// gathersOnce reports whether s reads the same strided lanes of input so often that a contiguous copy pays.
func (p *plan) gathersOnce(s *stage, input *node, a isa.Axis) bool {
	stride := input.view.stride(a)
	return stride != 0 && stride != 1 && input.kind == load && p.host.TileSize(s.root.axes&^input.axes) >= minReuse
}
