package verify

import (
	"slices"

	"glia/stablehlo"
	"glia/stablehlo/dtype"
)

// uniform returns the rule of an op whose operands and result all have one type, of the given class.
func uniform(elements class) rule {
	return rule{check: func(c *checker) {
		c.wantClass(c.in(0), elements, "I1")
		c.wantSameTypes(0, "C1")
		if accuracy := c.Attrs.Dict("result_accuracy"); accuracy != nil {
			c.resultAccuracy(accuracy)
		}
	}}
}

func (c *checker) resultAccuracy(accuracy stablehlo.Attrs) {
	atol, _ := accuracy.Get("atol").(stablehlo.FloatAttr)
	rtol, _ := accuracy.Get("rtol").(stablehlo.FloatAttr)
	tolerances := []float64{atol.Value, rtol.Value, float64(accuracy.Int("ulps"))}
	if slices.Min(tolerances) < 0 || slices.Max(tolerances) > 0 && accuracy.Enum("mode") != "TOLERANCE" {
		c.failf("", "result_accuracy has tolerances %v, want them at least 0 in mode TOLERANCE, and else 0", tolerances)
	}
}

func (c *checker) add() {
	c.wantSameTypes(0, "C1")
	want := quantizedAxis(c.out(0))
	for i := range c.Operands {
		if d := quantizedAxis(c.in(i)); d != stablehlo.PerTensor && d != want {
			c.failf("C5", "%s is quantized along dimension %d, and the result is not", c.in(i), d)
		}
	}
}

func quantizedAxis(s subject) int64 {
	if q := s.Quant(); q != nil {
		return q.Dimension
	}
	return stablehlo.PerTensor
}

// wantSameTypes checks that the operands from the given one on have the type of the result.
func (c *checker) wantSameTypes(from int, rule string) {
	for i := from + 1; i < len(c.Operands); i++ {
		c.wantType(c.in(i), c.in(from).Type, rule)
	}
	c.wantType(c.out(0), c.in(from).Type, rule)
	if !c.in(from).IsStatic() {
		c.wantShape(c.out(0), c.commonShape(from, len(c.Operands), rule), rule)
	}
}

// realValued returns the rule of an op that gives a complex number's magnitude or one of its parts.
func realValued(elements class) rule {
	return rule{check: func(c *checker) {
		operand := c.in(0)
		c.wantClass(operand, elements, "I1")
		c.wantShape(c.out(0), operand.Shape, "C1")
		if operand.DType.IsComplex() {
			c.wantDType(c.out(0), operand.DType.Part(), "C2")
		} else {
			c.wantElements(c.out(0), operand.Type, "C2")
		}
	}}
}

func (c *checker) predicate() {
	c.wantClass(c.in(0), floats, "I1")
	c.wantShape(c.out(0), c.in(0).Shape, "C1")
	c.wantDType(c.out(0), dtype.Bool, "")
}

func (c *checker) convert() { c.wantShape(c.out(0), c.in(0).Shape, "C1") }

func (c *checker) compare() {
	c.wantElements(c.in(1), c.in(0).Type, "C1")
	c.wantShape(c.out(0), c.commonShape(0, 2, "C2"), "C2")
	c.wantDType(c.out(0), dtype.Bool, "")
}

func (c *checker) complex() {
	c.wantElements(c.in(1), c.in(0).Type, "C1")
	c.wantShape(c.out(0), c.commonShape(0, 2, "C1"), "C2")
	c.wantDType(c.out(0), c.complexOf(c.in(0), "I1"), "C3")
}

func (c *checker) complexOf(parts subject, rule string) dtype.DType {
	t, ok := complexOf[parts.DType]
	if !ok {
		c.failf(rule, "%s has element type %s, want f32 or f64", parts, parts.DType)
	}
	return t
}

func (c *checker) wantScalarOrShape(s subject, shape []int64, rule string) {
	if s.Rank() != 0 {
		c.wantShape(s, shape, rule)
	}
}

func (c *checker) clamp() {
	operand := c.in(1)
	c.wantScalarOrShape(c.in(0), operand.Shape, "C1")
	c.wantScalarOrShape(c.in(2), operand.Shape, "C2")
	c.wantElements(c.in(0), operand.Type, "C3")
	c.wantElements(c.in(2), operand.Type, "C3")
	c.wantType(c.out(0), operand.Type, "C4")
}

func (c *checker) selection() {
	c.wantDType(c.in(0), dtype.Bool, "I1")
	c.wantSameTypes(1, "C2")
	c.wantScalarOrShape(c.in(0), c.commonShape(1, 3, "C2"), "C1")
}

func (c *checker) reducePrecision() {
	c.wantClass(c.in(0), floats, "I1")
	c.wantSameTypes(0, "C1")
	c.atLeast("exponent_bits", 1, "C2")
	c.atLeast("mantissa_bits", 0, "C3")
}

func (c *checker) bitcastConvert() {
	wide, narrow := c.in(0), c.out(0)
	if wide.DType.IsComplex() != narrow.DType.IsComplex() {
		c.failf("C2", "%s and %s must both be complex, or neither", wide.DType, narrow.DType)
	}
	if wide.DType.Bits() < narrow.DType.Bits() {
		wide, narrow = narrow, wide
	}
	shape := wide.Shape
	if whole, part := int64(wide.DType.Bits()), int64(narrow.DType.Bits()); whole%part != 0 {
		c.failf("C1", "the bits of %s do not divide into those of %s", wide.DType, narrow.DType)
	} else if whole != part {
		shape = append(slices.Clip(shape), whole/part)
	}
	c.wantShape(narrow, shape, "C1")
	c.infer(wide, narrow.Shape[:wide.Rank()])
}

func (c *checker) wantQuantized(s subject) {
	if s.Quant() == nil {
		c.failf("", "%s has element type %s, want a quantized one", s, s.DType)
	}
}

func (c *checker) uniformQuantize() {
	c.wantQuantized(c.out(0))
	c.wantShape(c.out(0), c.in(0).Shape, "C1")
	if got, want := expressed(c.out(0).Type), expressed(c.in(0).Type); got != want {
		c.failf("C2", "result expresses %s, want %s", got, want)
	}
}

func (c *checker) uniformDequantize() {
	c.wantQuantized(c.in(0))
	c.wantShape(c.out(0), c.in(0).Shape, "C1")
	c.wantDType(c.out(0), expressed(c.in(0).Type), "C2")
}

func (c *checker) mapping() {
	shape := c.commonShape(0, len(c.Operands), "C1")
	c.wantShape(c.out(0), shape, "C1")
	c.list("dimensions", len(shape), "C3")
	c.dims("dimensions", len(shape), "C3", "C3")
	c.sorted("dimensions", "C3")
	c.wantSignature(c.Regions[0], scalars(c.Operands), scalars(c.Results), "C4")
}

// scalars returns the type of one element of each tensor.
func scalars(tensors []*stablehlo.Value) []stablehlo.Type {
	types := make([]stablehlo.Type, len(tensors))
	for i, v := range tensors {
		types[i].DType = v.Type.DType
		if q := v.Type.Quant(); q != nil {
			types[i].Extra = &stablehlo.Extra{Quant: q}
		}
	}
	return types
}
