"""The formats that `import` reads."""

# Each format, with what a message calls it.
FORMATS = {
    "table": "a table",
    "data": "data (JSON, YAML or JavaScript)",
    "text": "a typed quiz",
    "gift": "GIFT",
    "moodle-xml": "Moodle XML",
    "opentdb": "Open Trivia Database JSON",
    "opentriviaqa": "OpenTriviaQA text",
}
