# The classes and relations of the knowledge graph: the paper's nine entity types and seven
# relations, then parcels and the hierarchy of places.
entity_types:
  project: {label: {zh: 项目, en: Project}, properties: [name, local_name, other_name]}
  location: {label: {zh: 位置, en: Location}, properties: [location, sea_location]}
  organization: {label: {zh: 单位, en: Organization}, properties: [holder, owner, operator]}
  coordinates: {label: {zh: 坐标, en: Coordinates}, properties: [longitude, latitude]}
  area: {label: {zh: 面积, en: Area}, properties: [area, parcel_area]}
  use_type_a: {label: {zh: 一级用海类型, en: UseType_A}, properties: [type_1], code_list: type, depth: 1}
  use_type_b: {label: {zh: 二级用海类型, en: UseType_B}, properties: [type_2], code_list: type, depth: 2}
  use_mode_a: {label: {zh: 一级用海方式, en: UseMode_A}, code_list: mode, depth: 1}
  use_mode_b: {label: {zh: 二级用海方式, en: UseMode_B}, properties: [mode], code_list: mode, depth: 2}

  parcel: {label: {zh: 宗海, en: Parcel}, properties: [part_name]}
  province: {label: {zh: 省份, en: Province}, parent: location, properties: [province], code_list: place, depth: 1}
  city: {label: {zh: 地级市, en: City}, parent: location, properties: [city], code_list: place, depth: 2}
  county: {label: {zh: 区县, en: County}, parent: location, properties: [county], code_list: place, depth: 3}

relations:
  project_location: {label: {zh: 位于, en: Project-Location}, head: project, tail: location}
  project_area: {label: {zh: 用海面积为, en: Project-Area}, head: project, tail: area}
  project_coordinates: {label: {zh: 坐标为, en: Project-Coordinates}, head: project, tail: coordinates}
  project_use_type_b: {label: {zh: 用海类型为, en: Project-UseType_B}, head: project, tail: use_type_b}
  project_use_mode_b: {label: {zh: 用海方式为, en: Project-UseMode_B}, head: project, tail: use_mode_b}
  project_organization: {label: {zh: 用海单位为, en: Project-Organization}, head: project, tail: organization}
  use_type_a_use_type_b: {label: {zh: 包含类型, en: UseType_A-UseType_B}, head: use_type_a, tail: use_type_b}

  project_parcel: {label: {zh: 包含宗海, en: Project-Parcel}, head: project, tail: parcel}
  parcel_use_mode_b: {label: {zh: 宗海用海方式为, en: Parcel-UseMode_B}, head: parcel, tail: use_mode_b}
  use_mode_a_use_mode_b: {label: {zh: 包含方式, en: UseMode_A-UseMode_B}, head: use_mode_a, tail: use_mode_b}
  province_city: {label: {zh: 省辖市, en: Province-City}, head: province, tail: city}
  city_county: {label: {zh: 市辖区县, en: City-County}, head: city, tail: county}
  province_county: {label: {zh: 省直辖区县, en: Province-County}, head: province, tail: county}
