# The short code lists. Statuses and installation types follow Global Energy Monitor's trackers.
terms:
  nature:
    commercial:
      label: {zh: 经营性, en: commercial}
      synonyms: [经营类, 经营型, 经营性质, 营利性, 盈利性, 商业性, 商业性质, 商业用途, 商用, commercial use, for-profit, for profit,
                 profit-making, business use]
    public:
      label: {zh: 公益性, en: public-interest}
      synonyms: [公益, 公益类, 公益型, 公益性质, 非经营性, 非营利, 非营利性, 非盈利, 非盈利性, public interest, public welfare,
                 public-welfare, public benefit, public-benefit, public good, non-profit, nonprofit, non profit, not-for-profit,
                 non-commercial, noncommercial, non commercial]

  grant:
    application:
      label: {zh: 申请审批, en: application and approval}
      synonyms: [申请批准, 行政审批, 审批制, 审批取得, 审批出让, by application, application approval, application-and-approval,
                 administrative approval, approval on application, application & approval]
    market:
      label: {zh: 招拍挂, en: "tender, auction or listing"}
      synonyms: [招标拍卖挂牌, 招标、拍卖、挂牌, 市场化出让, 市场化配置, 市场化方式, 公开出让, market-based allocation, market allocation]
    tender:
      label: {zh: 招标, en: tender}
      parent: market
      synonyms: [招标出让, 公开招标, 招投标, 投标, tenders, tendering, tendered, public tender, open tender, bidding, public bidding]
    auction:
      label: {zh: 拍卖, en: auction}
      parent: market
      synonyms: [拍卖出让, 公开拍卖, 竞拍, auctions, auctioned, public auction]
    listing:
      label: {zh: 挂牌, en: listing}
      parent: market
      synonyms: [挂牌出让, 公开挂牌, 挂牌交易, 摘牌, public listing, open listing, listing sale, listed for sale, listed sale]

  sea_class:
    class_1:
      label: {zh: 一等, en: class 1}
      synonyms: [一级, 1等, 1级, 第一等, 一等海域, 一级海域, 1等海域, I等, I级, class one, class I, class-1, first class,
                 first-class, 1st class, grade 1, grade one, grade I, grade-1, first grade, first-grade]
    class_2:
      label: {zh: 二等, en: class 2}
      synonyms: [二级, 2等, 2级, 第二等, 二等海域, 二级海域, 2等海域, II等, II级, class two, class II, class-2, second class,
                 second-class, 2nd class, grade 2, grade two, grade II, grade-2, second grade, second-grade]
    class_3:
      label: {zh: 三等, en: class 3}
      synonyms: [三级, 3等, 3级, 第三等, 三等海域, 三级海域, 3等海域, III等, III级, class three, class III, class-3, third class,
                 third-class, 3rd class, grade 3, grade three, grade III, grade-3, third grade, third-grade]
    class_4:
      label: {zh: 四等, en: class 4}
      synonyms: [四级, 4等, 4级, 第四等, 四等海域, 四级海域, 4等海域, IV等, IV级, class four, class IV, class-4, fourth class,
                 fourth-class, 4th class, grade 4, grade four, grade IV, grade-4, fourth grade, fourth-grade]
    class_5:
      label: {zh: 五等, en: class 5}
      synonyms: [五级, 5等, 5级, 第五等, 五等海域, 五级海域, 5等海域, V等, V级, class five, class V, class-5, fifth class,
                 fifth-class, 5th class, grade 5, grade five, grade V, grade-5, fifth grade, fifth-grade]
    class_6:
      label: {zh: 六等, en: class 6}
      synonyms: [六级, 6等, 6级, 第六等, 六等海域, 六级海域, 6等海域, VI等, VI级, class six, class VI, class-6, sixth class,
                 sixth-class, 6th class, grade 6, grade six, grade VI, grade-6, sixth grade, sixth-grade]

  status:
    operating:
      label: {zh: 已投运, en: operating}
      synonyms: [投运, 投产, 已投产, 已经投产, 已经投运, 建成投产, 建成投运, 并网, 已并网, 已经并网, 并网发电, 全容量并网, 在运, 在运行, 在运营,
                 运营中, 运行中, 营运中, 正在运营, 正在运行, 已运营, 已运行, 投入运营, 投入运行, 已投入运营, 已投入运行, 投入使用, 在役, 已建成,
                 正常运营, 商业运行, 处于运营状态, 处于运行状态, operational, in operation, in service, online, up and running, running, commissioned,
                 grid-connected, in commercial operation]
    construction:
      label: {zh: 在建, en: under construction}
      synonyms: [在建中, 建设中, 施工中, 正在建设, 正在施工, 正在建, 在建设, 在施工, 已开工, 施工阶段, construction, in construction,
                 being built, being constructed, under-construction, construction phase, construction stage]
    pre_construction:
      label: {zh: 前期, en: pre-construction}
      synonyms: [前期阶段, 前期准备, 前期工作, 前期筹备, 前期开发, 建设前期, 施工前期, 开工前, 施工前, 建设前, 筹建, 筹建中, 筹备中, 待建, 待开工,
                 预建设, preconstruction, pre construction, pre-construction phase, pre-construction stage, in permitting]
    announced:
      label: {zh: 已宣布, en: announced}
      synonyms: [宣布, 已公布, 已经宣布, 宣布阶段, 已官宣, 拟建, proposed, announcement stage]
    shelved:
      label: {zh: 搁置, en: shelved}
      synonyms: [已搁置, 被搁置, 搁置中, 暂停, 已暂停, 暂缓, 缓建, 停滞, on hold, suspended, stalled, paused, shelved - inferred 2 y]
    cancelled:
      label: {zh: 已取消, en: cancelled}
      synonyms: [取消, 被取消, 已经取消, canceled, called off, scrapped, cancelled - inferred 4 y]
    mothballed:
      label: {zh: 封存, en: mothballed}
      synonyms: [已封存, 封存中, 停运, 已停运, laid up]
    retired:
      label: {zh: 已退役, en: retired}
      synonyms: [退役, 已经退役, 已拆除, 已关停, decommissioned, dismantled]

  installation:
    fixed:
      label: {zh: 固定式, en: fixed-bottom}
      synonyms: [固定式基础, 固定基础, 海上固定式, 固定安装, offshore hard mount, hard mount, hard-mount, hard mounted, hard-mounted,
                 fixed, fixed bottom, bottom-fixed, bottom fixed, fixed foundation, fixed foundations]
    floating:
      label: {zh: 漂浮式, en: floating}
      synonyms: [浮式, 漂浮, 浮动式, 浮体式, 漂浮式基础, 浮式基础, 海上漂浮式, offshore floating, floating foundation, floating foundations]
    unknown:
      label: {zh: 安装方式不明, en: mount unknown}
      synonyms: [安装方式未知, 安装类型未知, 安装类型不明, 基础形式未知, offshore mount unknown, unknown mount, unknown mounting,
                 unknown installation type]
