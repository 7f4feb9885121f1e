package x86

import (
	"encoding/hex"
	"testing"

	"github.com/stretchr/testify/assert"
)

const rcx, rbp, r12, r13 reg = 1, 5, 12, 13

var oneLane = operand{kind: memory, broadcast: true, base: rax, disp: 8}

// encoding is an instruction with the bytes that the GNU assembler makes of its text.
type encoding struct {
	text, bytes string
	inst
}

var legacyEncodings = []encoding{
	{"{load} add rax, rcx", "4803c1", inst{op: add, reg: rax, rm: rcx.operand()}},
	{"mov r13, [r12]", "4d8b2c24", inst{op: mov, reg: r13, rm: r12.plus(0)}},
	{"mov rcx, [r13]", "498b4d00", inst{op: mov, reg: rcx, rm: r13.plus(0)}},
	{"lea rax, [rbp+r12*8-128]", "4a8d44e580", inst{op: lea, rm: rbp.plus(-128).indexed(r12, 8)}},
	{"lea r12, [rcx+rax+128]", "4c8da40180000000", inst{op: lea, reg: r12, rm: rcx.plus(128).indexed(rax, 1)}},
	{"add r13, 127", "4983c57f", inst{op: addImm, rm: r13.operand(), imm: 127}},
	{"cmp rcx, 128", "4881f980000000", inst{op: cmpImm, rm: rcx.operand(), imm: 128}},
	{"imul rcx, [rip+0x20], -7", "486b0d20000000f9", inst{op: imulImm, reg: rcx, rm: operand{kind: pooled, disp: 0x28}, imm: -7}},
	{"mov rbp, -1", "48c7c5ffffffff", inst{op: movImm, rm: rbp.operand(), imm: -1}},
	{"sar r12, 63", "49c1fc3f", inst{op: sarImm, rm: r12.operand(), imm: 63}},
	{"cmovs rcx, r13", "490f48cd", inst{op: cmovs, reg: rcx, rm: r13.operand()}},
	{"movzx ecx, byte ptr [rax]", "0fb608", inst{op: movzxb, reg: rcx, rm: rax.plus(0)}},
	{"mov [rax], cl", "8808", inst{op: store8, reg: rcx, rm: rax.plus(0)}},
	{"mov [rax], bpl", "408828", inst{op: store8, reg: rbp, rm: rax.plus(0)}},
	{"mov [rax], r13w", "66448928", inst{op: store16, reg: r13, rm: rax.plus(0)}},
	{"prefetcht0 [r13+64]", "410f184d40", inst{op: prefetcht0, rm: r13.plus(64)}},
}

var vexEncodings = []encoding{
	{"bzhi ecx, [rax], r13d", "c4e210f508", inst{op: bzhi, reg: rcx, vvvv: r13, rm: rax.plus(0)}},
	{"kandnw k1, k2, k7", "c5ec42cf", inst{op: kandnw, size: 32, reg: k0 + 1, vvvv: k0 + 2, rm: (k0 + 7).operand()}},
	{"kmovw r12d, k3", "c57893e3", inst{op: kmovwToInt, reg: r12, rm: (k0 + 3).operand()}},
	{"vmovntps [rax+64], ymm9", "c57c2b4840", inst{op: vmovntps, size: 32, reg: v0 + 9, rm: rax.plus(64)}},
	{"vaddpd ymm9, ymm15, ymm1", "c50558c9", inst{op: vaddps | pd, size: 32, reg: v0 + 9, vvvv: v0 + 15, rm: (v0 + 1).operand()}},
	{"vpaddd xmm0, xmm1, [r12+64]", "c4c171fe442440", inst{op: vpaddd, size: 16, reg: v0, vvvv: v0 + 1, rm: r12.plus(64)}},
	{"vpbroadcastq ymm0, [rax]", "c4e27d5900", inst{op: vpbroadcastq, size: 32, reg: v0, rm: rax.plus(0)}},
	{"vpsllq ymm8, ymm1, 32", "c5bd73f120", inst{op: vpsllqImm, size: 32, vvvv: v0 + 8, rm: (v0 + 1).operand(), imm: 32}},
	{"vblendvps ymm0, ymm1, [rax], ymm15", "c4e3754a00f0", inst{op: vblendvps, size: 32, reg: v0, vvvv: v0 + 1, rm: rax.plus(0), imm: 15 << 4}},
	{"vunpckhps ymm0, ymm1, ymm9", "c4c17415c1", inst{op: vunpckhps, size: 32, reg: v0, vvvv: v0 + 1, rm: (v0 + 9).operand()}},
	{"vperm2i128 ymm8, ymm1, [rax], 0x31", "c46375460031", inst{op: vperm2i128, size: 32, reg: v0 + 8, vvvv: v0 + 1, rm: rax.plus(0), imm: 0x31}},
	{"vpgatherqq ymm0, [rax+ymm12*8], ymm1", "c4a2f59104e0", inst{op: vpgatherqq, size: 32, reg: v0, vvvv: v0 + 1, rm: rax.plus(0).indexed(v0+12, 8)}},
}

