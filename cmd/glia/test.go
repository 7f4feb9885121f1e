package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"glia"
)

var testExtensions = []string{".mlir", ".mlirbc", ".bc"}

func testCommand() *cobra.Command {
	var verbose bool
	command := &cobra.Command{
		Use:   "test PATH...",
		Short: "Run the checks in StableHLO test files",
		Long: `Run the checks in StableHLO test files, on the target that GLIA_TARGET names.

Each PATH is a file of text or bytecode, "-" for standard input, or a folder to
search for .mlir, .mlirbc and .bc files. A line "// -----" splits a file into parts.

Every function that no other calls is a test, if it has no parameters. Its checks
are check.expect_eq, expect_almost_eq and expect_close, as ops or custom calls.
It runs twice: as written, and with its constants hidden from the compiler.

A part that says "// expected-error" passes if it is refused. In a file that says
"// RUN-DISABLED", tests need only compile and run. interpreter.run_parallel runs its
functions on a device each. A test that needs more of StableHLO's own interpreter is
skipped, and named.`,
		Example: `  glia test testdata                     # every file in a folder
  glia test add.mlir sort.mlir -v        # also name the tests that pass
  GLIA_HOST=portable glia test testdata`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := readSettings(command)
			if err != nil {
				return err
			}
			client, err := glia.Open(settings)
			if err != nil {
				return err
			}
			paths, err := testFiles(args)
			if err != nil {
				return err
			}
			return report(command, startTests(client, paths, command.InOrStdin()), verbose)
		},
	}
	command.Flags().BoolVarP(&verbose, "verbose", "v", false, "also name the tests that pass")
	addSanitizeFlag(command)
	return command
}

func testFiles(roots []string) ([]string, error) {
	var paths []string
	for _, root := range roots {
		if info, err := os.Stat(root); root == "-" || err == nil && !info.IsDir() {
			paths = append(paths, root)
			continue
		}
		before := len(paths)
		// The separator makes the walk follow a root that is a link.
		err := filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && slices.Contains(testExtensions, filepath.Ext(path)) {
				paths = append(paths, path)
			}
			return err
		})
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, fmt.Errorf("%s: %w", filepath.Clean(failure.Path), failure.Err)
		}
		if len(paths) == before {
			return nil, fmt.Errorf("%s holds no file that ends in one of %v", root, testExtensions)
		}
	}
	return paths, nil
}

// startTests runs the files in parallel, and returns a channel for the cases of each.
func startTests(client *glia.Client, paths []string, stdin io.Reader) []chan []glia.Case {
	files, next := make([]chan []glia.Case, len(paths)), make(chan int, len(paths))
	for i := range paths {
		files[i] = make(chan []glia.Case, 1)
		next <- i
	}
	close(next)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range next {
				files[i] <- testFile(client, paths[i], stdin)
			}
		}()
	}
	return files
}

func testFile(client *glia.Client, path string, stdin io.Reader) []glia.Case {
	name, source, err := readSource(path, stdin)
	if err != nil {
		unread := glia.Case{Status: glia.Failed, Err: err}
		unread.Loc.File = name
		return []glia.Case{unread}
	}
	return client.Test(name, source)
}

var statusWords = [...]string{glia.Passed: "ok", glia.Failed: "FAIL", glia.Skipped: "SKIP"}

// report prints the cases in the order of their files, and then the totals.
func report(command *cobra.Command, files []chan []glia.Case, verbose bool) error {
	out, bar := command.OutOrStdout(), newProgress(command.ErrOrStderr())
	var counts [len(statusWords)]int
	for i, file := range files {
		for _, c := range <-file {
			counts[c.Status]++
			if c.Status != glia.Passed || verbose {
				bar.clear()
				printCase(out, c)
			}
		}
		bar.show(i+1, len(files))
	}
	bar.clear()
	if counts[glia.Skipped] > 0 {
		fmt.Fprintf(out, "%d skipped\n", counts[glia.Skipped])
	}
	fmt.Fprintf(out, "%d passed, %d failed\n", counts[glia.Passed], counts[glia.Failed])
	if counts[glia.Failed] > 0 || counts[glia.Passed] == 0 {
		return errReported
	}
	return nil
}

func printCase(out io.Writer, c glia.Case) {
	fmt.Fprintf(out, "%-4s %s", statusWords[c.Status], c.Loc)
	if c.Name != "" {
		fmt.Fprint(out, " ", c.Name)
	}
	if c.Err != nil {
		fmt.Fprint(out, "\n  ", c.Err)
	}
	fmt.Fprintln(out)
}
