# Every sentence of an English answer. zh.yaml has the same keys and the same {blanks}.
# A key that ends in _1 is the singular of the key before it.
join:
  list: ", "
  last: " and "
  and: " and "
  or: " or "
  clauses: "; "
  sentences: " "
  beside: "{text} ({aside})"
  nested: "({text})"
  quoted: "“{text}”"
  labelled: "{label}: {text}"
  more: "{text} and others, {n} in all"
  amount: "{number} {unit}"

noun:
  project: projects
  project_1: project
  parcel: parcels
  parcel_1: parcel
  phase: phases
  phase_1: phase
  record: records
  record_1: record
count:
  project: "{n} projects"
  project_1: "{n} project"
  parcel: "{n} parcels"
  parcel_1: "{n} parcel"
  phase: "{n} phases"
  phase_1: "{n} phase"
  record: "{n} records"
  record_1: "{n} record"
part_count: "number of {noun}"
blank: not recorded

fact:
  any: "The {label} of {name} is {value}."
  of:  # by property
    holder: "The sea-use right for {name} is held by {value}."
    owner: "{name} is owned by {value}."
    operator: "{name} is operated by {value}."
    location: "{name} is located in {value}."
    country: "{name} is in {value}."
    province: "{name} is in {value}."
    city: "{name} is in {value}."
    county: "{name} is in {value}."
    town: "{name} is in {value}."
    area: "{name} covers {value}."
    capacity: "{name} has a capacity of {value}."
    sea_class: "The sea area of {name} is graded {value}."
    nature: "The nature of the sea use of {name} is {value}."
    grant: "The right for {name} was granted by {value}."
    start_date: "The sea-use term of {name} runs from {value}."
    end_date: "The sea-use term of {name} runs until {value}."
    term_years: "{name} has a sea-use term of {value}."
    status: "The status of {name} is {value}."
    start_year: "The {label} of {name} is {value}."
    part_name: "{name} consists of {value}."
    part_count: "{name} has {value}."
  more_parts: "and {count} more"
  total: "The {label} of {name} comes to {value} in all:"
  varies: "The {label} of {name} is {value}, depending on the {noun}:"
  several: "Here is what is recorded for {name}:"
  many: "Here is the {label} for {count}:"
  blank: "{name} is in the data, but its {label} is not recorded."
  all_blank: "I found {count}, but their {label} is not recorded."
  overview: "Here is an overview of {name}:"
  overviews: "Here is an overview of {count}:"
  assumed: "No name is exactly “{typed}”, so I took it to mean “{name}”."
  partial: "without {count} where it is not recorded"

subject:
  some: "{noun} {conditions}"
  ranked: "the {n} {noun} with the {rank}"
  parts_of: "{noun} of {name}"
  gone: a project that is no longer in the data
  all: "all {noun}"
  ranked_1: "the {noun} with the {rank}"
  within: "{ranked} among {subject}"
  namely: "{noun} ({subject})"
rank:
  first: "{extreme} {label}"
  nth: "{nth} {degree} {label}"
  order: "by {label}, {order}"
  sorted: "{subject} ({order})"
  groups: "the {n} groups with the {rank}"
  tied: "{text} (tied)"
  groups_1: "the group with the {rank}"
ordinal: {other: "{n}th", "1": "{n}st", "2": "{n}nd", "3": "{n}rd"}  # by last digit
extreme: {most: largest, least: smallest, latest: latest, earliest: earliest}
degree: {most: largest, least: smallest, latest: latest, earliest: earliest}
order: {most: largest first, least: smallest first, latest: latest first, earliest: earliest first}

# Each condition, and under `unless` its denial.
where:
  among: "among {value}"
  is: "whose {label} is {value}"
  place: "in {value}"
  holder: "held by {value}"
  contains: "whose {label} contains {value}"
  compare: "whose {label} is {relation}"
  recorded: "whose {label} is recorded"
  shares: "with the same {label} as {value}"
  some: "with any {noun} {value}"
  others: "with the same {label} as {value} (apart from it)"
unless:
  among: "other than {value}"
  is: "whose {label} is not {value}"
  place: "outside {value}"
  holder: "not held by {value}"
  contains: "whose {label} does not contain {value}"
  compare: "whose {label} is not {relation}"
  recorded: "whose {label} is not recorded"
  shares: "without the same {label} as {value}"
  some: "with no {noun} {value}"
  group: "other than those {value}"
