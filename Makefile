# Every target sets up what it needs, given Go, a C compiler and Python.

PYTHON ?= python3
NEW_PYTHON ?= python3.13
VENV ?= .venv
BENCH ?= ^indexed/
FUZZTIME ?= 2m

# The wheel is built with -trimpath. With the same flag, the tests and the linter share its compiled packages.
export GOFLAGS += -trimpath

BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
GOLANGCI_LINT ?= $(or $(shell command -v golangci-lint),go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2)
FUZZ := go test -run '^$$' -fuzztime $(FUZZTIME) -fuzzminimizetime 20x -fuzz
OLDEST_JAX := $(shell sed -n 's/.*"jax>=\([0-9.]*\)".*/\1/p' pyproject.toml)
PYTEST := -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile
END_TO_END := tests/plugin tests/indexed/test_dead_lanes.py \
	$(patsubst %,tests/ops/test_%.py,decompositions rng) $(patsubst %,tests/tools/test_%.py,check command guard profile) \
	$(patsubst %,tests/sharding/test_%.py,collectives failing_ranks)
CONCURRENT_PACKAGES := . ./plugin/... ./runtime ./runtime/nrt/... ./runtime/sim ./runtime/sim/internal/loader \
	./runtime/sim/internal/memory ./runtime/sim/internal/workers
SOURCES := go.mod go.sum pyproject.toml $(shell find * -type f \( -name '*.go' -o -name '*.[chs]' -o -path 'plugin/*.py' \) \
	-not -name '*_test.go' -not -path 'build/*')

.PHONY: help demo test test-go test-python test-examples test-random test-harnesses test-jax test-guard test-hlo test-sanitizer test-hardware test-wheel test-newest fuzz lint bench bench-guard bench-sanitizer bench-compile bench-memory wheel dev generate clean

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 16

demo: $(VENV)/.wheel ## Show one program faulting without guards and right with them
	@$(BIN)/python examples/demo.py

test: test-go test-python ## Run the Go and Python tests

test-go: export GLIA_TARGET = sim
test-go: ## Run the Go tests, then the concurrent packages under the race detector
	go test -vet=off ./...
	go test -vet=off -race $(CONCURRENT_PACKAGES)

test-python: $(VENV)/.wheel ## Test the installed wheel through JAX, against the CPU backend
	$(BIN)/python $(PYTEST)

test-examples: $(VENV)/.wheel $(VENV)/.examples ## Test GPT-2, whose weights it downloads, and a Flax mixture of experts
	$(BIN)/python -m pytest tests/examples

test-random: $(VENV)/.wheel ## Run every random access, dot, program and sharding, of which `test` runs a third
	$(BIN)/python $(PYTEST) -m sweep --all-random

test-harnesses: $(VENV)/.wheel ## Run all of JAX's primitive harnesses, of which `test` runs a sample
	$(BIN)/python -m pytest tests/ops/test_harnesses.py --all-harnesses

test-jax: $(VENV)/.wheel ## Run JAX's own tests from JAX_TESTS, a checkout of the installed version; FILES names others
	$(PIP) install --group jax-tests
	$(BIN)/python tests/jax_suite.py '$(or $(JAX_TESTS),$(error set JAX_TESTS to a checkout of jax-ml/jax))' $(FILES)

test-hlo: $(VENV)/.wheel ## Run whole suites as the HLO for neuronx-cc, on XLA; `test` runs a sample
	$(BIN)/python -m pytest tests/hardware/test_hlo.py tests/hardware/test_hlo_suites.py --all-hlo

test-sanitizer: $(VENV)/.wheel ## Run the sanitizer on every mutant, upstream program and workload; `test` runs a sample
	go test ./runtime/sim/internal/sanitizer -v -run Mutants -all-mutants
	go test ./tests/corpus -run 'Sanitizer|ListingsReadBack' -whole-corpus
	go test -race ./tests/corpus -run Sanitizer
	$(MAKE) bench-sanitizer BENCH=.

test-hardware: ## Run the hardware cases on this machine's Neuron device; `test` runs them on stand-ins
	@ls /dev/neuron[0-9]* 2>/dev/null || { echo 'Found no Neuron device (/dev/neuron*), so nothing ran on hardware.'; exit 1; }
	$(MAKE) $(VENV)/.wheel
	GLIA_TARGET=nrt $(BIN)/glia doctor
	$(BIN)/python -m pytest --noconftest --verbose tests/hardware/cases.py

