"""Shapes of question that settle what is asked for, where the model finds two operations alike."""

from collections.abc import Callable
from itertools import pairwise

from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.understand import grammar
from oeqa_bot.core.understand.mention import EXTREMES, Mask, Mention, Role
from oeqa_bot.core.understand.planning.conditions import subjects_of
from oeqa_bot.core.understand.planning.implied import implied_cue
from oeqa_bot.core.understand.planning.question import Question
from oeqa_bot.core.understand.planning.ranking import ranking_cue
from oeqa_bot.core.understand.planning.table import GROUPABLE, MEASURABLE


def evident_operation(question: Question) -> str:
    """What the question's shape shows it to be, where the model heard `question.operation`."""
    fitting = (it for heard, sign, it in _SIGNS if question.operation in heard and sign(question))
    return next(fitting, question.operation)


def _says_average(question: Question) -> bool:
    return _is_its_own(question) and question.says(grammar.AVERAGE)


def _says_share(question: Question) -> bool:
    return _is_its_own(question) and question.says(grammar.SHARE)


def _is_its_own(question: Question) -> bool:
    return question.operation != "again" or not question.all(Role.VALUE, Role.NAME)


def _asks_for_coordinates(question: Question) -> bool:
    return any(mention.firm for mention in question.free_topics("position"))


def _asks_what_the_law_allows(question: Question) -> bool:
    longest = question.all(*EXTREMES) and question.free_topics("term")
    return (
        bool(longest)
        and question.says(grammar.LAWFUL)
        and not question.all(Role.NAME, Role.PROJECT)
    )


def _asks_for_a_record(question: Question) -> bool:
    """ "What is the longest term?", with no use named, is about the data."""
    record = question.all(*EXTREMES) and question.free_properties(*MEASURABLE)
    return bool(record) and not question.all(Role.VALUE) and not question.says(grammar.LAWFUL)


def _asks_for_an_amount(question: Question) -> bool:
    """ "各占多少公顷" is no share."""
    units = (unit for unit in question.all(Role.UNIT) if unit.firm)
    return any(question.follows(grammar.HOW_MANY, unit) for unit in units) and not _says_share(
        question
    )


def _lists_properties(question: Question) -> bool:
    """ "X's holder and total area" adds nothing up."""
    gaps = (
        question.between(*pair).removesuffix("总") for pair in pairwise(question.free_properties())
    )
    return len(question.all(Role.NAME)) == 1 and any(map(grammar.ANOTHER_REQUEST.spell, gaps))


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
    of_projects = bool(question.all(Role.PROJECT)) or question.says(grammar.NAMES)
    return (asked or listed) and of_projects and about_sets and not figure


def _checks_a_state(question: Question) -> bool:
    """ "Is X operating?" does not ask for the operator."""
    states = [mention for mention in question.free_properties() if mention.senses]
    opens = grammar.OPENS_A_CHECK.follow(question.text, 0)
    return opens and bool(states) and not question.all(Role.OR)


def _only_changes_a_value(question: Question) -> bool:
    """A bare "Fujian?" after a question about a set."""
    of_a_set = question.last_plan is not None and not subjects_of(question.last_plan.selection)
    bare = len(question.text) <= sum(m.end - m.start + 2 for m in question.mentions)
    return of_a_set and bare and {mention.role for mention in question.mentions} == {Role.VALUE}


def _goes_on_about_one(question: Question) -> bool:
    """After an answer about one project, "which modes?" is about that project."""
    last = question.last_plan
    about_one = question.context.matched == 1 and last is not None and subjects_of(last.selection)
    whole = any(map(question.says, (grammar.EVERYTHING, grammar.SUMMED, grammar.DISTINCT)))
    roles = {mention.role for mention in question.mentions}
    return bool(about_one) and roles == {Role.PROPERTY} and not whole


def _asks_whose(question: Question) -> bool:
    """ "Whose project is X?" wants the holder, and not the holder's projects."""
    whose = any(question.follows(grammar.WHOSE, noun) for noun in question.all(Role.PROJECT))
    names = [name for name in question.all(Role.NAME) if name.mask is Mask.PROJECT]
    return whose and len(names) == 1 and not question.all(Role.OTHER, Role.SAME, *EXTREMES)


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


