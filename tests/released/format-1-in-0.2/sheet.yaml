format: 1
tester: Yellow
date: 2026-03-15
sitting: s0123456789
comment: Too short
answers:
  - card: F2-second
    pick: C
    sure: true
    flag: wrong
    comment: Which film?
    wording: "ffa8a1d4"
