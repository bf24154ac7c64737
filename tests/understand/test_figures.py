"""Numbers and dates as people write them."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oeqa_bot.core.text import normalise, normalise_with_offsets
from oeqa_bot.core.understand.dates import find_dates
from oeqa_bot.core.understand.numbers import find_numbers

TODAY = date(2027, 2, 10)


def numbers(text):
    return [mention.number for mention in find_numbers(normalise(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("超过１，０００公顷", [1000]),
        ("三百五公顷", [350]),
        ("一万二千亩", [12000]),
        ("一千零五米", [1005]),
        ("五十万千瓦", [500_000]),
        ("三百千瓦", [300]),
        ("2.5亿元", [250_000_000]),
        ("一点五公里", [1.5]),
        ("两百到三百", [200, 300]),
        ("100-200 ha", [100, 200]),
        ("below -5 m", [-5]),
        ("twenty-five years", [25]),
        ("two hundred and fifty", [250]),
        ("1.2 million tonnes", [1_200_000]),
        ("top3", [3]),
        ("前三", [3]),
        ("查一下三峡一共多少", []),
        ("the big one", []),
        ("more than one parcel", [1]),
    ],
)
def test_numbers(text, expected):
    assert numbers(text) == expected


def chinese(number):
    digits, text = "零一二三四五六七八九", ""
    for step, name in ((1000, "千"), (100, "百"), (10, "十"), (1, "")):
        digit = number // step % 10
        if digit:
            text += digits[digit] + name
        elif text and number % step and not text.endswith("零"):
            text += "零"
    return text


@settings(derandomize=True)
@given(st.integers(2, 9999))
def test_any_chinese_numeral_reads_back(number):
    assert numbers(f"{chinese(number)}公顷") == [number]


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2030年", "2030-01-01", "2030-12-31"),
        ("二〇二四年", "2024-01-01", "2024-12-31"),
        ("2024年3月5日", "2024-03-05", "2024-03-05"),
        ("2024.3.5", "2024-03-05", "2024-03-05"),
        ("2024年2月", "2024-02-01", "2024-02-29"),
        ("明年", "2028-01-01", "2028-12-31"),
        ("去年下半年", "2026-07-01", "2026-12-31"),
        ("今年第二季度", "2027-04-01", "2027-06-30"),
        ("2030年底", "2030-12-31", "2030-12-31"),
        ("未来90天", "2027-02-10", "2027-05-11"),
        ("半年内到期", "2027-02-10", "2027-08-10"),
        ("近三年", "2024-02-10", "2027-02-10"),
        ("下个月", "2027-03-01", "2027-03-31"),
        ("5 March 2024", "2024-03-05", "2024-03-05"),
        ("March 5th, 2024", "2024-03-05", "2024-03-05"),
        ("the end of 2030", "2030-12-31", "2030-12-31"),
        ("the 2010s", "2010-01-01", "2019-12-31"),
        ("next year", "2028-01-01", "2028-12-31"),
        ("the next six months", "2027-02-10", "2027-08-10"),
        ("last quarter", "2026-10-01", "2026-12-31"),
    ],
)
def test_dates(text, first, last):
    period = max(find_dates(normalise(text), TODAY), key=lambda m: m.end - m.start).period
    assert (period.first.isoformat(), period.last.isoformat()) == (first, last)


@pytest.mark.parametrize("text", ["2000公顷", "2000 MW", "期限50年", "目前年限"])
def test_a_quantity_is_no_date(text):
    assert not list(find_dates(normalise(text), TODAY))


def test_a_day_that_does_not_exist_is_not_read_as_its_month():
    longest = max(find_dates("2023年2月30日", TODAY), key=lambda m: m.end - m.start)
    assert longest.period is None


@settings(derandomize=True)
@given(st.text())
def test_offsets_point_into_the_text_as_typed(text):
    plain, offsets = normalise_with_offsets(text)
    assert plain == normalise(text)
    assert offsets == sorted(offsets)
    assert all(
        char in normalise(text[at]) or char == " " for char, at in zip(plain, offsets, strict=True)
    )
