# Sea-use types: those of HY/T 123-2009 (State Oceanic Administration), then the sea classes of the
# 2023 guide (Ministry of Natural Resources). A name that both have is one term, at its 2009 level.
# The English names are translations, not official terms. The loader adds the spellings with 用海
# and with 其他 for 其它.
terms:
  type:
    fishery:
      label: {zh: 渔业用海, en: fishery}
      synonyms: [渔业, 渔业类, fisheries, fishing, fishery use, fishing use, fishing industry]
    fishery_infrastructure:
      label: {zh: 渔业基础设施用海, en: fishery infrastructure}
      parent: fishery
      synonyms: [渔业基础设施, 渔业设施, fisheries infrastructure, fishing infrastructure, fishery facilities]
    enclosed_aquaculture:
      label: {zh: 围海养殖用海, en: enclosed aquaculture}
      parent: fishery
      synonyms: [围海养殖, enclosure aquaculture, pond aquaculture]
    open_aquaculture:
      label: {zh: 开放式养殖用海, en: open-water aquaculture}
      parent: fishery
      synonyms: [开放式养殖, 开放养殖, open aquaculture, open water aquaculture, open-sea aquaculture, open sea aquaculture,
                 open mariculture, open-water farming]
    artificial_reef:
      label: {zh: 人工鱼礁用海, en: artificial reef}
      parent: fishery
      synonyms: [人工鱼礁, 人工渔礁, 鱼礁, artificial reefs, artificial fish reef, fish reef]
    industry:
      label: {zh: 工业用海, en: industry}
      synonyms: [工业, 工业类, industrial, industrial use, industrial sea use]
    salt:
      label: {zh: 盐业用海, en: salt production}
      parent: industry
      synonyms: [盐业, salt industry, salt making]
    mineral_extraction:
      label: {zh: 固体矿产开采用海, en: solid mineral extraction}
      parent: industry
      synonyms: [固体矿产开采, solid mineral mining]
    oil_gas_extraction:
      label: {zh: 油气开采用海, en: oil and gas extraction}
      parent: industry
      synonyms: [油气开采, 油气开发, 石油开采, oil and gas, oil & gas, oil and gas production, oil and gas exploitation, oil extraction]
    shipbuilding:
      label: {zh: 船舶工业用海, en: shipbuilding industry}
      parent: industry
      synonyms: [船舶工业, 造船工业, 造船业, shipbuilding, ship building, ship industry]
    power:
      label: {zh: 电力工业用海, en: electric power industry}
      parent: industry
      synonyms: [电力工业, 电力, 电力行业, power industry, electric power, electricity industry, power sector, power generation]
    seawater:
      label: {zh: 海水综合利用用海, en: seawater utilisation}
      parent: industry
      synonyms: [海水综合利用, 海水利用, seawater utilization, seawater use]
    other_industry:
      label: {zh: 其它工业用海, en: other industry}
      parent: industry
      synonyms: [其它工业, other industrial use]
    transport:
      label: {zh: 交通运输用海, en: transport}
      synonyms: [交通运输, 交通, 交通运输类, 交通类, transportation, transport use, transportation use]
    port:
      label: {zh: 港口用海, en: port}
      parent: transport
      synonyms: [港口, 港口类, ports, port use, harbour, harbor]
    channel:
      label: {zh: 航道用海, en: navigation channel}
      parent: transport
      synonyms: [航道, navigation channels, shipping channel, shipping channels, fairway, waterway]
    anchorage:
      label: {zh: 锚地用海, en: anchorage}
      parent: transport
      synonyms: [锚地, anchorages]
    road_bridge:
      label: {zh: 路桥用海, en: road and bridge}
      parent: transport
      synonyms: [路桥, 道路桥梁, roads and bridges, road & bridge, road-and-bridge]
    tourism:
      label: {zh: 旅游娱乐用海, en: tourism and recreation}
      synonyms: [旅游娱乐, 旅游、娱乐, 旅游, 旅游类, 旅游娱乐类, tourism, tourist, tourism and entertainment, tourism & recreation,
                 tourism and leisure]
    tourism_infrastructure:
      label: {zh: 旅游基础设施用海, en: tourism infrastructure}
      parent: tourism
      synonyms: [旅游基础设施, 旅游设施, tourist infrastructure, tourism facilities, tourist facilities]
    bathing:
      label: {zh: 浴场用海, en: bathing beach}
      parent: tourism
      synonyms: [浴场, 海水浴场, bathing beaches, bathing area, swimming beach]
    water_recreation:
      label: {zh: 游乐场用海, en: water recreation area}
      parent: tourism
      synonyms: [游乐场, 海上游乐场, water recreation, amusement area]
    seabed_engineering:
      label: {zh: 海底工程用海, en: seabed engineering}
      synonyms: [海底工程, 海底工程类, subsea engineering, submarine engineering, undersea engineering, seabed works, subsea works]
    cable_pipeline:
      label: {zh: 电缆管道用海, en: cable and pipeline}
      parent: seabed_engineering
      synonyms: [电缆管道, 电缆、管道, cables and pipelines, cable & pipeline]
    subsea_tunnel:
      label: {zh: 海底隧道用海, en: subsea tunnel}
      parent: seabed_engineering
      synonyms: [海底隧道, undersea tunnel, submarine tunnel]
    subsea_venue:
      label: {zh: 海底场馆用海, en: subsea venue}
      parent: seabed_engineering
      synonyms: [海底场馆, undersea venue, underwater venue]
    discharge_dumping:
      label: {zh: 排污倾倒用海, en: discharge and dumping}
      synonyms: [排污倾倒, 排污、倾倒, 排污倾倒类, 排污, sewage and dumping, sewage discharge and dumping, waste discharge and dumping,
                 discharge & dumping]
    wastewater:
      label: {zh: 污水达标排放用海, en: compliant wastewater discharge}
      parent: discharge_dumping
      synonyms: [污水达标排放, 污水排放, wastewater discharge, sewage discharge, treated wastewater discharge]
    dumping_ground:
      label: {zh: 倾倒区用海, en: dumping ground}
      parent: discharge_dumping
      synonyms: [倾倒区, dumping grounds, dumping area, dumping site]
    land_making:
      label: {zh: 造地工程用海, en: land reclamation works}
      synonyms: [造地工程, 造地, land-making works, land creation]
    urban_reclamation:
      label: {zh: 城镇建设填海造地用海, en: reclamation for urban construction}
      parent: land_making
      synonyms: [城镇建设填海造地, 城镇建设填海, 城镇建设, urban reclamation, urban construction reclamation]
    farm_reclamation:
      label: {zh: 农业填海造地用海, en: reclamation for agriculture}
      parent: land_making
      synonyms: [农业填海造地, agricultural reclamation]
    waste_reclamation:
      label: {zh: 废弃物处置填海造地用海, en: reclamation for waste disposal}
      parent: land_making
      synonyms: [废弃物处置填海造地, waste disposal reclamation]
    special:
      label: {zh: 特殊用海, en: special use}
      synonyms: [特殊类, 特殊用途, special, special uses, special sea use, special-use, special purpose, special-purpose]
    research_teaching:
      label: {zh: 科研教学用海, en: research and teaching}
      parent: special
      synonyms: [科研教学, 科研、教学, 科研, scientific research, scientific research and teaching]
    military:
      label: {zh: 军事用海, en: military}
      parent: special
      synonyms: [军事, 军用, military use]
    protected_area:
      label: {zh: 海洋保护区用海, en: marine protected area}
      parent: special
      synonyms: [海洋保护区, marine protected areas, marine reserve, marine reserves]
    coastal_protection:
      label: {zh: 海岸防护工程用海, en: coastal protection works}
      parent: special
      synonyms: [海岸防护工程, 海岸防护, coastal protection, coast protection, coastal defence, coastal defense, shore protection,
                 coastal protection engineering]
    other:
      label: {zh: 其它用海, en: other use}
      synonyms: [other sea use]

    stock_enhancement:
      label: {zh: 增养殖用海, en: aquaculture and stock enhancement}
      parent: fishery
      synonyms: [增养殖, stock enhancement]
    fishing_ground:
      label: {zh: 捕捞海域, en: fishing ground}
      parent: fishery
      synonyms: [捕捞, fishing grounds, capture fishery]
    farmed_island:
      label: {zh: 农林牧业用岛, en: "island used for farming, forestry or grazing"}
      parent: fishery
    industry_mining_communications:
      label: {zh: 工矿通信用海, en: "industry, mining and communications"}
      synonyms: [工矿通信, 工矿通讯, "industrial, mining and communications", "industrial, mining and communication"]
    salt_pan:
      label: {zh: 盐田用海, en: salt pan}
      parent: industry_mining_communications
      synonyms: [salt pans, salt field]
    solid_minerals:
      label: {zh: 固体矿产用海, en: solid minerals}
      parent: industry_mining_communications
      synonyms: [固体矿产]
    oil_gas:
      label: {zh: 油气用海, en: oil and gas use}
      parent: industry_mining_communications
    renewable_energy:
      label: {zh: 可再生能源用海, en: renewable energy}
      parent: industry_mining_communications
      synonyms: [可再生能源, renewables]
    submarine_cable_pipeline:
      label: {zh: 海底电缆管道用海, en: submarine cable and pipeline use}
      parent: industry_mining_communications
    shipping:
      label: {zh: 航运用海, en: shipping}
      parent: transport
      synonyms: [航运]
    road_bridge_tunnel:
      label: {zh: 路桥隧道用海, en: "road, bridge and tunnel"}
      parent: transport
      synonyms: [路桥隧道, "roads, bridges and tunnels"]
    airport:
      label: {zh: 机场用海, en: airport use}
      parent: transport
    other_transport:
      label: {zh: 其他交通运输用海, en: other transport use}
      parent: transport
    recreation:
      label: {zh: 游憩用海, en: recreation}
      synonyms: [游憩, recreational, recreational use]
    scenic_tourism:
      label: {zh: 风景旅游用海, en: scenic tourism}
      parent: recreation
      synonyms: [风景旅游]
    culture_sport:
      label: {zh: 文体休闲娱乐用海, en: "culture, sport and leisure"}
      parent: recreation
      synonyms: [文体休闲娱乐, 文体休闲]
    research_education:
      label: {zh: 科研教育用海, en: research and education}
      parent: special
      synonyms: [科研教育]
    conservation:
      label: {zh: 海洋保护修复及海岸防护工程用海, en: "marine conservation, restoration and coastal protection works"}
      parent: special
      synonyms: [海洋保护修复及海岸防护工程, 海洋保护修复, marine conservation and restoration]
    heritage:
      label: {zh: 水下文物保护用海, en: underwater heritage protection}
      parent: special
      synonyms: [水下文物保护, underwater heritage]
    other_special:
      label: {zh: 其他特殊用海, en: other special use}
      parent: special
    other_sea_area:
      label: {zh: 其他海域, en: other sea area}
