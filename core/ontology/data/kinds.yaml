# Kinds of project that registers record only in the name. A name is of a kind if it holds any of
# `in_names`, spaces and case aside, so an English one must be too long to occur by accident.
kinds:
  wind_farm:
    label: {zh: 海上风电, en: offshore wind farm}
    synonyms: [风电, 风电场, 海上风电场, 风场, 海上风场, 风力发电, 风力发电场, 海上风力发电, 风电厂, wind farm,
               wind farms, windfarm, windfarms, offshore wind farms, offshore wind, offshore windfarm, wind power,
               offshore wind power, wind energy, wind park, wind]
    in_names: [风电, 风力, 风场, wind farm, wind power, wind park, wind energy, wind project, offshore wind]
  solar:
    label: {zh: 光伏, en: solar farm}
    synonyms: [海上光伏, 光伏发电, 光伏电站, 太阳能, 太阳能发电, solar, solar farms, solar power, solar PV,
               offshore solar, PV, offshore PV, photovoltaic, photovoltaics]
    in_names: [光伏, 太阳能, 渔光互补, solar, photovoltaic]
  tidal_power:
    label: {zh: 潮汐潮流能, en: tidal power}
    synonyms: [潮汐能, 潮流能, 潮汐电站, 潮汐发电, tidal energy, tidal power station]
    in_names: [潮汐能, 潮流能, 潮汐电站, 潮汐发电, tidal power, tidal energy, tidal stream]
  wave_power:
    label: {zh: 波浪能, en: wave power}
    synonyms: [波浪能发电, wave energy]
    in_names: [波浪能, wave power, wave energy]
  power_plant:
    label: {zh: 电厂, en: power plant}
    synonyms: [发电厂, power plants, power station, power stations]
    in_names: [电厂, 核电, 火电, power plant, power station]
  nuclear:
    label: {zh: 核电, en: nuclear power plant}
    synonyms: [核电站, 核电厂, nuclear, nuclear power, nuclear plant, nuclear plants, nuclear power plants,
               nuclear power station]
    in_names: [核电, nuclear]
  thermal_discharge:
    label: {zh: 温排水, en: warm-water discharge}
    synonyms: [电厂温排水, thermal discharge, warm water discharge, cooling water discharge]
    in_names: [温排水, thermal discharge]
  substation:
    label: {zh: 升压站, en: offshore substation}
    synonyms: [海上升压站, substation, substations, booster station]
    in_names: [升压站, substation, booster station]
  wharf:
    label: {zh: 码头, en: wharf}
    synonyms: [wharves, wharfs, quay, quays, jetty, jetties, pier, piers, dock, docks, terminal, terminals]
    in_names: [码头, wharf, quay, jetty, terminal]
  general_wharf:
    label: {zh: 通用码头, en: general-purpose wharf}
    synonyms: [general wharf, general-purpose wharves, general cargo wharf, general cargo terminal,
               general-purpose terminal]
    in_names: [通用码头, 通用泊位, general cargo, general-purpose wharf]
  container_terminal:
    label: {zh: 集装箱码头, en: container terminal}
    synonyms: [container terminals, container wharf]
    in_names: [集装箱, container]
  ore_terminal:
    label: {zh: 矿石码头, en: ore terminal}
    synonyms: [ore terminals, ore wharf]
    in_names: [矿石码头, ore terminal]
  coal_terminal:
    label: {zh: 煤炭码头, en: coal terminal}
    synonyms: [煤码头, coal terminals, coal wharf]
    in_names: [煤炭码头, 煤码头, coal terminal]
  oil_terminal:
    label: {zh: 油码头, en: oil terminal}
    synonyms: [油品码头, oil terminals, oil wharf]
    in_names: [油码头, 油品码头, oil terminal]
  passenger_terminal:
    label: {zh: 客运码头, en: passenger terminal}
    synonyms: [passenger terminals, passenger wharf]
    in_names: [客运码头, passenger terminal]
  cruise_terminal:
    label: {zh: 邮轮码头, en: cruise terminal}
    synonyms: [邮轮, 邮轮港, 邮轮母港, cruise terminals, cruise port]
    in_names: [邮轮, cruise]
  ferry:
    label: {zh: 轮渡, en: ferry terminal}
    synonyms: [渡口, 轮渡码头, ferry, ferries, ferry terminals]
    in_names: [轮渡, 渡口, 车渡, ferry]
  marina:
    label: {zh: 游艇码头, en: marina}
    synonyms: [游艇, 游艇港, marinas, yacht marina, yacht marinas, yacht wharf, yacht harbour, yacht harbor,
               yacht dock, yacht pier]
    in_names: [游艇, marina, yacht]
  fishing_port:
    label: {zh: 渔港, en: fishing port}
    synonyms: [fishing ports, fishing harbour, fishing harbours, fishing harbor, fishing harbors, fishery port,
               fish port]
    in_names: [渔港, fishing port, fishing harbour, fishing harbor]
  central_fishing_port:
    label: {zh: 中心渔港, en: central fishing port}
    synonyms: [central fishing ports, central fishing harbour]
    in_names: [中心渔港, central fishing port]
  channel:
    label: {zh: 航道, en: navigation channel}
    synonyms: [航道工程, channel, channels, navigation channels, shipping channel, shipping channels, fairway]
    in_names: [航道, navigation channel, shipping channel, approach channel, fairway]
  approach_channel:
    label: {zh: 进港航道, en: approach channel}
    synonyms: [approach channels, entrance channel, access channel, port approach channel]
    in_names: [进港航道, approach channel, entrance channel]
  dredging:
    label: {zh: 疏浚, en: dredging}
    synonyms: [疏浚工程, 清淤]
    in_names: [疏浚, 清淤, dredging]
  breakwater:
    label: {zh: 防波堤, en: breakwater}
    synonyms: [breakwaters]
    in_names: [防波堤, breakwater]
  seawall:
    label: {zh: 海堤, en: seawall}
    synonyms: [海塘, 海堤加固, 防潮堤, seawalls, sea wall, sea walls, sea dyke, sea dike, seawall reinforcement]
    in_names: [海堤, 海塘, 防潮堤, seawall, sea dyke, sea dike]
  revetment:
    label: {zh: 护岸, en: revetment}
    synonyms: [revetments]
    in_names: [护岸, revetment]
  sluice:
    label: {zh: 水闸, en: sluice}
    synonyms: [sluices, sluice gate, floodgate]
    in_names: [水闸, 挡潮闸, 排涝闸, sluice, floodgate]
  bridge:
    label: {zh: 桥梁, en: bridge}
    synonyms: [大桥, 跨海大桥, 桥, bridges, sea bridge, sea bridges, cross-sea bridge, cross-sea bridges,
               sea-crossing bridge, sea-crossing bridges]
    in_names: [大桥, 桥梁, 跨海桥, bridge]
  trestle:
    label: {zh: 栈桥, en: trestle}
    synonyms: [trestles, trestle bridge]
    in_names: [栈桥, trestle]
  tunnel:
    label: {zh: 隧道, en: tunnel}
    synonyms: [tunnels]
    in_names: [隧道, tunnel]
  highway:
    label: {zh: 公路, en: highway}
    synonyms: [highways]
    in_names: [公路, 高速, highway, expressway, motorway]
  railway:
    label: {zh: 铁路, en: railway}
    synonyms: [railways, railroad, rail line]
    in_names: [铁路, 高铁, 城际, railway, railroad]
  airport:
    label: {zh: 机场, en: airport}
    synonyms: [airports]
    in_names: [机场, airport]
  aquaculture:
    label: {zh: 养殖, en: aquaculture}
    synonyms: [养殖场, 海水养殖, 水产养殖, mariculture, fish farm, fish farms, fish farming]
    in_names: [养殖, aquaculture, mariculture, fish farm]
  cage_farming:
    label: {zh: 网箱养殖, en: cage farming}
    synonyms: [网箱, cage farm, cage farms, cage aquaculture, cage culture, net cage, net cages, fish cage, fish cages]
    in_names: [网箱, cage farm, cage aquaculture, cage culture, net cage]
  deep_cage_farming:
    label: {zh: 深水网箱养殖, en: deep-water cage farming}
    synonyms: [深水网箱, deep-water cage, deep water cage, deep-water cages, deep-water cage aquaculture,
               deep-water cage farm, deep-water cage farms, deepwater cage]
    in_names: [深水网箱, deep-water cage, deep water cage]
  raft_farming:
    label: {zh: 筏式养殖, en: raft farming}
    synonyms: [浮筏养殖, raft culture, raft aquaculture]
    in_names: [筏式, 浮筏, raft culture, raft farm]
  seabed_sowing:
    label: {zh: 底播养殖, en: seabed sowing}
    synonyms: [底播, bottom sowing, bottom culture]
    in_names: [底播, bottom culture]
  marine_ranch:
    label: {zh: 海洋牧场, en: marine ranch}
    synonyms: [牧场, marine ranches, marine ranching, ocean ranch, ocean ranches, sea ranch, sea ranches,
               marine pasture]
    in_names: [海洋牧场, marine ranch, ocean ranch, sea ranch]
  optical_cable:
    label: {zh: 海底光缆, en: submarine optical cable}
    synonyms: [光缆, 通信光缆, optical cable, optical cables, submarine optical cables, subsea optical cable,
               fibre-optic cable, fiber-optic cable, fibre optic cable, fiber optic cable, fibre-optic cables,
               fiber optic cables, submarine fibre-optic cable, submarine fiber optic cable, fibre cable, fiber cable]
    in_names: [光缆, optical cable, optic cable, fibre cable, fiber cable]
  oilfield:
    label: {zh: 油田, en: oilfield}
    synonyms: [油田开发, oilfields, oil field, oil fields, oilfield development]
    in_names: [油田, 油气田, oilfield]
  gas_field:
    label: {zh: 气田, en: gas field}
    synonyms: [gas fields, gasfield]
    in_names: [气田, gas field]
  lng:
    label: {zh: 液化天然气, en: LNG}
    synonyms: [LNG接收站, liquefied natural gas, LNG terminal, LNG terminals]
    in_names: [LNG, 液化天然气, liquefied natural gas]
  oil_depot:
    label: {zh: 油库, en: oil depot}
    synonyms: [储油库, oil depots, oil storage, tank farm]
    in_names: [油库, oil depot, oil storage, tank farm]
  shipyard:
    label: {zh: 船厂, en: shipyard}
    synonyms: [造船厂, 修造船, 修造船厂, 修造船基地, shipyards, ship yard, dockyard, dockyards, shipbuilding base]
    in_names: [船厂, 造船, 修船, shipyard, dockyard]
  outfall:
    label: {zh: 排海工程, en: sea outfall}
    synonyms: [排海, 尾水排海, 排海管, outfall, outfalls, sea outfalls, sewage outfall, wastewater outfall,
               effluent outfall, tailwater discharge]
    in_names: [排海, 排污口, outfall]
  sewage_works:
    label: {zh: 污水处理厂, en: sewage works}
    synonyms: [污水厂, sewage plant, sewage treatment plant, wastewater treatment plant]
    in_names: [污水处理, 污水厂, sewage works, sewage treatment, wastewater treatment]
  desalination:
    label: {zh: 海水淡化, en: desalination}
    synonyms: [desalination plant, desalination plants]
    in_names: [海水淡化, desalination]
  salt_works:
    label: {zh: 盐场, en: salt works}
    synonyms: [saltworks, saltern]
    in_names: [盐场, salt works, saltern]
  bathing_beach:
    label: {zh: 海水浴场, en: bathing beach}
    synonyms: [beach, beaches, bathing beaches]
    in_names: [浴场, bathing beach]
  resort:
    label: {zh: 度假区, en: resort}
    synonyms: [度假村, resorts]
    in_names: [度假, resort]
  restoration:
    label: {zh: 生态修复, en: ecological restoration}
    synonyms: [生态修复工程, 生态保护修复, habitat restoration]
    in_names: [生态修复, 保护修复, 整治修复, restoration]
  industrial_park:
    label: {zh: 产业园, en: industrial park}
    synonyms: [工业园, 产业园区, 工业园区, industrial parks]
    in_names: [产业园, 工业园, industrial park]
  observation_station:
    label: {zh: 观测站, en: observation station}
    synonyms: [监测站, observation stations, monitoring station, monitoring stations]
    in_names: [观测站, 监测站, 验潮站, 水文站, 海洋站, observation station, monitoring station]
  demonstration:
    label: {zh: 示范项目, en: demonstration project}
    synonyms: [示范工程, demonstration projects]
    in_names: [示范, demonstration]
