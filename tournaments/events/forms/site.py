"""The form on which the owner names the site."""

from typing import Any

from django import forms

from tournaments.errors import Refused
from tournaments.events.models import SiteProfile
from tournaments.events.services.setup.site import TEXTS, checked_links, fitted_logo
from tournaments.files.pictures import MOST_PICTURE_BYTES


class SiteForm(forms.Form):
    name = forms.CharField(label="Name of your store or club", max_length=TEXTS["name"], required=False)
    about = forms.CharField(label="A line about it", max_length=TEXTS["about"], required=False)
    address = forms.CharField(
        max_length=TEXTS["address"], required=False, help_text="It is also the venue of your first event."
    )
    links = forms.CharField(
        required=False,
        max_length=5_000,
        widget=forms.Textarea({"rows": 4, "autocapitalize": "none"}),
        help_text="One a line, with the address last, as in “Our shop example.com/shop”.",
    )
    logo = forms.FileField(
        required=False, widget=forms.FileInput({"accept": "image/*"}), help_text="A PNG, JPEG or WebP picture."
    )
    no_logo = forms.BooleanField(label="Remove the logo", required=False)

    def __init__(self, profile: SiteProfile, data: Any = None, files: Any = None) -> None:
        links = "\n".join(f"{link['label']} {link['url']}" for link in profile.links)
        super().__init__(data, files, initial={name: getattr(profile, name) for name in TEXTS} | {"links": links})
        if not profile.logo_digest:
            del self.fields["no_logo"]

    def clean_links(self) -> list[tuple[str, str]]:
        lines = [line.split() for line in self.cleaned_data["links"].splitlines() if line.strip()]
        links = [(" ".join(words[:-1]).rstrip(":-– "), words[-1]) for words in lines]
        try:
            checked_links(links)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
        return links

    def clean_logo(self) -> bytes:
        try:
            return fitted_logo(sent.read(MOST_PICTURE_BYTES + 1)) if (sent := self.cleaned_data["logo"]) else b""
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
