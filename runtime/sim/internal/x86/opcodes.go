package x86

// opcode is everything that the encoder knows about an instruction: its last opcode byte and the fields below.
type opcode uint32

// The fields of an opcode, after the notation of the processor manuals.
const (
	prefixShift, mapShift, tupleShift, digitShift = 8, 10, 20, 24

	p66 opcode = 1 << prefixShift
	pF3 opcode = 2 << prefixShift

	m0F   opcode = 1 << mapShift
	m0F38 opcode = 2 << mapShift
	m0F3A opcode = 3 << mapShift

	w1      opcode = 1 << 12 // the W bit is set
	evexW1  opcode = 1 << 13 // the W bit is set under EVEX only
	ib      opcode = 1 << 14 // has an 8-bit immediate
	id      opcode = 1 << 15 // has a 32-bit immediate; with ib, opcode+2 is the form for small ones
	vex     opcode = 1 << 16 // always VEX
	avx     opcode = 1 << 17 // EVEX with AVX-512, else VEX
	byteReg opcode = 1 << 18 // names the low byte of a register, which takes a REX prefix
	pseudo  opcode = 1 << 19 // for the assembler itself

	// The size of the memory operand, by which EVEX scales an 8-bit displacement. The default is a whole vector.
	half    opcode = 1 << tupleShift
	quarter opcode = 2 << tupleShift
	mem1    opcode = 8 << tupleShift
	mem2    opcode = 9 << tupleShift
	mem4    opcode = 10 << tupleShift
	mem8    opcode = 11 << tupleShift

	digit opcode = 1 << digitShift // times n: the manuals' /n, which takes the place of the reg field

	v0F   = avx | p66 | m0F
	v0F38 = avx | p66 | m0F38
	v0F3A = avx | p66 | m0F3A | ib
	pd    = p66 | evexW1 // turns a packed single instruction into its packed double twin
)

// Instructions for the assembler. Their immediate is a label, where they need one.
const (
	nothing   = pseudo
	label     = pseudo | 1
	alignLoop = pseudo | 2
	ret       = pseudo | 0xC3
	jz        = pseudo | 0x74
	jnz       = pseudo | 0x75
	jl        = pseudo | 0x7C
	jge       = pseudo | 0x7D
)

// Instructions on general registers.
const (
	add        = w1 | 0x03
	and        = w1 | 0x23
	sub        = w1 | 0x2B
	cmp        = w1 | 0x3B
	test       = w1 | 0x85
	lea        = w1 | 0x8D
	imul       = w1 | m0F | 0xAF
	cmovs      = w1 | m0F | 0x48
	cmovg      = w1 | m0F | 0x4F
	addImm     = w1 | 0x81 | ib | id
	andImm     = w1 | 0x81 | ib | id | 4*digit
	cmpImm     = w1 | 0x81 | ib | id | 7*digit
	imulImm    = w1 | 0x69 | ib | id
	shlImm     = w1 | 0xC1 | ib | 4*digit
	sarImm     = w1 | 0xC1 | ib | 7*digit
	movImm     = w1 | 0xC7 | id
	mov        = w1 | 0x8B
	movzxb     = m0F | 0xB6
	movzxw     = m0F | 0xB7
	movsxb     = w1 | m0F | 0xBE
	movsxw     = w1 | m0F | 0xBF
	movsxd     = w1 | 0x63
	store8     = byteReg | 0x88
	store16    = p66 | 0x89
	store32    = opcode(0x89)
	store64    = w1 | 0x89
	prefetcht0 = m0F | 0x18 | 1*digit
	bzhi       = vex | m0F38 | 0xF5
)

// Instructions on mask registers.
const (
	kandw        = vex | m0F | 0x41
	kandnw       = vex | m0F | 0x42
	korw         = vex | m0F | 0x45
	kxorw        = vex | m0F | 0x47
	kmovw        = vex | m0F | 0x90
	kmovwStore   = vex | m0F | 0x91
	kmovwFromInt = vex | m0F | 0x92
	kmovwToInt   = vex | m0F | 0x93
)

