# Every sentence of a Chinese answer. en.yaml has the same keys and the same {blanks}.
join:
  list: "、"
  last: "、"
  and: "且"
  or: "或"
  clauses: "；"
  sentences: ""
  beside: "{text}（{aside}）"
  nested: "（{text}）"
  quoted: "“{text}”"
  labelled: "{label}：{text}"
  more: "{text}等{n}个"
  amount: "{number}{unit}"

noun:
  project: 项目
  parcel: 宗海
  phase: 分期
  record: 记录
count:
  project: "{n}个项目"
  parcel: "{n}宗海域"
  phase: "{n}个分期"
  record: "{n}条记录"
part_count: "{noun}数"
blank: 未记录

fact:
  any: "{name}的{label}为{value}。"
  of:  # by property
    holder: "{name}的{label}是{value}。"
    owner: "{name}的{label}是{value}。"
    operator: "{name}由{value}运营。"
    location: "{name}位于{value}。"
    country: "{name}位于{value}。"
    province: "{name}位于{value}。"
    city: "{name}位于{value}。"
    county: "{name}位于{value}。"
    town: "{name}位于{value}。"
    area: "{name}的{label}为{value}。"
    capacity: "{name}的{label}为{value}。"
    sea_class: "{name}所在海域的等别为{value}。"
    nature: "{name}的用海性质为{value}。"
    grant: "{name}的确权方式为{value}。"
    start_date: "{name}的用海期限自{value}起算。"
    end_date: "{name}的用海期限至{value}止。"
    term_years: "{name}的用海期限为{value}。"
    status: "{name}目前的状态为{value}。"
    start_year: "{name}的{label}为{value}。"
    part_name: "{name}包括：{value}。"
    part_count: "{name}共有{value}。"
  more_parts: "另有{count}"
  total: "{name}的{label}合计{value}："
  varies: "{name}的{label}为{value}，各{noun}分别如下："
  several: "{name}的情况如下："
  many: "{count}的{label}如下："
  blank: "数据中有{name}，但没有记录它的{label}。"
  all_blank: "找到{count}，但数据没有记录它们的{label}。"
  overview: "{name}的概况："
  overviews: "{count}的概况："
  assumed: "没有找到与“{typed}”完全相同的名称，已按“{name}”回答。"
  partial: "不含未记录的{count}"

subject:
  some: "{conditions}的{noun}"
  ranked: "{rank}的{n}个{noun}"
  parts_of: "{name}的{noun}"
  gone: 已不在数据中的项目
  all: "全部{noun}"
  ranked_1: "{rank}的{noun}"
  within: "{subject}中{ranked}"
  namely: "{subject}"
rank:
  first: "{label}{extreme}"
  nth: "{label}{nth}{degree}"
  order: "按{label}{order}排列"
  sorted: "{subject}（{order}）"
  groups: "取{rank}的{n}组"
  tied: "{text}（并列）"
ordinal: {other: "第{n}"}
extreme: {most: 最大, least: 最小, latest: 最晚, earliest: 最早}
degree: {most: 大, least: 小, latest: 晚, earliest: 早}
order: {most: 从大到小, least: 从小到大, latest: 从晚到早, earliest: 从早到晚}

# Each condition, and under `unless` its denial.
where:
  among: "属于{value}"
  is: "{label}为{value}"
  place: "位于{value}"
  holder: "{label}为{value}"
  contains: "{label}含{value}"
  compare: "{label}{relation}"
  recorded: "记录了{label}"
  shares: "与{value}的{label}相同"
  some: "至少有一个{noun}满足“{value}”"
  others: "与{value}的{label}相同（不含其本身）"
unless:
  among: "不是{value}"
  is: "{label}不是{value}"
  place: "不在{value}"
  holder: "{label}不是{value}"
  contains: "{label}不含{value}"
  compare: "并非{label}{relation}"
  recorded: "未记录{label}"
  shares: "与{value}的{label}不同"
  some: "没有任何{noun}满足“{value}”"
  group: "不满足{value}"
relation:
  name: 名称
  whole: "{label}合计"
  other: "{subject}的{label}"
  between: "在{low}至{high}之间"
  year: "{year}年"
  number: {"<": "小于{value}", "<=": "不超过{value}", "=": "为{value}", ">=": "不小于{value}", ">": "大于{value}"}
  time: {"<": "早于{value}", "<=": "不晚于{value}", "=": "为{value}", ">=": "不早于{value}", ">": "晚于{value}"}

