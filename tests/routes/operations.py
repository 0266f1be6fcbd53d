_OPEN = """
    healthz
"""

OPEN = set(_OPEN.split())