test-guard: $(VENV)/.wheel ## Check the guard pass on every random access and upstream program, of which `test` takes a sample
	$(BIN)/python -m pytest tests/indexed/test_random_accesses.py tests/tools/test_random_guards.py \
		tests/tools/test_guard_sharded.py --all-guards --all-random

test-wheel: dist/.wheel ## Audit the wheel's tag, then run it under the oldest supported JAX with no Go on PATH
	$(BIN)/auditwheel show dist/*.whl | grep -F "\"$$(basename dist/*.whl .whl | sed 's/.*-//')\""
	! $(PYTHON) -m zipfile --list dist/*.whl | grep -E 'standins|libnrt|neuronx-cc'
	$(call end-to-end,oldest,$(PYTHON),jax==$(OLDEST_JAX))

test-newest: dist/.wheel ## Run the wheel under the newest JAX, with a NEW_PYTHON that is recent enough for it
	$(call end-to-end,newest,$(NEW_PYTHON),jax)

# end-to-end tests the wheel in a new environment, given its name, its Python and its JAX.
define end-to-end
$(2) -m venv --clear --without-pip $(VENV)/$(1)
$(PIP) --python $(VENV)/$(1) install --group tests dist/*.whl $(3)
PATH=$(abspath $(VENV))/$(1)/bin python $(PYTEST) -k 'not long' $(END_TO_END)
endef

fuzz: ## Fuzz each reader alone and then with the whole compiler, for FUZZTIME each
	$(FUZZ) FuzzText ./parser
	$(FUZZ) FuzzRead ./parser/internal/bytecode
	$(FUZZ) FuzzCompileText .
	$(FUZZ) FuzzCompileBytecode .
	$(FUZZ) FuzzListing ./runtime/sim/internal/sanitizer

# The linter's cache holds absolute paths, so one shared with another checkout reports on the wrong files.
lint: export GOLANGCI_LINT_CACHE = $(CURDIR)/build/lint
lint: $(VENV)/.examples ## Run golangci-lint, ruff and mypy
	$(GOLANGCI_LINT) run
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: $(VENV)/.wheel ## Time the workloads that match BENCH beside the CPU backend; BENCH_FLAGS adds options
	JAX_PLATFORMS=neuron,cpu $(BIN)/python bench/compare.py '$(BENCH)' $(BENCH_FLAGS)

bench-guard: $(VENV)/.wheel ## Time the workloads that match BENCH with and without jax_glia.guard, on the CPU backend
	JAX_PLATFORMS=cpu $(BIN)/python bench/guard.py '$(BENCH)' $(BENCH_FLAGS)

bench-sanitizer: $(VENV)/.wheel ## Time the workloads that match BENCH with and without the sanitizer, and compare their bits
	JAX_PLATFORMS=neuron,cpu $(BIN)/python bench/sanitize.py '$(BENCH)' $(BENCH_FLAGS)

bench-compile: $(VENV)/.tools ## Measure the time and memory that very large programs take to compile
	go test -run '^$$' -bench Compile ./bench/compile -python $(abspath $(BIN))/python
	go test -run '^$$' -bench LargeConstants ./cmd/glia

bench-memory: $(VENV)/.wheel ## Check that memory stays flat over a million calls and ten thousand compiles
	JAX_PLATFORMS=neuron,cpu $(BIN)/python bench/soak.py

wheel: dist/.wheel ## Build a wheel that needs no Go into dist/
	@ls dist/*.whl

dev: $(VENV)/.editable ## Rebuild just the plugin library, into an editable install
	go build -buildmode=c-shared -o build/dev/libglia.so ./plugin
	mv build/dev/libglia.so plugin/python/jax_glia/

generate: ## Regenerate the committed generated code; ANTLR needs Java
	go generate ./...

clean: ## Remove everything that was built or installed
	rm -rf $(VENV) build dist plugin/python/jax_glia/libglia.so

$(VENV)/.tools: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(PIP) install 'pip>=25.1'
	$(PIP) install --group dev
	@touch $@

$(VENV)/.examples: $(VENV)/.tools
	$(PIP) install --group examples
	@touch $@

dist/.wheel: $(SOURCES) | $(VENV)/.tools
	rm -f dist/*.whl
	$(BIN)/hatchling build --target wheel
	@touch $@

# The environment holds either the wheel or an editable install, and one stamp that says which.
$(VENV)/.wheel: dist/.wheel $(VENV)/.tools
	$(PIP) install --force-reinstall --no-deps dist/*.whl
	@rm -f $(VENV)/.editable && touch $@

$(VENV)/.editable: | $(VENV)/.tools
	$(PIP) install --no-build-isolation --no-deps --editable .
	@rm -f $(VENV)/.wheel && touch $@
