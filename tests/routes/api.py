_OPEN = """
    api/v1/ api/v1/docs api/v1/openapi.json api/v1/practice api/v1/tables/<table> api/v1/tables/<table>/log
    api/v1/tables/<table>/moves
"""

OPEN = set(_OPEN.split())
