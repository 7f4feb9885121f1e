package runtime

import (
	"unsafe"

	"glia/internal/bulk"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// storage is device memory that is freed when its last holder lets go. The machine's lock guards the counts.
type storage struct {
	memory  Memory
	holders int // a buffer, pending launches and views
	views   int
}

func (q *Queue) newStorage(bytes int64) (*storage, error) {
	memory, err := q.device.Alloc(bytes)
	if err != nil {
		return nil, err
	}
	return &storage{memory: memory, holders: 1}, nil
}

func (s *storage) release() {
	if s.holders--; s.holders == 0 {
		s.memory.Free()
	}
}

// Buffer is an immutable dense row-major tensor on a device, whose contents may still be on their way.
// It holds its memory until it is deleted or donated.
type Buffer struct {
	queue   *Queue
	typ     stablehlo.Type
	ready   *Event
	storage *storage // nil once deleted or donated
	uses    int      // by the launch whose arguments are being checked
}

// ErrDeleted reports the use of a buffer that no longer has contents.
var ErrDeleted error = diag.Errorf(diag.Invalid, diag.Loc{}, "Buffer has been deleted or donated")

func (q *Queue) newBuffer(t stablehlo.Type, ready *Event) (*Buffer, error) {
	q.machine.mu.Lock()
	defer q.machine.mu.Unlock()
	for q.isCrowded(t.Bytes()) {
		q.machine.progress.Wait()
	}
	s, err := q.newStorage(t.Bytes())
	if err != nil {
		return nil, err
	}
	return &Buffer{queue: q, typ: t, ready: ready, storage: s}, nil
}

// Put copies an array to the device and returns a ready buffer.
func (q *Queue) Put(array HostArray) (*Buffer, error) {
	if err := array.check(); err != nil {
		return nil, err
	}
	b, err := q.newBuffer(array.Type, succeeded)
	if err != nil {
		return nil, err
	}
	if err := b.storage.memory.Write(array.pack); err != nil {
		b.Delete()
		return nil, err
	}
	return b, nil
}

// Type is the tensor's type.
func (b *Buffer) Type() stablehlo.Type { return b.typ }

// Ready ends when the contents are there. Its error is that of the launch that computes them, or of one they depend on.
func (b *Buffer) Ready() *Event { return b.ready }

// IsDeleted reports whether b has been deleted or donated.
func (b *Buffer) IsDeleted() bool {
	b.queue.machine.mu.Lock()
	defer b.queue.machine.mu.Unlock()
	return b.storage == nil
}

// Delete lets go of b's memory without waiting. Work already started keeps what it needs. Deleting twice is harmless.
func (b *Buffer) Delete() {
	b.queue.machine.mu.Lock()
	defer b.queue.machine.mu.Unlock()
	b.drop()
}

func (b *Buffer) drop() {
	if b.storage != nil {
		b.storage.release()
		b.storage = nil
	}
}

// View keeps a buffer's contents in place and unchanged, even if the buffer is deleted or donated.
type View struct {
	queue   *Queue
	storage *storage
}

// View returns a view of b, which must be closed once. Its contents are valid when b is ready.
func (b *Buffer) View() (View, error) {
	b.queue.machine.mu.Lock()
	defer b.queue.machine.mu.Unlock()
	if b.storage == nil {
		return View{}, ErrDeleted
	}
	b.storage.holders++
	b.storage.views++
	return View{b.queue, b.storage}, nil
}

// Address is where the host sees the contents, or nil if it cannot.
func (v View) Address() unsafe.Pointer { return v.storage.memory.Address() }

// Close ends the view.
func (v View) Close() {
	v.queue.machine.mu.Lock()
	defer v.queue.machine.mu.Unlock()
	v.storage.views--
	v.storage.release()
}

// Read starts to copy the contents into target, which has their size and must stay valid until the event is ready.
func (b *Buffer) Read(target []byte) (*Event, error) {
	if int64(len(target)) != b.typ.Bytes() {
		return nil, diag.Errorf(diag.Invalid, diag.Loc{}, "reading %v into %d bytes, want %d", b.typ, len(target), b.typ.Bytes())
	}
	done := new(Event)
	return done, b.transfer(done, func(source Memory) error {
		return source.Read(func(contents []byte) { bulk.Copy(target, contents) })
	})
}

// CopyTo starts to copy b to a device, which may be its own.
func (b *Buffer) CopyTo(q *Queue) (*Buffer, error) { return b.copyTo(q, copyMemory) }

func (b *Buffer) copyTo(q *Queue, move func(target, source Memory) error) (*Buffer, error) {
	duplicate, err := q.newBuffer(b.typ, new(Event))
	if err != nil {
		return nil, err
	}
	// The copy is a holder too, in case the duplicate is deleted first. Nobody else can see the storage yet.
	target := duplicate.storage
	target.holders++
	duplicate.ready.OnReady(func(error) {
		q.machine.mu.Lock()
		defer q.machine.mu.Unlock()
		target.release()
	})
	fill := func(source Memory) error { return move(target.memory, source) }
	if err := b.transfer(duplicate.ready, fill); err != nil {
		duplicate.ready.complete(err)
		duplicate.Delete()
		return nil, err
	}
	return duplicate, nil
}

// transfer reads b as soon as it is ready, without waiting in line behind later launches, and then completes done.
func (b *Buffer) transfer(done *Event, read func(Memory) error) error {
	view, err := b.View()
	if err != nil {
		return err
	}
	attempt := func() (err error) {
		defer diag.Recover("transfer", &err)
		defer view.Close()
		if err := b.ready.Await(); err != nil {
			return err
		}
		return read(view.storage.memory)
	}
	b.ready.OnReady(func(error) { done.complete(attempt()) })
	return nil
}
