package main

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"glia"
	"glia/codegen/isa"
	"glia/parser"
	"glia/stablehlo"
)

func needsFile(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New(`missing FILE: StableHLO text or bytecode, or "-" for standard input`)
	}
	return nil
}

// withModule is the body of a command whose first argument is FILE: it calls work with the settings and the verified
// module.
func withModule(command *cobra.Command, path string, work func(glia.Settings, *stablehlo.Module) error) error {
	return withModuleOrListing(command, path, work, func(_ glia.Settings, p *isa.Program) error {
		return usagef("%s is a listing of the tile ISA, and this command needs StableHLO", p.Listed.File)
	})
}

// withModuleOrListing is withModule for a command that takes listings too. A listing names its own chip.
func withModuleOrListing(command *cobra.Command, path string,
	onModule func(glia.Settings, *stablehlo.Module) error, onListing func(glia.Settings, *isa.Program) error,
) error {
	settings, err := readSettings(command)
	if err != nil {
		return err
	}
	return withSource(command, path, func(name string, source []byte) error {
		if !glia.IsListing(source) {
			m, err := glia.Parse(name, source)
			if err != nil {
				return err
			}
			return onModule(settings, m)
		}
		p, err := glia.ParseListing(name, source)
		if err != nil {
			return err
		}
		if target := command.Flag("target").Value.String(); target != "" && target != p.Chip.Name {
			return usagef("--target is %s, and line %d of the listing says %s", target, p.Listed.Line, p.Chip.Name)
		}
		settings.Chip, settings.Cores = p.Chip, min(p.Ranks, p.Chip.DevicesPerServer)
		return onListing(settings, p)
	})
}

// withSource calls work with the contents of FILE, and makes an error about a line of FILE quote that line.
func withSource(command *cobra.Command, path string, work func(name string, source []byte) error) error {
	name, source, err := readSource(path, command.InOrStdin())
	if err != nil {
		return err
	}
	return parser.WithExcerpt(work(name, source), name, source)
}

func readSource(path string, stdin io.Reader) (name string, source []byte, err error) {
	if path == "-" {
		source, err = io.ReadAll(stdin)
		return "<stdin>", source, err
	}
	source, err = os.ReadFile(path)
	return path, source, err
}
