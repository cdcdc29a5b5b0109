names: [unlock]
