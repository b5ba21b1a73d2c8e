keeper:
  description: The last lighthouse keeper of Gull Rock.
  url: assets/keeper.vrm
  height: 1.68
