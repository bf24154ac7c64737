# Sea-use modes of HY/T 123-2009 (State Oceanic Administration), as a sea-area management system
# published by huangjian1994 lists them, and two that only the fee schedule has. The English names
# are translations, not official terms. The loader adds the spellings with 用海 and with 其他 for 其它.
terms:
  mode:
    reclamation:
      label: {zh: 填海造地, en: land reclamation}
      synonyms: [填海, reclamation, sea reclamation, reclaimed land, land fill, sea filling]
    construction_reclamation:
      label: {zh: 建设填海造地, en: reclamation for construction}
      parent: reclamation
      synonyms: [建设填海, construction reclamation, construction land reclamation, land reclamation for construction]
    farm_reclamation:
      label: {zh: 农业填海造地, en: reclamation for agriculture}
      parent: reclamation
      synonyms: [农业填海, agricultural reclamation, agricultural land reclamation]
    waste_reclamation:
      label: {zh: 废弃物处置填海造地, en: reclamation for waste disposal}
      parent: reclamation
      synonyms: [废弃物处置填海, waste disposal reclamation]
    structure:
      label: {zh: 构筑物, en: structure}
      synonyms: [structures]
    impermeable:
      label: {zh: 非透水构筑物, en: impermeable structure}
      parent: structure
      synonyms: [非透水, 不透水, 不透水构筑物, 非透水性构筑物, 非透水式构筑物, 非透水结构, 非透水建筑物, impermeable, impermeable structures,
                 non-permeable, non-permeable structure, non-permeable structures, non permeable, non permeable structure,
                 non permeable structures, nonpermeable, impervious, impervious structure, impervious structures]
    bridge_tunnel:
      label: {zh: 跨海桥梁、海底隧道等, en: sea-crossing bridge or subsea tunnel}
      parent: structure
      synonyms: [跨海桥梁、海底隧道, 跨海桥梁海底隧道, 跨海桥梁和海底隧道, 跨海桥梁及海底隧道, 跨海桥梁, 海底隧道, sea-crossing bridge,
                 sea-crossing bridges, sea crossing bridge, cross-sea bridge, cross-sea bridges, cross sea bridge, subsea tunnel,
                 undersea tunnel, submarine tunnel, bridge or tunnel, bridges and tunnels]
    permeable:
      label: {zh: 透水构筑物, en: permeable structure}
      parent: structure
      synonyms: [透水, 透水性构筑物, 透水式构筑物, 透水结构, 透水建筑物, permeable, permeable structures, pervious structure,
                 open-piled structure, water-permeable structure]
    enclosure:
      label: {zh: 围海, en: enclosure}
      synonyms: [sea enclosure, enclosed sea]
    basin:
      label: {zh: 港池、蓄水等, en: harbour basin or water storage}
      parent: enclosure
      synonyms: [港池、蓄水, 港池蓄水, 港池蓄水等, 港池和蓄水, 港池及蓄水, 港池, 蓄水, harbour basin, harbour basins, harbor basin,
                 harbor basins, port basin, port basins, water storage, harbor basin or water storage,
                 harbour basin and water storage, harbor basin and water storage]
    salt:
      label: {zh: 盐业, en: salt production}
      parent: enclosure
      synonyms: [salt making]
    enclosed_aquaculture:
      label: {zh: 围海养殖, en: enclosed aquaculture}
      parent: enclosure
      synonyms: [围海式养殖, 围塘养殖, enclosure aquaculture, pond aquaculture]
    open:
      label: {zh: 开放式, en: open water}
      synonyms: [open-water, open-water use, open use]
    open_aquaculture:
      label: {zh: 开放式养殖, en: open-water aquaculture}
      parent: open
      synonyms: [开放养殖, open aquaculture, open water aquaculture, open-sea aquaculture, open sea aquaculture, open mariculture,
                 open-water farming]
    bathing:
      label: {zh: 浴场, en: bathing beach}
      parent: open
      synonyms: [海水浴场, 开放式浴场, bathing beaches, bathing area, swimming beach]
    water_recreation:
      label: {zh: 游乐场, en: water recreation area}
      parent: open
      synonyms: [开放式游乐场, 海上游乐场, water recreation, amusement area]
    channel_anchorage:
      label: {zh: 专用航道、锚地及其它开放式, en: "dedicated channel, anchorage or other open-water use"}
      parent: open
      synonyms: [专用航道、锚地, 专用航道锚地, 专用航道锚地及其它开放式, 专用航道、锚地和其它开放式, 专用航道、锚地、其它开放式, 专用航道, 锚地,
                 其它开放式, 航道、锚地, dedicated channel, dedicated channels, anchorage, anchorages, channel or anchorage,
                 dedicated channel and anchorage, other open-water use]
    other:
      label: {zh: 其它方式, en: other modes}
      synonyms: [other mode]
    island_oil_gas:
      label: {zh: 人工岛式油气开采, en: oil and gas extraction from an artificial island}
      parent: other
      synonyms: [人工岛油气开采, artificial-island oil and gas extraction, artificial island oil and gas extraction]
    platform_oil_gas:
      label: {zh: 平台式油气开采, en: oil and gas extraction from a platform}
      parent: other
      synonyms: [平台油气开采, platform oil and gas extraction, platform-based oil and gas extraction, platform extraction]
    cable_pipeline:
      label: {zh: 海底电缆管道, en: submarine cable or pipeline}
      parent: other
      synonyms: [海底电缆、管道, 海底电缆, 海底管道, 海底管线, 海缆, 海底电缆和管道, cable, submarine cable, submarine cables, subsea cable,
                 subsea cables, undersea cable, undersea cables, seabed cable, seabed cables, submarine pipeline,
                 submarine pipelines, subsea pipeline, subsea pipelines, undersea pipeline, submarine cable and pipeline,
                 submarine cables and pipelines, submarine cables or pipelines, subsea cable or pipeline,
                 subsea cable and pipeline, subsea cables and pipelines, subsea cables or pipelines]
    sand_mining:
      label: {zh: 海砂等矿产开采, en: extraction of sea sand or other minerals}
      parent: other
      synonyms: [海砂开采, 矿产开采, sea sand extraction, sea sand mining, sand mining, sand extraction]
    intake_outfall:
      label: {zh: 取、排水口, en: water intake or outfall}
      parent: other
      synonyms: [取排水口, 取排水, 取、排水, 取水口, 排水口, 取水口、排水口, 取（排）水口, water intake, water intakes, intake or outfall,
                 intake and outfall, intakes and outfalls, water intake and outfall, water intake and outlet, intake and outlet]
    wastewater:
      label: {zh: 污水达标排放, en: compliant wastewater discharge}
      parent: other
      synonyms: [污水排放, 达标排放, wastewater discharge, sewage discharge, treated wastewater discharge]
    dumping:
      label: {zh: 倾倒, en: dumping}
      parent: other
      synonyms: [海洋倾倒, 倾废, ocean dumping]
    thermal_discharge:
      label: {zh: 温、冷排水, en: warm or cold water discharge}
      parent: other
      synonyms: [温冷排水, 温排水, 冷排水, thermal discharge, warm water discharge]
    planting:
      label: {zh: 种植用海, en: marine planting}
      parent: other
