api: true
