"""Shapes of question that settle what is asked for, where the model finds two operations alike."""

from collections.abc import Iterator
from itertools import pairwise

from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.understand import grammar
from oeqa_bot.core.understand.mention import COMPARATORS, EXTREMES, Mention, Role
from oeqa_bot.core.understand.planning.question import Question
from oeqa_bot.core.understand.planning.ranking import ranking_cue
from oeqa_bot.core.understand.planning.table import GROUPABLE, MEASURABLE
from oeqa_bot.core.understand.topics import INTENTS

_SURE_INTENT = 0.6
_TOPIC_OF_INTENT = {intent: topic for topic, intent in INTENTS.items()}


def evident_operation(question: Question) -> str:
    """What the question's shape shows it to be, where the model heard `question.operation`."""
    heard = question.operation
    if heard in ("lookup", "total", "count") or (heard == "again" and question.all(Role.PROPERTY)):
        if question.says(grammar.AVERAGE):
            return "average"
        if question.says(grammar.SHARE):
            return "share"
    if heard == "map" and any(mention.firm for mention in question.free_topics("position")):
        return "lookup"
    if heard == "yesno" and _asks_for_the_value(question):
        return "lookup"
    if heard in ("yesno", "total", "overview") and _asks_for_names(question):
        return "list"
    if heard == "share" and not question.says(grammar.SHARE) and _asks_for_an_amount(question):
        return "total"
    if heard == "total" and len(question.all(Role.NAME)) == 1 and _lists_properties(question):
        return "lookup"
    if heard == "total" and _asks_for_each_of_those(question):
        return "lookup"
    if (
        heard == "define"
        and question.all(*EXTREMES)
        and not any(m.terms for m in question.mentions)
    ):
        return (
            "lookup"
            if question.free_properties(*MEASURABLE) and not question.says(grammar.LAWFUL)
            else heard
        )
    if heard in ("lookup", "help") and _asks_for_no_property(question):
        return "list"
    if heard == "list" and _only_leaves_out(question):
        return "again"
    if heard not in ("lookup", "overview", "list"):
        return heard
    if _asks_how_many(question):
        return "count"
    return _through_a_holder(question) or ("list" if _asks_which(question) else heard)


def _asks_for_an_amount(question: Question) -> bool:
    return any(
        unit.firm and question.follows(grammar.HOW_MANY, unit) for unit in question.all(Role.UNIT)
    )


def _lists_properties(question: Question) -> bool:
    pairs = pairwise(question.free_properties())
    return any(grammar.AND.spell(question.between(*pair).removesuffix("总")) for pair in pairs)


def _asks_for_each_of_those(question: Question) -> bool:
    grouped = (
        question.all(Role.VALUE)
        or question.free_properties(*GROUPABLE)
        or question.says(grammar.SUMMED)
    )
    return (
        bool(question.all(Role.THOSE, Role.NAME))
        and question.says(grammar.SEPARATELY)
        and not grouped
    )


def _asks_for_no_property(question: Question) -> bool:
    """A set, and nothing to say of it but its names."""
    a_set = (
        question.all(Role.VALUE)
        and question.all(Role.PROJECT)
        and question.says(grammar.AND_THEIR_NAMES)
    )
    pointed = question.all(Role.THOSE) and question.context.matched > 1
    others = question.all(Role.NAME, Role.IT, Role.PROPERTY, Role.UNIT, Role.OR, Role.UNKNOWN)
    return bool(a_set or pointed) and not others


def _only_leaves_out(question: Question) -> bool:
    """ "Leave out the ones in Fujian" changes the last question."""
    nouns = [m for m in question.all(Role.PROJECT) if not grammar.ONES.spell(question.words(m))]
    opens = bool(question.mentions) and question.mentions[0].role is Role.NOT
    return opens and not nouns and question.context.matched > 1 and not question.says(grammar.LIST)


