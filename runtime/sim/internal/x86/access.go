package x86

import "glia/runtime/sim/internal/vec"

// elements has the instructions that move each form of element. The narrow vector stores are AVX-512 only.
var elements = [...]struct{ load, store, storeFirst, loadInt, storeInt opcode }{
	vec.U8:  {vpmovzxbd, vpmovdb, vpextrb, movzxb, store8},
	vec.S8:  {vpmovsxbd, vpmovdb, vpextrb, movsxb, store8},
	vec.U16: {vpmovzxwd, vpmovdw, vpextrw, movzxw, store16},
	vec.S16: {vpmovsxwd, vpmovdw, vpextrw, movsxw, store16},
	vec.E32: {vmovups, vmovupsStore, vmovdStore, movsxd, store32},
	vec.E64: {vmovups, vmovupsStore | pd, vmovqStore, mov, store64},
}

// address returns the memory that a node reads or writes.
func (c *compiler) address(n *node) operand {
	at := c.reg(n.Args[0]).plus(int32(n.Imm))
	if n.Args[1] == vec.None {
		return at
	}
	return at.indexed(c.reg(n.Args[1]), n.Scale)
}

func (c *compiler) lowerAccess(n *node) {
	at, ops := c.address(n), &elements[n.Elem]
	switch n.Op {
	case vec.Load:
		c.finish(inst{op: ops.load, size: c.size(n.Type), rm: at})
	case vec.Broadcast:
		if n.Elem < vec.E32 {
			element := c.temp(vec.Int)
			c.op2(ops.loadInt, 0, element, at)
			at = element.operand()
		}
		c.splat(n.Type, at, c.dest)
	case vec.LoadInt:
		c.finish(inst{op: ops.loadInt, rm: at})
	case vec.Gather:
		c.gather(n, at)
	case vec.Store:
		c.store(n.Elem, at, c.reg(n.Args[2]))
	case vec.Stream:
		// It needs no fence: another thread learns of the result only through a locked instruction, which is one.
		c.op2(vmovntps, c.size(n.Elem.Lane()), c.reg(n.Args[2]), at)
	case vec.StoreSome:
		c.storeSome(n.Elem, at, c.reg(n.Args[2]), n.Args[3])
	case vec.StoreInt:
		c.op2(ops.storeInt, 0, c.reg(n.Args[2]), at)
	default:
		c.emit(inst{op: prefetcht0, rm: at})
	}
}

func (c *compiler) store(e vec.Elem, at operand, data reg) {
	if c.avx512 || e >= vec.E32 {
		c.op2(elements[e].store, c.size(e.Lane()), data, at)
		return
	}
	byLength := [...]opcode{4: vmovdStore, 8: vmovqStore, 16: vmovupsStore}
	c.op2(byLength[c.lanes*int(e.Size())], 16, c.pack(data, e), at)
}

// storeSome writes the first count lanes, and touches no other byte.
func (c *compiler) storeSome(e vec.Elem, at operand, data reg, count pos) {
	switch lanes, known := c.smallInt(count); {
	case known && lanes == 1:
		c.op2(elements[e].storeFirst, 16, data, at)
	case known && int(lanes) == c.lanes:
		c.store(e, at, data)
	case c.avx512:
		c.emit(inst{op: elements[e].store, size: c.size(e.Lane()), reg: data, rm: at, mask: c.firstLanes(count)})
	case known:
		c.storePieces(e, at, data, lanes)
	case e >= vec.E32:
		c.storeMasked(e.Lane(), at, data, count)
	default:
		c.storeEach(e, at, data, count)
	}
}

// firstLanes returns a temporary mask register with its first count lanes set.
func (c *compiler) firstLanes(count pos) reg {
	mask := c.temp(vec.Mask)
	if lanes, known := c.smallInt(count); known {
		c.op2(kmovw, 0, mask, c.constant(vec.Int, 1<<lanes-1))
		return mask
	}
	lanes, ones := c.reg(count), c.temp(vec.Int)
	c.op3(bzhi, 0, ones, lanes, c.constant(vec.Mask, 1))
	c.op2(kmovwFromInt, 0, mask, ones.operand())
	return mask
}
