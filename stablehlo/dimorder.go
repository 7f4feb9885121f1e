package stablehlo

import "slices"

// DimOrder lists a tensor's dimensions as they lie in memory, the outermost first. Nil stands for row-major.
type DimOrder []int64

// DimOrderAttr is the attribute of a parameter or result of main whose elements are not in row-major order.
const DimOrderAttr = "glia.dim_order"

// DimOrders returns the order of each of so many parameters or results, given their attributes.
func DimOrders(attrs []Attrs, count int) []DimOrder {
	orders := make([]DimOrder, count)
	for i, a := range attrs {
		orders[i] = a.Ints(DimOrderAttr)
	}
	return orders
}

// Fits reports whether o names each dimension of a tensor of that rank once.
func (o DimOrder) Fits(rank int) bool {
	return slices.Equal(slices.Sorted(slices.Values(o)), DimOrder(nil).Dims(rank))
}

// Dims spells out o for a tensor of the given rank.
func (o DimOrder) Dims(rank int) []int64 {
	if o != nil {
		return o
	}
	dims := make([]int64, rank)
	for d := range dims {
		dims[d] = int64(d)
	}
	return dims
}

// Arrange puts a list with an entry for each dimension, such as a shape, in the order of memory.
func (o DimOrder) Arrange(list []int64) []int64 {
	arranged := slices.Clone(list)
	for i, d := range o {
		arranged[i] = list[d]
	}
	return arranged
}

// Inverse returns the order that undoes Arrange.
func (o DimOrder) Inverse() DimOrder {
	inverse := slices.Clone(o)
	for i, d := range o {
		inverse[d] = int64(i)
	}
	return inverse
}
