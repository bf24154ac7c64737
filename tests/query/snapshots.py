"""Made-up snapshots for tests: a builder, and a Hypothesis strategy for awkward ones."""

from hypothesis import strategies as st

from oeqa_bot.core.knowledge.model import Citation, Claim, Part, Project, Snapshot, Source, Value
from oeqa_bot.core.ontology.model import Kind, Level, Property, Wording
from oeqa_bot.core.text import fold

SOURCES = ("register.csv", "notices.csv", "https://example.org/a?b='c'")
ODD_KEY = "odd`}) key"  # no importer makes such a key, but the compiler must not rely on that


def _property(key, kind, level, **more):
    return key, Property(key, kind, level, Wording(key, key), **more)


PROPERTIES = dict(
    [
        _property("other_name", Kind.NAME, Level.PROJECT),
        _property("holder", Kind.ORGANIZATION, Level.PROJECT),
        _property("province", Kind.TERM, Level.PROJECT, code_list="place"),
        _property("area", Kind.QUANTITY, Level.PROJECT, unit="ha", additive=True),
        _property("date", Kind.DATE, Level.PROJECT),
        _property("mode", Kind.TERM, Level.PART, code_list="mode"),
        _property("operator", Kind.ORGANIZATION, Level.PART),
        _property("parcel_area", Kind.QUANTITY, Level.PART, unit="ha", additive=True),
        _property("term_years", Kind.QUANTITY, Level.PART, unit="year"),
        _property("end_date", Kind.DATE, Level.PART),
        _property("start_year", Kind.YEAR, Level.PART),
        _property("longitude", Kind.QUANTITY, Level.PART),
        _property("latitude", Kind.QUANTITY, Level.PART),
        _property(ODD_KEY, Kind.TEXT, Level.PART),
    ]
)

TEXTS = (
    "江苏省",
    "江蘇省",  # another spelling of the same
    "浙江省",
    "取、排水口",
    "Blue Wind Ltd",
    "BLUEWIND LTD",
    "') DETACH DELETE r //",
    '"a", \\"b\\',
    "$v0",
    "[1, 2]",
    '{"a": null}',
    "NULL",
    "|a||\tb|",
    "two\r\nlines\x00",
    "🌊𠀀",
    "\u200b",  # folds to nothing
)
NUMBERS = (0.0, 0.1, 0.2, 0.3, 1.0, 2.0, 2.5, 30.0, 50.0, 73.8764, -4.0, 123456.7891)
DATES = ("2015-12-31", "2016-01-01", "2016-02-29", "2016-12-31", "2043-02-26", "1969-07-20")
YEARS = (2015.0, 2016.0, 2017.0, 2043.0)
DEGREES = (-89.0, 0.0, 22.57124, 37.14568, 89.5)


def value(content):
    """A string or a number, as an import would hold it."""
    if isinstance(content, str):
        return Value(content, fold(content))
    return Value(f"{content:.10g}", f"{content:.10g}", float(content))


def cells(**contents):
    """A tuple makes a cell of several values, and None an empty one."""
    return {
        key: tuple(map(value, content if isinstance(content, tuple) else (content,)))
        for key, content in contents.items()
        if content is not None
    }


def project(name, *parts, **own):
    """`project("A", {"mode": "x"}, {"mode": "y"}, area=3)` has id A, and parts A/0 and A/1."""
    rows = tuple(
        Part(f"{name}/{n}", None, cells(**part), (Citation(SOURCES[0], n + 2),))
        for n, part in enumerate(parts or [{}])
    )
    return Project(name, name, cells(**own), rows)


def snapshot_of(*projects, properties=PROPERTIES, sources=SOURCES[:1]):
    return Snapshot(1, properties, tuple(Source(s, "2026-01-05") for s in sources), list(projects))


def numbered(count, prefix="p"):
    """So many projects, with areas from 0 up."""
    return snapshot_of(*(project(f"{prefix}{n}", area=n) for n in range(count)))


def _cell(prop, random):
    if prop.kind is Kind.DATE:
        return (value(random.choice(DATES)),)
    if prop.kind is Kind.YEAR:
        return (value(random.choice(YEARS)),)
    if prop.kind is Kind.QUANTITY:
        pool = DEGREES if prop.key in ("longitude", "latitude") else NUMBERS
        return (value(random.choice(pool) if random.random() < 0.95 else "about 30"),)
    several = prop.key in ("holder", "mode", "other_name")
    texts = random.sample(TEXTS, random.choice((1, 1, 2, 3)) if several else 1)
    other = random.choice(TEXTS) if random.random() < 0.1 else None
    return tuple(Value(text, fold(text), None, other) for text in texts)


def random_snapshot(random, size):
    """Empty cells, cells of several values, ties, disputes and hostile text."""
    sources = SOURCES[: random.randint(1, len(SOURCES))]
    filled = {key: random.choice((0, 0.5, 0.8, 0.8, 0.9, 1)) for key in PROPERTIES}

    def keys(level):
        return [key for key, prop in PROPERTIES.items() if prop.level is level]

    def some_cells(level):
        return {k: _cell(PROPERTIES[k], random) for k in keys(level) if random.random() < filled[k]}

    def citation():
        return Citation(random.choice(sources), random.randint(2, 99))

    def conflicts(level):
        disputed = random.sample(keys(level), random.choice((0, 0, 0, 0, 1, 2)))
        return tuple(Claim(key, _cell(PROPERTIES[key], random), citation()) for key in disputed)

    def part(identity):
        name = random.choice((None, *TEXTS))
        citations = tuple(citation() for _ in range(random.choice((1, 1, 2))))
        return Part(identity, name, some_cells(Level.PART), citations, conflicts(Level.PART))

    projects = [
        Project(
            f"p{n}",
            random.choice(TEXTS) + str(n),
            some_cells(Level.PROJECT),
            tuple(part(f"p{n}/{m}") for m in range(random.choice((1, 1, 2, 3, 4)))),
            conflicts(Level.PROJECT),
        )
        for n in random.sample(range(size), size)
    ]
    return snapshot_of(*projects, sources=sources)


def snapshots(sizes=(0, 1, 3, 8, 15, 150)):
    return st.builds(random_snapshot, st.randoms(use_true_random=True), st.sampled_from(sizes))
