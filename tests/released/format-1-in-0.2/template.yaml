format: 1
extends: classic
palette:
  sea: "#008080"
  foam: {color: paper, mix: "#008080", amount: 10%}
colors_when:
  tag sea: {border: {color: paper, mix: "#008080", amount: 10%}}
  page: {accent: "#004040"}
fonts: {regular: jost, bold: jost, italic: jost-italic, bold_italic: jost-italic, display: kanit-black-italic}
front:
  marquee: {inside: {bulbs: remove}, when: {hard: {fill: sea}}}
  text:
    flow:
      picture: {height: 25%, fit: cover}
      question: {font: bold, color: text, align: centre, gap: 1, padding: 0.5}
      answers: {most_padding: 2, behind: {divider: {dash: 2pt}}}
      letters: {color: sea}
      marker: {color: text}
      footer: {color: muted, heading_color: sea, movie_color: text}
back:
  all: remove
  ground: {shape: rect, fill: "#ddeeff"}
  frame: {shape: rect, box: 4, radius: 3, corners: [round, cut, notch, square], stroke: sea, weight: 1pt}
  sun:
    shape: ellipse
    box: {top: 8, width: 30%, height: 30%, square: true}
    clip: true
    fill: trim
    inside:
      rays: {shape: rays, count: 12, fill: paper}
      ring: {shape: star, repeat: {ring: 8, size: 2}, box: 20%, fill: sea}
  waves: {path: M0 1 Q1 0 2 1, box: {left: 6, width: 20, bottom: [10%, 1em], height: 3}, repeat: {columns: 4, rows: 1}, mirror: across, stroke: sea}
  dots: {shape: asterisk, box: {left: 8, right: 8, bottom: 7, height: 0}, repeat: {every: 4, size: 1.5}, stroke: text, only: unrated}
  title:
    text: title
    font: display
    size: title
    valign: top
    rotate: -3
    shadow: {color: trim, right: 0.3, down: 0.3}
    box: {left: 8, right: 8, top: 45%, height: 16}
    when: {back_image: remove}
  line:
    box: {left: 8, right: 8, bottom: 18, height: 4}
    gap: 2
    when: {back_image: remove}
    row:
      words: {words: Nos mots, align: left}
      code: {text: code}
  clue: {picture: back_image, fit: contain, box: 9, behind: {mat: {shape: rect, box: -1, fill: paper}}}
  tint: {shape: line, box: {left: 4, right: 4, top: 6, height: 0}, stroke: sea, under: frame}
extra:
  border: {fill: foam}
page_heading:
  bulbs: remove
panel:
  border: {fill: "#ffeedd"}
  body: {color: muted}
box_side:
  sign: {fill: sea}
labels:
  fr:
    hard: Dure
    box: {warning_heading: Attention}
    calibration: {back_heading: En haut}
    quiz: {start: Allons-y}
