title: Reference engine
description: A small engine on paper, for engine authors and for the samples.
javaSources: [../api/src/main/java]
api: true
