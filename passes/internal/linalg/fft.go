package linalg

import (
	"math/bits"
	"slices"

	"glia/passes/internal/expr"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// maxLength bounds the tables of twiddle factors, which grow with the square root of the length.
const maxLength = 1 << 28

// minHalved is the length from which a real signal is transformed as a complex one of half the length.
const minHalved = 256

// A signal is a real or complex tensor with these dimensions.
const (
	outerDim = iota // all that comes before the dimension being transformed
	timeDim
	innerDim // all that comes after it
)

// transform is a DFT along a signal's timeDim, where the signal counts as zero beyond its end.
type transform struct {
	length  int64
	sign    float64 // of the exponent
	scale   float64
	outputs int64 // how many are wanted, from the first on
	parts   int64 // 1 if only the real part is wanted, else 2
}

func fft(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	b, kind, t := builder{r}, op.Attrs.Enum("fft_type"), op.Results[0].Type
	x := b.of(op.Operands[0])
	shape, last := slices.Clone(x.Type.Shape), t.Rank()-1
	dims := rewrite.Where(t.Rank(), func(d int64) bool { return d >= int64(t.Rank()-len(op.Attrs.Ints("fft_length"))) })
	// The dimension whose spectrum is halved is transformed while the other side is real.
	if kind == "RFFT" {
		slices.Reverse(dims)
	}
	for _, d := range dims {
		step := transform{length: max(shape[d], t.Shape[d]), sign: -1, scale: 1, outputs: t.Shape[d], parts: 2}
		if step.length > maxLength {
			diag.Failf(diag.Exhausted, op.Loc, "%s: the length is %d, want at most %d", op.Code, step.length, maxLength)
		}
		x = x.Reshape(hlo.Product(shape[:d]), shape[d], hlo.Product(shape[d+1:]))
		if kind == "IFFT" || kind == "IRFFT" {
			step.sign, step.scale = 1, 1/float64(step.length)
		}
		if kind == "IRFFT" && d == int64(last) {
			x, step.parts = b.countTwice(x, step.length), 1
		}
		x, shape[d] = b.transform(x, step), step.outputs
	}
	return x.Reshape(t.Shape...).Value
}

// countTwice doubles the terms of a half spectrum that also stand for their conjugates, whose real parts are the same.
func (b builder) countTwice(half tensor, length int64) tensor {
	k := b.iota(dtype.I32, 0, half.Size(timeDim))
	weight := k.Is("GT", 0).And(k.Add(k).Is("LT", length)).To(half.Type.Part().DType).Add(1)
	return b.multiply(half, weight.Spread(half.Type.Shape, timeDim))
}

func (b builder) transform(x tensor, t transform) tensor {
	if radices, ok := factor(t.length); ok {
		if !x.Type.DType.IsComplex() && t.length%2 == 0 && t.length >= minHalved && t.outputs == t.length/2+1 {
			return b.halved(x, t)
		}
		return b.mixedRadix(x, t, radices)
	}
	return b.bluestein(x, t)
}

// halved transforms the even and the odd samples of a real signal together, as the two parts of z. Their own spectra are
// E[k] = (Z[k] + conj Z[-k]) / 2 and O[k] = (Z[k] - conj Z[-k]) / 2i, and X[k] = E[k] + root(n)^k O[k].
func (b builder) halved(x tensor, t transform) tensor {
	outer, half, inner := x.Size(outerDim), t.length/2, x.Size(innerDim)
	samples := func(parity int64) tensor {
		return x.Reshape(outer, half, 2, inner).Cut(2, parity, parity+1).Reshape(outer, half, inner)
	}
	z := b.parts(b.transform(b.fromParts(samples(0), samples(1)), transform{length: half, sign: t.sign, scale: t.scale, outputs: half, parts: 2}))
	re, im := z[0].Cut(timeDim, 1, half), z[1].Cut(timeDim, 1, half)
	even := pair{re.Add(re.Reverse(timeDim)), im.Sub(im.Reverse(timeDim))}
	odd := pair{im.Add(im.Reverse(timeDim)), re.Reverse(timeDim).Sub(re)}
	radices, _ := factor(half)
	w := b.twiddles(re, transform{length: 2, sign: t.sign}, radices)(1, 2)
	for i := range w {
		w[i] = w[i].Reshape(half).Cut(0, 1, half).Spread(re.Type.Shape, timeDim)
	}
	middle := even.plus(odd.times(w)).scaled(0.5)
	re, im = z[0].Cut(timeDim, 0, 1), z[1].Cut(timeDim, 0, 1)
	zero := b.of(b.Zeros(re.Type))
	return b.fromParts(expr.Concat(timeDim, re.Add(im), middle[0], re.Sub(im)), expr.Concat(timeDim, zero, middle[1], zero))
}

// bluestein writes a DFT as a convolution with the chirp c[j] = exp(±iπj²/n), since 2jk = j² + k² - (k-j)². The
// convolution is done by transforms of a longer length, which has only small factors.
func (b builder) bluestein(x tensor, t transform) tensor {
	length := x.Size(timeDim) + t.outputs - 1
	unit := int64(1) << max(bits.Len64(uint64(length))-4, 0)
	length = ceilDiv(length, unit) * unit
	forward := transform{length: length, sign: -1, scale: 1, outputs: length, parts: 2}
	backward := transform{length: length, sign: 1, scale: t.scale / float64(length), outputs: t.outputs, parts: 2}

	j := b.iota(dtype.U64, 0, length)
	chirp := b.chirp(j.Unless(j.Is("GE", t.outputs), j.From(length)), t, x.Type.Part().DType)
	response := b.transform(conj(chirp).Reshape(1, length, 1), forward).Reshape(length)
	modulate := func(x, by tensor) tensor { return b.multiply(x, by.Spread(x.Type.Shape, timeDim)) }
	// Lags from 0 up stand at the start of the chirp, and those from -1 down at its end.
	x = modulate(x, expr.Concat(0, chirp.Cut(0, 0, 1), chirp.Cut(0, length-x.Size(timeDim)+1, length).Reverse(0)))
	x = b.transform(modulate(b.transform(x, forward), response), backward)
	return b.fromParts(b.parts(modulate(x, chirp.Cut(0, 0, t.outputs)))[:t.parts]...)
}
