package audit

import (
	"fmt"
	"slices"

	"glia/passes/internal/refusals"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

const (
	memory = refusals.Kind("memory")
	shrink = "shard it over more devices, donate the arguments that results replace, or use a smaller batch or jax.checkpoint"
)

// Memory reports one rank's function if it needs more than a device has. It counts only what fusion does not remove:
// arguments, results, constants, the operands of matrix products and the like, and the arrays that loops fill.
func (r *Report) Memory(f *hlo.Func, capacity int64) {
	var total, donated, returned float64 // which cannot overflow
	u := usage{stored: map[*hlo.Value]bool{}}
	for i, arg := range f.Body.Args {
		total += bytesOf(arg)
		if f.ArgAttrs != nil && (f.ArgAttrs[i].Get("tf.aliasing_output") != nil || f.ArgAttrs[i].Bool("jax.buffer_donor")) {
			donated += bytesOf(arg)
		}
	}
	f.Body.Walk(func(op *hlo.Op) {
		if op.Code == hlo.Constant {
			total += float64(len(op.Attrs.Literal("value").Data))
		}
		u.note(op)
	})
	for _, v := range f.Body.Results {
		returned += bytesOf(v)
		delete(u.stored, source(v))
	}
	total += max(0, returned-donated)
	peak := u.peak(f.Body)
	if total+peak <= float64(capacity) {
		return
	}
	problem := fmt.Sprintf("the program needs about %.1f GiB, and one %s device has %d GiB: %.1f GiB of arguments and results, %.1f GiB of intermediates",
		(total+peak)/(1<<30), r.Chip, capacity>>30, total/(1<<30), peak/(1<<30))
	loc := f.Loc
	if u.largest != nil {
		loc, problem = u.largestAt.Loc, fmt.Sprintf("%s; the largest array is %s", problem, u.largest.Type)
	}
	r.add(loc, nil, memory, refusals.OutOfMemory, problem, shrink)
}

func bytesOf(v *hlo.Value) float64 {
	return float64(v.Type.Elements()) * float64(v.Type.DType.Size())
}

// usage knows which computed values must be in memory.
type usage struct {
	stored    map[*hlo.Value]bool
	largest   *hlo.Value
	largestAt *hlo.Op
}

var (
	unfused = []hlo.Opcode{
		hlo.DotGeneral, hlo.Convolution, hlo.Sort, hlo.TopK, hlo.CustomCall,
		hlo.AllReduce, hlo.AllGather, hlo.ReduceScatter, hlo.AllToAll, hlo.CollectivePermute,
	}
	views = []hlo.Opcode{hlo.Reshape, hlo.Transpose, hlo.BroadcastInDim, hlo.Slice, hlo.Convert}
)

// source returns the value whose elements v only repeats, moves or converts.
func source(v *hlo.Value) *hlo.Value {
	for v.Def != nil && slices.Contains(views, v.Def.Code) {
		v = v.Def.Operands[0]
	}
	return v
}

func (u *usage) note(op *hlo.Op) {
	for i, v := range op.Operands {
		switch from := source(v); {
		case from.Def == nil:
			u.weigh(from, op)
		case op.Code == hlo.While && from.Def.Code == hlo.Constant:
			u.stored[op.Results[i]] = true
			u.weigh(v, op)
		case slices.Contains(unfused, op.Code) && from.Def.Code != hlo.Constant && !isUpdate(from.Def):
			// A widening conversion fuses with the user, and a narrowing one with the producer.
			if u.weigh(v, op); bytesOf(v) < bytesOf(from) {
				from = v
			}
			u.stored[from] = true
		}
	}
}

// isUpdate reports whether op's result can take the memory of its operand.
func isUpdate(op *hlo.Op) bool {
	return op.Code == hlo.Scatter || op.Code == hlo.DynamicUpdateSlice || op.Code == hlo.DynamicSlice || op.Code == hlo.While
}

func (u *usage) weigh(v *hlo.Value, user *hlo.Op) {
	if u.largest == nil || bytesOf(v) > bytesOf(u.largest) {
		u.largest, u.largestAt = v, user
	}
}

// peak returns the most bytes that a region's stored values take at once, in program order.
func (u *usage) peak(region *hlo.Region) (most float64) {
	own, live, now := map[*hlo.Op]bool{}, map[*hlo.Value]bool{}, 0.0
	for _, op := range region.Ops {
		own[op] = true
	}
	for _, op := range slices.Backward(region.Ops) {
		inner := 0.0
		for _, region := range op.Regions {
			inner = max(inner, u.peak(region))
		}
		most = max(most, now+inner)
		for _, v := range op.Results {
			if live[v] {
				now -= bytesOf(v)
			}
		}
		for _, v := range slices.Concat(op.Operands, rewrite.Captures(&hlo.Region{Ops: []*hlo.Op{{Regions: op.Regions}}})) {
			if u.stored[v] && own[v.Def] && !live[v] {
				live[v], now = true, now+bytesOf(v)
			}
		}
	}
	return max(most, now)
}
