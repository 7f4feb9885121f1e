package isa

import "glia/stablehlo/dtype"

// Space is an on-chip memory.
type Space uint8

// The on-chip memories.
const (
	SBUF Space = iota
	PSUM
)

func (s Space) String() string { return [...]string{"sbuf", "psum"}[s] }

// Capacity is the size of one partition of s.
func (s Space) Capacity(chip *Chip) int64 {
	if s == PSUM {
		return PSUMBanks * PSUMBankBytes
	}
	return chip.SBUFBytes
}

// Tile is on-chip storage for one element at each position of the current tile of its axes. One instruction writes it.
// A reader that spans further axes sees it broadcast along them.
type Tile struct {
	DType dtype.DType
	Axes  AxisSet
	// Partition is the axis that lies across the partitions, several positions to each if its tile is longer than 128.
	// With NoAxis, every partition holds a copy of the whole tile.
	Partition Axis
	Space     Space
	Address   int64 // in each partition
	// Slots, if above 1, is the number of copies that its fillings take in turn, so that the writer can run ahead of
	// the readers. They read the latest filling in program order.
	Slots int64
}

// TileBytes is the room that one slot of t takes in each partition. In PSUM, each further 128 rows start a new bank.
func (k *Kernel) TileBytes(t *Tile) int64 {
	perPartition := (k.TileSize(t.Partition.Set()) + Partitions - 1) / Partitions
	row := k.TileSize(t.Axes&^t.Partition.Set()) * t.DType.Size()
	if t.Space == PSUM && perPartition > 1 {
		row = wholeBanks(row)
	}
	return perPartition * row
}
