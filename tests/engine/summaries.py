"""Comparing our summaries with the printed text."""

import re

_SPELT = {"two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8", "ten": "10"}


def numbers_in(text):
    """Numbers in digits or spelt out, and dice. "One" is left out, since it is as often a pronoun."""
    return {_SPELT.get(word, word) for word in re.findall(rf"\bd\d+|\d+|\b(?:{'|'.join(_SPELT)})\b", text.lower())}


def missing_numbers(summary, printed):
    """A reminder in brackets restates the rules, so its numbers are not the card's."""
    return numbers_in(re.sub(r"\([^)]*\)", "", printed)) - numbers_in(summary)


def shared_phrases(summary, printed, length):
    def runs(text):
        words = re.findall(r"[a-z0-9+/-]+", text.lower())
        return {" ".join(words[start : start + length]) for start in range(len(words) - length + 1)}

    return runs(summary) & runs(printed)
