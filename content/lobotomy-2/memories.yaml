memories:
  - id: kitchen-table
    name: The Kitchen Table
    icon: table_furniture
    flavour: Somebody was saving you the crust.
    abilities: [{stats: {health: 2}}]
