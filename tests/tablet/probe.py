"""Takes the place of the app's start in Pyodide, and reports on what it finds there."""

import codecs
import dis
import json
import marshal
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, SimpleNamespace

APP = Path("/app")


def imports_in(code):
    """Those inside functions too."""
    yield from (one.argval for one in dis.get_instructions(code) if one.opname == "IMPORT_NAME")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports_in(constant)


def modules(_):
    paths = sorted((APP / "battle_assistant").rglob("*.pyc"))
    names = [".".join(path.relative_to(APP).with_suffix("").parts) for path in paths]
    for name in names:
        import_module(name.removesuffix(".__init__"))
    asked = {name for path in paths for name in imports_in(marshal.loads(path.read_bytes()[16:]))}
    standard = [name for name in asked if name.partition(".")[0] in sys.stdlib_module_names]
    return {"imported": names, "missing": [name for name in standard if not find_spec(name)]}


def encodings(names):
    return [codecs.decode("Grünau".encode(name), name) for name in names]


def helpers(_):
    return list(import_module("js").exported)


def connect(post, status):
    return SimpleNamespace(post=post, **json.loads(status))


async def run(link, _entry):
    link.post(json.dumps({"kind": "found", "value": globals()[link.question](link.argument)}))
