package rewrite

import "slices"

// Map returns f of each item.
func Map[T, U any](items []T, f func(T) U) []U {
	mapped := make([]U, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

// Pick returns the items at the given positions.
func Pick[T any](items []T, positions []int64) []T {
	return Map(positions, func(i int64) T { return items[i] })
}

// Where returns, in ascending order, the positions below n that satisfy keep.
func Where(n int, keep func(int64) bool) []int64 {
	positions := make([]int64, 0, n)
	for i := range int64(n) {
		if keep(i) {
			positions = append(positions, i)
		}
	}
	return positions
}

// Span returns the positions from first up to limit.
func Span(first, limit int) []int64 {
	return Where(limit, func(i int64) bool { return i >= int64(first) })
}

// Except returns, in ascending order, the positions below n that are not excluded.
func Except(n int, excluded []int64) []int64 {
	return Where(n, func(i int64) bool { return !slices.Contains(excluded, i) })
}

// LongDims returns the dimensions of shape whose size is not 1.
func LongDims(shape []int64) []int64 {
	return Where(len(shape), func(d int64) bool { return shape[d] != 1 })
}
