"""Runs the code on a page of the manual. docs/testing.md says how a page is written for that."""

import dataclasses
import doctest
import os
import re
import subprocess
import sysconfig
import textwrap

from harness import ROOT

BLOCK = re.compile(
    r"(?:<!-- not (?P<exempt>run|compared): .+ -->\s*)?"
    r"^(?P<indent> *)```(?P<language>\w*) ?(?P<file>.*)\n(?P<text>(?s:.*?))^(?P=indent)```$",
    re.MULTILINE,
)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
PRINTED = re.compile(r"^ *print\(.*\n((?:# .*\n)+)", re.MULTILINE)
SETTINGS = re.compile(r"^#((?: [A-Z_]+=\S+)+)$", re.MULTILINE)
# These build, install or take minutes. The tests themselves arrive by way of them.
PRELUDE = "set -eo pipefail; make() { :; }; pip() { :; }\n"
PROGRAM = "model.py"


@dataclasses.dataclass
class Block:
    language: str
    file: str
    text: str
    compared: bool


def blocks(page):
    """The fenced blocks that are not marked as unable to run, those inside comments too."""
    return [
        Block(found["language"], found["file"], textwrap.dedent(found["text"]), not found["exempt"])
        for found in BLOCK.finditer(page.read_text())
        if found["exempt"] != "run"
    ]


def shell(command, folder, must_succeed=True):
    """Return all that a command writes, with paths relative to its folder."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("JAX_")}
    environment["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), environment["PATH"]])
    done = subprocess.run(
        ["bash", "-c", PRELUDE + command],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    output = done.stdout.replace(f"{folder}/", "")
    assert done.returncode == 0 or not must_succeed, f"{command}\nexited with {done.returncode}:\n{output}"
    return output


def assert_shown(shown, output, command):
    same = doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert same, f"{command}\nThe page shows:\n{shown}\nThe output is:\n{output}"


def run_python(found, folder):
    source = "\n".join(block.text for block in found if block.language == "python" and not block.file)
    if source:
        (folder / PROGRAM).write_text(source)
        output = shell(f"JAX_PLATFORMS=neuron,cpu{''.join(SETTINGS.findall(source))} python {PROGRAM}", folder)
        comments = [re.sub(r"(?m)^# ", "", lines) for lines in PRINTED.findall(source)]
        for shown in comments + [block.text for block in found if block.language == "output" and block.compared]:
            assert_shown(f"...{shown.strip()}...", output, source)


def run_console(block, folder):
    assert block.text.startswith("$ "), f"a console block starts with a prompt:\n{block.text}"
    for command, shown in COMMAND.findall(block.text):
        # A page may show a failure, but a silent one would pass unnoticed.
        output = shell(command, folder, must_succeed=not (shown.strip() and block.compared))
        if block.compared:
            assert_shown(shown, output, command)


def run_page(page, folder):
    """In a folder that looks like a checkout, save the page's files, then run its Python, then its commands."""
    for entry in ROOT.glob("[!.]*"):
        (folder / entry.name).symlink_to(entry)
    found = blocks(page)
    for block in found:
        if block.file:
            (folder / block.file).write_text(block.text)
    run_python(found, folder)
    for block in found:
        if block.language == "console":
            run_console(block, folder)
        elif block.language == "sh" and not block.file:
            shell(block.text, folder)
