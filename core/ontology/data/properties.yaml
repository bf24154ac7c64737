# `headers` are column names without their units. `synonyms` are nouns for the property in a
# question, and never a word that could as well mean something else. `level` is where a value
# usually belongs; an import settles it from the table. The register's column names are those of
# a sea-area management system published by huangjian1994, and of government notices; the
# offshore-energy ones are Global Energy Monitor's.
properties:
  name:
    kind: name
    level: project
    label: {zh: 项目名称, en: project name}
    headers: [用海项目名称, 项目名称, 用海项目, 项目, 项目名, 名称, 工程名称, 建设项目名称, 申请项目名称, 项目全称, 用海名称, 风电场名称, yhxmmc, xmmc,
              Project Name, Project, Name, Name of project, Project title, Wind farm, Wind farm name]
    synonyms: [项目名称, 项目名, 项目全称, 工程名称, 英文名, 英文名称, project name, full name, English name]
  local_name:
    kind: name
    level: part
    label: {zh: 当地名称, en: local name}
    headers: [Project Name in Local Language / Script, Local name, Name in local language, Chinese name, 中文名称, 中文名, 项目中文名称, 当地名称]
    synonyms: [中文名, 中文名称, 中文名字, 当地名称, 本地名称, local name, Chinese name, name in Chinese, called in Chinese, local-language name]
  other_name:
    kind: name
    level: part
    label: {zh: 别名, en: other name}
    headers: [Other Name(s), Other names, Other name, Alias, Aliases, Alternative name, Former name, Short name, English name,
              别名, 曾用名, 简称, 项目简称, 原名称, 原项目名称, 其他名称, 英文名称, 英文名]
    synonyms: [别名, 别称, 曾用名, 其他名称, 其他名字, 别的名字, other name, other names, alias, aliases, alternative name,
               alternative names, former name]
  part_name:
    kind: name
    level: part
    label: {zh: 宗海名称, en: parcel name}
    headers: [宗海名称, 宗海, 宗海名, 用海单元, 用海单元名称, zhmc, Parcel name, Parcel]
    synonyms: [宗海名称, 宗海名, 宗海名字, parcel name, parcel names]
  phase:
    kind: text
    level: part
    label: {zh: 期次, en: phase}
    headers: [Phase Name, Phase, Unit name, 期次, 分期, 期别, 期数, 分期名称]
    synonyms: [期次, 期别, 分期名称, phase name, phase names]

  location:
    kind: text
    level: project
    label: {zh: 项目位置, en: location}
    headers: [项目位置, 位置, 地点, 项目地点, 建设地点, 项目所在地, 所在地, 地理位置, 项目地址, 坐落, 所在位置, 所在地区, 行政区, 行政区划,
              所属行政区, 所属地区, xmwz, Location, Project location, Site location, Place]
    synonyms: [项目位置, 位置, 地点, 所在地, 项目所在地, 地理位置, 建设地点, 项目地址, 所在位置, location, locations, project location, whereabouts]
  sea_location:
    kind: text
    level: part
    label: {zh: 用海位置, en: sea-use location}
    headers: [用海位置文字说明, 用海位置, 宗海位置, 用海位置说明, 位置说明, 位置描述, 海域位置, 海域坐落, 用海地点, yhwzwzsm,
              Sea-use location, Sea location, Location description, Parcel location]
    synonyms: [用海位置, 用海位置文字说明, 位置文字说明, 用海位置说明, 宗海位置, 海域位置, 位置说明, 位置描述, 用海地点, sea-use location, sea use location,
               sea location, location at sea, parcel location, location description, offshore location, position at sea]
  sea_area:
    kind: term
    level: part
    label: {zh: 所属海域, en: body of water}
    headers: [所属海域, 所在海域, 所属海区, 海区, sshy, Sea name, Body of water, Water body, Sea basin]
    synonyms: [所属海域, 所属海区, body of water, water body, sea basin]
  country:
    kind: term
    level: project
    code_list: country
    label: {zh: 国家或地区, en: country}
    headers: [Country, Country/Area, Country/Region, Country or region, Country name, Nation, 国家, 国别, 国家或地区, 国家/地区, 所在国家, 所属国家]
    synonyms: [国家, 国别, 国家或地区, 所在国家, country, countries, nation, nations]
  province:
    kind: term
    level: project
    code_list: place
    label: {zh: 省份, en: province}
    headers: [省份, 省, 所在省, 所在省份, 所属省份, 所属省, 省级行政区, 省区市, 省（区、市）, 省（市）, 省/直辖市, 省名, 省份名称,
              Province, State/Province, Province/State, Province name]
    synonyms: [省份, 所在省, 所在省份, 所属省份, 省级行政区, province, provinces]
  city:
    kind: term
    level: project
    code_list: place
    label: {zh: 地级市, en: city}
    headers: [地级市, 市, 城市, 地市, 设区市, 所在市, 所在城市, 所在地市, 所属市, 所属城市, 所属地市, 市名, 市（州）,
              "Major area (prefecture, district)", Major area, City, Prefecture, Municipality, City name]
    synonyms: [地级市, 城市, 地市, 设区市, 所在市, 所在城市, city, cities, prefecture, prefectures, prefecture-level city,
               municipality, municipalities, major area]
  county:
    kind: term
    level: project
    code_list: place
    label: {zh: 区县, en: county}
    headers: [区县, 县, 县区, 区/县, 县/区, 县（市、区）, 县（区）, 区（县）, 县市区, 所在县, 所在区县, 所在县区, 所属区县, 所属县区, 所属县,
              "Local area (taluk, county)", Local area, County, District, County/District, County name]
    synonyms: [区县, 县区, 县市区, 县市, 所在县, 所在区县, 县级行政区, county, counties, district, districts, county or district, local area]
  town:
    kind: term
    level: project
    label: {zh: 乡镇, en: town}
    # "City" is a town only in a table that has another column for the prefecture.
    headers: [乡镇, 镇, 乡镇街道, 镇街, 乡镇（街道）, 所在乡镇, 所属乡镇, Town, Township, Nearest town, City]
    synonyms: [乡镇, 镇街, 所在乡镇, town, towns, township, townships]
  longitude:
    kind: quantity
    level: part
    unit: degree
    label: {zh: 经度, en: longitude}
    headers: [经度, 中心经度, 中心点经度, 东经, 经度E, 坐标经度, jd, Longitude, Lon, Long, Lng, Centre longitude, Center longitude]
    synonyms: [经度, 中心经度, 中心点经度, longitude, longitudes]
  latitude:
    kind: quantity
    level: part
    unit: degree
    label: {zh: 纬度, en: latitude}
    headers: [纬度, 中心纬度, 中心点纬度, 北纬, 纬度N, 坐标纬度, wd, Latitude, Lat, Centre latitude, Center latitude]
    synonyms: [纬度, 中心纬度, 中心点纬度, latitude, latitudes]

  holder:
    kind: organization
    level: project
    label: {zh: 海域使用权人, en: right holder}
    headers: [海域使用权人, 使用权人, 权利人, 用海单位, 用海人, 用海主体, 海域使用人, 海域使用者, 申请用海单位, 申请海域使用权人, 海域使用申请人, 申报单位,
              申请人, 申请单位, 用海申请人, 使用单位, 海域使用单位, 使用权人名称, 权利人名称, 受让人, 竞得人, hysyqr,
              Holder, Right holder, Rights holder, Use right holder, Sea-use right holder, Applicant, Licensee, Licence holder,
              License holder, Permit holder]
    synonyms: [海域使用权人, 使用权人, 权利人, 权属人, 权属单位, 用海单位, 用海人, 用海主体, 用海企业, 用海方, 海域使用人, 海域使用者, 使用单位, 持有人,
               持有者, 持有单位, 持证人, 持证单位, 申请人, 申请单位, 申请用海单位, holder, holders, right holder, right holders, rights holder,
               rights holders, rightholder, right-holder, rights-holder, use right holder, use-right holder, sea-use right holder,
               sea use right holder, title holder, applicant, applicants, licensee, licence holder, license holder, permit holder]
  owner:
    kind: organization
    level: part
    label: {zh: 业主, en: owner}
    headers: [Owner, Owners, Owner(s), Owner name, Project owner, Ownership, 业主, 业主单位, 项目业主, 所有者, 所有人, 所有权人, 产权单位]
    synonyms: [业主, 业主单位, 业主方, 项目业主, 所有者, 所有权人, 拥有者, 产权单位, 股东, owner, owners, ownership, project owner,
               shareholder, shareholders]
  operator:
    kind: organization
    level: part
    label: {zh: 运营商, en: operator}
    headers: [Operator, Operators, Operator(s), Operator name, Operated by, Operating company, 运营商, 运营单位, 运营方, 运营企业, 运营公司,
              经营单位, 经营人, 经营企业]
    synonyms: [运营商, 运营方, 运营单位, 运营公司, 运营企业, 运营者, 运营主体, 营运商, 经营单位, operator, operators, operating company]
  credit_code:
    kind: text
    level: project
    label: {zh: 社会信用代码, en: social credit code}
    headers: [社会信用代码, 统一社会信用代码, 信用代码, 组织机构代码, shxydm, Social credit code, Unified social credit code]
    synonyms: [社会信用代码, 统一社会信用代码, 信用代码, 组织机构代码, social credit code, credit code]

  area:
    kind: quantity
    level: project
    unit: ha
    additive: true
    label: {zh: 用海面积, en: sea-use area}
    headers: [用海总面积, 用海面积, 面积, 总面积, 总用海面积, 项目用海面积, 项目用海总面积, 申请用海面积, 申请用海总面积, 批准用海面积, 批准面积,
              确权面积, 海域面积, 海域使用面积, 使用面积, 出让面积, 占用海域面积, yhzmj, yhmj, mj,
              Area, Total area, Sea area, Sea-use area, Total sea-use area, Total sea area, Project area]
    synonyms: [用海面积, 用海总面积, 面积, 海域面积, 海域使用面积, 使用面积, 占海面积, 占地面积, 确权面积, 批准面积, 用海规模, area, sea area,
               sea-use area, sea use area, sea-area, surface area, footprint, acreage, hectarage]
  parcel_area:
    kind: quantity
    level: part
    unit: ha
    additive: true
    label: {zh: 宗海面积, en: parcel area}
    headers: [宗海面积, 宗海总面积, 本宗海面积, 单元面积, 用海单元面积, zhmj, Parcel area, Area of parcel]
    synonyms: [宗海面积, 单宗面积, parcel area, parcel areas, parcel size]
  sea_class:
    kind: term
    level: project
    code_list: sea_class
    label: {zh: 海域等别, en: sea-area class}
    headers: [海域等别, 等别, 海域等级, 海域级别, 用海等别, hydb, Sea class, Sea-area class, Sea area class, Sea area grade, Sea grade]
    synonyms: [海域等别, 等别, 海域等级, 海域级别, 用海等别, 用海等级, sea class, sea classes, sea-area class, sea area class,
               sea-area classes, sea area classes, sea grade, sea-area grade, sea area grade, class of sea area, class of sea]
  type_1:
    kind: term
    level: part
    code_list: type
    label: {zh: 一级用海类型, en: first-level sea-use type}
    headers: [用海类型A, 用海类型一级, 一级用海类型, 用海一级类, 一级类, 一级类型, 用海类型（一级）, 用海类型（一级类）, 用海类型一级类, 用海类型1,
              海域使用类型A, 海域使用一级类, 海域使用类型, 用海类型, 用海类别, 用海大类, yhlxa,
              Use type, Sea-use type, Sea use type, Use type A, Use type 1, First-level type, Primary use type, Type of use]
    synonyms: [用海类型, 海域使用类型, 用海类别, 用海种类, 用海分类, 使用类型, 一级类, 一级类型, 一级用海类型, 用海类型一级, 用海类型A, 用海一级类,
               用海大类, 一级分类, sea-use type, sea use type, sea-use types, sea use types, use type, use types, type of use,
               type of sea use, usage type, use category, sea-use category, first-level type, first level type,
               first-level use type, first-level sea-use type, primary type, primary use type, top-level type, level-1 type,
               level 1 type, use type A]
  type_2:
    kind: term
    level: part
    code_list: type
    label: {zh: 二级用海类型, en: second-level sea-use type}
    headers: [用海类型B, 用海类型二级, 二级用海类型, 用海二级类, 二级类, 二级类型, 用海类型（二级）, 用海类型（二级类）, 用海类型二级类, 用海类型2,
              海域使用类型B, 海域使用二级类, 用海小类, yhlxb,
              Use type B, Use type 2, Second-level type, Secondary use type, Use subtype, Sea-use subtype]
    synonyms: [二级类, 二级类型, 二级用海类型, 用海类型二级, 用海类型B, 用海二级类, 用海小类, 二级分类, 细分类型, 子类型, second-level type,
               second level type, second-level use type, second-level sea-use type, secondary type, secondary use type,
               level-2 type, level 2 type, subtype, subtypes, sub-type, subcategory, sub-category, use type B]
  mode:
    kind: term
    level: part
    code_list: mode
    label: {zh: 用海方式, en: sea-use mode}
    headers: [用海方式, 海域使用方式, 使用方式, 用海方式二级, 二级用海方式, 用海方式B, 主要用海方式, yhfs,
              Use mode, Sea-use mode, Sea use mode, Mode of use, Use method]
    synonyms: [用海方式, 海域使用方式, 使用方式, 用海形式, 用海模式, sea-use mode, sea use mode, sea-use modes, sea use modes, use mode,
               use modes, usage mode, mode of use, modes of use, mode of sea use, use method, sea-use method, sea use method,
               method of use, mode, modes]
  nature:
    kind: term
    level: part
    code_list: nature
    label: {zh: 用海性质, en: nature of use}
    headers: [用海性质, 项目性质, 使用性质, 海域使用性质, yhxz, xmxz, Nature of use, Use nature, Sea-use nature, Nature]
    synonyms: [用海性质, 项目性质, 使用性质, 海域使用性质, 性质, nature of use, nature of sea use, nature of the sea use, use nature,
               sea-use nature, sea use nature]
  grant:
    kind: term
    level: part
    code_list: grant
    label: {zh: 确权方式, en: grant method}
    headers: [确权方式, 取得方式, 出让方式, 供应方式, 供海方式, 使用权取得方式, 海域使用权取得方式, qqfs,
              Grant method, Method of grant, Granted by, Right confirmation method, Acquisition method, Allocation method]
    synonyms: [确权方式, 确权形式, 确权途径, 确权方法, 取得方式, 获得方式, 获取方式, 出让方式, 供海方式, grant method, grant methods,
               granting method, method of grant, way of granting, confirmation method, right confirmation method,
               rights confirmation method, right-confirmation method, acquisition method, allocation method, award method]
  purpose:
    kind: text
    level: part
    label: {zh: 具体用途, en: specific purpose}
    headers: [具体用途, jtyt, Specific purpose, Specific use]
    synonyms: [具体用途, specific purpose]
  facilities:
    kind: text
    level: part
    label: {zh: 用海设施和构筑物, en: facilities and structures}
    headers: [用海设施和构筑物, 用海设施, yhssgzw, Facilities and structures]
    synonyms: [用海设施和构筑物, 用海设施, facilities and structures]

  start_date:
    kind: date
    level: part
    label: {zh: 用海起始日期, en: start date}
    headers: [用海起始日期, 起始日期, 开始日期, 起始时间, 开始时间, 用海起始时间, 用海开始日期, 用海开始时间, 使用权起始日期, 使用权起始时间, 生效日期,
              有效期起, 使用期限起, 起租日期, yhqsnx, Start date, Start, Valid from, Effective date, Commencement date, Lease start, Date from]
    synonyms: [起始日期, 起始时间, 起始日, 开始日期, 开始时间, 用海起始日期, 用海起始时间, 用海开始日期, 用海开始时间, 生效日期, 生效时间, 起算日期,
               start date, start dates, starting date, commencement date, effective date]
  end_date:
    kind: date
    level: part
    label: {zh: 用海终止日期, en: end date}
    headers: [用海终止日期, 终止日期, 结束日期, 到期日期, 到期日, 到期时间, 截止日期, 终止时间, 结束时间, 用海终止时间, 用海截止日期, 用海到期日期,
              使用权终止日期, 使用权结束时间, 有效期至, 有效期止, 使用期限止, yhzznx, End date, End, Expiry date, Expiry, Expires,
              Expiration date, Expiration, Valid until, Valid to, Lease end, Lease expiry, Date to]
    synonyms: [终止日期, 终止时间, 终止日, 到期日, 到期日期, 到期时间, 截止日期, 截止时间, 结束日期, 结束时间, 届满日期, 届满时间, 失效日期,
               用海终止日期, 用海终止时间, 用海截止日期, end date, end dates, ending date, expiry, expiry date, expiry dates, expiration,
               expiration date, termination date]
  term_years:
    kind: quantity
    level: part
    unit: year
    label: {zh: 用海期限, en: term}
    headers: [用海期限, 用海年限, 使用期限, 使用年限, 期限, 年限, 申请用海期限, 申请用海年限, 申请用海时间, 出让年限, 出让期限, 批准用海期限,
              批准年限, 海域使用期限, 海域使用年限, yhnx, Term, Term of use, Sea-use term, Duration, Lease term, Term years]
    synonyms: [用海期限, 用海年限, 使用期限, 使用年限, 期限, 年限, 出让年限, 批准年限, 海域使用期限, 使用权期限, 用海时长, term of use, sea-use term,
               sea use term, term length, length of term, lease term, term of the right, duration, tenure]
  date:
    kind: date
    level: project
    label: {zh: 日期, en: date}
    headers: [日期, 公示日期, 公告日期, 发布日期, 发文日期, 公示时间, 公告时间, 发布时间, 成文日期, Date, Notice date, Publication date, Published]
    synonyms: [公示日期, 公告日期, 发布日期, 发文日期, 公示时间, 公告时间, 发布时间, notice date, date of the notice, publication date]
  accepted_date:
    kind: date
    level: project
    label: {zh: 受理日期, en: acceptance date}
    headers: [受理日期, 受理时间, slrq, Acceptance date, Date accepted]
    synonyms: [受理日期, 受理时间, acceptance date]
  approved_date:
    kind: date
    level: project
    label: {zh: 批准日期, en: approval date}
    headers: [用海批准日期, 批准日期, 批准时间, 批复日期, 批复时间, 审批日期, 审批时间, yhpzrq, Approval date, Date approved, Approved on]
    synonyms: [批准日期, 批准时间, 批复日期, 批复时间, 审批日期, 审批时间, 获批日期, 获批时间, approval date, date of approval]
  registered_date:
    kind: date
    level: part
    label: {zh: 登记日期, en: registration date}
    headers: [初始登记日期, 登记日期, 登记时间, csdjrq, Registration date, Date registered]
    synonyms: [登记日期, 登记时间, 初始登记日期, registration date, date of registration]
  issued_date:
    kind: date
    level: part
    label: {zh: 发证日期, en: issue date}
    headers: [发证日期, 发证时间, fzrq, Issue date, Date issued, Date of issue]
    synonyms: [发证日期, 发证时间, issue date, date of issue]
  researched_date:
    kind: date
    level: part
    label: {zh: 最近核查日期, en: date last researched}
    headers: [Date Last Researched, Last researched, 最近核查日期]
    synonyms: [核查日期, 调研日期, 最近核查日期, 最后调研日期, date last researched, research date, last research date]

  certificate:
    kind: identifier
    level: part
    label: {zh: 海域管理号, en: management number}
    headers: [海域管理号, 管理号, 海域使用权证书编号, 海域使用权证号, 海域使用证号, 证书编号, 证书号, 权证号, 宗海代码, 宗海编号, hyglh,
              Management number, Certificate, Certificate number, Certificate no]
    synonyms: [海域管理号, 管理号, 管理编号, 证书编号, 证书号, 权证号, 海域使用权证号, 海域使用权证书编号, 宗海编号, 宗海代码, management number,
               management numbers, sea-area management number, sea area management number, certificate number,
               certificate numbers, certificate no, management no]
  estate_certificate:
    kind: identifier
    level: part
    label: {zh: 不动产权证书编号, en: real-estate certificate number}
    headers: [不动产权证书编号, 不动产权证号, 不动产权证书号, bdcqzsbh, Real-estate certificate number]
    synonyms: [不动产权证书编号, 不动产权证号, 不动产证号, real-estate certificate number, real estate certificate number]
  estate_unit:
    kind: identifier
    level: part
    label: {zh: 不动产单元号, en: real-estate unit number}
    headers: [不动产单元号, 不动产单元代码, bdcdyh, Real-estate unit number]
    synonyms: [不动产单元号, real-estate unit number, real estate unit number]
  document:
    kind: identifier
    level: project
    label: {zh: 批复文号, en: approval document number}
    headers: [批复文号, 批准文号, 文号, 批文号, 审批文号, 发文字号, 用海批复文号, 审批表号或批准合同号, spbh,
              Document number, Document no, Approval number, Approval no, Approval document, Approval document number]
    synonyms: [批复文号, 批准文号, 文号, 批文号, 审批文号, 发文字号, 批复号, 批复编号, 批文编号, 文件号, 文件编号, document number,
               批文, document no, approval no, document numbers, approval number, approval numbers, approval document, approval document number,
               approval reference, reference number]
  approver:
    kind: term
    level: project
    label: {zh: 审批机关, en: approving authority}
    headers: [审批机关, 批准机关, 审批单位, 审批部门, 批复机关, 批复单位, spjg, Approving authority, Approved by]
    synonyms: [审批机关, 批准机关, 审批单位, 审批部门, 批复机关, 谁批的, 谁批准, 谁审批, approving authority, approval authority,
               who approved]
  registrar:
    kind: term
    level: project
    label: {zh: 登记机关, en: registering authority}
    headers: [登记机关, 登记机构, djjg, Registering authority]
    synonyms: [登记机关, 登记机构, registering authority]
  issuer:
    kind: term
    level: project
    label: {zh: 发证机关, en: issuing authority}
    headers: [发证机关, 发证单位, fzjg, Issuing authority, Issued by]
    synonyms: [发证机关, 发证单位, issuing authority]

  investment:
    kind: quantity
    level: project
    additive: true
    label: {zh: 投资额, en: investment}
    headers: [投资额, 总投资, 投资, 投资总额, 项目总投资, 投资金额, 总投资额, tze, Investment, Total investment]
    synonyms: [投资额, 投资金额, 投资规模, 总投资, investment, investment amount]
  fee:
    kind: quantity
    level: part
    unit: yuan
    additive: true
    label: {zh: 海域使用金, en: sea-use fee}
    headers: [海域使用金总额, 海域使用金, 使用金, 使用金总额, 应缴海域使用金, syjze, Sea-use fee, Sea use fee, Use fee]
    synonyms: [海域使用金, 使用金, 海域使用费, sea-use fee, sea use fee, sea-use fees, sea use fees, use fee, usage fee]
  fee_payment:
    kind: term
    level: part
    label: {zh: 海域使用金缴纳方式, en: fee payment method}
    headers: [海域使用金缴纳方式, 缴纳方式, 缴费方式, syjjnfs, Fee payment method]
    synonyms: [海域使用金缴纳方式, 缴纳方式, 缴费方式, fee payment method, payment method]
  shoreline:
    kind: quantity
    level: project
    unit: m
    additive: true
    label: {zh: 占用岸线, en: shoreline occupied}
    headers: [占用岸线, 占用岸线长度, 使用岸线, zyax, Shoreline occupied, Coastline occupied]
    synonyms: [占用岸线, 占用岸线长度, 岸线, 岸线长度, shoreline, shoreline occupied, shoreline length, coastline]
  natural_shoreline:
    kind: quantity
    level: project
    unit: m
    additive: true
    label: {zh: 占用自然岸线, en: natural shoreline occupied}
    headers: [其中占用自然岸线, 占用自然岸线, 自然岸线, zyax_zr, Natural shoreline occupied]
    synonyms: [自然岸线, 占用自然岸线, 自然岸线长度, natural shoreline, natural coastline]
  artificial_shoreline:
    kind: quantity
    level: project
    unit: m
    additive: true
    label: {zh: 占用人工岸线, en: artificial shoreline occupied}
    headers: [占用人工岸线, 人工岸线, zyax_rg, Artificial shoreline occupied]
    synonyms: [人工岸线, 占用人工岸线, 人工岸线长度, artificial shoreline, artificial coastline]
  new_shoreline:
    kind: quantity
    level: project
    unit: m
    additive: true
    label: {zh: 新增岸线, en: new shoreline}
    headers: [新增岸线, 新增案线, 新增岸线长度, xzax, New shoreline]
    synonyms: [新增岸线, 新增岸线长度, new shoreline, new coastline]

  capacity:
    kind: quantity
    level: part
    unit: mw
    additive: true
    label: {zh: 装机容量, en: capacity}
    headers: [Capacity, Installed capacity, Nameplate capacity, Total capacity, Rated capacity, 装机容量, 装机规模, 装机, 总装机容量, 总装机, 容量]
    synonyms: [规划容量, 规划装机,
               装机容量, 装机规模, 装机量, 装机, 容量, 发电容量, 装机功率, capacity, capacities, installed capacity, nameplate capacity,
               generating capacity, generation capacity, rated capacity, power rating]
  status:
    kind: term
    level: part
    code_list: status
    label: {zh: 状态, en: status}
    headers: [Status, Project status, Current status, Development status, Operating status, 状态, 项目状态, 建设状态, 运营状态, 运行状态, 当前状态]
    synonyms: [状态, 项目状态, 建设状态, 运营状态, 运行状态, 现状, 进展, 建设进度, 建设阶段, status, statuses, project status,
               operating status, operational status, construction status, development status, development stage]
  installation:
    kind: term
    level: part
    code_list: installation
    label: {zh: 安装类型, en: installation type}
    headers: [Installation Type, Installation, Mount type, Mounting, 安装类型, 安装方式, 安装形式]
    synonyms: [安装类型, 安装方式, 安装形式, 基础类型, 基础形式, 基础型式, installation type, installation types, type of installation,
               mount type, mounting type, mounting, foundation type, type of foundation]
  start_year:
    kind: year
    level: part
    label: {zh: 投产年份, en: start year}
    headers: [Start year, Commissioning year, Year commissioned, Commissioned, Year online, 投产年份, 投运年份, 并网年份, 投产年, 投产年度]
    synonyms: [投产年份, 投运年份, 并网年份, 投产时间, 投运时间, 并网时间, 投产日期, 投运日期, 投产年度, 开始年份, 起始年份, start year,
               start years, starting year, start-up year, commissioning year, commissioning date, year of commissioning]
  retired_year:
    kind: year
    level: part
    label: {zh: 退役年份, en: retirement year}
    headers: [Retired year, Retirement year, Year retired, Decommissioning year, 退役年份, 退役年]
    synonyms: [退役年份, 退役时间, 退役日期, retired year, retirement year, decommissioning year, year of retirement]
  url:
    kind: text
    level: project
    label: {zh: 网址, en: web page}
    headers: [来源, 网址, 链接, 来源网址, 来源链接, 原文链接, 公示网址, Wiki URL, URL, Link, Source URL, Web page, Website]
    synonyms: [网址, 链接, 网页, 来源网址, 来源链接, 原文链接, 维基链接, 维基页面, URL, link, web page, webpage, web address, website,
               wiki, wiki page, wiki link, wiki URL, source link]
  remarks:
    kind: text
    level: part
    label: {zh: 备注, en: remarks}
    headers: [备注, 附注, 备注说明, Remarks, Remark, Notes, Note, Comments, Comment]
    synonyms: [备注, 附注, remarks]

  # Never stored. Its headers mark the columns to leave out, its synonyms the questions to decline.
  personal:
    kind: text
    level: project
    label: {zh: 个人信息, en: personal data}
    headers: [法定代表人, 法人代表, 法定代表人职务, 法定代表人身份证, 联系人, 联系人姓名, 联系人电话, 联系电话, 联系方式, 电话, 电话号码, 手机, 手机号,
              手机号码, 座机, 传真, 通讯地址, 通信地址, 联系地址, 家庭住址, 住址, 邮政编码, 邮编, 邮箱, 电子邮箱, 电子邮件, 微信, 微信号, 身份证,
              身份证号, 身份证号码, 证件号, 证件号码, 护照号, 银行账号, 负责人, 测绘负责人, 项目负责人, 评审专家组组长, 经办人, 登记人, 审核人,
              上传人, 新增用户姓名, 姓名, Phone, Phone number, Telephone, Tel, Mobile, Cell phone, Fax, Email, E-mail, Contact,
              Contact person, Contact name, Contact phone, Contact details, Legal representative, ID number, ID card, National ID,
              Passport, Passport number, Home address, Mailing address, Postal address, Postcode, Postal code, Zip code,
              Bank account, Person in charge, Project manager]
    synonyms: [个人信息, 电话, 电话号码, 联系电话, 联系人, 联系人电话, 联系方式, 联络方式, 联络人, 手机, 手机号, 手机号码, 座机, 传真, 邮箱, 电子邮箱,
               电子邮件, 微信, 微信号, 身份证, 身份证号, 身份证号码, 证件号码, 护照号, 法定代表人, 法人代表, 法人, 负责人, 经办人, 家庭住址, 住址,
               家庭地址, 通讯地址, 联系地址, 邮编, 邮政编码, 银行账号, 银行卡号, personal data, personal details, personal information,
               phone, phones, phone number, phone numbers, telephone, telephone number, mobile, mobile number, cell number, cellphone,
               fax, fax number, email, e-mail, email address, contact, contacts, contact person, contact number, contact details,
               contact info, contact information, ID number, ID card, identity card, national ID, passport number,
               legal representative, legal rep, person in charge, home address, mailing address, postal address, bank account, WeChat]
