// Package layouts reads the layouts that JAX asks of a program's parameters and results, and chooses those left open.
package layouts

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"glia/stablehlo"
	"glia/stablehlo/diag"
)

const modeAttr = "mhlo.layout_mode"

// untiled matches a layout in HLO's notation, as in {0,1}. The width of a narrow element, E(4), is glia's to choose.
var untiled = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\{([\d,]*)(?::E\(\d+\))?\}$`) })

// Resolve gives a stablehlo.DimOrderAttr to each parameter and result of a verified main that is not to be row-major.
func Resolve(main *stablehlo.Func) (err error) {
	defer diag.Recover("layouts", &err)
	for i, attrs := range main.ArgAttrs {
		main.ArgAttrs[i] = withOrder(attrs, stated(attrs, main.Body.Args[i].Type, main.Loc))
	}
	for i, attrs := range main.ResultAttrs {
		result := main.Body.Results[i]
		order := stated(attrs, result.Type, main.Loc)
		if op := result.Def; attrs.Text(modeAttr) == "auto" && op != nil && op.Code == stablehlo.Transpose {
			order = stablehlo.DimOrder(op.Attrs.Ints("permutation")).Inverse() // in which the transpose moves nothing
		}
		main.ResultAttrs[i] = withOrder(attrs, order)
	}
	return nil
}

func withOrder(attrs stablehlo.Attrs, order stablehlo.DimOrder) stablehlo.Attrs {
	if slices.IsSorted(order) {
		return attrs
	}
	return attrs.With(stablehlo.DimOrderAttr, stablehlo.IntsAttr(order))
}

func stated(attrs stablehlo.Attrs, t stablehlo.Type, loc diag.Loc) (order stablehlo.DimOrder) {
	mode := attrs.Text(modeAttr)
	if mode == "" || mode == "default" || mode == "auto" {
		return nil
	}
	parts := untiled().FindStringSubmatch(mode)
	if parts == nil {
		diag.Failf(diag.Unsupported, loc, "%v has the layout %s, want only an order of dimensions: glia has no tiled layouts", t, mode)
	}
	for _, item := range slices.Backward(strings.Fields(strings.ReplaceAll(parts[1], ",", " "))) {
		d, _ := strconv.ParseInt(item, 10, 64) // digits, by the pattern
		order = append(order, d)
	}
	if !order.Fits(t.Rank()) {
		diag.Failf(diag.Invalid, loc, "%v has the layout %s, want each dimension once", t, mode)
	}
	return order
}