var evexEncodings = []encoding{
	{"vdpbf16ps zmm1, zmm2, zmm3", "62f26e4852cb", inst{op: vdpbf16ps, size: 64, reg: v0 + 1, vvvv: v0 + 2, rm: (v0 + 3).operand()}},
	{"vpmaddwd zmm17, zmm2, zmm19", "62a16d48f5cb", inst{op: vpmaddwd, size: 64, reg: v0 + 17, vvvv: v0 + 2, rm: (v0 + 19).operand()}},
	{"vfmadd231ps zmm31, zmm16, zmm24", "62027d40b8f8", inst{op: vfmadd231ps, size: 64, reg: v0 + 31, vvvv: v0 + 16, rm: (v0 + 24).operand()}},
	{"vmovups zmm8, [rax+8128]", "62717c4810407f", inst{op: vmovups, size: 64, reg: v0 + 8, rm: rax.plus(8128)}},
	{"vmovups zmm8, [rax+8192]", "62717c48108000200000", inst{op: vmovups, size: 64, reg: v0 + 8, rm: rax.plus(8192)}},
	{"vmovntps [rax+64], zmm17", "62e17c482b4801", inst{op: vmovntps, size: 64, reg: v0 + 17, rm: rax.plus(64)}},
	{"vmovups zmm8, [rax-4]", "62717c481080fcffffff", inst{op: vmovups, size: 64, reg: v0 + 8, rm: rax.plus(-4)}},
	{"vmovups ymm17, [r13+r12-32]", "62817c28104c25ff", inst{op: vmovups, size: 32, reg: v0 + 17, rm: r13.plus(-32).indexed(r12, 1)}},
	{"vpaddd zmm0, zmm1, [rax+8]{1to16}", "62f17558fe4002", inst{op: vpaddd, size: 64, reg: v0, vvvv: v0 + 1, rm: oneLane}},
	{"vpaddq zmm0, zmm1, [rax+8]{1to8}", "62f1f558d44001", inst{op: vpaddq, size: 64, reg: v0, vvvv: v0 + 1, rm: oneLane}},
	{"vpmovzxbd zmm0, [rax+16]", "62f27d48314001", inst{op: vpmovzxbd, size: 64, reg: v0, rm: rax.plus(16)}},
	{"vpmovdw [rax+32]{k7}, zmm20", "62e27e4f336001", inst{op: vpmovdw, size: 64, reg: v0 + 20, mask: k0 + 7, rm: rax.plus(32)}},
	{"vpextrw [rax+6], xmm16, 0", "62e37d0815400300", inst{op: vpextrw, size: 16, reg: v0 + 16, rm: rax.plus(6)}},
	{"vpbroadcastd zmm1, r13d", "62d27d487ccd", inst{op: vpbroadcastdInt, size: 64, reg: v0 + 1, rm: r13.operand()}},
	{"vpcmpuq k2, zmm3, zmm19, 1", "62b3e5481ed301", inst{op: vpcmpud | w1, size: 64, reg: k0 + 2, vvvv: v0 + 3, rm: (v0 + 19).operand(), imm: 1}},
	{"vpsraq zmm25, zmm2, 3", "62f1b54072e203", inst{op: vpsradImm | evexW1, size: 64, vvvv: v0 + 25, rm: (v0 + 2).operand(), imm: 3}},
	{"vpgatherdd zmm0{k1}, [rax+zmm28*4+4]", "62b27d419044a001", inst{op: vpgatherdd, size: 64, reg: v0, mask: k0 + 1, rm: rax.plus(4).indexed(v0+28, 4)}},
}

func TestEncode(t *testing.T) {
	check := func(encodings []encoding, evex bool) {
		for _, want := range encodings {
			e := encoder{evex: evex}
			e.encode(&want.inst)
			assert.Equal(t, want.bytes, hex.EncodeToString(e.code), want.text)
		}
	}
	check(legacyEncodings, false)
	check(vexEncodings, false)
	check(evexEncodings, true)
}
