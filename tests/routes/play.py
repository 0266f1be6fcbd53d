_OPEN = """
    play/ play/<slug:game>/ play/<slug:game>/ladder/ play/<slug:game>/practice play/tables/<slug:key>/
    play/tables/<slug:key>/act play/tables/<slug:key>/log.jsonl play/tables/<slug:key>/poll
    play/tables/<slug:key>/replay/ play/tables/<slug:key>/watch play/tables/<slug:key>/withdraw verify/
    verify/<slug:key>/ verify/<slug:key>/log.jsonl verify/<slug:key>/replay/
"""

OPEN = set(_OPEN.split())