def _only_groups(question: Question) -> bool:
    """ "Projects by province" wants the groups, and not a row for each project."""
    properties = question.free_properties()
    grouped = [m for m in properties if question.follows(grammar.BY, m)]
    ranked = question.all(*EXTREMES) or question.says(grammar.WHOLE_ORDER)
    if len(properties) != 1 or not grouped or ranked or question.says(grammar.LIST):
        return False
    return bool(question.all(Role.EACH) and question.of_kind(grouped[0], *GROUPABLE))


def _links(question: Question) -> list[Mention]:
    """A holder or place that may be the way to a set of projects, and not what is asked for."""
    leads_on = question.all(Role.PROJECT) or question.says(grammar.HOLDER_OF)
    if not leads_on or question.all(*EXTREMES):
        return []
    return question.free_properties(Kind.ORGANIZATION) + question.free_topics("county", "city")


def _adds_up_a_holders(question: Question) -> bool:
    in_all = question.says(grammar.SUMMED) or question.says(grammar.OF_ALL)
    asked = any(question.follows(grammar.HOW_MANY, unit) for unit in question.all(Role.UNIT))
    return bool(_links(question)) and asked and in_all


def _asks_for_a_holders_others(question: Question) -> bool:
    links = _links(question)
    return bool(links and question.all(Role.OTHER)) and len(links) == len(
        question.free_properties()
    )


def _asks_which(question: Question) -> bool:
    """A ranking that asks for nothing but what it ranks by wants names, as does a bare number."""
    names, properties = question.all(Role.NAME), question.free_properties()
    if question.says(grammar.HOW_MUCH):
        return False
    if len(names) == 1 and names[0].identifier:
        which = any(question.follows(grammar.ASKING, noun) for noun in _nouns(question))
        return which and all(m.guessed or m.topic in ("number", "parcel") for m in properties)
    if len(names) == 1 and names[0].mask is Mask.PROJECT and not _nouns(question):
        return False  # one project is not ranked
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
        compared = ranking_cue(question) or any(implied_cue(question))
        return bool(compared) and not others and question.says(grammar.WHICH)
    # "用海总面积最大的是哪家单位" ranks holders.
    by_group = len(others) == 1 and measures and question.says(grammar.SUMMED)
    by_group = by_group and not question.all(Role.PROJECT, Role.VALUE, Role.THOSE)
    return ranking_cue(question) is not None and (not others or bool(by_group))


# The operations that the model may have heard, the sign, and what it then is. The first that fits.
_SIGNS: tuple[tuple[tuple[str, ...], Callable[[Question], bool], str], ...] = (
    (("lookup", "total", "count", "again"), _says_average, "average"),
    (("lookup", "total", "count", "again"), _says_share, "share"),
    (("map",), _asks_for_coordinates, "lookup"),
    (("yesno",), _asks_for_the_value, "lookup"),
    (("lookup",), _checks_a_state, "yesno"),
    (("overview",), _only_changes_a_value, "again"),
    (("list",), _goes_on_about_one, "lookup"),
    (("list",), _asks_whose, "lookup"),
    (("yesno", "total", "overview"), _asks_for_names, "list"),
    (("share",), _asks_for_an_amount, "total"),
    (("total",), _lists_properties, "lookup"),
    (("total",), _asks_for_each_of_those, "lookup"),
    (("lookup", "list"), _asks_what_the_law_allows, "define"),
    (("define",), _asks_for_a_record, "lookup"),
    (("lookup", "help"), _asks_for_no_property, "list"),
    (("list",), _only_leaves_out, "again"),
    (("lookup", "overview", "list"), _asks_how_many, "count"),
    (("list",), _only_groups, "count"),
    (("lookup", "overview", "list"), _adds_up_a_holders, "total"),
    (("lookup", "overview"), _asks_for_a_holders_others, "list"),
    (("lookup", "overview"), _asks_which, "list"),
)