list:
  names: "{subject}共{n}个："
  one: "{subject}只有1个：{name}。"
  unranked: "找到{count}，但数据没有记录它们的{label}，无法排序。"
  winner: "{subject}中，{rank}的是{name}：{value}。"
  tie: "{subject}中，{rank}的有{n}个，并列为{value}："
  ranking: "{subject}中，{order}的{count}："
  ranking_from: "{subject}中，{order}、从第{n}名起的{count}："
  nearest: "离这个位置最近的{subject}："
  distance: "约{number}公里"
  values: "{subject}涉及{n}个不同的{label}："
  value: "{subject}的{label}为{value}。"
  page: "第{page}页，共{pages}页。"
  past_end: "已经没有更多了，共{pages}页。"
  no_reference: "数据没有记录所比照项目的{label}，所以无法回答。"

empty:
  list: "没有{subject}。"
  count: "{subject}有0个：没有符合条件的记录。"
  check: "没有{subject}。"
  describe: "没有找到{subject}，所以没有可列出的内容。"
  figure: "没有{subject}，所以无法给出{measure}。"
  total: "没有{subject}，所以{measure}为0。"
  other: "数据中找不到{subject}，所以无从判断。"
  undecided: "没有找到{subject}，但这不等于没有：有{count}因{label}未记录而无法判断。"
  gone: 这个项目已不在当前数据中，可能是重新导入时被移除了。
  too_few: "{subject}不足{n}个，排不到这个名次。"

measure:
  count: "{noun}数"
  distinct: "不同{label}的个数"
  total: "{label}总计"
  average: "{label}平均值"
  maximum: "{extreme}{label}"
  minimum: "{extreme}{label}"
  year: "年份（{label}）"
figure:
  count: "{subject}共有{n}个。"
  value: "{subject}的{measure}为{value}。"
  over: "统计范围：{count}。"
  blank: "找到{count}，但数据没有记录它们的{label}，无法给出{measure}。"
  groups: "{subject}按{by}统计的{measure}："
  group: "{subject}按{by}统计，{rank}的是{name}：{value}。"
  no_groups: "{subject}中，没有符合条件的{by}。"
  having: "只保留{measure}{relation}的{by}"
  share: "{subject}中，{conditions}的占{measure}的{value}。"
  no_share: "{subject}缺少所需的记录，无法计算占比。"
  difference: "两者的{label}相差{value}："
  years: "{n}年"
  no_difference: "数据没有记全两者的{label}，无法比较。"
  days: "{n}天"
  distinct: "{subject}涉及{n}个不同的{label}。"

check:
  "yes": 是的。
  "no": 不是。
  open: "无法确定：数据没有记录{name}的{label}。"
  exists: "有，{subject}共{n}个："

note:
  read: "理解为：{reading}"
  undecided: "另有{count}因{label}未记录而无法判断，未计入。"
  unmeasured: "有{count}未记录{label}，未计入。"
  disputed: "其中{count}的数据在不同来源中不一致。"
  conflict: "来源不一致：{name}的{label}，{claims}。"
  claim: "{source}记为{value}"
  field: 所需字段
  only_matching: "{label}只计符合条件的{noun}。"
  whole_project: "{label}是整个项目的数值，不是单个{noun}的。"
  coordinates: "经纬度"
  overlap: "一条记录可以有多个{by}，所以各组之和可能大于总数。"
  repeated: "一个项目若有多个{by}，其全部{label}在每一组中各计一次。"

source:
  line: "来源：{sources}"
  rows: "{source} 第{rows}行"
  more_rows: "{source} 第{rows}行等"
  imported: "{source}，{date}导入"
  more: "另有{n}个来源"

glossary:
  basis: "（依据：{basis}）"
  broader: "属于{term}。"
  narrower: "包括{terms}。"
  values: "可取：{terms}。"
  column: "数据中的一列，表头为{headers}。"
  undefined: 术语表中还没有它的释义。
  max_term: "按{basis}，{use}的最高期限为{n}年。"

