package expr

import (
	"math"
	"slices"

	hlo "glia/stablehlo"
)

// Sqrt returns the square root of x.
func (x Expr) Sqrt() Expr { return x.Apply(hlo.Sqrt) }

// Exp returns e to the power x.
func (x Expr) Exp() Expr { return x.Apply(hlo.Exponential) }

// Log returns the natural logarithm of x.
func (x Expr) Log() Expr { return x.Apply(hlo.Log) }

// Expm1 returns exp(x) - 1.
func (x Expr) Expm1() Expr { return x.Apply(hlo.ExponentialMinusOne) }

// Log1p returns log(1 + x).
func (x Expr) Log1p() Expr { return x.Apply(hlo.LogPlusOne) }

// Sin returns the sine of x.
func (x Expr) Sin() Expr { return x.Apply(hlo.Sine) }

// Cos returns the cosine of x.
func (x Expr) Cos() Expr { return x.Apply(hlo.Cosine) }

// Atan2 returns the angle of the point whose ordinate is x.
func (x Expr) Atan2(abscissa Operand) Expr { return x.Apply(hlo.Atan2, abscissa) }

// IsNaN returns where x is NaN.
func (x Expr) IsNaN() Expr { return x.Is("NE", x) }

// IsInf returns where x, whose type has infinities, is one of either sign.
func (x Expr) IsInf() Expr { return x.Abs().Is("EQ", math.Inf(1)) }

// IsFinite returns where x, whose type has infinities, is neither one nor NaN.
func (x Expr) IsFinite() Expr { return x.Abs().Is("LT", math.Inf(1)) }

// CopySign returns the magnitude of x with the sign bit of y, a float of the same type.
func (x Expr) CopySign(y Expr) Expr { return x.Abs().FlipSign(y) }

// FlipSign negates x where the sign bit of y, a float of the same type, is set.
func (x Expr) FlipSign(y Expr) Expr {
	t := x.Type.DType
	return x.Bits().Xor(y.Bits().And(uint64(1) << (t.Bits() - 1))).As(t)
}

// Polynomial returns the sum of coefficients[i] * x^i.
func (x Expr) Polynomial(coefficients []float64) Expr {
	last := len(coefficients) - 1
	sum := x.Like(coefficients[last])
	for _, c := range slices.Backward(coefficients[:last]) {
		sum = sum.Mul(x).Add(c)
	}
	return sum
}
