# yaml-language-server: $schema=../schemas/template.schema.json
# A cinema ticket under a lit marquee. Every other template starts from this one.
format: 1
solid: true
colors:
  text: "#1f1a1c"
  muted: "#5c5254"
  accent: "#8c1c2b"
  on_accent: "#ffffff"
  trim: "#d9a93f"
  paper: "#ffffff"
  border: "#f8ecd2"
fonts:
  regular: firago
  bold: firago-bold
sizes:
  question: 12
  answer: 11
  footer: 8
  title: 15
  page: 12
  smallest: 8
