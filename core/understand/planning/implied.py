"""What a question says as a whole, with no word of its own for it."""

from collections.abc import Iterator

from oeqa_bot.core.understand import grammar
from oeqa_bot.core.understand.mention import COMPARATORS, EXTREMES, Mention, Role
from oeqa_bot.core.understand.planning.question import Question
from oeqa_bot.core.understand.planning.table import MEASURABLE
from oeqa_bot.core.understand.topics import INTENTS

_SURE_INTENT = 0.6
_TOPIC_OF_INTENT = {intent: topic for topic, intent in INTENTS.items()}


def implied_mentions(question: Question) -> Iterator[Mention]:
    if question.operation == "list":
        yield from implied_cue(question)
    if question.operation == "lookup" and question.says(grammar.WHEN):
        for cue in question.all(Role.EXPIRED):  # 什么时候过期
            yield Mention(cue.start, cue.end, Role.PROPERTY, topic="end")
    if question.operation == "lookup":
        yield from _asked_holder(question)
    intent = max(question.intents, key=question.intents.__getitem__)
    sure = intent in _TOPIC_OF_INTENT and question.intents[intent] > _SURE_INTENT
    named = any(
        not m.doubtful for m in question.all(Role.PROPERTY, Role.UNIT, Role.OR, Role.EXPIRED)
    )
    if question.operation == "lookup" and sure and not named:
        yield asking_for(intent, len(question.text))  # the paper's way: the intent says it


def _asked_holder(question: Question) -> Iterator[Mention]:
    """哪家 asks for a holder, unless the words after it name another party."""
    firm = grammar.WHICH_FIRM.pattern.search(question.text)
    if not firm or not question.says(grammar.WHICH_FIRM) or question.all(Role.UNKNOWN):
        return
    if all(m.guessed and m.topic in ("type", "mode", "nature") for m in question.free_properties()):
        yield Mention(*firm.span(), Role.PROPERTY, topic="holder")


def asking_for(intent: str, position: int) -> Mention:
    return Mention(position, position, Role.PROPERTY, topic=_TOPIC_OF_INTENT[intent])


def implied_cue(question: Question) -> Iterator[Mention]:
    """The "more" of "which of A and B takes more sea?", where it was read into a property."""
    order = grammar.WHOLE_ORDER.pattern.search(question.text)
    if order and not question.all(*EXTREMES) and question.free_properties(*MEASURABLE):
        yield Mention(*order.span(), Role.MAX)  # "sorted by area"
        return
    columns = [value.senses[0].property for value in question.all(Role.VALUE)]
    several = (
        question.all(Role.NAME)[1:] or question.all(Role.THOSE) or len(set(columns)) < len(columns)
    )
    which = grammar.WHICH.pattern.search(question.text)
    said = question.all(*EXTREMES, *COMPARATORS, Role.NUMBER, Role.DATE)
    if not several or not which or said or question.says(grammar.HOW_MUCH):
        return
    for role, words in ((Role.MIN, grammar.DOWNWARD), (Role.MAX, grammar.UPWARD)):
        for found in words.pattern.finditer(question.text, which.end()):
            if all(m.guessed for m in question.mentions if m.overlaps(*found.span())):
                yield Mention(*found.span(), role)
                return