relation:
  name: name
  whole: "total {label}"
  other: "the {label} of {subject}"
  between: "between {low} and {high}"
  year: "{year}"
  number: {"<": "under {value}", "<=": "at most {value}", "=": "{value}", ">=": "at least {value}", ">": "over {value}"}
  time: {"<": "before {value}", "<=": "{value} or earlier", "=": "{value}", ">=": "{value} or later", ">": "after {value}"}

list:
  names: "There are {n} {subject}:"
  one: "There is one {subject}: {name}."
  unranked: "I found {count}, but their {label} is not recorded, so I cannot rank them."
  winner: "Among {subject}, {name} has the {rank}: {value}."
  tie: "Among {subject}, {n} tie for the {rank}, at {value}:"
  ranking: "Among {subject}, here are {count} {order}:"
  ranking_from: "Among {subject}, here are {count} {order}, from number {n}:"
  nearest: "The {subject} nearest to this location:"
  distance: "about {number} km away"
  values: "Here is each {label} of {subject}, {n} in all:"
  value: "The {label} of {subject} is {value}."
  page: "Page {page} of {pages}."
  past_end: "There is nothing more: the last page is {pages}."
  no_reference: "The {label} of the project to compare with is not recorded, so I cannot tell."

empty:
  list: "There are no {subject}."
  count: "There are 0 {subject}: no record matches."
  check: "No, there are no {subject}."
  describe: "I found no {subject}, so there is nothing to show."
  figure: "There are no {subject}, so there is no {measure} to give."
  total: "There are no {subject}, so the {measure} is 0."
  other: "I found no {subject} in the data, so I cannot tell."
  undecided: "I cannot confirm any {subject}. Note that {count} could not be decided, as the {label} is not recorded, and might match."
  gone: That project is no longer in the data; a newer import may have removed it.
  too_few: "There are fewer than {n} to rank among {subject}."

measure:
  count: "number of {noun}"
  distinct: "number of distinct {label} values"
  total: "total {label}"
  average: "average {label}"
  maximum: "{extreme} {label}"
  minimum: "{extreme} {label}"
  year: "year ({label})"
figure:
  count: "There are {n} {subject}."
  count_1: "There is {n} {subject}."
  value: "The {measure} of {subject} is {value}."
  over: "Selected: {count}."
  blank: "I found {count}, but their {label} is not recorded, so there is no {measure} to give."
  groups: "Among {subject}, here is the {measure} by {by}:"
  group: "Among {subject}, the {by} with the {rank} is {name}: {value}."
  no_groups: "No {by} qualifies among {subject}."
  having: "keeping each {by} whose {measure} is {relation}"
  share: "Among {subject}, those {conditions} make up {value} of the {measure}."
  no_share: "The share cannot be worked out: what it needs is not recorded for {subject}."
  difference: "The two differ in {label} by {value}:"
  years: "{n} years"
  years_1: "{n} year"
  no_difference: "The {label} is not recorded for both, so I cannot compare them."
  days: "{n} days"
  days_1: "{n} day"
  distinct: "There are {n} distinct {label} values among {subject}."
  distinct_1: "There is {n} distinct {label} value among {subject}."

check:
  "yes": "Yes."
  "no": "No."
  open: "I cannot tell: the {label} of {name} is not recorded."
  exists: "Yes, there are {n} {subject}:"
  exists_1: "Yes, there is {n} {subject}:"

note:
  read: "Read as: {reading}"
  undecided: "Left out: {count} that could not be decided, as the {label} is not recorded."
  unmeasured: "Left out: {count} with no {label} recorded."
  disputed: "The sources disagree about {count} here."
  conflict: "The sources disagree on the {label} of {name}: {claims}."
  claim: "{source} says {value}"
  field: value
  only_matching: "The {label} is that of the matching {noun} only."
  whole_project: "The {label} is that of the whole project, not of one {noun}."
  coordinates: "coordinates"
  overlap: "A record can have more than one {by}, so the groups may add up to more than the whole."
  repeated: "A project with more than one {by} has its whole {label} counted under each."

source:
  line: "Source: {sources}"
  rows: "{source}, rows {rows}"
  rows_1: "{source}, row {rows}"
  more_rows: "{source}, rows {rows} and others"
  imported: "{source}, imported {date}"
  more: "{n} more sources"
  more_1: "{n} more source"

glossary:
  basis: "(Basis: {basis})"
  broader: "It comes under {term}."
  narrower: "It includes {terms}."
  values: "Its values are {terms}."
  column: "A column of the data, headed {headers}."
  undefined: The glossary has no definition of it yet.
  max_term: "Under {basis}, the longest term for {use} is {n} years."