def _asks_for_names(question: Question) -> bool:
    """ "Are there others, and what are they called?" is no question of yes or no."""
    asked = any(question.follows(grammar.ASKING, noun) for noun in question.all(Role.PROJECT))
    listed = question.says(
        grammar.AND_THEIR_NAMES if question.operation == "yesno" else grammar.LIST
    )
    figure = (
        question.says(grammar.HOW_MUCH)
        or question.says(grammar.SEPARATELY)
        or question.all(Role.EACH)
    )
    about_sets = question.operation == "yesno" or not question.all(Role.NAME)
    return (asked or listed) and bool(question.all(Role.PROJECT)) and about_sets and not figure


def _asks_for_the_value(question: Question) -> bool:
    """ "Is there a link for X?" wants the link."""
    roles = {mention.role for mention in question.mentions} - {Role.NAME, Role.IT, Role.PROJECT}
    texts = question.free_properties(Kind.TEXT, Kind.IDENTIFIER, Kind.NAME, Kind.QUANTITY)
    return roles == {Role.PROPERTY} and bool(texts) and question.says(grammar.IS_THERE)


def _nouns(question: Question) -> list[Mention]:
    parts = [mention for mention in question.free_topics("parcel") if not mention.properties]
    return question.all(Role.PROJECT) + parts


def _asks_how_many(question: Question) -> bool:
    counted = any(question.follows(grammar.HOW_MANY, noun) for noun in _nouns(question))
    counted = counted or question.says(grammar.HOW_MANY_OF_THEM)
    return counted and not question.says(grammar.AND_THEIR_NAMES) and not question.all(*EXTREMES)


def _through_a_holder(question: Question) -> str | None:
    """A holder with "other projects" or "in all" is the way to a set, and not what is asked for."""
    properties = question.free_properties()
    links = question.free_properties(Kind.ORGANIZATION) + question.free_topics("county", "city")
    if not links or not question.all(Role.PROJECT) or question.all(*EXTREMES):
        return None
    if question.all(Role.UNIT) and (question.says(grammar.SUMMED) or question.says(grammar.OF_ALL)):
        return "total"
    return "list" if question.all(Role.OTHER) and len(links) == len(properties) else None


def _asks_which(question: Question) -> bool:
    """A ranking that asks for nothing but what it ranks by wants names, as does a bare number."""
    names, properties = question.all(Role.NAME), question.free_properties()
    if question.says(grammar.HOW_MUCH):
        return False
    if len(names) == 1 and names[0].identifier:
        which = any(question.follows(grammar.ASKING, noun) for noun in _nouns(question))
        return which and all(m.guessed or m.topic in ("number", "parcel") for m in properties)
    measures = question.free_properties(*MEASURABLE) + question.free_topics("parcel")
    others = [
        m for m in properties if m not in measures and not grammar.WHOSE.spell(question.words(m))
    ]
    others = [mention for mention in others if not mention.doubtful]
    if len(names) == 1 and question.all(Role.PROJECT):  # "the largest project of X's holder"
        others = [m for m in others if m not in question.free_properties(Kind.ORGANIZATION)[:1]]
    if len({question.candidates(mention) for mention in measures}) > 1:
        return False
    if len(names) > 1:
        compared = ranking_cue(question) or any(_implied_cue(question))
        return bool(compared) and not others and question.says(grammar.WHICH)
    # "用海总面积最大的是哪家单位" ranks holders.
    by_group = len(others) == 1 and measures and question.says(grammar.SUMMED)
    by_group = by_group and not question.all(Role.PROJECT, Role.VALUE, Role.THOSE)
    return ranking_cue(question) is not None and (not others or bool(by_group))


def implied_mentions(question: Question) -> Iterator[Mention]:
    """What the question says as a whole, with no word of its own for it."""
    if question.operation == "list":
        yield from _implied_cue(question)
    intent = max(question.intents, key=question.intents.__getitem__)
    sure = intent in _TOPIC_OF_INTENT and question.intents[intent] > _SURE_INTENT
    named = any(not m.doubtful for m in question.all(Role.PROPERTY, Role.UNIT, Role.OR))
    if question.operation == "lookup" and sure and not named:
        yield asking_for(intent, len(question.text))  # the paper's way: the intent says it


def asking_for(intent: str, position: int) -> Mention:
    return Mention(position, position, Role.PROPERTY, topic=_TOPIC_OF_INTENT[intent])


def _implied_cue(question: Question) -> Iterator[Mention]:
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
