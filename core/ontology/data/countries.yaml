# Countries and territories with a coast, by ISO 3166 code, with their names in the Unicode CLDR.
# The list holds whatever tables put in a country column, and says nothing of sovereignty.
terms:
  country:
    ae: {label: {zh: 阿拉伯联合酋长国, en: United Arab Emirates}, synonyms: [UAE, 阿联酋]}
    ag: {label: {zh: 安提瓜和巴布达, en: Antigua and Barbuda}}
    al: {label: {zh: 阿尔巴尼亚, en: Albania}}
    ao: {label: {zh: 安哥拉, en: Angola}}
    ar: {label: {zh: 阿根廷, en: Argentina}}
    au: {label: {zh: 澳大利亚, en: Australia}, synonyms: [Australian, 澳洲]}
    aw: {label: {zh: 阿鲁巴, en: Aruba}}
    ax: {label: {zh: 奥兰群岛, en: Åland Islands}, synonyms: [Åland]}
    az: {label: {zh: 阿塞拜疆, en: Azerbaijan}}
    ba: {label: {zh: 波斯尼亚和黑塞哥维那, en: Bosnia and Herzegovina}, synonyms: [波黑]}
    bb: {label: {zh: 巴巴多斯, en: Barbados}}
    bd: {label: {zh: 孟加拉国, en: Bangladesh}, synonyms: [孟加拉]}
    be: {label: {zh: 比利时, en: Belgium}, synonyms: [Belgian]}
    bg: {label: {zh: 保加利亚, en: Bulgaria}}
    bh: {label: {zh: 巴林, en: Bahrain}}
    bj: {label: {zh: 贝宁, en: Benin}}
    bm: {label: {zh: 百慕大, en: Bermuda}}
    bn: {label: {zh: 文莱, en: Brunei}}
    br: {label: {zh: 巴西, en: Brazil}, synonyms: [Brazilian]}
    bs: {label: {zh: 巴哈马, en: Bahamas}}
    bz: {label: {zh: 伯利兹, en: Belize}}
    ca: {label: {zh: 加拿大, en: Canada}, synonyms: [Canadian]}
    cd: {label: {zh: 刚果（金）, en: Democratic Republic of the Congo}, synonyms: [DR Congo, 刚果民主共和国]}
    cg: {label: {zh: 刚果（布）, en: Republic of the Congo}, synonyms: [刚果共和国]}
    ci: {label: {zh: 科特迪瓦, en: Côte d'Ivoire}, synonyms: [Ivory Coast]}
    ck: {label: {zh: 库克群岛, en: Cook Islands}}
    cl: {label: {zh: 智利, en: Chile}}
    cm: {label: {zh: 喀麦隆, en: Cameroon}}
    cn: {label: {zh: 中国, en: China}, synonyms: [中国大陆, 中华人民共和国, 我国, 国内, PRC, mainland China, People's Republic of China]}
    co: {label: {zh: 哥伦比亚, en: Colombia}}
    cr: {label: {zh: 哥斯达黎加, en: Costa Rica}}
    cu: {label: {zh: 古巴, en: Cuba}}
    cv: {label: {zh: 佛得角, en: Cape Verde}, synonyms: [Cabo Verde]}
    cw: {label: {zh: 库拉索, en: Curaçao}}
    cy: {label: {zh: 塞浦路斯, en: Cyprus}}
    de: {label: {zh: 德国, en: Germany}, synonyms: [German]}
    dj: {label: {zh: 吉布提, en: Djibouti}}
    dk: {label: {zh: 丹麦, en: Denmark}, synonyms: [Danish]}
    dm: {label: {zh: 多米尼克, en: Dominica}}
    do: {label: {zh: 多米尼加共和国, en: Dominican Republic}}
    dz: {label: {zh: 阿尔及利亚, en: Algeria}}
    ec: {label: {zh: 厄瓜多尔, en: Ecuador}}
    ee: {label: {zh: 爱沙尼亚, en: Estonia}, synonyms: [Estonian]}
    eg: {label: {zh: 埃及, en: Egypt}}
    er: {label: {zh: 厄立特里亚, en: Eritrea}}
    es: {label: {zh: 西班牙, en: Spain}, synonyms: [Spanish]}
    fi: {label: {zh: 芬兰, en: Finland}, synonyms: [Finnish]}
    fj: {label: {zh: 斐济, en: Fiji}}
    fk: {label: {zh: 福克兰群岛, en: Falkland Islands}}
    fm: {label: {zh: 密克罗尼西亚, en: Micronesia}}
    fo: {label: {zh: 法罗群岛, en: Faroe Islands}, synonyms: [Faroes]}
    fr: {label: {zh: 法国, en: France}, synonyms: [French]}
    ga: {label: {zh: 加蓬, en: Gabon}}
    gb: {label: {zh: 英国, en: United Kingdom}, synonyms: [UK, U.K., Britain, Great Britain, British, 联合王国]}
    gd: {label: {zh: 格林纳达, en: Grenada}}
    ge: {label: {zh: 格鲁吉亚, en: Georgia}}
    gg: {label: {zh: 根西岛, en: Guernsey}}
    gh: {label: {zh: 加纳, en: Ghana}}
    gi: {label: {zh: 直布罗陀, en: Gibraltar}}
    gl: {label: {zh: 格陵兰, en: Greenland}}
    gm: {label: {zh: 冈比亚, en: Gambia}}
    gn: {label: {zh: 几内亚, en: Guinea}}
    gq: {label: {zh: 赤道几内亚, en: Equatorial Guinea}}
    gr: {label: {zh: 希腊, en: Greece}, synonyms: [Greek]}
    gt: {label: {zh: 危地马拉, en: Guatemala}}
    gu: {label: {zh: 关岛, en: Guam}}
    gw: {label: {zh: 几内亚比绍, en: Guinea-Bissau}}
    gy: {label: {zh: 圭亚那, en: Guyana}}
    hk: {label: {zh: 香港, en: Hong Kong}, synonyms: [中国香港, Hong Kong SAR]}
    hn: {label: {zh: 洪都拉斯, en: Honduras}}
    hr: {label: {zh: 克罗地亚, en: Croatia}}
    ht: {label: {zh: 海地, en: Haiti}}
    id: {label: {zh: 印度尼西亚, en: Indonesia}, synonyms: [印尼, Indonesian]}
    ie: {label: {zh: 爱尔兰, en: Ireland}, synonyms: [Irish, Republic of Ireland]}
    il: {label: {zh: 以色列, en: Israel}}
    im: {label: {zh: 马恩岛, en: Isle of Man}, synonyms: [曼岛]}
    in: {label: {zh: 印度, en: India}}
    iq: {label: {zh: 伊拉克, en: Iraq}}
    ir: {label: {zh: 伊朗, en: Iran}}
    is: {label: {zh: 冰岛, en: Iceland}}
    it: {label: {zh: 意大利, en: Italy}, synonyms: [Italian]}
    je: {label: {zh: 泽西岛, en: Jersey}}
    jm: {label: {zh: 牙买加, en: Jamaica}}
    jo: {label: {zh: 约旦, en: Jordan}}
    jp: {label: {zh: 日本, en: Japan}, synonyms: [Japanese]}
    ke: {label: {zh: 肯尼亚, en: Kenya}}
    kh: {label: {zh: 柬埔寨, en: Cambodia}}
    ki: {label: {zh: 基里巴斯, en: Kiribati}}
    km: {label: {zh: 科摩罗, en: Comoros}}
    kn: {label: {zh: 圣基茨和尼维斯, en: Saint Kitts and Nevis}}
    kp: {label: {zh: 朝鲜, en: North Korea}, synonyms: [DPRK, 北朝鲜]}
    kr: {label: {zh: 韩国, en: South Korea}, synonyms: [Korea, Republic of Korea, South Korean, Korean, 南韩, 大韩民国]}
    kw: {label: {zh: 科威特, en: Kuwait}}
    ky: {label: {zh: 开曼群岛, en: Cayman Islands}}
    kz: {label: {zh: 哈萨克斯坦, en: Kazakhstan}}
    lb: {label: {zh: 黎巴嫩, en: Lebanon}}
    lc: {label: {zh: 圣卢西亚, en: Saint Lucia}}
    lk: {label: {zh: 斯里兰卡, en: Sri Lanka}}
    lr: {label: {zh: 利比里亚, en: Liberia}}
    lt: {label: {zh: 立陶宛, en: Lithuania}}
    lv: {label: {zh: 拉脱维亚, en: Latvia}}
    ly: {label: {zh: 利比亚, en: Libya}}
    ma: {label: {zh: 摩洛哥, en: Morocco}}
    mc: {label: {zh: 摩纳哥, en: Monaco}}
    me: {label: {zh: 黑山, en: Montenegro}}
    mg: {label: {zh: 马达加斯加, en: Madagascar}}
    mh: {label: {zh: 马绍尔群岛, en: Marshall Islands}}
    mm: {label: {zh: 缅甸, en: Myanmar}, synonyms: [Burma]}
    mo: {label: {zh: 澳门, en: Macao}, synonyms: [Macau, 中国澳门]}
    mr: {label: {zh: 毛里塔尼亚, en: Mauritania}}
    mt: {label: {zh: 马耳他, en: Malta}}
    mu: {label: {zh: 毛里求斯, en: Mauritius}}
    mv: {label: {zh: 马尔代夫, en: Maldives}}
    mx: {label: {zh: 墨西哥, en: Mexico}}
    my: {label: {zh: 马来西亚, en: Malaysia}}
    mz: {label: {zh: 莫桑比克, en: Mozambique}}
    na: {label: {zh: 纳米比亚, en: Namibia}}
    nc: {label: {zh: 新喀里多尼亚, en: New Caledonia}}
    ng: {label: {zh: 尼日利亚, en: Nigeria}}
    ni: {label: {zh: 尼加拉瓜, en: Nicaragua}}
    nl: {label: {zh: 荷兰, en: Netherlands}, synonyms: [Holland, Dutch, the Netherlands]}
    no: {label: {zh: 挪威, en: Norway}, synonyms: [Norwegian]}
    nr: {label: {zh: 瑙鲁, en: Nauru}}
    nz: {label: {zh: 新西兰, en: New Zealand}, synonyms: [纽西兰]}
    om: {label: {zh: 阿曼, en: Oman}}
    pa: {label: {zh: 巴拿马, en: Panama}}
    pe: {label: {zh: 秘鲁, en: Peru}}
    pf: {label: {zh: 法属波利尼西亚, en: French Polynesia}}
    pg: {label: {zh: 巴布亚新几内亚, en: Papua New Guinea}}
    ph: {label: {zh: 菲律宾, en: Philippines}, synonyms: [the Philippines, Philippine]}
    pk: {label: {zh: 巴基斯坦, en: Pakistan}}
    pl: {label: {zh: 波兰, en: Poland}, synonyms: [Polish]}
    pr: {label: {zh: 波多黎各, en: Puerto Rico}}
    ps: {label: {zh: 巴勒斯坦, en: Palestine}}
    pt: {label: {zh: 葡萄牙, en: Portugal}, synonyms: [Portuguese]}
    pw: {label: {zh: 帕劳, en: Palau}}
    qa: {label: {zh: 卡塔尔, en: Qatar}}
    ro: {label: {zh: 罗马尼亚, en: Romania}}
    ru: {label: {zh: 俄罗斯, en: Russia}, synonyms: [Russian Federation, Russian, 俄国]}
    sa: {label: {zh: 沙特阿拉伯, en: Saudi Arabia}, synonyms: [沙特]}
    sb: {label: {zh: 所罗门群岛, en: Solomon Islands}}
    sc: {label: {zh: 塞舌尔, en: Seychelles}}
    sd: {label: {zh: 苏丹, en: Sudan}}
    se: {label: {zh: 瑞典, en: Sweden}, synonyms: [Swedish]}
    sg: {label: {zh: 新加坡, en: Singapore}}
    si: {label: {zh: 斯洛文尼亚, en: Slovenia}}
    sl: {label: {zh: 塞拉利昂, en: Sierra Leone}}
    sn: {label: {zh: 塞内加尔, en: Senegal}}
    so: {label: {zh: 索马里, en: Somalia}}
    sr: {label: {zh: 苏里南, en: Suriname}}
    st: {label: {zh: 圣多美和普林西比, en: São Tomé and Príncipe}}
    sv: {label: {zh: 萨尔瓦多, en: El Salvador}}
    sy: {label: {zh: 叙利亚, en: Syria}}
    tg: {label: {zh: 多哥, en: Togo}}
    th: {label: {zh: 泰国, en: Thailand}}
    tl: {label: {zh: 东帝汶, en: Timor-Leste}, synonyms: [East Timor]}
    tm: {label: {zh: 土库曼斯坦, en: Turkmenistan}}
    tn: {label: {zh: 突尼斯, en: Tunisia}}
    to: {label: {zh: 汤加, en: Tonga}}
    tr: {label: {zh: 土耳其, en: Türkiye}, synonyms: [Turkey]}
    tt: {label: {zh: 特立尼达和多巴哥, en: Trinidad and Tobago}}
    tv: {label: {zh: 图瓦卢, en: Tuvalu}}
    tw: {label: {zh: 台湾, en: Taiwan}, synonyms: [中国台湾, 台湾地区, Taiwanese]}
    tz: {label: {zh: 坦桑尼亚, en: Tanzania}}
    ua: {label: {zh: 乌克兰, en: Ukraine}}
    us: {label: {zh: 美国, en: United States}, synonyms: [USA, U.S., U.S.A., the US, United States of America]}
    uy: {label: {zh: 乌拉圭, en: Uruguay}}
    vc: {label: {zh: 圣文森特和格林纳丁斯, en: Saint Vincent and Grenadines}}
    ve: {label: {zh: 委内瑞拉, en: Venezuela}}
    vn: {label: {zh: 越南, en: Vietnam}, synonyms: [Viet Nam, Vietnamese]}
    vu: {label: {zh: 瓦努阿图, en: Vanuatu}}
    ws: {label: {zh: 萨摩亚, en: Samoa}}
    ye: {label: {zh: 也门, en: Yemen}}
    za: {label: {zh: 南非, en: South Africa}}
