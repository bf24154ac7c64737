# `factor` is how many of the dimension's base unit (the one whose factor is 1) make one of these.
units:
  m2:
    {dimension: area, factor: 1, label: {zh: 平方米, en: m²},
     spellings: [m2, m^2, 平米, 平方公尺, sq m, sq. m, sqm, square metre, square metres, square meter, square meters]}
  mu: {dimension: area, factor: 666.6666666666666, label: {zh: 亩, en: mu}, spellings: [市亩, chinese mu]}
  wan_mu: {dimension: area, factor: 6666666.666666667, label: {zh: 万亩, en: "×10,000 mu"}, spellings: [wan mu]}
  ha: {dimension: area, factor: 10000, label: {zh: 公顷, en: ha}, spellings: [hectare, hectares, hm², hm2, hm^2]}
  wan_m2:
    {dimension: area, factor: 10000, label: {zh: 万平方米, en: "×10,000 m²"},
     spellings: [万平米, 万m², 万m2, 10⁴ m², 10^4 m2]}
  wan_ha: {dimension: area, factor: 100000000, label: {zh: 万公顷, en: "×10,000 ha"}, spellings: [万hm², 万hm2, 万ha]}
  km2:
    {dimension: area, factor: 1000000, label: {zh: 平方公里, en: km²},
     spellings: [km2, km^2, 平方千米, sq km, sq. km, sqkm, square km, square kilometre, square kilometres,
                 square kilometer, square kilometers]}
  acre: {dimension: area, factor: 4046.8564224, label: {zh: 英亩, en: acres}, spellings: [acre]}
  sq_mile:
    {dimension: area, factor: 2589988.110336, label: {zh: 平方英里, en: square miles},
     spellings: [square mile, sq mi, sq miles, mi², mi2]}
  sq_ft:
    {dimension: area, factor: 0.09290304, label: {zh: 平方英尺, en: square feet},
     spellings: [square foot, sq ft, ft², ft2]}

  kw: {dimension: power, factor: 1, label: {zh: 千瓦, en: kW}, spellings: [kWp, kilowatt, kilowatts, 千瓦峰]}
  mw:
    {dimension: power, factor: 1000, label: {zh: 兆瓦, en: MW},
     spellings: [MWp, MWe, MWac, MWdc, megawatt, megawatts, 兆瓦峰, 百万瓦]}
  wan_kw: {dimension: power, factor: 10000, label: {zh: 万千瓦, en: "×10,000 kW"}, spellings: [万kW, 万kWp, 10⁴ kW]}
  gw:
    {dimension: power, factor: 1000000, label: {zh: 吉瓦, en: GW},
     spellings: [GWp, gigawatt, gigawatts, 百万千瓦, 千兆瓦]}
  kwh: {dimension: energy, factor: 1, label: {zh: 千瓦时, en: kWh}, spellings: [kilowatt hours, kilowatt-hours]}
  mwh: {dimension: energy, factor: 1000, label: {zh: 兆瓦时, en: MWh}, spellings: [megawatt hours, megawatt-hours]}
  wan_kwh: {dimension: energy, factor: 10000, label: {zh: 万千瓦时, en: "×10,000 kWh"}, spellings: [万kWh]}
  gwh: {dimension: energy, factor: 1000000, label: {zh: 吉瓦时, en: GWh}, spellings: [gigawatt hours, gigawatt-hours]}
  yi_kwh: {dimension: energy, factor: 100000000, label: {zh: 亿千瓦时, en: ×100 million kWh}, spellings: [亿kWh]}
  kv: {dimension: voltage, factor: 1, label: {zh: 千伏, en: kV}, spellings: [kilovolt, kilovolts]}

  m: {dimension: length, factor: 1, label: {zh: 米, en: m}, spellings: [metre, metres, meter, meters, 公尺, 延米]}
  cm: {dimension: length, factor: 0.01, label: {zh: 厘米, en: cm}, spellings: [centimetres, centimeters, 公分]}
  mm: {dimension: length, factor: 0.001, label: {zh: 毫米, en: mm}, spellings: [millimetres, millimeters]}
  km:
    {dimension: length, factor: 1000, label: {zh: 公里, en: km},
     spellings: [千米, kms, kilometre, kilometres, kilometer, kilometers]}
  nmi: {dimension: length, factor: 1852, label: {zh: 海里, en: nautical miles}, spellings: [nautical mile, nmi, nm, n mile]}
  mile: {dimension: length, factor: 1609.344, label: {zh: 英里, en: miles}, spellings: [mile]}
  ft: {dimension: length, factor: 0.3048, label: {zh: 英尺, en: ft}, spellings: [foot, feet]}

  m3:
    {dimension: volume, factor: 1, label: {zh: 立方米, en: m³},
     spellings: [m3, m^3, 立方, cubic metre, cubic metres, cubic meter, cubic meters]}
  wan_m3: {dimension: volume, factor: 10000, label: {zh: 万立方米, en: "×10,000 m³"}, spellings: [万m³, 万m3, 万立方, 万方]}
  yi_m3: {dimension: volume, factor: 100000000, label: {zh: 亿立方米, en: ×100 million m³}, spellings: [亿m³, 亿m3, 亿方]}

  kg: {dimension: mass, factor: 0.001, label: {zh: 千克, en: kg}, spellings: [公斤, kilogram, kilograms]}
  tonne: {dimension: mass, factor: 1, label: {zh: 吨, en: tonnes}, spellings: [t, tonne, ton, tons, 公吨, 吨级, 载重吨, DWT]}
  kilotonne: {dimension: mass, factor: 1000, label: {zh: 千吨, en: kt}, spellings: [kilotonnes, thousand tonnes, thousand tons]}
  wan_tonne: {dimension: mass, factor: 10000, label: {zh: 万吨, en: "×10,000 tonnes"}, spellings: [万t, 万吨级, 10⁴ t]}
  megatonne: {dimension: mass, factor: 1000000, label: {zh: 百万吨, en: million tonnes}, spellings: [Mt, million tons, megatonnes]}
  yi_tonne: {dimension: mass, factor: 100000000, label: {zh: 亿吨, en: ×100 million tonnes}, spellings: [亿t]}
  teu: {dimension: containers, factor: 1, label: {zh: 标准箱, en: TEU}, spellings: [TEUs, 标箱]}
  wan_teu: {dimension: containers, factor: 10000, label: {zh: 万标准箱, en: "×10,000 TEU"}, spellings: [万标箱, 万TEU]}
  million_teu: {dimension: containers, factor: 1000000, label: {zh: 百万标准箱, en: million TEU}, spellings: [million TEUs, 百万标箱]}

  # Each currency is a dimension of its own: no exchange rate is known.
  yuan: {dimension: yuan, factor: 1, label: {zh: 元, en: yuan}, spellings: [RMB, CNY, 人民币, 元人民币, ¥]}
  wan_yuan: {dimension: yuan, factor: 10000, label: {zh: 万元, en: "×10,000 yuan"}, spellings: [万元人民币, 万人民币, 万块]}
  million_yuan:
    {dimension: yuan, factor: 1000000, label: {zh: 百万元, en: million yuan},
     spellings: [million RMB, million CNY, RMB million, CNY million]}
  yi_yuan: {dimension: yuan, factor: 100000000, label: {zh: 亿元, en: ×100 million yuan}, spellings: [亿元人民币, 亿人民币]}
  usd: {dimension: dollars, factor: 1, label: {zh: 美元, en: USD}, spellings: [$, US$, dollar, dollars, US dollars, 美金]}
  wan_usd: {dimension: dollars, factor: 10000, label: {zh: 万美元, en: "×10,000 USD"}}
  million_usd:
    {dimension: dollars, factor: 1000000, label: {zh: 百万美元, en: million USD},
     spellings: [million dollars, USD million, USD m, $m, US$m]}
  yi_usd: {dimension: dollars, factor: 100000000, label: {zh: 亿美元, en: ×100 million USD}}
  eur: {dimension: euros, factor: 1, label: {zh: 欧元, en: EUR}, spellings: [€, euro, euros]}
  million_eur:
    {dimension: euros, factor: 1000000, label: {zh: 百万欧元, en: million EUR}, spellings: [million euros, EUR million, EUR m, €m]}
  gbp: {dimension: pounds, factor: 1, label: {zh: 英镑, en: GBP}, spellings: [£, pounds sterling]}
  million_gbp: {dimension: pounds, factor: 1000000, label: {zh: 百万英镑, en: million GBP}, spellings: [GBP million, GBP m, £m]}

  year: {dimension: time, factor: 12, label: {zh: 年, en: years}, spellings: [year, yr, yrs]}
  month: {dimension: time, factor: 1, label: {zh: 个月, en: months}, spellings: [month, 月]}
  day: {dimension: time, factor: 0.03285420944558522, label: {zh: 天, en: days}, spellings: [day]}
  percent: {dimension: share, factor: 1, label: {zh: "%", en: "%"}, spellings: [percent, per cent, pct]}
  degree: {dimension: angle, factor: 1, label: {zh: °, en: °}, spellings: [度, degree, degrees, deg]}
