// Command planner gives tests/support/emitted.py the programs that glia would hand to neuronx-cc, so that XLA can run them.
//
// It reads requests and writes replies, as lines of JSON. To a module it replies with a program or an error. For a test
// file it asks for a run of each program in turn, and ends with the outcome of each case.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"log"
	"os"
	"strings"

	"glia"
	"glia/codegen/hlo"
	"glia/codegen/hlo/plan"
	"glia/codegen/isa"
	"glia/internal/checks"
	"glia/passes"
	"glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/verify"
)

// message is a request or a reply. Args and Results hold the bytes of each tensor of each rank.
type message struct {
	Source, TestFile, Error string        `json:",omitempty"`
	IsRefusal               bool          `json:",omitempty"`
	Line                    int32         `json:",omitempty"` // of the test function that a run or a case is of
	Program                 *plan.Program `json:",omitempty"`
	Args, Results           [][][]byte
	Cases                   []message
}

var requests, replies = json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)

func main() {
	for {
		var request message
		if requests.Decode(&request) != nil {
			return
		}
		check(replies.Encode(answer(request)))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func answer(request message) (reply message) {
	if request.TestFile != "" {
		for _, c := range (checks.Runner{Parse: glia.Parse, Run: run}).File(request.TestFile, []byte(request.Source)) {
			if c.Status != checks.Skipped {
				result := outcome(nil, c.Err)
				result.Line = c.Loc.Line
				reply.Cases = append(reply.Cases, result)
			}
		}
		return reply
	}
	m, err := glia.Parse("<source>", []byte(request.Source))
	if err != nil {
		return outcome(nil, err)
	}
	return outcome(compile(m))
}

func outcome(program *plan.Program, err error) message {
	if err == nil {
		return message{Program: program}
	}
	failure, ok := errors.AsType[*diag.Error](err)
	return message{Error: err.Error(), IsRefusal: ok && failure.Kind == diag.Unsupported}
}

func compile(m *stablehlo.Module) (*plan.Program, error) {
	var guarded string
	isGuarded := false
	keepGuarded := func(stage string, m *stablehlo.Module) {
		if isGuarded = isGuarded || stage == "guard"; isGuarded && stage == "legalize" {
			guarded = stablehlo.Print(m)
		}
	}
	if err := passes.LowerForHardware(m, isa.Trn2.Name, passes.Options{Dump: keepGuarded}); err != nil {
		return nil, err
	}
	if err := errors.Join(verify.Module(m), cannotFault(guarded)); err != nil {
		return nil, errors.New("once lowered: " + err.Error()) // which is no refusal
	}
	return hlo.Compile(m, isa.Trn2)
}

// cannotFault proves every index in range. No run on XLA would show one that is not, since XLA clamps or drops it.
func cannotFault(text string) error {
	m, err := glia.Parse("<guarded>", []byte(text))
	if err != nil {
		return err
	}
	report, err := glia.Check(m, isa.Trn2)
	for _, finding := range report.Findings {
		if strings.Contains(finding.Message, "out of range") {
			return errors.New(finding.String())
		}
	}
	return err
}

func run(m *stablehlo.Module, args [][]*stablehlo.Literal, _ *checks.Host) ([][]*stablehlo.Literal, error) {
	original, line := stablehlo.Print(m), m.Main().Loc.Line
	program, err := compile(m)
	if err != nil {
		return nil, err
	}
	request, reply := message{Source: original, Line: line, Program: program, Args: make([][][]byte, len(args))}, message{}
	for rank := range args {
		for _, arg := range args[rank] {
			data := arg.Data
			if arg.IsSplat() {
				data = bytes.Repeat(data, int(arg.Type.Elements()))
			}
			request.Args[rank] = append(request.Args[rank], data)
		}
	}
	check(replies.Encode(request))
	check(requests.Decode(&reply))
	if reply.Error != "" {
		return nil, errors.New(reply.Error)
	}
	results := make([][]*stablehlo.Literal, len(args))
	for rank := range results {
		for i, port := range program.Results {
			results[rank] = append(results[rank], &stablehlo.Literal{Type: stablehlo.Tensor(port.DType, port.Shape...), Data: reply.Results[rank][i]})
		}
	}
	return results, nil
}
