OPEN = set()
