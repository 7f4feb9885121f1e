package bytecode

import (
	"slices"

	"glia/parser/internal/dense"
	"glia/stablehlo"
)

// literal reads a tensor type and its elements, which it copies.
func (c *cursor) literal() *stablehlo.Literal {
	t := c.valueType()
	if t.Kind != stablehlo.TensorKind || !t.IsStatic() {
		c.invalidf("a constant has type %s, want a static tensor", t)
	}
	return c.elements(t, c.blob())
}

func (c *cursor) elements(t stablehlo.Type, raw []byte) *stablehlo.Literal {
	c.expand(len(raw))
	data, ok := dense.Elements(t, slices.Clone(raw))
	if !ok {
		c.invalidf("a constant of type %s has %d bytes, want %d", t, len(raw), t.Bytes())
	}
	return &stablehlo.Literal{Type: t, Data: data}
}
