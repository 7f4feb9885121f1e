package isa

import (
	"iter"
	"math/bits"
)

// Axis indexes Kernel.Axes. Where order matters, a lower axis is the more significant one.
type Axis int8

// NoAxis stands for none.
const NoAxis Axis = -1

// MaxAxes is the most axes that a kernel has.
const MaxAxes = 64

// AxisSet is a set of axes.
type AxisSet uint64

// Set returns the set that holds only a, which is empty for NoAxis.
func (a Axis) Set() AxisSet {
	if a == NoAxis {
		return 0
	}
	return 1 << a
}

// Has reports whether a is in s.
func (s AxisSet) Has(a Axis) bool { return s&a.Set() != 0 }

// First returns the lowest axis, or NoAxis.
func (s AxisSet) First() Axis { return (s & -s).Last() }

// Last returns the highest axis, or NoAxis.
func (s AxisSet) Last() Axis { return Axis(bits.Len64(uint64(s)) - 1) }

// All yields the axes in ascending order.
func (s AxisSet) All() iter.Seq[Axis] {
	return func(yield func(Axis) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Backward yields the axes in descending order.
func (s AxisSet) Backward() iter.Seq[Axis] {
	return func(yield func(Axis) bool) {
		for rest := s; rest != 0 && yield(rest.Last()); {
			rest &^= rest.Last().Set()
		}
	}
}