question:
  describe: "{subject}的{label}是什么？"
  overview: "介绍一下{subject}"
  names: "{subject}有哪些？"
  values: "{subject}的{label}有哪些？"
  nearest: "离这个位置最近的{subject}有哪些？"
  count: "{subject}有多少个？"
  figure: "{subject}的{measure}是多少？"
  groups: "{subject}按{by}统计{measure}"
  share: "{subject}中，{conditions}的占{measure}的多少？"
  difference: "{subject}的{label}相差多少？"
  check: "{subject}是不是{conditions}的{noun}？"
  exists: "有没有{subject}？"
  unit: "以{unit}计"
  map: 在地图上显示
  file: 导出为Excel
  describe_quantity: "{subject}的{label}是多少？"
  describe_organization: "{subject}的{label}是谁？"
  describe_several: "{subject}的{label}分别是什么？"

offer:
  next: 下一页
  file: 下载Excel
  map: 在地图上看
  overview: 项目概况
  property: "{label}？"
  same: "同一{label}的其他项目"
  list: "是哪些{noun}？"
  by: "按{label}统计"
  total: "{label}合计？"
  largest: "{label}最大的？"

clarify:
  several: "“{words}”对应不止一个结果，您指的是哪一个？"
  near: "没有找到“{words}”。您要问的是下面的某一个吗？"
  property: "您想了解“{words}”的哪一项？"
  more: "共有{n}个符合，这里只列出{shown}个；名称写得更完整可以缩小范围。"
  unnamed: 您指的是哪一个？
  how: 请点选，或回复序号。

decline:
  no_data: 还没有导入任何数据，暂时无法回答。请管理员运行 oeqa import 文件名 导入一张表。
  outside: 这个问题不在我的范围内：我只回答已导入数据中的项目情况和用海术语。
  outside_words: "{words}不在我的范围内：我只回答已导入数据中的项目情况和用海术语。"
  unclear: 我没有把握读懂这个问题，不想猜着回答。请换个说法。
  unclear_words: "我没有把握读懂{words}，不想猜着回答。请换个说法。"
  unknown_name: 数据中没有找到这个名称。请核对后再问。
  unknown_name_words: "数据中没有找到{words}。请核对名称后再问。"
  no_subject: 我不知道您问的是哪个项目。请带上项目名称。
  no_subject_words: "我不知道{words}指的是哪个项目。请带上项目名称。"
  unused_words: 问题中有一个条件无法用现有数据判断；略去它就成了另一个问题，所以我不作答。
  unused_words_words: "现有数据无法判断{words}；略去它就成了另一个问题，所以我不作答。"
  no_such_property: 已导入的数据中没有这一项。
  no_such_property_words: "已导入的数据中没有{words}这一项。"
  personal: 电话、身份证号、联系人等个人信息在导入时即被剔除，这里不保存，也无法提供。
  nearest: 这些相近的问题可以回答：
  examples: 可以这样问：

talk:
  hello: "您好！我可以回答已导入的{count}的问题。比如："
  help: "我根据已导入的{count}回答问题，并注明来源：查单个项目，按条件列清单，计数、求和、排名，解释用海术语。也可以接着上一句追问。比如："
  thanks: 不客气，有问题随时问。
  empty: 您好！我回答用海项目的问题，不过现在还没有数据。请管理员运行 oeqa import 文件名 导入一张表。

example:
  fact: "{name}的{label}是什么？"
  quantity: "{name}的{label}是多少？"
  overview: "介绍一下{name}"
  place: "{place}有哪些项目？"
  count: "一共有多少个项目？"
  largest: "{label}最大的5个项目是哪些？"
  group: "按{label}统计项目数量"
  define: "什么是{term}？"

title:
  groups: "{subject}按{by}统计的{measure}"
  nearest: "离所给位置最近的{subject}"
chart:
  first: "共{n}项，图中为前{shown}项。"
map:
  no_coordinates: 已导入的数据没有经纬度，无法画地图。
  unlocated: "数据没有记录{subject}的经纬度，无法画地图。"
  only_lists: 统计数字画不到地图上；可以点“在地图上看”查看其中的项目。
  drawn: "图中有{count}。"
  left_out: "另有{count}未记录经纬度，未画出。"
  origin: ★ 所给位置
  coastline: 海岸线：GSHHG。仅为位置示意，不作界线依据。
file:
  name: 查询结果.xlsx
  attached: 完整清单见随后的Excel文件。
  only_lists: 单个数字没有可导出的清单；可以点“下载Excel”导出其中的项目。
  groups: 统计
  about: 说明
  item: 事项
  detail: 内容
  reading: 查询条件
  matched: 符合条件
  note: 注意
  source: 来源
  made: 导出时间
