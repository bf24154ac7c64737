"""Questions that work on the imported data."""

from collections.abc import Iterator

from oeqa_bot.core.answer.offers import GROUPINGS, ORGANIZATIONS, first_held, size_of
from oeqa_bot.core.answer.voice import Voice, language_of
from oeqa_bot.core.knowledge.catalog import Entry

_SAMPLE = 200  # entries from which a name is picked
_LOOKED_AT = 5  # of them, each of which costs a pass over all names


def examples(voice: Voice) -> tuple[str, ...]:
    return tuple(_examples(voice)) if voice.catalog.entries else ()


def _examples(voice: Voice) -> Iterator[str]:
    say, entry, size = voice.say, _showpiece(voice), size_of(voice)
    name = next((n for n in entry.names if language_of(n) == voice.language), entry.name)
    if size:
        yield say("example.quantity", name=name, label=voice.label(size))
    elif key := first_held(voice, (*ORGANIZATIONS, "location")):
        yield say("example.fact", name=name, label=voice.label(key))
    places = [voice.ontology.terms[key] for key in entry.places if key in voice.ontology.terms]
    if places:
        yield say("example.place", place=places[len(places) > 3].label.say(voice.language))
    else:
        yield say("example.count")
    if size:
        yield say("example.largest", label=voice.label(size))
    if by := first_held(voice, GROUPINGS):
        yield say("example.group", label=voice.label(by))
    yield say("example.overview", name=name)
    for key in voice.catalog.spellings.get("mode", {}):
        if (term := voice.ontology.terms.get(key)) and term.definition:
            yield say("example.define", term=term.label.say(voice.language))
            return


def _showpiece(voice: Voice) -> Entry:
    """A well-filled project with a short name that no other name contains."""
    entries = voice.catalog.entries
    best = sorted(entries[:_SAMPLE], key=lambda e: (not e.organizations, not e.places, len(e.name)))
    for entry in best[:_LOOKED_AT]:
        if sum(entry.name in other.name for other in entries) == 1:
            return entry
    return best[0]
