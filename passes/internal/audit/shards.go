package audit

import (
	"fmt"

	"glia/passes/internal/sharding/sdy"
	hlo "glia/stablehlo"
)

// emptyShards reports a constraint that leaves half of the devices, or more, without an element. To join such shards,
// XLA has every device write its own into the whole array, so those write past the end.
func (r *Report) emptyShards(reader *sdy.Reader, op *hlo.Op) {
	if op.Code != hlo.ShardingConstraint && op.Code != hlo.Reshard {
		return
	}
	t := op.Results[0].Type
	for d, axes := range reader.Shardings(op.Attrs.Get("sharding"), []hlo.Type{t}, op.Loc)[0].Dims {
		if size := t.Shape[d]; size > 1 && 2*size <= axes.Size() {
			problem := fmt.Sprintf("divides dimension %d of %s among %d devices, and XLA can write out of range when it joins the shards", d, t, axes.Size())
			r.add(op.Loc, op, fault, outOfBounds, problem, "leave that dimension whole, or divide it among fewer devices")
		}
	}
}
