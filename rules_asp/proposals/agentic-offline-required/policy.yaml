format: 1
parent: 2026-10-C1
based_on: {offline_point: sha-5b35d21e, point_count: sha-3b947cfc}
about: An agentic curve has an Offline point, as a single-turn one does.
