"""Finds English words that have lost their apostrophe."""

import re
from collections.abc import Iterator

# Each pattern's group is what follows the apostrophe. A spelling that is also a word of its own,
# such as "ill", "its" or "wont", needs the words around it.
_PATTERNS = (
    r"(?i:(?:ai|are|could|did|does|had|has|have|is|must|need|should|was|were|would)n(t))",
    r"(?i:don(t)|(?<!his )(?<!her )(?<!its )(?<!their )(?:can|won)(t)(?! (?:to|of)\b))",
    r"(?i:(?:you|they|who|could|should|would|must)(ve)|(?:you|they)(re|ll|d)|we(ve)|(?:it|that)(ll))",
    r"(?i:(?:that|what|there|here|who|where|she|he|everybody|nobody|someone)(s))",
    r"I(m|ve)(?! [A-Z][a-z]+-[a-z])",
    r"I(ll|d)(?= (?:be|have|get|go|do|make|take|tell|give|never|see|like|rather|say|kill|show)\b)",
    r"[Ii]t(s)(?= (?:a|an|the|not|all|been|like|my|your|so|too|me|no|gonna)\b(?!-))",
    r"Let(s)(?= [a-z])",
    r"(?i:o(clock))",
)
_LOST = re.compile(rf"(?<![^\W_])(?<!\w['’-])(?:{'|'.join(_PATTERNS)})(?![^\W_]|['’])")
# "What is Rockys last name?"
_POSSESSIVE = re.compile(
    r"\b(?!Wars|James|Charles|Jones|Does|Yes)(?:[A-Z][a-z]+[^\Waisu]|character|movie|film|friend)(s)"
    r"(?= (?:(?:first |last |real |middle |full |maiden )?name|nickname|character|best friend"
    r"|wife|husband|girlfriend|boyfriend|father|mother|daughter|son|mom|dad|favou?rite"
    r"|occupation|(?:\d{4} (?:\w+ )?(?:movie|film)|novel))\b)"
)
# "Which Simpsons character" has lost nothing.
_DETERMINER = re.compile(r"\b(?i:which|what|this|the|an?|famous) (?:[A-Z]\w+ )?$")


def lost_apostrophes(text: str) -> Iterator[tuple[str, str]]:
    """Yield each such word as it is typed, and as it was meant."""
    possessives = (
        word
        for word in _POSSESSIVE.finditer(text)
        if word[0].islower() or not _DETERMINER.search(text, 0, word.start())
    )
    for word in (*_LOST.finditer(text), *possessives):
        at = word.start(word.lastindex or 0)
        yield word[0], f"{text[word.start() : at]}'{text[at : word.end()]}"
