// Package expr lets a rule write elementwise arithmetic as a formula.
//
//	x.Mul(x).Add(1).Sqrt()      =>      %s = multiply %x, %x
//	                                    %t = add %s, (constant 1, of %x's type)
//	                                    %y = sqrt %t
package expr

import (
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// Expr is a value, with the builder that emits ops on it.
type Expr struct {
	*hlo.Value
	b *hlo.Builder
}

// Operand is an Expr of the receiver's shape, or an int, int64, uint64 or float64, which takes the receiver's type.
type Operand = any

// Of starts a formula.
func Of(b *hlo.Builder, v *hlo.Value) Expr { return Expr{v, b} }

// Iota returns each position's coordinate along one dimension of t.
func Iota(b *hlo.Builder, t hlo.Type, dim int) Expr { return Of(b, b.Iota(t, dim)) }

// Like returns y as an Expr.
func (x Expr) Like(y Operand) Expr {
	switch y := y.(type) {
	case int:
		return x.Like(int64(y))
	case uint64:
		return x.Like(int64(y))
	case int64:
		if x.Type.DType.IsFloat() {
			return x.Like(float64(y))
		}
		return Of(x.b, x.b.Int(x.Type, y))
	case float64:
		return Of(x.b, x.b.Float(x.Type, y))
	default:
		return y.(Expr)
	}
}

// Apply returns the result of an op on x and others, which has x's type.
func (x Expr) Apply(code hlo.Opcode, others ...Operand) Expr {
	operands := []*hlo.Value{x.Value}
	for _, y := range others {
		operands = append(operands, x.Like(y).Value)
	}
	return Of(x.b, x.b.Apply(code, operands...))
}

// Add returns x + y.
func (x Expr) Add(y Operand) Expr { return x.Apply(hlo.Add, y) }

// Sub returns x - y.
func (x Expr) Sub(y Operand) Expr { return x.Apply(hlo.Subtract, y) }

// From returns y - x.
func (x Expr) From(y Operand) Expr { return x.Like(y).Sub(x) }

// Mul returns x * y.
func (x Expr) Mul(y Operand) Expr { return x.Apply(hlo.Multiply, y) }

// Div returns x / y.
func (x Expr) Div(y Operand) Expr { return x.Apply(hlo.Divide, y) }

// Under returns y / x.
func (x Expr) Under(y Operand) Expr { return x.Like(y).Div(x) }

// Min returns the lesser of x and y, or NaN if either is.
func (x Expr) Min(y Operand) Expr { return x.Apply(hlo.Minimum, y) }

// Max returns the greater of x and y, or NaN if either is.
func (x Expr) Max(y Operand) Expr { return x.Apply(hlo.Maximum, y) }

// Square returns x * x.
func (x Expr) Square() Expr { return x.Mul(x) }

// Neg returns -x.
func (x Expr) Neg() Expr { return x.Apply(hlo.Negate) }

// Abs returns the magnitude of a real x.
func (x Expr) Abs() Expr { return x.Apply(hlo.Abs) }

// And returns the bits set in both x and y.
func (x Expr) And(y Operand) Expr { return x.Apply(hlo.And, y) }

// Or returns the bits set in x or y.
func (x Expr) Or(y Operand) Expr { return x.Apply(hlo.Or, y) }

// Xor returns the bits in which x and y differ.
func (x Expr) Xor(y Operand) Expr { return x.Apply(hlo.Xor, y) }

// Shl shifts x left.
func (x Expr) Shl(n int) Expr { return x.Apply(hlo.ShiftLeft, n) }

// Shr shifts x right, bringing in zeros.
func (x Expr) Shr(n int) Expr { return x.Apply(hlo.ShiftRightLogical, n) }

// Is compares x with y in a direction such as "LT".
func (x Expr) Is(direction string, y Operand) Expr {
	return Of(x.b, x.b.Compare(direction, x.Value, x.Like(y).Value))
}

// Unless returns y where pred holds, and x elsewhere.
func (x Expr) Unless(pred Expr, y Operand) Expr {
	return Of(x.b, x.b.Select(pred.Value, x.Like(y).Value, x.Value))
}

// If returns onTrue where pred holds and onFalse elsewhere. At least one of the two is an Expr.
func If(pred Expr, onTrue, onFalse Operand) Expr {
	if x, ok := onTrue.(Expr); ok {
		onFalse = x.Like(onFalse)
	}
	return onFalse.(Expr).Unless(pred, onTrue)
}

// To returns x's values in another element type.
func (x Expr) To(element dtype.DType) Expr { return Of(x.b, x.b.Convert(x.Value, element)) }

// As returns x's bits as another element type of the same width.
func (x Expr) As(element dtype.DType) Expr { return Of(x.b, x.b.Bitcast(x.Value, element)) }

// Bits returns x's bits as an unsigned integer.
func (x Expr) Bits() Expr { return x.As(dtype.Integer(x.Type.DType.Bits(), false)) }

// Spread returns x repeated to fill shape, in which x's dimension d is dims[d].
func (x Expr) Spread(shape []int64, dims ...int64) Expr {
	return Of(x.b, x.b.Broadcast(x.Value, shape, dims...))
}

// Loc is the location that ops on x are given.
func (x Expr) Loc() diag.Loc { return x.b.Loc }
