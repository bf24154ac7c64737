# The six uses for which article 25 of the Sea Area Use Law (海域使用管理法, 2001) sets a longest term.
terms:
  use:
    aquaculture:
      label: {zh: 养殖用海, en: aquaculture}
      synonyms: [养殖, 海水养殖, 水产养殖, mariculture, fish farming]
      definition:
        zh: 在海中人工培育鱼、虾、贝、藻等的用海。
        en: Using the sea to raise fish, shrimp, shellfish, seaweed and the like.
      basis: &article_25 {zh: 《海域使用管理法》第二十五条, en: article 25 of the Sea Area Use Law}
    ship_breaking:
      label: {zh: 拆船用海, en: ship breaking}
      synonyms: [拆船, shipbreaking, ship-breaking, ship dismantling, ship recycling]
      definition:
        zh: 拆解废旧船舶的用海。
        en: Using the sea to take old ships apart.
      basis: *article_25
    tourism:
      label: {zh: 旅游、娱乐用海, en: tourism and recreation use}
      synonyms: [娱乐用海]
      definition:
        zh: 开展旅游观光和娱乐活动的用海。
        en: Using the sea for sightseeing and leisure.
      basis: *article_25
    salt_mining:
      label: {zh: 盐业、矿业用海, en: salt production and mining}
      synonyms: [盐业矿业用海, 矿业用海, 矿业, 采矿用海, mining, salt and mining]
      definition:
        zh: 制盐或开采矿产资源的用海。
        en: Using the sea to make salt or to extract minerals.
      basis: *article_25
    public_undertakings:
      label: {zh: 公益事业用海, en: public-interest undertakings}
      synonyms: [公益事业, public undertakings, public welfare undertakings]
      definition:
        zh: 教学、科研、防灾减灾、海难搜救等服务公众的用海。
        en: Using the sea to serve the public, as in teaching, research, disaster prevention and rescue.
      basis: *article_25
    construction:
      label: {zh: 港口、修造船厂等建设工程用海, en: "ports, shipyards and other construction projects"}
      synonyms: [建设工程用海, 修造船厂用海, construction works, ports and shipyards]
      definition:
        zh: 建设港口、修造船厂及同类工程的用海。
        en: Using the sea to build ports, shipyards and similar works.
      basis: *article_25

# The law's uses are not the types of either classification, so `covers` lists only the terms that
# plainly fall under one. The shipbuilding industry, say, is absent because it includes breaking.
max_terms:
  use:aquaculture:
    years: 15
    covers: [type:enclosed_aquaculture, type:open_aquaculture, mode:enclosed_aquaculture, mode:open_aquaculture]
  use:ship_breaking:
    years: 20
  use:tourism:
    years: 25
    covers: [type:tourism, type:tourism_infrastructure, type:bathing, type:water_recreation, type:recreation,
             type:scenic_tourism, type:culture_sport, mode:bathing, mode:water_recreation]
  use:salt_mining:
    years: 30
    covers: [type:salt, type:mineral_extraction, type:oil_gas_extraction, type:salt_pan, type:solid_minerals,
             type:oil_gas, mode:salt, mode:island_oil_gas, mode:platform_oil_gas, mode:sand_mining]
  use:public_undertakings:
    years: 40
    covers: [nature:public]
  use:construction:
    years: 50
    covers: [type:port]