// Vector instructions that move data.
const (
	vmovups         = avx | m0F | 0x10
	vmovupsStore    = avx | m0F | 0x11
	vmovntps        = avx | m0F | 0x2B
	vmovqFromInt    = v0F | 0x6E | w1 | mem8
	vmovdStore      = v0F | 0x7E | mem4
	vmovqStore      = v0F | 0x7E | w1 | mem8
	vpextrb         = v0F3A | 0x14 | mem1
	vpextrw         = v0F3A | 0x15 | mem2
	vpextrd         = v0F3A | 0x16 | mem4
	vpextrq         = v0F3A | 0x16 | w1 | mem8
	vpbroadcastd    = v0F38 | 0x58 | mem4
	vpbroadcastq    = v0F38 | 0x59 | evexW1 | mem8
	vpbroadcastdInt = v0F38 | 0x7C
	vpmovsxbd       = v0F38 | 0x21 | quarter
	vpmovsxwd       = v0F38 | 0x23 | half
	vpmovsxdq       = v0F38 | 0x25 | half
	vpmovzxbd       = v0F38 | 0x31 | quarter
	vpmovzxwd       = v0F38 | 0x33 | half
	vpmovzxdq       = v0F38 | 0x35 | half
	vpmovdb         = avx | pF3 | m0F38 | 0x31 | quarter
	vpmovdw         = avx | pF3 | m0F38 | 0x33 | half
	vpmovqd         = avx | pF3 | m0F38 | 0x35 | half
	vpgatherdd      = v0F38 | 0x90 | mem4
	vpgatherdq      = v0F38 | 0x90 | w1 | mem8
	vpgatherqd      = v0F38 | 0x91 | mem4
	vpgatherqq      = v0F38 | 0x91 | w1 | mem8
	vpermd          = v0F38 | 0x36
	vpermi2d        = v0F38 | 0x76
	vpblendmd       = v0F38 | 0x64
	vpshufb         = v0F38 // its opcode byte is 0
	vshufps         = avx | m0F | 0xC6 | ib
	vunpcklps       = avx | m0F | 0x14
	vunpckhps       = avx | m0F | 0x15
	vperm2i128      = vex | p66 | m0F3A | 0x46 | ib
	vpblendd        = vex | p66 | m0F3A | 0x02 | ib
	vextracti128    = vex | p66 | m0F3A | 0x39 | ib
	vblendvps       = vex | p66 | m0F3A | 0x4A | ib
	vpmaskmovdStore = vex | p66 | m0F38 | 0x8E
	vmovmskps       = vex | m0F | 0x50
)

// Vector instructions on integers. Where no quadword twin is listed, w1 or evexW1 makes it.
const (
	vpaddd    = v0F | 0xFE
	vpaddq    = v0F | 0xD4 | evexW1
	vpsubd    = v0F | 0xFA
	vpsubq    = v0F | 0xFB | evexW1
	vpmulld   = v0F38 | 0x40
	vpmuludq  = v0F | 0xF4 | evexW1
	vpmaddwd  = v0F | 0xF5
	vpminsd   = v0F38 | 0x39
	vpminud   = v0F38 | 0x3B
	vpmaxsd   = v0F38 | 0x3D
	vpmaxud   = v0F38 | 0x3F
	vpand     = v0F | 0xDB
	vpandn    = v0F | 0xDF
	vpor      = v0F | 0xEB
	vpxor     = v0F | 0xEF
	vpsrlvd   = v0F38 | 0x45
	vpsravd   = v0F38 | 0x46
	vpsllvd   = v0F38 | 0x47
	vpsrldImm = v0F | 0x72 | ib | 2*digit
	vpsradImm = v0F | 0x72 | ib | 4*digit
	vpslldImm = v0F | 0x72 | ib | 6*digit
	vpsrlqImm = v0F | 0x73 | ib | 2*digit | evexW1
	vpsllqImm = v0F | 0x73 | ib | 6*digit | evexW1
	vpcmpeqd  = v0F | 0x76
	vpcmpeqq  = v0F38 | 0x29 | evexW1
	vpcmpgtd  = v0F | 0x66
	vpcmpgtq  = v0F38 | 0x37 | evexW1
	vpcmpud   = v0F3A | 0x1E
	vpcmpd    = v0F3A | 0x1F
)

// Vector instructions on floats.
const (
	vsqrtps     = avx | m0F | 0x51
	vaddps      = avx | m0F | 0x58
	vmulps      = avx | m0F | 0x59
	vsubps      = avx | m0F | 0x5C
	vminps      = avx | m0F | 0x5D
	vdivps      = avx | m0F | 0x5E
	vmaxps      = avx | m0F | 0x5F
	vcmpps      = avx | m0F | 0xC2 | ib
	vroundps    = v0F3A | 0x08 // vrndscaleps under EVEX
	vroundpd    = v0F3A | 0x09 | evexW1
	vfmadd132ps = v0F38 | 0x98
	vfmadd213ps = v0F38 | 0xA8
	vdpbf16ps   = avx | pF3 | m0F38 | 0x52
	vfmadd231ps = v0F38 | 0xB8
	vcvtps2pd   = avx | m0F | 0x5A | half
	vcvtpd2ps   = v0F | 0x5A | evexW1
	vcvtdq2ps   = avx | m0F | 0x5B
	vcvtdq2pd   = avx | pF3 | m0F | 0xE6 | half
	vcvttps2dq  = avx | pF3 | m0F | 0x5B
	vcvttpd2dq  = v0F | 0xE6 | evexW1
	vcvtph2ps   = v0F38 | 0x13 | half
	vcvtps2ph   = v0F3A | 0x1D | half
)
