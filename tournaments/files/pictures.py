"""Checking that a file is a picture, and making the copy that the site serves."""

import io

from tournaments.files import UnreadableFile

PICTURE_TYPE = "image/webp"
MOST_PICTURE_BYTES = 20 * 2**20
MOST_PIXELS = 40_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")


def fitted_picture(content: bytes, width: int, height: int) -> bytes:
    """The picture, upright and no larger than this, as WebP. Only its pixels carry over. Raises `UnreadableFile`."""
    from PIL import Image, ImageOps, UnidentifiedImageError  # Imported late, so that an idle site does not hold it.

    if len(content) > MOST_PICTURE_BYTES:
        raise UnreadableFile(f"It is larger than a picture may be ({MOST_PICTURE_BYTES // 2**20} MB).")
    too_many = UnreadableFile(f"It has more pixels than a picture may have ({MOST_PIXELS // 10**6} million).")
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_many
            # A JPEG can be decoded at a fraction of its size, which is several times quicker.
            opened.draft(None, (max(width, height),) * 2)
            picture = ImageOps.exif_transpose(opened).convert("RGBA" if opened.has_transparency_data else "RGB")
    except UnreadableFile:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_many from None
    except UnidentifiedImageError:
        raise UnreadableFile("It is not a picture in JPEG, PNG, WebP, GIF, AVIF or BMP.") from None
    except (OSError, ValueError, SyntaxError):
        raise UnreadableFile("The picture is damaged or cut short.") from None
    picture.thumbnail((width, height))
    picture.info.clear()
    picture.save(copy := io.BytesIO(), "WEBP", quality=80, method=2)
    return copy.getvalue()
