package main

import (
	"encoding/json"

	"glia/passes"
	"glia/stablehlo"
)

func init() { tools["inspect"] = inspectTool }

// inspectTool replies with the shardings that the module asks about.
func inspectTool(m *stablehlo.Module, _ map[string]string) (string, error) {
	answers, err := passes.Inspect(m)
	if err != nil {
		return "", err
	}
	reply, err := json.Marshal(answers)
	return string(reply), err
}
