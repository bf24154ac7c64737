"""Replies that run no plan."""

import pytest

from oeqa_bot.core.answer.composer import Composer
from oeqa_bot.core.knowledge.catalog import catalog_of
from oeqa_bot.core.knowledge.model import Snapshot
from oeqa_bot.core.query.plan import Describe, Plan
from oeqa_bot.core.understand.reading import (
    Choice,
    Clarify,
    Decline,
    Define,
    Reading,
    Reason,
    SmallTalk,
)
from tests.answer.world import ONTOLOGY, named, term_key

LANGUAGES = pytest.mark.parametrize("language", ["zh", "en"])
AREA_OF_QUAY = Plan(named("quay"), Describe(("area",)))


def test_choices_are_numbered_and_offered(sea):
    other = Plan(named("twin"), Describe(("area",)))
    choices = (Choice("东港码头", AREA_OF_QUAY, "江苏省"), Choice("东港码头", other, "浙江省"))
    reply = sea.respond(Clarify("several", "东港", choices, fitting=14))
    assert (reply.outcome, reply.choices) == ("clarify", ("东港码头", "东港码头"))
    assert reply.lines == ("1. 东港码头（江苏省）", "2. 东港码头（浙江省）")
    assert [offer.plan for offer in reply.offers] == [AREA_OF_QUAY, other]
    assert "14" in reply.notes[0]


@LANGUAGES
def test_each_reason_to_decline_has_its_own_words(sea, language):
    for words in ((), ("某某",)):
        replies = {r: sea.respond(Decline(r, words), language) for r in Reason}
        assert len({reply.text for reply in replies.values()}) == len(Reason)
        assert {reply.outcome for reply in replies.values()} == {"decline"}
    quoting = {reason for reason, reply in replies.items() if "“某某”" in reply.text}
    assert quoting == set(Reason) - {Reason.NO_DATA, Reason.PERSONAL}


def test_a_decline_suggests_the_nearest_questions_or_else_examples(sea):
    near = sea.respond(Decline(Reason.UNUSED_WORDS, ("去年",), nearest=(AREA_OF_QUAY,)))
    assert near.lines == ("• 东港码头的用海面积是多少？",)
    assert [offer.plan for offer in near.offers] == [AREA_OF_QUAY]
    assert sea.composer.examples("zh")[0] in sea.respond(Decline(Reason.OUTSIDE)).lines[0]


def test_examples_come_from_the_data_and_avoid_namesakes(sea, wind):
    assert sea.composer.examples("zh")[:2] == ("青湾风电场的用海面积是多少？", "江苏省有哪些项目？")
    assert "What is the capacity of Gale Bank?" in wind.respond(SmallTalk("help"), "en").lines[0]


@LANGUAGES
@pytest.mark.parametrize(
    "meaning", [SmallTalk("help"), SmallTalk("hello"), Decline(Reason.NO_DATA)]
)
def test_with_no_data_it_says_how_to_import(meaning, language):
    composer = Composer(ONTOLOGY, catalog_of(Snapshot(0, {}, (), [])))
    assert "oeqa import" in composer.respond(Reading(meaning, language)).text
    assert composer.examples(language) == ()


@LANGUAGES
def test_every_defined_term_is_given_in_both_languages_with_its_basis(sea, language):
    defined = [term for term in ONTOLOGY.terms.values() if term.definition]
    assert len(defined) > 50
    for term in defined:
        text = sea.respond(Define((term.key,)), language).text.casefold()
        wanted = [term.label.zh, term.label.en, term.definition.say(language)]
        wanted += [term.basis.say(language)] if term.basis else []
        assert all(each.casefold() in text for each in wanted), term.key


def test_a_definition_gives_the_legal_maximum_term(sea):
    assert "最高期限为15年" in sea.respond(Define((term_key("mode", "开放式养殖"),))).text


def test_a_property_is_defined_with_its_values(sea):
    text = sea.respond(Define(properties=("sea_class",))).text
    assert text.startswith("海域等别（sea-area class）：")
    assert "一等、二等、三等" in text
