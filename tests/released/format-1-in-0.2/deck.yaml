format: 1
title: Every new field
language: fr
code: F2
template: template.yaml
typography: true
cards:
  - id: first
    question: Dans _Jaws_, qui dit "c'est fini" -- et pourquoi...?
    answers: [Brody *, _Quint_, snake\_case]
    movie: Jaws
    difficulty: hard
    tags: [sea]
    note: Une _note_.
    front_image: art.svg
    back_image: art.svg
    ignore: [gives-away, low-resolution, markup]
  - id: second
    question: Qui vole ?
    answers: [Kiki, Totoro *, Ponyo]
