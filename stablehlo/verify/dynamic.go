package verify

import (
	"slices"

	"glia/stablehlo"
	"glia/stablehlo/dtype"
)

// This file holds the ops whose result's shape is an operand, or that read or set a dynamic size.

// constantInts returns the n entries of operand i if a constant defines it, and else nil.
func (c *checker) constantInts(i, n int) []int64 {
	value := c.Operands[i].Literal()
	if value == nil || value.Type.Elements() != int64(n) {
		return nil
	}
	ints := make([]int64, n)
	for j := range ints {
		ints[j] = value.Int(int64(j))
	}
	return ints
}

// shapeOperand checks operand i, which gives the shape of the result, and returns what is known of that shape.
func (c *checker) shapeOperand(i int, rule string) []int64 {
	rank := c.out(0).Rank()
	c.wantStatic(c.in(i))
	c.wantVector(c.in(i), rank, rule)
	if shape := c.constantInts(i, rank); shape != nil {
		for d, size := range shape {
			if size < 0 {
				c.failf("", "%s gives dimension %d size %d, want at least 0", c.in(i), d, size)
			}
		}
		c.wantShape(c.out(0), shape, "")
		return shape
	}
	return c.out(0).Shape
}

func (c *checker) dynamicBroadcastInDim() {
	c.broadcastTo(c.shapeOperand(1, "C7"))
	known := c.dims("known_expanding_dimensions", c.in(0).Rank(), "C9", "C8")
	c.addDims(known, "known_nonexpanding_dimensions", "C10", "C8")
}

func (c *checker) dynamicIota() {
	c.dim("iota_dimension", c.out(0).Rank(), "C1")
	c.shapeOperand(0, "C2")
}

func (c *checker) dynamicReshape() {
	c.sameElementCount()
	if shape := c.shapeOperand(1, "C4"); !slices.Contains(shape, dynamic) && c.in(0).IsStatic() {
		if !stablehlo.ShapeFits(shape) || stablehlo.Product(shape) != c.in(0).Elements() {
			c.failf("C2", "the new shape is %s, want one of %d elements", sizes(shape), c.in(0).Elements())
		}
	}
}

// perDimension checks that the operands from the given one on have an integer for each dimension of the first.
func (c *checker) perDimension(from int, rule string) {
	operand := c.in(0)
	for i := from; i < len(c.Operands); i++ {
		c.wantVector(c.in(i), operand.Rank(), rule)
		c.wantElements(c.in(i), c.in(from).Type, "")
	}
	c.wantElements(c.out(0), operand.Type, "C1")
	c.wantRank(c.out(0), operand.Rank(), "")
}

func (c *checker) dynamicPad() {
	c.paddingValue()
	c.perDimension(2, "C2")
	rank := c.in(0).Rank()
	if interior := c.constantInts(4, rank); interior != nil {
		c.wantPadded(c.constantInts(2, rank), c.constantInts(3, rank), interior)
	}
}

func (c *checker) realDynamicSlice() { c.perDimension(1, "") }

func (c *checker) getDimensionSize() {
	c.dim("dimension", c.in(0).Rank(), "C1")
	c.wantScalar(c.out(0), dtype.I32, "")
}

func (c *checker) setDimensionSize() {
	d := c.dim("dimension", c.in(0).Rank(), "")
	c.wantScalar(c.in(1), dtype.I32, "")
	c.wantResult(withSize(c.in(0).Shape, d, dynamic), "", "")
}
