package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"glia"
	"glia/stablehlo"
)

func checkCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Say what AWS's stack would refuse, fault on or compute inexactly",
		Long: `Say what AWS's compiler and runtime would do wrong with FILE: each op or type that they refuse, each access that
can go out of range, each integer op that loses bits, and memory beyond the device's. The exit status is 1 if there is
a finding.

FILE is StableHLO text or bytecode, or "-" for standard input.`,
		Example: "  glia check model.mlir --target inf2\n  glia guard model.mlir | glia check - --json",
		Args:    cobra.MatchAll(needsFile, cobra.MaximumNArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			return withModule(command, args[0], func(settings glia.Settings, m *stablehlo.Module) error {
				report, err := glia.Check(m, settings.Chip)
				if err == nil {
					err = printReport(command.OutOrStdout(), report, asJSON)
				}
				if err == nil && len(report.Findings) > 0 {
					return errReported
				}
				return err
			})
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the findings as JSON")
	return command
}

func printReport(out io.Writer, report glia.Report, asJSON bool) error {
	if asJSON {
		return printJSON(out, report)
	}
	for _, finding := range report.Findings {
		fmt.Fprintln(out, finding)
	}
	noun := "findings"
	if len(report.Findings) == 1 {
		noun = "finding"
	}
	_, err := fmt.Fprintf(out, "%d %s for %s\n", len(report.Findings), noun, report.Target)
	return err
}
