# General terms. One whose key is a property's explains that property. The sentences are the
# project's own and model-written, not the official text.
terms:
  glossary:
    parcel:
      label: {zh: 宗海, en: parcel}
      synonyms: [宗海单元, parcels, sea parcel, sea parcels, zonghai]
      definition:
        zh: 由权属界址线围成的一块用海单元，是登记发证的基本单位，一个项目可以有一宗或多宗。
        en: A unit of sea closed by the boundary of one right, on which registration is based; a project has one or more.
    part_name:
      label: {zh: 宗海名称, en: parcel name}
      definition:
        zh: 登记时给一宗海起的名称，用来区分同一项目的各宗海。
        en: The name under which a parcel is registered, which tells it from the project's other parcels.
    sea:
      label: {zh: 海域, en: sea area under the law}
      definition:
        zh: 中国内水和领海的水面、水体、海床和底土。
        en: The surface, water, seabed and subsoil of China's internal waters and territorial sea.
      basis: &article_2 {zh: 《海域使用管理法》第二条, en: article 2 of the Sea Area Use Law}
    sea_use:
      label: {zh: 海域使用, en: sea use}
      synonyms: [用海, sea area use, use of the sea]
      definition:
        zh: 连续三个月以上排他地使用某一特定海域。
        en: Using a particular part of the sea, to the exclusion of others, for three months or more on end.
      basis: *article_2
    temporary_use:
      label: {zh: 临时用海, en: temporary sea use}
      synonyms: [临时海域使用, 临时海域使用证]
      definition:
        zh: 排他地使用特定海域不足三个月，可能影响重大的须办理临时海域使用证。
        en: Exclusive use of part of the sea for under three months, which needs a temporary certificate if its effects could be serious.
      basis: &article_52 {zh: 《海域使用管理法》第五十二条, en: article 52 of the Sea Area Use Law}
    right:
      label: {zh: 海域使用权, en: sea-use right}
      synonyms: [用海权, sea use right, sea-use rights, sea use rights, sea area use right, right to use the sea]
      definition:
        zh: 单位或个人依法取得的、在一定期限内使用国家所有的特定海域的权利。
        en: The right, gained under the law, to use a particular part of the state-owned sea for a fixed term.
      basis: &article_3 {zh: 《海域使用管理法》第三条, en: article 3 of the Sea Area Use Law}
    holder:
      label: {zh: 海域使用权人, en: right holder}
      synonyms: [使用权人, holder, rights holder, sea-use right holder]
      definition:
        zh: 依法取得海域使用权的单位或个人。
        en: The organization or person that has lawfully gained a sea-use right.
      basis: &articles_19_20 {zh: 《海域使用管理法》第十九条、第二十条, en: articles 19 and 20 of the Sea Area Use Law}
    right_certificate:
      label: {zh: 海域使用权证书, en: sea-use right certificate}
      synonyms: [海域使用权证, 海域使用证, sea use certificate, sea-use certificate]
      definition:
        zh: 政府登记后发给权利人、证明其海域使用权的证书。
        en: The document, issued on registration, that proves a holder's sea-use right.
      basis: &article_19 {zh: 《海域使用管理法》第十九条, en: article 19 of the Sea Area Use Law}
    certificate:
      label: {zh: 海域管理号, en: management number}
      synonyms: [管理号]
      definition:
        zh: 海域管理部门给每宗海编的号码，用来在登记中识别它。
        en: The number by which the sea authority identifies a parcel in its register.
    document:
      label: {zh: 批复文号, en: approval document number}
      synonyms: [批准文号, 文号]
      definition:
        zh: 批准用海的公文的编号，由发文机关代字、年份和序号组成。
        en: The number of the official letter that approves a use, made up of the issuer's mark, the year and a serial number.
    fee:
      label: {zh: 海域使用金, en: sea-use fee}
      synonyms: [使用金, sea use fee, sea area use fee]
      definition:
        zh: 使用海域须向国家缴纳的费用，可一次或逐年缴纳，军事和非经营性公益事业等用海免缴。
        en: What a user pays the state for the sea, at once or yearly; military and non-commercial public uses, among others, are exempt.
      basis: &articles_33_36 {zh: 《海域使用管理法》第三十三条至第三十六条, en: articles 33 to 36 of the Sea Area Use Law}
    boundary_point:
      label: {zh: 界址点, en: boundary point}
      synonyms: [拐点, boundary points, boundary marker]
      definition:
        zh: 宗海界线上的转折点，以经纬度记录，依次相连即围出宗海的范围。
        en: A corner of a parcel's boundary, recorded by longitude and latitude; joined in order, the points outline the parcel.
    parcel_map:
      label: {zh: 宗海图, en: parcel map}
      synonyms: [宗海位置图, 宗海界址图]
      definition:
        zh: 标明一宗海的位置、界址点和面积的图件。
        en: The drawing that shows a parcel's position, boundary points and area.
    sea_class:
      label: {zh: 海域等别, en: sea-area class}
      synonyms: [等别, 海域等级, sea class, sea area class]
      definition:
        zh: 按沿海县级行政区把海域分成的一等至六等，用来确定海域使用金标准，一等最高。
        en: One of six classes into which the sea is divided, by coastal county, to set fee rates; class 1 pays the most.
      basis: &fees {zh: 海域使用金征收标准（财综〔2018〕15号）, en: the 2018 schedule of sea-use fees}
    mode:
      label: {zh: 用海方式, en: sea-use mode}
      synonyms: [sea use mode, use mode]
      definition:
        zh: 按怎样使用海域及对其自然状态影响多大所作的分类，分填海造地、构筑物、围海、开放式和其它方式五大类。
        en: How the sea is used and how far that changes it, in five groups, which are reclamation, structures, enclosure, open water and other modes.
      basis: &hyt {zh: HY/T 123-2009《海域使用分类》, en: "HY/T 123-2009, Sea area use classification"}
    type_1:
      label: {zh: 用海类型, en: sea-use type}
      synonyms: [海域使用类型, 一级用海类型, sea use type, use type]
      definition:
        zh: 按海域的用途所作的分类，分两级，一级类如渔业、工业、交通运输用海。
        en: What the sea is used for, in two levels; first-level types include fishery, industry and transport.
      basis: *hyt
    type_2:
      label: {zh: 二级用海类型, en: second-level sea-use type}
      synonyms: [二级类, second-level type]
      definition:
        zh: 一级用海类型之下更细的用途分类，如工业用海之下的电力工业用海。
        en: A finer purpose within a first-level type, such as the electric power industry within industry.
      basis: *hyt
    nature:
      label: {zh: 用海性质, en: nature of use}
      synonyms: [项目性质, use nature]
      definition:
        zh: 用海是否以营利为目的，分经营性和公益性，关系到是否缴纳海域使用金。
        en: Whether a use is commercial or in the public interest, which bears on whether it pays the sea-use fee.
    confirmation:
      label: {zh: 确权, en: confirmation of a right}
      synonyms: [海域确权, 确权登记, right confirmation, rights confirmation]
      definition:
        zh: 依法确定一片海域由谁使用，并登记发证。
        en: Settling under the law who may use a part of the sea, then registering the right and issuing its certificate.
      basis: *articles_19_20
    grant:
      label: {zh: 确权方式, en: grant method}
      synonyms: [right confirmation method]
      definition:
        zh: 取得海域使用权的途径，有申请审批、招标、拍卖和挂牌。
        en: The way in which a sea-use right was gained, whether by application and approval, tender, auction or listing.
    justification:
      label: {zh: 海域使用论证, en: sea-use justification}
      synonyms: [用海论证, 海域使用论证报告, 论证报告, sea use justification, justification report, sea-use assessment, sea use demonstration]
      definition:
        zh: 申请用海时须提交的分析，说明用海是否必要，选址、方式、面积和期限是否合理。
        en: The study, filed with an application, of whether a use is needed and whether its site, mode, area and term are reasonable.
      basis: &article_16 {zh: 《海域使用管理法》第十六条, en: article 16 of the Sea Area Use Law}
    pre_examination:
      label: {zh: 用海预审, en: sea-use pre-examination}
      synonyms: [预审, 预审意见, pre-examination]
      definition:
        zh: 项目立项之前主管部门对其用海的初步审查，不等于批准用海。
        en: The sea authority's first review of a use, before the project itself is approved; it grants no right.
    notice:
      label: {zh: 用海公示, en: public notice}
      synonyms: [公示]
      definition:
        zh: 批准用海之前公开项目的位置、面积等情况，供公众提出意见。
        en: Publishing a proposed use's location, area and other details, so that the public can comment before approval.
    term_years:
      label: {zh: 用海期限, en: term of a sea-use right}
      synonyms: [用海年限, 最高期限, 最高年限, 最长期限, 最长年限, 法定最高期限, 海域使用权期限, 海域使用权最高期限, maximum term, legal maximum term, sea-use term]
      definition:
        zh: 海域使用权存续的年数，最高为养殖15年，拆船20年，旅游、娱乐25年，盐业、矿业30年，公益事业40年，港口、修造船厂等建设工程50年。
        en: How long the right lasts, at most 15 years for aquaculture, 20 for ship breaking, 25 for tourism and recreation, 30 for salt and mining, 40 for public undertakings, and 50 for ports, shipyards and other construction.
      basis: &article_25 {zh: 《海域使用管理法》第二十五条, en: article 25 of the Sea Area Use Law}
    renewal:
      label: {zh: 续期, en: renewal}
      synonyms: [海域使用权续期, 用海续期, 续期申请, renewals]
      definition:
        zh: 期满后继续用海的手续，最迟须在期满前两个月向原批准的政府申请。
        en: Extending a right past its term, which must be asked of the government that approved it at least two months before it ends.
      basis: &article_26 {zh: 《海域使用管理法》第二十六条, en: article 26 of the Sea Area Use Law}
    transfer:
      label: {zh: 海域使用权转让, en: transfer of a sea-use right}
      synonyms: [转让, transfer]
      definition:
        zh: 权利人依法把海域使用权让给他人。
        en: A holder's lawful passing of the right to someone else.
      basis: &article_27 {zh: 《海域使用管理法》第二十七条, en: article 27 of the Sea Area Use Law}
    zoning:
      label: {zh: 海洋功能区划, en: marine functional zoning}
      synonyms: [功能区划, marine zoning]
      definition:
        zh: 把海域划分为不同用途区域的规划，用海必须与之相符。
        en: The plan that divides the sea into zones by purpose, with which every use must agree.
      basis: &article_4 {zh: 《海域使用管理法》第四条, en: article 4 of the Sea Area Use Law}
    enclosure_reclamation:
      label: {zh: 围填海, en: enclosure and reclamation}
      definition:
        zh: 围海和填海的合称，因改变海域的自然属性而受到严格管理。
        en: Enclosing and filling the sea, taken together; both change its natural state and are strictly controlled.
      basis: *article_4
    layered_rights:
      label: {zh: 立体分层设权, en: layered sea-use rights}
      synonyms: [立体确权, 分层设权, 立体用海]
      definition:
        zh: 在同一海域的水面、水体、海床和底土分别设立使用权。
        en: Granting separate rights to the surface, water, seabed and subsoil of one part of the sea.
    area:
      label: {zh: 用海面积, en: sea-use area}
      synonyms: [用海总面积, sea use area]
      definition:
        zh: 项目所用海域的面积，是其各宗海面积之和，通常以公顷计。
        en: The extent of sea that a project uses, the sum of its parcels, usually in hectares.
    parcel_area:
      label: {zh: 宗海面积, en: parcel area}
      definition:
        zh: 一宗海的界线所围的面积，通常以公顷计。
        en: The area inside one parcel's boundary, usually in hectares.
    sea_location:
      label: {zh: 用海位置, en: sea-use location}
      synonyms: [宗海位置]
      definition:
        zh: 用文字描述的用海所在之处，常写明相对某岛、某湾或某段海岸的方位。
        en: Where a use lies, put in words, often by its direction from an island, a bay or a stretch of coast.
    shoreline:
      label: {zh: 占用岸线, en: shoreline occupied}
      definition:
        zh: 项目用海所占的海岸线长度，分自然岸线和人工岸线。
        en: The length of coast, natural or artificial, that a project takes up.
    capacity:
      label: {zh: 装机容量, en: installed capacity}
      synonyms: [装机规模, capacity]
      definition:
        zh: 全部发电机组的额定功率之和，常以兆瓦或万千瓦计，不是发电量。
        en: The rated power of all of a plant's generators together, usually in megawatts; it is not the energy produced.
    owner:
      label: {zh: 业主, en: owner}
      definition:
        zh: 拥有项目全部或部分权益的企业。
        en: A company that holds all or part of a project.
    operator:
      label: {zh: 运营商, en: operator}
      definition:
        zh: 负责项目日常运行的企业，不一定是业主。
        en: The company that runs a project from day to day, which need not own it.
    start_year:
      label: {zh: 投产年份, en: start year}
      definition:
        zh: 项目投入运行的年份，尚未建成的项目则是计划的年份。
        en: The year in which a project went into service or, if it is unbuilt, is planned to.
    status:
      label: {zh: 项目状态, en: project status}
      definition:
        zh: 项目所处的阶段，从宣布、前期、在建到投运和退役，也可能被搁置或取消。
        en: The stage that a project has reached, from announced through construction to operating and retired, unless shelved or cancelled.
    installation:
      label: {zh: 安装类型, en: installation type}
      definition:
        zh: 海上风机是固定在海床上还是漂浮在水面上。
        en: Whether offshore turbines are fixed to the seabed or float.
    mu:
      label: {zh: 亩, en: mu}
      synonyms: [市亩]
      definition:
        zh: 中国的面积单位，15亩等于1公顷，1亩约为666.67平方米。
        en: A Chinese unit of area, of which 15 make a hectare; one is about 666.67 m².
    hectare:
      label: {zh: 公顷, en: hectare}
      synonyms: [hectares]
      definition:
        zh: 面积单位，1公顷等于10000平方米，即15亩。
        en: A unit of area equal to 10,000 m², or 15 mu.
    megawatt:
      label: {zh: 兆瓦, en: megawatt}
      synonyms: [MW, megawatts]
      definition:
        zh: 功率单位，1兆瓦等于1000千瓦，10兆瓦即1万千瓦。
        en: A unit of power equal to 1,000 kW; ten make one 万千瓦.
    nautical_mile:
      label: {zh: 海里, en: nautical mile}
      synonyms: [nautical miles]
      definition:
        zh: 航海用的长度单位，1海里等于1852米。
        en: The unit of distance at sea, equal to 1,852 m.
    cgcs2000:
      label: {zh: 2000国家大地坐标系, en: CGCS2000}
      synonyms: [China Geodetic Coordinate System 2000]
      definition:
        zh: 中国现行的大地坐标系，界址点的经纬度通常以它为准。
        en: China's present geodetic datum, in which boundary points are usually given.
    marine_ranch:
      label: {zh: 海洋牧场, en: marine ranch}
      synonyms: [marine ranches, marine ranching, ocean ranch]
      definition:
        zh: 通过投放人工鱼礁、增殖放流等办法养护并利用渔业资源的海域。
        en: A stretch of sea where stocks are built up for harvest with artificial reefs, released young and the like.
