format: 1
date: 2026-03-14
comment: A loud night
mode: With a Team Captain
players: [Red, Blue, Green]
turns:
  - card: renumbered
    right: A
    prices: [3, 1, 2]
    picks: {Blue: A, Green: A}
    comment: Everyone groaned
    wording: "f21aec3c"
  - card: retired
    right: C
    points: [1, 3, 2]
    group: B
    wording: 3f9a1c07
