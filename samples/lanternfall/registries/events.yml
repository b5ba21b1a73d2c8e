gust:
  description: The wind rose, and open flames gutter.
  fields: { strength: 1 }
beaconLit:
  description: A beacon caught, and everything near it knows.
  fields: { beacon: null }