question:
  describe: "What is the {label} of {subject}?"
  overview: "Tell me about {subject}"
  names: "List {subject}"
  values: "List each {label} of {subject}"
  nearest: "List the {subject} nearest to this location"
  count: "How many {subject} are there?"
  figure: "What is the {measure} of {subject}?"
  groups: "Show the {measure} by {by}, among {subject}"
  share: "Among {subject}, what share of the {measure} are those {conditions}?"
  difference: "How far apart in {label} are {subject}?"
  check: "Is {subject} a {noun} {conditions}?"
  exists: "Are there any {subject}?"
  unit: "in {unit}"
  map: on a map
  file: as an Excel file
  describe_quantity: "What is the {label} of {subject}?"
  describe_organization: "Who is the {label} of {subject}?"
  describe_several: "What are the {label} of {subject}?"

offer:
  next: Next page
  file: Download as Excel
  map: Show on a map
  overview: Overview
  property: "Its {label}?"
  same: "Others with this {label}"
  list: "Which {noun}?"
  by: "By {label}"
  total: "Total {label}?"
  largest: "Largest {label}?"

clarify:
  several: "“{words}” fits more than one. Which do you mean?"
  near: "I found no “{words}”. Do you mean one of these?"
  property: "What would you like to know about “{words}”?"
  more: "{n} fit and only {shown} are shown; a fuller name will narrow them down."
  unnamed: Which do you mean?
  how: Pick one, or reply with its number.

decline:
  no_data: "Nothing has been imported yet, so I have nothing to answer from. An administrator can add a table with: oeqa import FILE"
  outside: That is outside what I can answer. I only know the imported projects and sea-use terms.
  outside_words: "{words} is outside what I can answer. I only know the imported projects and sea-use terms."
  unclear: I am not sure that I understood, and I would rather not guess. Please put it another way.
  unclear_words: "I am not sure that I understood {words}, and I would rather not guess. Please put it another way."
  unknown_name: I cannot find that name in the data. Please check it and ask again.
  unknown_name_words: "I cannot find {words} in the data. Please check the name and ask again."
  no_subject: I do not know which project you mean. Please include its name.
  no_subject_words: "I do not know which project {words} refers to. Please include its name."
  unused_words: The data cannot decide one of your conditions, and leaving it out would answer a different question.
  unused_words_words: "The data cannot decide {words}, and leaving that out would answer a different question."
  no_such_property: The imported data has no column for that.
  no_such_property_words: "The imported data has no column for {words}."
  personal: Personal data such as phone numbers, ID numbers and contacts is dropped on import. It is not kept here, so I cannot give it.
  nearest: "I can answer these close questions:"
  examples: "You could ask:"

talk:
  hello: "Hello! I answer questions about the {count} imported here. For example:"
  help: "I answer from the {count} imported here, and name my source: facts about one project, lists by condition, counts, totals, rankings and what sea-use terms mean. You can follow up on an answer too. For example:"
  thanks: You are welcome. Ask any time.
  empty: "Hello! I answer questions about sea-use projects, but there is no data yet. An administrator can add a table with: oeqa import FILE"

example:
  fact: "What is the {label} of {name}?"
  quantity: "What is the {label} of {name}?"
  overview: "Tell me about {name}"
  place: "Which projects are in {place}?"
  count: "How many projects are there?"
  largest: "Which 5 projects have the largest {label}?"
  group: "How many projects are there by {label}?"
  define: "What does {term} mean?"

title:
  groups: "{measure} by {by}, among {subject}"
  nearest: "{subject} nearest to the given location"
chart:
  first: "The first {shown} of {n} are shown."
map:
  no_coordinates: The imported data has no coordinates, so I cannot draw a map.
  unlocated: "No coordinates are recorded for {subject}, so I cannot draw a map."
  only_lists: A figure cannot go on a map, but “Show on a map” draws the projects behind it.
  drawn: "Shown: {count}."
  left_out: "Not shown: {count} with no coordinates recorded."
  origin: ★ The given location
  coastline: "Coastline: GSHHG. For orientation only; it shows no legal boundary."
file:
  name: answer.xlsx
  attached: The whole list follows as an Excel file.
  only_lists: A single figure has no list, but “Download as Excel” exports the projects behind it.
  groups: Figures
  about: About
  item: Item
  detail: Detail
  reading: Read as
  matched: Matched
  note: Note
  source: Source
  made: Exported
