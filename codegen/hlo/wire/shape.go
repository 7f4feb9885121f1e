package wire

import (
	"fmt"
	"slices"

	"glia/stablehlo"
	"glia/stablehlo/dtype"
)

// Field numbers.
const (
	signatureParams, signatureResult, signatureNames = 1, 2, 3 // of ProgramShapeProto

	shapeType, shapeSizes, shapeElements, shapeLayout, shapeIsDynamic = 2, 3, 4, 5, 6 // of ShapeProto

	layoutMinorToMajor, layoutTailPadding = 1, 16 // of LayoutProto
)

// primitiveTypes is indexed by XLA's PrimitiveType.
var primitiveTypes = []dtype.DType{
	1: dtype.Bool,
	2: dtype.I8, dtype.I16, dtype.I32, dtype.I64,
	6: dtype.U8, dtype.U16, dtype.U32, dtype.U64,
	10: dtype.F16, dtype.F32, dtype.F64,
	15: dtype.C64, dtype.BF16,
	18: dtype.C128, dtype.F8E5M2, dtype.F8E4M3FN, dtype.I4, dtype.U4,
	23: dtype.F8E4M3B11FNUZ, dtype.F8E5M2FNUZ, dtype.F8E4M3FNUZ, dtype.I2, dtype.U2, dtype.F8E4M3, dtype.F8E3M4,
	32: dtype.F4E2M1FN, dtype.F8E8M0FNU,
}

const tupleType = 13

// Shape returns the ShapeProto of a row-major tensor.
func Shape(t stablehlo.Type) Message { return orderedShape(t, nil) }

func orderedShape(t stablehlo.Type, order stablehlo.DimOrder) Message {
	s := Message{}.Ints(shapeType, int64(slices.Index(primitiveTypes, t.DType))).Ints(shapeSizes, t.Shape...)
	var layout Message
	for _, dimension := range slices.Backward(order.Dims(t.Rank())) {
		s, layout = s.Ints(shapeIsDynamic, 0), layout.Ints(layoutMinorToMajor, dimension)
	}
	return s.Nest(shapeLayout, layout.Ints(layoutTailPadding, 1))
}

// Shapes returns the shape of each type: row-major, unless an order is given for each.
func Shapes(types []stablehlo.Type, orders ...stablehlo.DimOrder) []Message {
	shapes := make([]Message, len(types))
	for i, t := range types {
		var order stablehlo.DimOrder
		if len(orders) > 0 {
			order = orders[i]
		}
		shapes[i] = orderedShape(t, order)
	}
	return shapes
}

// Tuple returns the ShapeProto of a tuple of tensors.
func Tuple(members []stablehlo.Type, orders ...stablehlo.DimOrder) Message {
	tuple := Message{}.Ints(shapeType, tupleType)
	for _, member := range Shapes(members, orders...) {
		tuple = tuple.Nest(shapeElements, member)
	}
	return tuple
}

// Results is Shape for exactly one result, and Tuple otherwise.
func Results(results []stablehlo.Type, orders ...stablehlo.DimOrder) Message {
	if len(results) == 1 {
		return Shapes(results, orders...)[0]
	}
	return Tuple(results, orders...)
}

// Signature returns the ProgramShapeProto that has the given shapes.
func Signature(params []Message, result Message) (s Message) {
	for i, param := range params {
		s = s.Nest(signatureParams, param).Text(signatureNames, fmt.Sprint("arg", i))
	}
	return s.Nest(signatureResult, result)
}
