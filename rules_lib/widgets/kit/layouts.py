"""Other forms of a sheet. Each kind is described once, as the steps of making one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from .controls import Control, Group, Layout


def holding(layout: Layout, record: Mapping[str, object]) -> Layout:
    """With that record's parts as its defaults."""

    def held(control: Control) -> Control:
        return replace(control, default=record.get(control.name, control.default))

    return tuple(
        replace(part, controls=[*map(held, part.controls)])
        if isinstance(part, Group)
        else held(part)
        for part in layout
    )


def without(layout: Layout, *names: str) -> Layout:
    """A group goes with the last of its controls."""
    kept: list[Control | Group] = []
    for part in layout:
        if isinstance(part, Control):
            kept += [] if part.name in names else [part]
        elif controls := [each for each in part.controls if each.name not in names]:
            kept.append(replace(part, controls=controls))
    return tuple(kept)


def on_one_page(steps: Sequence[Group], **defaults: object) -> Layout:
    """A step that asks only one thing needs no heading, unless it is folded away."""
    short = [each for each in steps if len(each.controls) == 1 and not each.folded]
    loose = [each.controls[0] for each in short]
    return holding([*loose, *(each for each in steps if each not in short)], defaults)
