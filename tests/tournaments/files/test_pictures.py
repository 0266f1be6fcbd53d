import io

import pytest
from PIL import Image

from tournaments.files import UnreadableFile
from tournaments.files.pictures import fitted_picture


def picture(size=(30, 42), format="PNG", mode="RGB", color="red", **options):
    Image.new(mode, size, color).save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def opened(content):
    return Image.open(io.BytesIO(content))


@pytest.mark.parametrize(
    ("format", "mode"), [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "P"), ("PNG", "L"), ("GIF", "P"), ("WEBP", "RGB")]
)
def test_a_picture_shrinks_to_fit_and_keeps_its_shape(format, mode):
    copy = opened(fitted_picture(picture((300, 420), format, mode), 100, 100))
    assert (copy.format, copy.size) == ("WEBP", (71, 100))


def test_a_small_picture_is_not_blown_up_and_clear_corners_stay_clear():
    copy = opened(fitted_picture(picture(mode="RGBA", color=(0, 0, 0, 0)), 100, 100))
    assert (copy.size, copy.getpixel((0, 0))[3]) == ((30, 42), 0)


def test_a_phones_photo_is_turned_upright_and_loses_what_the_phone_wrote_in_it():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "The photographer"
    content = fitted_picture(picture((42, 30), "JPEG", exif=exif), 100, 100)
    assert opened(content).size == (30, 42)
    assert b"photographer" not in content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<html>Not found</html>", "not a picture"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a picture"),
        (b"", "not a picture"),
        (picture((300, 420), "JPEG")[:-900], "cut short"),
        (picture((7000, 7000), mode="1", color=0), "more pixels"),
    ],
    ids=["page", "svg", "empty", "cut", "huge"],
)
def test_anything_else_is_refused_with_the_cause(content, cause):
    with pytest.raises(UnreadableFile, match=cause):
        fitted_picture(content, 100, 100)
