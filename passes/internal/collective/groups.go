package collective

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// groups are lists of ranks, or of the ids by which an op names them.
type groups [][]int64

func (gs groups) attrs(kind string) hlo.Attrs {
	lists := rewrite.Map(gs, func(group []int64) hlo.Attr { return hlo.IntsAttr(group) })
	return hlo.Attrs{{Name: "kind", Value: hlo.StringAttr(kind)}, {Name: "groups", Value: hlo.ArrayAttr(lists)}}
}

// mode is one of the specification's ways to form groups of ranks from groups of ids.
type mode struct {
	noun        string // what an id names
	ids, stride int64  // how many there are, and the ranks from one to the next
	copies, gap int64  // each group of ids is repeated this often, this many ranks further on
	joined      bool   // the copies form one group
}

func (g grid) modeOf(op *hlo.Op) mode {
	crossReplica := mode{noun: "replica", ids: g.replicas, stride: g.partitions, copies: g.partitions, gap: 1}
	crossPartition := mode{noun: "partition", ids: g.partitions, stride: 1, copies: g.replicas, gap: g.partitions}
	switch isTransfer := op.Code == hlo.Send || op.Code == hlo.Recv; {
	case op.Attrs.Int("channel_id") <= 0, isTransfer && g.partitions == 1: // a transfer has a channel in either mode
		return crossReplica
	case isTransfer, op.Code == hlo.AllToAll, op.Code == hlo.CollectivePermute, op.Code == hlo.CollectiveBroadcast:
		return crossPartition
	case op.Attrs.Bool("use_global_device_ids"):
		return mode{noun: "device", ids: g.ranks(), stride: 1, copies: 1}
	default:
		crossReplica.joined = true
		return crossReplica
	}
}

// groupsOf returns the op's groups of ranks, or its pairs of source and target.
func (g grid) groupsOf(op *hlo.Op) (ranks groups) {
	m := g.modeOf(op)
	for _, ids := range g.idsOf(op, m) {
		var copies groups
		for c := range m.copies {
			copies = append(copies, rewrite.Map(ids, func(id int64) int64 { return id*m.stride + c*m.gap }))
		}
		if m.joined {
			copies = groups{slices.Concat(copies...)}
		}
		ranks = append(ranks, copies...)
	}
	return ranks
}

// idsOf relies on the verifier for ids that are distinct and not negative.
func (g grid) idsOf(op *hlo.Op, m mode) (ids groups) {
	switch attr := op.Attrs.Get("replica_groups").(type) {
	case *hlo.Literal:
		if ids = rowsOf(attr); len(ids) == 0 {
			ids = groups{upTo(m.ids)}
		}
	case hlo.OpaqueAttr:
		ids = g.meshGroups(op, string(attr))
	default:
		ids = rowsOf(op.Attrs.Literal("source_target_pairs"))
	}
	named := make([]bool, m.ids)
	for _, id := range slices.Concat(ids...) {
		if id >= m.ids {
			invalidf(op, "it names %s %d, want one below %d, the number of %ss", m.noun, id, m.ids, m.noun)
		}
		named[id] = true
	}
	if missing := slices.Index(named, false); missing >= 0 && slices.Contains(needEveryRank, op.Code) {
		invalidf(op, "replica_groups leaves out %s %d, want each of the %d in a group", m.noun, missing, m.ids)
	}
	return ids
}

var needEveryRank = []hlo.Opcode{hlo.AllReduce, hlo.ReduceScatter, hlo.AllGather, hlo.AllToAll}

// rowsOf drops the -1 that pads a short group.
func rowsOf(table *hlo.Literal) (rows groups) {
	if table == nil {
		return nil
	}
	elements := rewrite.Map(upTo(table.Type.Elements()), table.Int)
	for row := range slices.Chunk(elements, int(max(1, table.Type.Shape[1]))) {
		if row = slices.DeleteFunc(row, func(id int64) bool { return id < 0 }); len(row) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func upTo(n int64) []int64 { return rewrite.Span(0, int(n)) }

// isLocal reports whether every rank talks to itself only.
func (s site) isLocal() bool {
	reachesOut := func(group []int64) bool { return slices.Min(group) != slices.Max(group) }
	return int64(len(s.groups)) == s.ranks() && !slices.ContainsFunc(s.groups, reachesOut)
}

// groupSize returns the size of all groups, having checked that whole is that many times part along a dimension.
func (s site) groupSize(whole, part hlo.Type, dim int64) int64 {
	n := int64(len(s.groups[0]))
	if whole.Shape[dim] != n*part.Shape[dim] {
		invalidf(s.op, "dimension %d has size %d in %s, want %d times its size in %s, as a group has %d ranks",
			dim, whole.Shape[dim], whole, n, part, n)
	}
	return n
}
