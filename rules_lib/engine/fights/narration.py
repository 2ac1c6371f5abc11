"""Making a sentence from an event."""

from collections.abc import Callable, Mapping

from .events import Event, Fact

# By kind, or by kind and `how`. A sentence may use {actor}, {target} and the event's other parts.
Sentences = Mapping[Fact | tuple[Fact, str], str]


def worded(
    sentences: Sentences, event: Event, name_of: Callable[[str], str], **more: object
) -> str:
    """The sentence for an event, or "" if it goes without saying. `more` fills any other blanks.

    >>> sentences = {Fact.DAMAGE: "{target} loses {amount} HP.", (Fact.DAMAGE, "burn"): "Ouch."}
    >>> worded(sentences, Event(Fact.DAMAGE, target="zubat", amount=2), str.title)
    'Zubat loses 2 HP.'
    """
    sentence = sentences.get((event.kind, event.how), sentences.get(event.kind, ""))
    names = {"actor": event.actor, "target": event.target}
    return sentence.format_map(
        vars(event) | {part: name_of(id) for part, id in names.items() if id is not None} | more
    )
