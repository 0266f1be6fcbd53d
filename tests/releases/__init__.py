"""What each release stored, in a folder named for it. Every later release must open all of it.

`python -m tests.releases.make` writes the present release's folder. Once a release is out, its folder never changes.
"""

from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/site.topcut"))
# Two events of each release's sample site, as that release exported them.
ARCHIVES = Path(__file__).parent / "archives"
