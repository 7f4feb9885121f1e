package linalg

import (
	"math"

	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// root returns exp(sign * 2πi * k/n). Whole quarter turns are taken out first, so they are exact.
func root(sign float64, k, n int64) complex128 {
	quarters := (4*k + n/2) / n
	sin, cos := math.Sincos(float64(4*k-quarters*n) / float64(n) * (math.Pi / 2))
	z := complex(cos, sin) * [...]complex128{1, 1i, -1, -1i}[quarters%4]
	return complex(real(z), sign*imag(z))
}

// roots returns the real and imaginary parts of the table whose entry [k, j] is root(sign, j*step*k, n).
func roots(part dtype.DType, sign float64, n, rows, columns, step int64) [2]*hlo.Literal {
	var re, im []float64
	for k := range rows {
		for j := range columns {
			z := root(sign, j*step*k, n)
			re, im = append(re, real(z)), append(im, imag(z))
		}
	}
	t := hlo.Tensor(part, rows, columns)
	return [2]*hlo.Literal{literal(t, re), literal(t, im)}
}

// matrix returns t as a real matrix, with a row for each part of each input, real parts first, and columns likewise.
func (t transform) matrix(element dtype.DType, parts, inputs int64) *hlo.Literal {
	circle := make([]complex128, t.length)
	for k := range circle {
		circle[k] = root(t.sign, int64(k), t.length) * complex(t.scale, 0)
	}
	matrix := hlo.Tensor(element, parts*inputs, t.parts*t.outputs)
	values := make([]float64, 0, matrix.Elements())
	for _, from := range []complex128{1, 1i}[:parts] {
		for j := range inputs {
			for _, to := range []complex128{1, -1i}[:t.parts] {
				for k := range t.outputs {
					values = append(values, real(from*circle[j*k%t.length]*to))
				}
			}
		}
	}
	return literal(matrix, values)
}

func literal(t hlo.Type, values []float64) *hlo.Literal {
	part := t.DType
	data := make([]byte, 0, t.Bytes()+8)
	for _, x := range values {
		data = part.Append(data, part.FromFloat(x))
	}
	return &hlo.Literal{Type: t, Data: data}
}

// chirp returns exp(±iπj²/n) for each ui64 j. It is as long as the signal, so the device computes it. Whole half turns
// are taken out in integers, where nothing is lost.
func (b builder) chirp(j tensor, t transform, part dtype.DType) tensor {
	n := t.length
	turn := j.Mul(j).Add(n/2).Apply(hlo.Remainder, 2*n).To(dtype.I32)
	opposite := turn.Is("GE", n)
	angle := turn.Unless(opposite, turn.Sub(n)).Sub(n / 2).To(part).Mul(t.sign * math.Pi / float64(n))
	cos, sin := angle.Cos(), angle.Sin()
	return b.fromParts(cos.Unless(opposite, cos.Neg()), sin.Unless(opposite, sin.Neg()))
}
