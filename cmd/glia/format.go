package main

import (
	"encoding/json"
	"io"
	"strings"

	"glia"
)

const (
	maxShown  = 1000 // elements, above which a tensor shows only the edges of each dimension
	edgeItems = 3
	ellipsis  = "..."
)

// format lays a tensor out as nested lists, one innermost row a line.
func format(t *glia.Tensor) string {
	if t.Type.Elements() == 0 {
		return "[]"
	}
	return formatBlock(t, 0, 0)
}

// formatBlock formats the block'th subarray that starts at dimension dim.
func formatBlock(t *glia.Tensor, dim int, block int64) string {
	if dim == t.Type.Rank() {
		return t.Spell(block)
	}
	size := t.Type.Shape[dim]
	var items []string
	for i := int64(0); i < size; i++ {
		if i == edgeItems && size > 2*edgeItems && t.Type.Elements() > maxShown {
			items, i = append(items, ellipsis), size-edgeItems
		}
		items = append(items, formatBlock(t, dim+1, block*size+i))
	}
	separator := ", "
	if dim < t.Type.Rank()-1 {
		separator = ",\n" + strings.Repeat(" ", dim+1)
	}
	return "[" + strings.Join(items, separator) + "]"
}

func printJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
