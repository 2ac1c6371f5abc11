"""A program written against a release keeps working. The records here only ever grow."""

import inspect
import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

HERE = Path(__file__).parent
NAMES = json.loads((HERE / "names.json").read_bytes())
PANELS = json.loads((HERE / "panels.json").read_bytes())


def bind_as_released(function, recorded):
    """`recorded` marks keyword-only arguments with `*`, and optional ones with `=`."""
    signature = inspect.signature(function)
    arguments = recorded.split()
    required = [each.strip("*") for each in arguments if not each.endswith("=")]
    signature.bind(**dict.fromkeys(required))
    signature.bind(**{each.strip("*="): None for each in arguments})
    in_order = [each.strip("=") for each in arguments if not each.startswith("*")]
    assert list(signature.bind_partial(*in_order).arguments)[: len(in_order)] == in_order


@pytest.mark.parametrize("name", NAMES)
def test_a_released_name_takes_the_same_calls(name):
    package, _, own = name.rpartition(".")
    assert own in resolve_name(package).__all__
    thing = getattr(resolve_name(package), own)
    fields = {n for base in getattr(thing, "__mro__", ()) for n in inspect.get_annotations(base)}
    for member, recorded in NAMES[name].items():
        assert not member or hasattr(thing, member) or member in fields
        if recorded:
            bind_as_released(getattr(thing, member) if member else thing, recorded)


@pytest.mark.parametrize("name", PANELS)
def test_a_released_panel_keeps_its_id_and_inputs(name):
    panel = resolve_name(name)()
    assert panel.id == PANELS[name]["id"]
    assert set(PANELS[name]["inputs"]) <= panel.inputs.keys()


@pytest.mark.parametrize(
    "changed",
    [lambda b, a=0: 0, lambda a, *, b=0: 0, lambda a, b: 0, lambda a, b=0, *, c: 0, lambda a: 0],
)
def test_a_changed_call_is_noticed(changed):
    bind_as_released(lambda a, b=0, *, c=0: 0, "a b=")
    with pytest.raises((TypeError, AssertionError)):
        bind_as_released(changed, "a b=")
