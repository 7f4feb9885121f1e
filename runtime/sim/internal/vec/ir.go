// Package vec is the simulator's host language: structured SSA over a few dozen primitive vector operations.
// Everything the simulator computes is written in it once, and each host back end implements the primitives.
package vec

import "unsafe"

// Type is the class of a value. Vectors are typed by lane width only: the operation says what the bits mean.
type Type uint8

// The types.
const (
	Void Type = iota
	Int       // one 64-bit integer: an address, a count or a position
	Mask      // one bit per lane
	V32       // 32 bits per lane
	V64       // 64 bits per lane
)

// Value names the instruction that computes it, as an index into Func.Instrs.
type Value int32

// None marks an unused argument.
const None Value = 0

// Op is a primitive operation. In the comments a, b and c are Args, and imm is Imm.
type Op uint8

// Operations on Int.
const (
	_        Op = iota
	Param       // word imm of the argument block
	Const       // imm; for a vector, imm in every lane; for a Mask, all lanes if imm is not 0
	IAdd        // a + b
	ISub        // a - b
	IMul        // a * b
	IAnd        // a & b
	IMin        // signed
	ISar        // a >> imm, signed
	ISelect     // b if a < 0, else c
	Splat       // the low bits of a in every lane
	MaskBits    // Mask a as an Int, lane 0 in bit 0

	// Lanewise operations on V32 or V64. And, Or, Xor and AndNot take masks too.

	Iota   // each lane's number
	Add    // wraps
	Sub    // wraps
	Mul    // the low half
	MinS   // signed
	MaxS   // signed
	MinU   // unsigned
	MaxU   // unsigned
	And    // a & b
	Or     // a | b
	Xor    // a ^ b
	AndNot // a &^ b
	Shl    // by b, unsigned; 0 if b is the width or more
	Shr    // likewise
	Sar    // by b, unsigned; the sign in every bit if b is the width or more
	Select // b where Mask a is set, else c
	Eq     // gives a Mask, as all comparisons do
	LtS    // signed
	LtU    // unsigned

	// Lanewise IEEE 754 operations, on binary32 for V32 and binary64 for V64, keeping subnormals.

	FAdd
	FSub
	FMul
	FDiv
	FMA    // a*b + c, rounded once
	FSqrt  // correctly rounded
	FMin   // a if a < b, else b: so b if either is NaN
	FMax   // a if a > b, else b
	FRound // to an integer, in Rounding mode imm
	FEq    // false if either is NaN, as FLt and FLe are
	FLt
	FLe
	FUnordered // either is NaN

	// DotPairs is two binary32 FMAs onto c: of the bfloat16 numbers in the high halves of a and b, then of those in
	// the low halves. It flushes subnormals, and only a back end that HasDotPairs has it.
	DotPairs

	// MulPairs multiplies the halves of V32 lanes as signed numbers, and adds the two products, wrapping.
	MulPairs

	// Conversions.

	ExtendS  // V32 to V64, signed
	ExtendU  // V32 to V64, unsigned
	Truncate // V64 to its low 32 bits
	FWiden   // binary32 to binary64
	FNarrow  // binary64 to binary32, to nearest even
	IToF     // signed V32 to the float of the result's width, to nearest even
	FToI     // a float of either width to signed V32, toward zero; -2^31 if out of range or NaN
	FromHalf // the binary16 in each V32 lane's low half to binary32; the high half is 0
	ViaHalf  // FromHalf of ToHalf
	ToHalf   // binary32 to binary16, to nearest even, with a high half of 0

	// Shuffle gives lane i the lane Func.Shuffles[imm][i] of a followed by b.
	Shuffle

	// Memory operations address a + b*Scale + imm, where b may be None. Elem is the element in memory: a load extends it
	// to the lane's width and a store truncates to it. Nothing needs alignment.

	Load      // consecutive elements, one per lane
	Broadcast // one element in every lane
	LoadInt   // one element as an Int
	Gather    // b is a vector of signed indices. Lanes outside Mask c read nothing, and give 0
	Store     // vector c to consecutive elements
	Stream    // a Store of E32 or E64 that will not be read soon, to a multiple of the vector's size
	StoreSome // the first Args[3] lanes of c only; that count is an Int from 1 to Func.Lanes
	StoreInt  // Int c to one element
	Prefetch  // a hint, at any address

	// Control. A value that is defined in a block is not visible after it; Carried values are.

	Loop    // runs Func.Blocks[Block] for Index = a, a+imm, ... while Index < b (signed), perhaps never
	If      // runs Func.Blocks[Block] if Int a is not 0
	Return  // leaves the function
	Index   // a loop's position
	Carried // a loop variable: its Init, then its Next after each trip. After the loop it holds the last

	NumOps
)

// Rounding is the direction of FRound.
type Rounding int64

// The directions.
const (
	NearestEven Rounding = iota
	Down
	Up
	TowardZero
)

// Elem is the form of an element in memory. E64 goes with V64 and the others with V32; an Int takes any.
type Elem uint8

// The forms. LoadInt sign-extends E32.
const (
	U8 Elem = iota
	S8
	U16
	S16
	E32
	E64
)

// Size is the element's size in bytes.
func (e Elem) Size() int64 { return [...]int64{1, 1, 2, 2, 4, 8}[e] }

// Slack is how many bytes past its last element a function may read: four vectors, for lanes four elements apart.
// All memory must have that margin.
const Slack = 256

// Instr is one operation.
type Instr struct {
	Op    Op
	Type  Type // of the result
	Elem  Elem
	Scale uint8 // 1, 2, 4 or 8
	Block int32
	Args  [4]Value
	Imm   int64
}

// Block is a sequence of instructions. The other fields describe the body of a Loop.
type Block struct {
	Code       []Value
	Index      Value
	Carried    []Value
	Init, Next []Value // one for each of Carried; all of Next are read before any is assigned
}

// Func is a host function. Const, Index and Carried values are in no block's Code: a back end makes each constant
// where it needs it.
type Func struct {
	// Lanes is the length of every vector: Backend.VectorBytes/8 in a function that may use V64, else VectorBytes/4.
	Lanes    int
	Instrs   []Instr // Instrs[None] is unused
	Blocks   []Block // Blocks[0] is the body
	Shuffles [][]uint8
}

// Backend turns functions into something that this processor runs.
type Backend interface {
	Name() string
	VectorBytes() int
	// Registers is how many vectors can be live at once without spilling.
	Registers() int
	HasDotPairs() bool
	// Compile prepares the functions together.
	Compile(funcs []*Func) (Code, error)
}

// Code is a set of compiled functions. Any number of goroutines may run them at once.
type Code interface {
	// FrameBytes is the size of the frame that each running call needs.
	FrameBytes() int64
	// Run calls a function. The frame is 64-byte aligned and outside the Go heap, as is all memory that args point to.
	Run(function int, args *uint64, frame unsafe.Pointer)
	// Close frees the code. No call may be running.
	Close()
}
