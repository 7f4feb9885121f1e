package glia

import (
	"glia/passes"
	"glia/stablehlo"
)

// Guard rewrites a verified module, in place, into plain StableHLO that computes the same values while no gather,
// scatter, dynamic slice or dynamic update ever has an index out of range. It is for other compilers: glia's own guards
// what it compiles.
//
// In a module for several devices, accesses get the sharding constraints that keep that true after partitioning.
//
// Signatures stay as they are, and so do ops that glia does not know and accesses that are provably in range. The added
// work is proportional to the indices and updates, whatever the size of the table. After an error, m is of no further use.
func Guard(m *stablehlo.Module) error { return GuardFuncs(m, m.Funcs) }

// GuardFuncs is Guard for some of a module's functions, and not for those that they call. The others stay as they are,
// and tell how the tables are sharded.
func GuardFuncs(m *stablehlo.Module, funcs []*stablehlo.Func) error { return passes.Guard(m, funcs) }
