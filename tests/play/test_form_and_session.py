"""A form and its saving, driven with no HTML."""

from dataclasses import dataclass

from rules_lib import RulesError
from rules_lib.play.form import Form
from rules_lib.play.session import Session
from rules_lib.store.storage import Storage


@dataclass
class Whole:
    name: str
    label: str
    default: int
    keeps_text = False

    def read(self, entry):
        if not str(entry).isdigit():
            raise RulesError(self.name, "must be a number.")
        return int(entry)

    def edit(self, draft, path, entry):
        return entry

    def implies(self, value):
        return {}


def wounded():
    def work_out(inputs):
        if inputs["hp"] > inputs["full"]:
            raise RulesError("hp", "is more than full.")

    return Form([Whole("hp", "HP", 3), Whole("full", "Full HP", 5)], work_out)


def kept(storage):
    form = wounded()
    session = Session(
        storage,
        id="hp",
        kind="hp",
        snapshot=lambda: {"inputs": dict(form.inputs)},
        restore=lambda saved: form.accept(saved["inputs"]),
    )
    return form, session


def test_a_bad_entry_waits_as_a_draft_until_another_mends_it():
    form = wounded()
    form.enter("hp", "8")
    assert (form.inputs["hp"], form.shown("hp")) == (3, "8")
    assert str(form.errors["hp"]) == "HP is more than full."
    form.enter("full", "9")
    assert (form.inputs, form.drafts, form.errors) == ({"hp": 8, "full": 9}, {}, {})


def test_two_tabs_keep_a_copy_each_and_the_newest_opens():
    storage = Storage()
    first, first_session = kept(storage)
    first.enter("hp", "1")
    first_session.save()
    second, second_session = kept(storage)
    second.enter("hp", "2")
    second_session.save()
    first.enter("full", "7")
    first_session.save()
    again, session = kept(storage)
    assert again.inputs == {"hp": 1, "full": 7}
    session.open(*session.others())
    assert again.inputs == {"hp": 2, "full": 5}
