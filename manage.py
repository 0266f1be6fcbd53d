#!/usr/bin/env python
from topcut.cli import main

if __name__ == "__main__":
    main()
