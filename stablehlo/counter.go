package stablehlo

import (
	"math"
	"slices"
)

// Counter is the value by which a loop counts its trips: Start + Step*i in trip i.
type Counter struct {
	Index              int // among the values that the loop carries
	Start, Step, Trips int64
}

// CounterOf recognises "for i := start; i < end; i += step", and the same with <=, on constants that fit an i32.
func CounterOf(loop *Op) (c Counter, ok bool) {
	cond, body := loop.Regions[0], loop.Regions[1]
	test := cond.Results[0].Def
	if test == nil || test.Code != Compare || !slices.Contains(cond.Args, test.Operands[0]) {
		return c, false
	}
	c.Index = test.Operands[0].Index
	next := body.Results[c.Index].Def
	if next == nil || next.Code != Add || next.Operands[0] != body.Args[c.Index] {
		return c, false
	}
	var numbers [3]int64
	for i, v := range []*Value{loop.Operands[c.Index], next.Operands[1], test.Operands[1]} {
		l := v.Literal()
		if l == nil || !l.IsSplat() || !v.Type.DType.IsInteger() || l.Int(0) != int64(int32(l.Int(0))) || l.Int(0) < v.Type.DType.Min() {
			return c, false
		}
		numbers[i] = l.Int(0)
	}
	c.Start, c.Step = numbers[0], numbers[1]
	end, direction := numbers[2], test.Attrs.Enum("comparison_direction")
	if direction == "LE" {
		end++
	}
	if c.Step <= 0 || direction != "LT" && direction != "LE" {
		return c, false
	}
	c.Trips = max(0, (end-c.Start+c.Step-1)/c.Step)
	limit := int64(min(next.Results[0].Type.DType.Max(), math.MaxInt32))
	return c, c.Trips <= math.MaxInt32 && c.Start+c.Step*c.Trips <= limit
}
