package complexes

import "math"

// exactSquare returns two numbers whose sum is x², by Dekker's product.
func exactSquare(x reals) (high, low reals) {
	spread := x.Mul(pow2((formatOf(x).precision+1)/2) + 1)
	head := spread.Sub(spread.Sub(x))
	tail := x.Sub(head)
	high = x.Square()
	return high, head.Square().Sub(high).Add(head.Mul(tail).Mul(2)).Add(tail.Square())
}

// compensatedSum adds as if in twice the precision: Ogita, Rump and Oishi, "Accurate sum and dot product" (2005).
func compensatedSum(sum reals, terms ...reals) reals {
	lost := sum.Like(math.Copysign(0, -1))
	for _, term := range terms {
		next := sum.Add(term)
		taken := next.Sub(sum)
		sum, lost = next, lost.Add(sum.Sub(next.Sub(taken)).Add(term.Sub(taken)))
	}
	return sum.Add(lost)
}

// plusNorm returns offset + |z|², accurately even where the two cancel.
func plusNorm(offset reals, z number) reals {
	steep := z.im.Abs().Is("GT", z.re.Abs())
	greater, greaterLow := exactSquare(where(steep, z.im, z.re))
	lesser, lesserLow := exactSquare(where(steep, z.re, z.im))
	return compensatedSum(offset, greater, lesser, greaterLow, lesserLow)
}

// logAbs is log|z|, with an error that is small only away from the unit circle.
func logAbs(z number) reals {
	w, s := z.scaled()
	undo := s.pick(func(e int) float64 { return float64(-e) * math.Ln2 })
	return where(z.isInf(), infinity, w.norm().Log().Mul(0.5).Add(undo))
}

// logGiven is log z, given |z|² - 1 for use near the unit circle.
func logGiven(z number, excess reals) number {
	near := z.norm().Is("GT", 0.25).And(z.norm().Is("LT", 4))
	return number{where(near, excess.Log1p().Mul(0.5), logAbs(z)), z.arg()}
}

func log(z number) number { return logGiven(z, plusNorm(z.re.Like(-1), z)) }

func exp2(z number) number { return power(z.constant(2, 0), z) }

func log2(z number) number { return log(z).times(z.re.Like(math.Log2E)) }

func log1p(z number) number { return logGiven(z.plusOne(), plusNorm(z.re.Mul(2), z)) }

// atan2 is -i log((x + iy) / sqrt(x² + y²)), with the sum of squares as the product (x + iy)(x - iy).
func atan2(y, x number) number {
	factor := scalingFor(x.size().Max(y.size())).factor()
	x, y = x.times(factor), y.times(factor)
	point := x.add(y.timesI())
	return log(divide(point, sqrt(point.mul(x.add(y.overI()))))).overI()
}
