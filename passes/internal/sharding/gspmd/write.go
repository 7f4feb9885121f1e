package gspmd

import (
	"fmt"
	"slices"
	"strings"

	"glia/passes/internal/sharding/layout"
	hlo "glia/stablehlo"
)

// Devices returns how many devices the shardings among attrs are for: 0 if there is none, and 1 if they do not say.
func Devices(attrs hlo.Attrs) (most int64) {
	for _, match := range notation.FindAllStringSubmatch(attrs.Text(attr), -1) {
		if tiles := numbers(match[notation.SubexpIndex("tiles")]); hlo.ShapeFits(tiles) {
			most = max(most, hlo.Product(tiles))
		}
	}
	return most
}

// Constraint returns the attributes of the custom call that gives a value a layout, among the manual axes. More axes
// may come to divide the open dimensions.
func Constraint(l layout.Layout, open []int64, manual layout.Axes, devices int64) hlo.Attrs {
	text := l.HLO(devices)
	if len(manual) > 0 { // they are tiles after the last dimension, as unreduced axes are
		text = strings.Replace(layout.Layout{Dims: l.Dims, Partial: manual}.HLO(devices), "unreduced", "manual", 1)
	}
	attrs := hlo.Attrs{{Name: "call_target_name", Value: hlo.StringAttr(constrain)}, {Name: attr, Value: hlo.StringAttr(text)}}
	if len(open) == 0 {
		return attrs
	}
	list := strings.ReplaceAll(fmt.Sprint(open), " ", ",")
	return slices.Insert(attrs, 0, hlo.NamedAttr{Name: "backend_config", Value: hlo.StringAttr("unspecified_dims=" + list)})
}
