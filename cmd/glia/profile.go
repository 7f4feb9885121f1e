package main

import (
	"bytes"
	"io"
	"os"

	"github.com/spf13/cobra"

	"glia"
	"glia/codegen/isa"
	"glia/profile"
	"glia/stablehlo"
)

func profileCommand() *cobra.Command {
	var options profile.Options
	var asJSON bool
	var trace string
	command := &cobra.Command{
		Use:   "profile FILE",
		Short: "Estimate time and memory on the chip",
		Long: `Estimate what one device would take to run FILE: the time, the use of each engine, the peaks of memory and the
costliest source lines. Nothing runs, so it needs no arguments. The estimates are of glia's schedule, not of neuronx-cc's.

FILE is StableHLO text or bytecode, a listing of the tile ISA, or "-" for standard input.`,
		Example: `  glia profile model.mlir --target trn1
  NEURON_LOGICAL_NC_CONFIG=1 glia profile model.mlir --json   # one physical core of trn2
  glia profile kernel.isa --trace timeline.json`,
		Args: cobra.MatchAll(needsFile, cobra.MaximumNArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			if options.Trips < 1 || options.Trips > profile.MaxTrips {
				return usagef("--trips is %d, want 1 to %d", options.Trips, profile.MaxTrips)
			}
			show := func(p *profile.Profile, err error) error {
				if err == nil && trace != "" {
					err = saveTrace(trace, p)
				}
				if err != nil {
					return err
				}
				return printProfile(command.OutOrStdout(), p, asJSON)
			}
			return withModuleOrListing(command, args[0], func(settings glia.Settings, m *stablehlo.Module) error {
				return show(glia.Profile(m, settings, options))
			}, func(_ glia.Settings, p *isa.Program) error {
				return show(profile.Estimate(p, options))
			})
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON in place of the tables")
	command.Flags().StringVar(&trace, "trace", "", "also write a timeline for Perfetto to this `file`")
	command.Flags().Int64Var(&options.Trips, "trips", 1, "count `N` trips for each loop that depends on data")
	return command
}

func saveTrace(path string, p *profile.Profile) error {
	var trace bytes.Buffer
	if err := p.WriteTrace(&trace); err != nil {
		return err
	}
	return os.WriteFile(path, trace.Bytes(), 0o666)
}

func printProfile(w io.Writer, p *profile.Profile, asJSON bool) error {
	if asJSON {
		return printJSON(w, p)
	}
	_, err := io.WriteString(w, p.String())
	return err
}
