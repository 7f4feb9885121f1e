package main

import (
	"runtime/cgo"
	"structs"
	"unsafe"
)

// The structs of the PJRT C API, as far as glia reads or writes them. A caller's struct may be longer.
//
// Fields that glia sets arrive uninitialised, and Go's write barrier would follow whatever a pointer field held before.
// So those hold addresses as integers.

// header starts every struct.
type header struct {
	_          structs.HostLayout
	structSize uintptr
	_          uintptr // extensions
}

// handle is how C refers to a Go object of type T. It is 0 for none.
type handle[T any] cgo.Handle

func newHandle[T any](object *T) handle[T] { return handle[T](cgo.NewHandle(object)) }

func (h handle[T]) object() *T { return cgo.Handle(h).Value().(*T) }

func (h handle[T]) delete() { cgo.Handle(h).Delete() }

// in is an array that the caller owns.
type in[T any] struct {
	data  *T
	count int
}

func (a in[T]) slice() []T { return unsafe.Slice(a.data, a.count) }

// out is an array in C memory that glia owns.
type out struct {
	address uintptr
	count   int
}

// query is the arguments of the many functions that ask one thing of an object.
type query[Self, Answer any] struct {
	_      header
	self   Self
	answer Answer
}

type namedValue struct {
	header
	name  out
	kind  int32
	value out
}

// The kinds of namedValue.
const (
	stringValue    = 0
	int64ListValue = 2
)

// namedString is a namedValue from the caller, whose text is valid if its kind is stringValue.
type namedString struct {
	_    header
	name in[byte]
	kind int32
	text in[byte]
}

// cError is a PJRT_Error. Like cMemory, it starts with the null vtable pointer that newer callers look for.
type cError struct {
	_       uintptr
	code    int32
	message out
}

// cMemory is a PJRT_Memory. JAX asks for the kind of every result's, which C answers.
type cMemory struct {
	_      uintptr
	kind   out
	handle handle[memory]
}

// cExecutable is a PJRT_Executable. It starts with the counts that JAX asks for at each launch, which C answers.
type cExecutable struct {
	counts [3]int64 // replicas, partitions and results
	handle handle[executable]
}

type pluginAttributesArgs struct {
	_          header
	attributes out
}

type onReadyArgs struct {
	_                 header
	event             eventHandle
	callback, userArg uintptr
}

type clientCreateArgs struct {
	_       header
	options in[namedString]
	_       [4]uintptr // a key-value store
	client  handle[client]
}

type lookupDeviceArgs struct {
	_      header
	client handle[client]
	id     int32
	device handle[device]
}

type defaultAssignmentArgs struct {
	_                    header
	client               handle[client]
	replicas, partitions int32
	capacity             int
	ids                  *int32
}

type optionalCount struct {
	value int64
	isSet bool
}

type memoryStats struct {
	inUse      int64
	peak       optionalCount
	_          [2]optionalCount
	limit      optionalCount
	_          [2]optionalCount
	reservable optionalCount
	_          [3]optionalCount
}

// raggedOut is a list of arrays: their number, their data and their sizes.
type raggedOut struct {
	count       int
	data, sizes uintptr
}

type program struct {
	_            header
	code, format in[byte]
}

type compileArgs struct {
	_          header
	client     handle[client]
	program    *program
	options    in[byte]
	executable handle[loadedExecutable]
}

type optimizedProgramArgs struct {
	_          header
	executable *cExecutable
	program    *struct {
		_      header
		code   in[byte]
		format out
	}
}

type serializeArgs struct {
	_              header
	executable     *cExecutable
	envelope       out
	owner, deleter uintptr
}

type deserializeArgs struct {
	header
	client     handle[client]
	envelope   in[byte]
	executable handle[loadedExecutable]
	options    in[byte] // in place of the saved ones; older callers' structs end before it
}

// hostCallback is a PJRT_SendCallbackInfo or a PJRT_RecvCallbackInfo.
type hostCallback struct {
	channel           int64
	userArg, function uintptr
}

type addChunkArgs struct {
	_      header
	stream handle[stream]
	chunk  *struct {
		data                in[byte]
		deleter, deleterArg uintptr
	}
	done eventHandle
}

type executeOptions struct {
	_                    header
	sends, recvs         **hostCallback // by device
	sendCount, recvCount int
	_                    int32 // launch id
	nonDonatable         in[int64]
}

type executeArgs struct {
	_                 header
	executable        handle[loadedExecutable]
	options           *executeOptions
	args              **handle[buffer] // by device
	devices, argCount int
	results           **handle[buffer] // by device
	done              *eventHandle     // by device; may be nil
	device            handle[device]
}

// layout is a PJRT_Buffer_MemoryLayout in its tiled form.
type layout struct {
	_            header
	_            header
	minorToMajor in[int64]
	_            [2]uintptr // tile sizes
	tiles        int
	isStrides    int32
}

type fromHostArgs struct {
	_              header
	_              handle[client]
	data           unsafe.Pointer
	elementType    int32
	shape, strides in[int64]
	_              int32 // how long data stays valid
	device         handle[device]
	memory         *cMemory
	layout         *layout
	doneWithData   eventHandle
	buffer         handle[buffer]
}

type toHostArgs struct {
	_      header
	buffer handle[buffer]
	layout *layout
	target in[byte]
	done   eventHandle
}

type copyArgs[Target any] struct {
	_      header
	source handle[buffer]
	target Target
	buffer handle[buffer]
}
