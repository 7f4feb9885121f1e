package main

import (
	"slices"

	"glia/runtime"
	"glia/stablehlo"
)

// A buffer knows the order of its dimensions, and JAX learns it from the executable that made the buffer. PJRT's
// extension for layouts would have JAX parse a text at every transfer. Without it, JAX may lose track of an order, as
// when it copies between memories, so a launch checks each argument's.

// order returns nil for row-major, which a nil layout is too.
func (l *layout) order(rank int) (stablehlo.DimOrder, error) {
	if l == nil {
		return nil, nil
	}
	if l.isStrides != 0 || l.tiles > 0 {
		return nil, unsupported("a buffer's layout has tiles or strides, want only an order of dimensions")
	}
	order := stablehlo.DimOrder(slices.Clone(l.minorToMajor.slice()))
	if slices.Reverse(order); slices.IsSorted(order) {
		return nil, nil
	}
	if !order.Fits(rank) {
		return nil, invalid("a buffer's dimensions have the order %v, want each of %d once", order, rank)
	}
	return order, nil
}

// copyInOrder starts to copy b to a device, for a parameter of the given order.
func (b *buffer) copyInOrder(q *runtime.Queue, order stablehlo.DimOrder) (*runtime.Buffer, error) {
	if slices.Equal(b.order, order) || order != nil && len(order) != b.Type().Rank() { // the launch refuses a wrong rank
		return b.CopyTo(q)
	}
	return b.Reorder(q, b.order, order)
}
