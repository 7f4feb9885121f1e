package stablehlo

import (
	"slices"
	"strconv"
	"strings"

	"glia/stablehlo/dtype"
)

// Dynamic is the size of a dimension that is not known at compile time.
const Dynamic int64 = -1

// TypeKind tells the forms of Type apart.
type TypeKind uint8

// The forms of Type.
const (
	TensorKind TypeKind = iota
	TokenKind
	TupleKind
	FutureKind  // of the tensors that an async_start computes
	ElementKind // a bare element type such as f32, which only attributes hold
	OpaqueKind  // a type that glia passes through, such as a memref
)

// Type is the type of a value. Its slices are shared and never modified.
type Type struct {
	Kind    TypeKind
	DType   dtype.DType
	Shape   []int64
	Members []Type // of a tuple or a future
	Extra   *Extra // nil for all but the rare types that need it
}

// Extra holds the parts of a Type that few programs use. MLIR's index type needs none: it is read as i64.
type Extra struct {
	Quant  *Quantization // of a quantized tensor, whose DType is its storage type
	Bounds []int64       // per dimension, the greatest size of a dynamic one, or Dynamic; nil if unbounded
	Text   string        // MLIR's spelling of a type of OpaqueKind, or of a tensor's encoding if that is not Bounds
}

// Opaque returns the type of OpaqueKind that MLIR spells as text.
func Opaque(text string) Type { return Type{Kind: OpaqueKind, Extra: &Extra{Text: text}} }

func (t Type) extra() Extra {
	if t.Extra == nil {
		return Extra{}
	}
	return *t.Extra
}

// Quant returns the quantization of t's elements, or nil.
func (t Type) Quant() *Quantization { return t.extra().Quant }

// Bounds returns the bounds of t's dimensions, or nil.
func (t Type) Bounds() []int64 { return t.extra().Bounds }

// Tensor returns a tensor type.
func Tensor(element dtype.DType, shape ...int64) Type { return Type{DType: element, Shape: shape} }

// Rank is the number of dimensions.
func (t Type) Rank() int { return len(t.Shape) }

// Elements is the number of elements of a static tensor.
func (t Type) Elements() int64 { return Product(t.Shape) }

// Bytes is the size of a static tensor in memory.
func (t Type) Bytes() int64 { return t.Elements() * t.DType.Size() }

// IsStatic reports whether every dimension's size is known.
func (t Type) IsStatic() bool { return !slices.Contains(t.Shape, Dynamic) }

// WithDType returns the tensor type of t's shape and another element type.
func (t Type) WithDType(element dtype.DType) Type { return Tensor(element, t.Shape...) }

// WithShape returns the tensor type of t's element type and another shape.
func (t Type) WithShape(shape ...int64) Type { return Tensor(t.DType, shape...) }

// Resized is WithShape for elements that may be quantized.
func (t Type) Resized(shape []int64) Type {
	resized := t.WithShape(shape...)
	if q := t.Quant(); q != nil {
		resized.Extra = &Extra{Quant: q}
	}
	return resized
}

// Scalar returns the tensor type of t's element type, quantized or not, and no dimensions.
func (t Type) Scalar() Type { return t.Resized(nil) }

// Part returns the type of the real or imaginary part of t.
func (t Type) Part() Type {
	t.DType = t.DType.Part()
	return t
}

// Equal reports whether t and u are the same type.
func (t Type) Equal(u Type) bool {
	return t.Kind == u.Kind && t.DType == u.DType && slices.Equal(t.Shape, u.Shape) &&
		slices.EqualFunc(t.Members, u.Members, Type.Equal) && (t.Extra == u.Extra || t.extra().equal(u.extra()))
}

func (e Extra) equal(f Extra) bool {
	return e.Text == f.Text && slices.Equal(e.Bounds, f.Bounds) && e.Quant.Equal(f.Quant)
}

// String returns MLIR's spelling of t.
func (t Type) String() string {
	switch t.Kind {
	case TokenKind:
		return "!stablehlo.token"
	case TupleKind:
		return "tuple<" + join(t.Members, Type.String) + ">"
	case FutureKind:
		return "!stablehlo.future<" + join(t.Members, Type.String) + ">"
	case ElementKind:
		return t.elementString()
	case OpaqueKind:
		return t.Extra.Text
	default:
		text := []byte("tensor<")
		for _, size := range t.Shape {
			text = append(append(text, sizeString(size)...), 'x')
		}
		text = append(text, t.elementString()...)
		if bounds := t.Bounds(); bounds != nil {
			text = append(text, ", #stablehlo.bounds<"+join(bounds, sizeString)+">"...)
		} else if encoding := t.extra().Text; encoding != "" {
			text = append(text, ", "+encoding...)
		}
		return string(append(text, '>'))
	}
}

func (t Type) elementString() string {
	if q := t.Quant(); q != nil {
		return q.spell(t.DType)
	}
	return t.DType.String()
}

func sizeString(size int64) string {
	if size == Dynamic {
		return "?"
	}
	return strconv.FormatInt(size, 10)
}

// join spells the items and separates them with commas.
func join[T any](items []T, spell func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = spell(item)
	}
	return strings.Join(texts, ", ")
}

// Limits on a tensor type, under which its size in bytes and its strides fit an int64.
const (
	MaxRank     = 1 << 10
	MaxElements = 1 << 58
)

// ShapeFits reports whether a shape is within MaxRank, and the product of its positive sizes within MaxElements.
func ShapeFits(shape []int64) bool {
	room := int64(MaxElements)
	for _, size := range shape {
		room /= max(size, 1)
	}
	return room > 0 && len(shape) <= MaxRank
}

// Product multiplies sizes.
func Product(sizes []int64) int64 {
	product := int64(1)
	for _, size := range sizes {
		product *= size
	}
	return product
}

// Strides returns the distance in elements between neighbours along each dimension of a row-major shape.
func Strides(shape []int64) []int64 {
	strides := make([]int64, len(shape))
	stride := int64(1)
	for d, size := range slices.Backward(shape) {
		strides[d] = stride
		stride *= size
	}
	return strides
}
