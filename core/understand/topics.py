"""What people ask about, and the columns in which a table may keep it."""

from oeqa_bot.core.ontology.model import Kind, Property
from oeqa_bot.core.query.plan import Describe, Plan

# By tag of the training phrasings, best first.
TOPICS: dict[str, tuple[str, ...]] = {
    "period": ("start_date", "end_date"),  # no tag: only the dictionary has it
    "area": ("area", "parcel_area"),
    "holder": ("holder", "owner"),
    "operator": ("operator", "holder"),
    "location": ("location", "sea_location"),
    "sea_location": ("sea_location", "location", "sea_area"),
    "country": ("country",),
    "province": ("province",),
    "city": ("city",),
    "county": ("county",),
    "position": ("longitude", "latitude"),
    "parcel": ("part_name", "phase"),
    "type": ("type_1", "type_2", "purpose", "installation"),
    "mode": ("mode",),
    "nature": ("nature",),
    "grant": ("grant",),
    "class": ("sea_class",),
    "start": ("start_date", "start_year"),
    "end": ("end_date", "retired_year"),
    "term": ("term_years",),
    "date": ("approved_date", "date", "issued_date", "registered_date", "start_date"),
    "number": ("certificate", "document", "estate_certificate"),
    "capacity": ("capacity",),
    "status": ("status",),
    "installation": ("installation",),
    "personal": ("personal",),
}
TOPIC_OF = {key: topic for topic, keys in reversed(TOPICS.items()) for key in keys[1:]}
TOPIC_OF |= {keys[0]: topic for topic, keys in TOPICS.items()}

# Where a table has none of a topic's columns, its only column of this kind of its own stands in.
_STAND_INS = {
    "holder": (Kind.ORGANIZATION,),
    "operator": (Kind.ORGANIZATION,),
    "start": (Kind.YEAR,),
    "date": (Kind.DATE, Kind.YEAR),
    "number": (Kind.IDENTIFIER,),
}
_TOGETHER = {
    "position": TOPICS["position"],
    "period": TOPICS["period"],
    "type": ("type_1", "type_2"),
}
PLACES = ("country", "province", "city", "county", "town")

INTENTS = {
    "location": "Project-Location",
    "parcel": "Project-Zonghai",
    "sea_location": "SeaUse-Location",
    "type": "SeaUse-Type",
    "mode": "SeaUse-Mode",
    "grant": "ConfirmRight-Way",
    "holder": "UseRight-Holder",
    "nature": "SeaUse-Nature",
    "class": "SeaArea-Class",
    "area": "SeaUse-Area",
}
OVERVIEW, OTHER_QUESTION, OUT_OF_SCOPE = "Project-Overview", "Other-Question", "Out-Of-Scope"


def intent_of(plan: Plan) -> str:
    """The paper's name for a plan, where it has one."""
    if not isinstance(plan.output, Describe):
        return OTHER_QUESTION
    topics = {TOPIC_OF.get(key, key) for key in plan.output.properties}
    if not topics:
        return OVERVIEW
    return INTENTS.get(topics.pop(), OTHER_QUESTION) if len(topics) == 1 else OTHER_QUESTION


def columns_for(topic: str, properties: dict[str, Property]) -> tuple[str, ...]:
    """The table's columns that together answer a topic."""
    if together := tuple(key for key in _TOGETHER.get(topic, ()) if key in properties):
        return together
    if key := next((key for key in TOPICS[topic] if key in properties), None):
        return (key,)
    if topic in ("location", "sea_location"):
        places = tuple(key for key in PLACES if key in properties)
        return places[1:] if "country" in places and "province" in places else places
    own = [key for key, p in properties.items() if p.custom and p.kind in _STAND_INS.get(topic, ())]
    return tuple(own) if len(own) == 1 else ()
