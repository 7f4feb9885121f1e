// Package arrange serves parameters and results whose dimensions lie in memory in another order than row-major.
//
//	func @main(%x: 2x3 {glia.dim_order = [1, 0]}) {        %m = reshape %x : 3x2
//	  %y = negate %x                                  =>   %t = transpose %m : 2x3
//	  ...                                                  %y = negate %t
//
// The signature stays as it is, so later stages see only bytes that they take for row-major. Both ops fuse with their users.
package arrange

import (
	"slices"

	"glia/passes/internal/expr"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// Run rewrites a normalized function. It follows partitioning, because it is a shard that lies in memory.
func Run(f *hlo.Func) {
	isOrdered := func(a hlo.Attrs) bool { return a.Get(hlo.DimOrderAttr) != nil }
	if !slices.ContainsFunc(f.ArgAttrs, isOrdered) && !slices.ContainsFunc(f.ResultAttrs, isOrdered) {
		return
	}
	f.Body = rewrite.Build(new(rewrite.Rules), func(r *rewrite.Rewriter) *hlo.Region {
		r.Loc = f.Loc
		return r.Region(hlo.Types(f.Body.Args), func(args []*hlo.Value) []*hlo.Value {
			results := r.Inline(f.Body, reorder(r, args, f.ArgAttrs, fromMemory)...)
			r.Loc = f.Loc
			return reorder(r, results, f.ResultAttrs, toMemory)
		})
	})
}

func reorder(r *rewrite.Rewriter, values []*hlo.Value, attrs []hlo.Attrs, move func(expr.Expr, hlo.DimOrder) expr.Expr) []*hlo.Value {
	values = slices.Clone(values)
	for i, order := range hlo.DimOrders(attrs, len(values)) {
		if order == nil {
			continue
		}
		if t := values[i].Type; !order.Fits(t.Rank()) {
			diag.Failf(diag.Invalid, r.Loc, "%s is %v for %v, want each dimension once", hlo.DimOrderAttr, order, t)
		}
		values[i] = move(expr.Of(&r.Builder, values[i]), order).Value
	}
	return values
}

func fromMemory(x expr.Expr, order hlo.DimOrder) expr.Expr {
	return x.Reshape(order.Arrange(x.Type.Shape)...).Transpose(order.Inverse()...)
}

func toMemory(x expr.Expr, order hlo.DimOrder) expr.Expr {
	return x.Transpose(order...).Reshape(x.Type.Shape...)
}
